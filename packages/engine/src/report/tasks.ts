import type { TaskRow } from "../tasks/task-rows.ts";
import { formatCost, formatTokens, plural } from "../wording/format.ts";
import { describeSetback } from "../wording/tasks.ts";
import { withEvent } from "./history.ts";
import type { Report } from "./report.ts";
import { code, names, present, quote, type Statement, say, type Tone } from "./statement.ts";

export const TASK_STATES: Record<TaskRow["state"], { word: string; tone?: Tone }> = {
	verified: { word: "verified", tone: "good" },
	claimed: { word: "claimed", tone: "warn" },
	answered: { word: "answered" },
	parked: { word: "parked", tone: "bad" },
	current: { word: "begun" },
	waiting: { word: "waiting", tone: "muted" },
	ticked: { word: "done before", tone: "muted" },
};

export function spentOn({ iterations, tokens, cost }: TaskRow): string {
	if (iterations + tokens === 0) return "";
	return `${plural(iterations, "iteration")}, ${cost > 0 ? formatCost(cost) : `${formatTokens(tokens)} tokens`}`;
}

/** As in "2 tasks parked: a, b." */
export function tasksThatAre({ tasks }: Report, state: TaskRow["state"], description: string): Statement | undefined {
	const titles = tasks.filter((task) => task.state === state).map(({ title }) => title);
	return titles.length > 0
		? say`${plural(titles.length, "task")} ${description}: ${names(titles, 5, quote)}.`
		: undefined;
}

/** Why each parked task was parked, and which tasks wait for those. */
export function setbacks({ tasks }: Report, most: number): Statement[] {
	const reasons = tasks.flatMap(({ title, setback }) =>
		setback
			? say`${quote(title)} was parked ${describeSetback(setback)}${setback.detail ? say`: ${quote(setback.detail)}` : "."}`
			: [],
	);
	const held = tasks.filter(({ waitsFor }) => waitsFor).map(({ title }) => title);
	return present(
		...reasons.slice(0, most),
		held.length > 0 && say`Not begun, for want of a parked task: ${names(held, 5, quote)}.`,
	);
}

export function unanswered({ questions, entries, spell }: Report): Statement[] {
	if (questions.length === 0) {
		// The questions are in the saved state. Without it, the log has the last one.
		const last = withEvent(entries, "blocked", "answer").at(-1);
		return present(last?.event === "blocked" && say`The model said it was blocked: ${quote(last.notice ?? "")}`);
	}
	return questions.flatMap(({ text, answer }, index) =>
		answer === undefined
			? say`Question ${index + 1} is open: ${quote(text)} Answer it with ${code(`${spell("answer")} ${index + 1} …`)}`
			: [],
	);
}

export function answered({ questions }: Report): Statement[] {
	return questions.flatMap(({ text, answer }, index) =>
		answer === undefined ? [] : say`Question ${index + 1}: ${quote(text)} Answer: ${quote(answer)}`,
	);
}
