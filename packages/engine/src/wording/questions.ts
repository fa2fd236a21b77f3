import { openQuestions, type Setup, type Spell } from "@pi-tireless/core/internal";

export function describeQuestions(setup: Setup, spell: Spell): string {
	const { questions = [] } = setup;
	if (questions.length === 0) return "The model has asked no questions.";
	const lines = questions.map(
		({ text, answer }, index) =>
			`  ${index + 1}. ${text}\n     ${answer === undefined ? "(open)" : `Answer: ${answer}`}`,
	);
	const [open] = openQuestions(setup);
	return ["Questions:", ...lines, ...(open ? [`Answer with: ${spell("answer")} ${open.number} <text>`] : [])].join(
		"\n",
	);
}

/** For the model. They stay in every prompt, since its history may go at any time. */
export function answerLines({ questions = [] }: Setup): string[] {
	const answers = questions.flatMap(({ text, answer }) =>
		answer === undefined ? [] : `You asked: ${text}\nThe user answered: ${answer}`,
	);
	return answers.length > 0
		? [...answers, "Revisit what you assumed about this, and change any work that goes against the answer."]
		: [];
}
