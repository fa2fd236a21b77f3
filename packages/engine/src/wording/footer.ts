import {
	formatDuration,
	hasCheck,
	type Loop,
	openQuestions,
	type Phase,
	statusOf,
	type WaitReason,
} from "@pi-tireless/core/internal";
import { formatCost, formatScore, formatTokens, joinPresent, plural } from "./format.ts";
import { countTasks } from "./tasks.ts";

const NOTABLE_SILENCE_MS = 30_000;

const WAITS: Partial<Record<WaitReason, string>> = {
	delay: "next turn",
	restart: "resuming",
	declared: "waiting for a job, next turn",
	stuck: "stuck, next try",
	transient: "waiting for the model's server, retry",
	aborted: "error, retry",
	auth: "auth: log in, retry",
	billing: "billing: add credit, retry",
	"model-unavailable": "model unavailable, retry",
};

/** Where the name of a phase does not say it. */
const ACTIVITIES: Partial<Record<Phase["type"], string>> = {
	readying: "waiting for Pi",
	choosing_task: "next task",
	asking: "direct attempt",
};

export function activityOf(loop: Loop, now: number): string {
	const { phase, run } = loop;
	const { silentMs = 0 } = loop.memory;
	switch (phase.type) {
		case "waiting":
		case "probing": {
			const { reason, until } = phase.type === "probing" ? phase.next : phase;
			return `${WAITS[reason] ?? `${reason.replace("-", " ")}, retry`} in ${formatDuration(until - now)}`;
		}
		case "turn":
			if (run.lastFailure) return "waiting for the model's server, retrying";
			if (silentMs >= NOTABLE_SILENCE_MS) return `waiting for the model's reply for ${formatDuration(silentMs)}`;
			return joinPresent(
				[phase.role === "loop" ? "working" : `${phase.role} model working`, run.finishing && "last turn"],
				", ",
			);
		case "measuring":
			if (loop.setup.settings.tests) return "running the tests";
			return hasCheck(loop.setup.settings) ? "checking" : "measuring";
		case "halted":
			return phase.reason === "elsewhere" ? "running in another Pi" : statusOf(loop);
		default:
			return ACTIVITIES[phase.type] ?? phase.type.replace("_", " ");
	}
}

/** The most urgent parts come first, since a narrow terminal cuts the end off. */
export function footer(loop: Loop, now: number): string | undefined {
	const { run } = loop;
	const status = statusOf(loop);
	if (status === "stored") return undefined;
	if (status === "preparing") return "loop: preparing";
	const { max } = loop.setup.settings;
	const score = formatScore(loop);
	const questions = openQuestions(loop.setup).length;
	const parts = [
		`loop ${status === "active" ? run.iteration + 1 : run.iteration}${max ? `/${max}` : ""}`,
		activityOf(loop, now),
		questions > 0 && plural(questions, "open question"),
		run.tasks && countTasks(run.tasks),
		score && `score ${score}`,
		formatDuration(run.elapsedMs),
		run.cost > 0 && formatCost(run.cost),
		`${formatTokens(run.tokens)} tok`,
	];
	return joinPresent(parts, " · ");
}
