import { NEAR_DUPLICATE, similarity, words } from "../../similarity.ts";
import { oneLine } from "../../text/format.ts";
import type { Refusal } from "../effects.ts";
import type { Question } from "../settings.ts";
import { unpark } from "../tasks.ts";
import { proceed } from "./schedule.ts";
import { emit, log, type Transition, tell } from "./transition.ts";

/** A model that asks more than this is not going to be helped by answers. */
const MOST_QUESTIONS = 50;
const QUESTION_LENGTH = 500;

/** Similarity ignores digits, but "port 80?" and "port 8080?" are two questions. */
function isSameQuestion(a: string, b: string): boolean {
	const numbersIn = (text: string): string => String(text.match(/\d+/g));
	return numbersIn(a) === numbersIn(b) && (String(words(a)) === String(words(b)) || similarity(a, b) >= NEAR_DUPLICATE);
}

/** Records what the model asked, unless it has asked that before. Returns whether the question is still open. */
export function recordQuestion(transition: Transition, asked: string): boolean {
	const { loop } = transition;
	const { questions = [], settings } = loop.setup;
	const text =
		oneLine(asked.slice(0, QUESTION_LENGTH * 4), QUESTION_LENGTH) || "The model is blocked, and did not say why.";
	const earlier = questions.find((question) => isSameQuestion(question.text, text));
	const key = loop.run.tasks?.current?.key;
	if (earlier && key && !earlier.tasks?.includes(key)) {
		const shared = { ...earlier, tasks: [...(earlier.tasks ?? []), key] };
		loop.setup = { ...loop.setup, questions: questions.with(questions.indexOf(earlier), shared) };
	}
	if (earlier || questions.length >= MOST_QUESTIONS) return earlier?.answer === undefined;
	const number = questions.length + 1;
	loop.setup = { ...loop.setup, questions: [...questions, { text, tasks: key ? [key] : undefined }] };
	tell(transition, { type: "question", number });
	if (settings.notify) emit(transition, { type: "notify", occasion: "question", reason: String(number), detail: text });
	return true;
}

export function recordAnswer(transition: Transition, number: number, answer: string): Refusal | undefined {
	const { loop } = transition;
	const { run, memory, phase } = loop;
	const { questions = [] } = loop.setup;
	const question: Question | undefined = questions[number - 1];
	if (!question) return { type: "no_such_question", number };
	loop.setup = { ...loop.setup, questions: questions.with(number - 1, { ...question, answer }) };
	memory.directives = memory.directives.filter(({ type }) => type !== "blocked");
	if (run.tasks) run.tasks = unpark(run.tasks, question.tasks ?? []);
	log(transition, "answer", { reason: String(number), notice: answer });
	tell(transition, { type: "answered", number });
	// The answer may be just what a stuck model lacked.
	if (phase.type === "waiting" && phase.reason === "stuck") proceed(transition);
	return undefined;
}
