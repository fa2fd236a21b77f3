import type { Problem, Refusal, Spell, ValueKind } from "@pi-tireless/core/internal";
import { FLAG_TABLE, oneLine } from "@pi-tireless/core/internal";
import { flagMeantBy, nearest } from "./nearest.ts";

const EXPECTED: Record<ValueKind, string> = {
	number: "a number, as in 95 or -0.5, or off",
	on_blocked: "pause or assume",
	count: "a whole number from 1 up, or off",
	seconds: "a number of seconds from 0 up to 24 days, as in 30 or 5m",
	timeout: "a number of seconds above 0 and up to 24 days, as in 120 or 5m",
	dollars: "an amount in dollars above 0, as in 5 or 0.50, or off",
	tokens: "a number of tokens above 0, as in 500k or 2M, or off",
	duration: "a time above 0, as in 8h, 90m or 1h30m, or off",
	switch: "no value, or =off",
	text: "a value, in quotes if it has spaces",
	model: "a model, as provider/id",
};

const quoted = (text: string): string => `"${oneLine(text, 60)}"`;
const suggest = (word: string | undefined): string => (word ? ` Did you mean ${word}?` : "");

export function describeProblem(problem: Problem, spell: Spell): string {
	if ("unquoted" in problem && problem.unquoted) {
		const { flag, program, rest } = problem.unquoted;
		return `${flag} would run a bare ${oneLine(program, 60)}, which tests nothing. A command with spaces needs quotes: ${flag} ${quoted(`${program} ${rest || "…"}`)}`;
	}
	switch (problem.type) {
		case "unknown_subcommand":
			return `Unknown subcommand ${quoted(problem.word)}.${suggest(nearest(problem.word, problem.known))} A loop starts with ${spell("start")} <goal>.`;
		case "unknown_flag":
			return `Unknown flag ${oneLine(problem.word, 60)}.${suggest(flagMeantBy(problem.word.replace(/^-+/, "--"), problem.known))} To mention it in the goal, put it in quotes.`;
		case "unknown_model":
			return `Unknown model ${quoted(problem.word)}, or one without credentials.${suggest(nearest(problem.word, problem.known))}`;
		case "ambiguous_model":
			return `Several providers have ${quoted(problem.word)}. Name one: ${problem.matches.join(", ")}.`;
		case "misplaced_flag":
			return `${spell(problem.subcommand)} does not take ${problem.flag}.`;
		case "missing_value":
			return `${problem.flag} needs ${EXPECTED[problem.kind]}.`;
		case "bad_value":
			return `${problem.flag} needs ${EXPECTED[problem.kind]}, not ${quoted(problem.value)}.`;
		case "open_quote":
			return `This quote is never closed: ${oneLine(problem.text, 60)}`;
		case "unexpected_text":
			return `${spell(problem.subcommand)} takes no text, but got ${quoted(problem.text)}. A value with spaces needs quotes.`;
		case "bad_checkpoint":
			return `${quoted(problem.word)} is not the name of a checkpoint. Give best or an iteration; ${spell("restore")} lists them.`;
		case "too_long":
			return `One ${problem.what} may have at most ${problem.most} characters. Put long text in the spec file (--file).`;
		case "bad_answer":
			return `Give the question's number and your answer, as in: ${spell("answer")} 1 Use SQLite. ${spell("answer")} lists the questions.`;
		case "empty_revision":
			return `Say what to change, as in: ${spell("revise")} "Keep the old function name"`;
		case "empty_goal":
			return `The goal is empty. Say what to do, as in: ${spell("start")} Make the tests pass`;
	}
}

export function describeRefusal(refusal: Refusal, spell: Spell): string {
	switch (refusal.type) {
		case "no_goal":
			return `No goal is stored. Use ${spell("start")} <goal>, or ${spell("goal")} <goal>.`;
		case "running":
			return `A loop is already running. Use ${spell("stop")} first, or ${spell("note")} to steer it.`;
		case "not_running":
			return "No loop is running.";
		case "not_started":
			return `This goal has not run yet. Start it with ${spell("run")}.`;
		case "completed":
			return `This loop is completed. To ask for a change: ${spell("revise")} "what to change".`;
		case "elsewhere":
			return "Another Pi is running this session's loop. Control it there, or start a new session with /new.";
		case "limit_reached":
			return `${FLAG_TABLE[refusal.limit].name} is already reached. Resume with a higher one, or with ${FLAG_TABLE[refusal.limit].name} off.`;
		case "no_such_question":
			return `There is no question ${refusal.number}. ${spell("answer")} lists them.`;
		case "needs_flag":
			return `${refusal.flag} needs ${refusal.needs}.`;
		case "too_many_notes":
			return `A loop may have at most ${refusal.most} notes. ${spell("note")} clear removes them.`;
	}
}
