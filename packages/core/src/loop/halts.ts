import type { Spell } from "./command/subcommands.ts";
import type { LogEvent } from "./stored/log.ts";

export interface Halt {
	status: "completed" | "paused" | "stopped";
	logEvent: LogEvent;
	/** Of `pi -p`. `unmet` is 2 if the loop was meant to end by meeting its goal, and else 0. */
	exitCode: 0 | 1 | 2 | "unmet";
	/** The event that `--notify` gets. None where the user is at the keyboard. */
	notify?: "completed" | "paused";
	/** Follows "Loop paused:" and the like. */
	sentence: string;
	/** What the user can do about it. */
	advice(spell: Spell): string;
}

const RESUME: Halt["advice"] = (spell) => `${spell("resume")} continues.`;

function completed(sentence: string): Halt {
	const advice: Halt["advice"] = (spell) => `${spell("report")} shows how it went.`;
	return { status: "completed", logEvent: "completed", exitCode: 0, notify: "completed", sentence, advice };
}

function paused(sentence: string, rest: Partial<Halt> = {}): Halt {
	return { status: "paused", logEvent: "paused", exitCode: "unmet", sentence, advice: RESUME, ...rest };
}

function stopped(sentence: string): Halt {
	return paused(sentence, { status: "stopped", logEvent: "stopped" });
}

function overBudget(flag: string): Halt {
	const advice: Halt["advice"] = (spell) => `To go on: ${spell("resume")} ${flag} <higher>.`;
	return paused(`${flag} is reached`, { logEvent: "budget_reached", notify: "paused", advice });
}

function failed(sentence: string, advice = RESUME): Halt {
	return paused(sentence, { exitCode: 1, notify: "paused", advice });
}

/** Every reason for which a loop comes to rest. The keys are in the log and in saved state, and never change. */
export const HALTS = {
	check: completed("the check passes"),
	marker: completed("claimed, not verified: the model says it is done, and no test shows it"),
	tasks: completed("every task is done"),
	parked: paused("no task is left but the parked ones, and any that need them", {
		exitCode: 2,
		notify: "paused",
		advice: (spell) => `${spell("resume")} tries those again.`,
	}),
	unchanged: paused("the model keeps saying that it is done, and changes nothing", {
		notify: "paused",
		advice: (spell) => `If there is work left, say what with ${spell("note")}, then ${spell("resume")}.`,
	}),
	failing: paused("the model says it is done, but tests that failed at the start still fail", {
		notify: "paused",
		advice: (spell) => `If they are not its job: ${spell("resume")} --allow-failing.`,
	}),
	undone: paused("the model's work needs an edit that is not allowed", {
		notify: "paused",
		advice: (spell) => `If the edit is right, allow it: ${spell("resume")} --unprotect <file>.`,
	}),
	revised: paused("the revision is done, and the goal is still open", { notify: "paused" }),
	blocked: paused("the model has a question for you", {
		exitCode: 2,
		notify: "paused",
		advice: (spell) => `${spell("answer")} shows it, and an answer goes on from there.`,
	}),
	max: paused("--max is reached", { logEvent: "max_reached", notify: "paused" }),
	maxCost: overBudget("--max-cost"),
	maxTokens: overBudget("--max-tokens"),
	maxTimeSeconds: overBudget("--max-time"),
	patience: paused("--patience has run out: that many iterations brought no gain", {
		logEvent: "budget_reached",
		notify: "paused",
	}),
	attempts: paused("its attempts have brought no gain", {
		exitCode: 2,
		notify: "paused",
		advice: (spell) =>
			`${spell("report")} shows them. Split the goal, steer with ${spell("note")} or add --rescue-model, then ${spell("resume")}.`,
	}),
	rejected: paused("the judges have rejected the work three times", {
		notify: "paused",
		advice: (spell) => `Look at the work, steer with ${spell("note")}, then ${spell("resume")}.`,
	}),
	stop: stopped("you stopped it"),
	finish: stopped("you asked it to finish"),
	interrupt: paused("you interrupted it", { logEvent: "operator_abort" }),
	needs_person: failed("the first turn failed in a way that only you can fix"),
	fault: failed("it could not start or go on"),
	no_model: failed(
		"Pi no longer has its model",
		(spell) => `Set that model up again, or choose another with ${spell("resume")} --model <model>.`,
	),
	no_check: failed(
		"the check's command cannot be found or executed",
		(spell) => `To correct it: ${spell("resume")} --check <command>.`,
	),
	uncommitted: failed("its work could not be committed", (spell) => `Mend that, and ${spell("resume")} commits it.`),
	no_room: failed(
		"the context window is too small",
		(spell) => `Give the model a larger window, or shorten the goal and the notes. Then ${spell("resume")}.`,
	),
	restart: paused("Pi was restarted"),
	branch: paused("this is another branch or a copy of its session"),
	elsewhere: paused("another Pi is running this session's loop", { advice: () => "This Pi leaves it alone." }),
	folder_busy: paused("another loop is running in this folder", {
		advice: (spell) => `When that one has ended, ${spell("resume")} continues.`,
	}),
	imported: paused("it was imported from pi-loop-mode"),
} satisfies Record<string, Halt>;

export type HaltReason = keyof typeof HALTS;
export const HALT_REASONS = Object.keys(HALTS) as HaltReason[];
