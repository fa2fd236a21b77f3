import { existsSync } from "node:fs";
import { join } from "node:path";
import { parseScore } from "@pi-tireless/core";
import type { CheckResult, Loop } from "@pi-tireless/core/internal";
import { plainText } from "@pi-tireless/core/internal";
import type { CommandResult, RunOptions, Workspace } from "@pi-tireless/workspace";
import { withFailingPipes } from "./check-command.ts";

const TAIL_LENGTH = 4000;
const SHELL_FAILURES: Record<number, string> = { 126: "not executable", 127: "command not found" };
/** Go's cache does not see the files that a child process reads. It takes flags from one place, so the user's join ours. */
export const WITHOUT_GO_CACHE = 'export GOFLAGS="-count=1 $(go env GOFLAGS 2>/dev/null)"\n';

/** Why a command could not run. Mocha's exit code is its count of failures, which may look like a shell's or a signal's. */
export function causeOf(result: CommandResult, mochaFailures: number): string | undefined {
	const cause = "failure" in result ? result.failure : SHELL_FAILURES[result.exitCode];
	const mayBeCount = "exitCode" in result || result.failure === "killed by a signal";
	return mayBeCount && mochaFailures >= 126 && mochaFailures < 160 ? undefined : cause;
}

/** A check that is running when the time is up may still show that the goal is met, if it is quick. */
const GRACE_SECONDS = 10;

/** Returns a function that says how long the next command of one measurement may take, if need be `atLeast` seconds. */
export function timeLimitOf({ setup: { settings }, run }: Loop): (atLeast?: number) => number {
	const start = performance.now();
	return (atLeast = 0) => {
		const usedSeconds = (run.elapsedMs + performance.now() - start) / 1000;
		const left = Math.ceil((settings.maxTimeSeconds ?? Infinity) + GRACE_SECONDS - usedSeconds);
		return Math.min(Math.max(settings.checkTimeoutSeconds, atLeast), Math.max(1, left));
	};
}

/** Runs the check. However much it prints, only the tail and the last score are held. */
export async function runCheck(
	workspace: Workspace,
	command: string,
	{ cwd, ...options }: Pick<RunOptions, "timeoutSeconds" | "signal" | "role"> & { cwd?: string },
): Promise<CheckResult> {
	let tail = "";
	let unfinishedLine = "";
	let score: number | undefined;
	let failing = 0;
	const onOutput = (text: string): void => {
		tail = (tail + text).slice(-8 * TAIL_LENGTH);
		const pending = unfinishedLine + text;
		// A chunk may end in the middle of the number, so a line counts once it is whole, or too long to hold.
		const lineEnd = pending.lastIndexOf("\n") + 1;
		const isOverlong = pending.length - lineEnd > TAIL_LENGTH;
		score = parseScore(isOverlong ? pending : pending.slice(0, lineEnd)) ?? score;
		failing = Number(/ {2}(\d+) failing\b/.exec(pending)?.[1] ?? failing);
		unfinishedLine = pending.slice(lineEnd).slice(-TAIL_LENGTH);
	};

	const mayRunGo = /\bgo test\b/.test(command) || existsSync(join(cwd ?? workspace.cwd, "go.mod"));
	const script = (mayRunGo ? WITHOUT_GO_CACHE : "") + withFailingPipes(command);
	const all = { ...options, onOutput };
	const result = await (cwd ? workspace.shell.run(cwd, script, all) : workspace.runCheck(script, all));
	// The tail is cut after the colour codes are gone, so that it does not start in the middle of one.
	const output = plainText(tail.replace(/\r\n?/g, "\n")).slice(-TAIL_LENGTH).trim();
	const cause = causeOf(result, failing);
	if (cause) return { verdict: "could_not_run", cause, output };
	return {
		verdict: "exitCode" in result && result.exitCode === 0 ? "pass" : "fail",
		score: parseScore(unfinishedLine) ?? score,
		output,
	};
}
