import type { Job, Loop } from "@pi-tireless/core/internal";
import { plainText, runShell } from "@pi-tireless/host";
import type { Runner } from "./runner.ts";

const TIMEOUT_SECONDS = 60;
const MAX_DETAIL = 2000;

/** Runs the `--notify` command. The facts travel in its environment, so that none of them can become shell code. */
export async function notify(runner: Runner, { setup, run }: Loop, job: Job & { type: "notify" }): Promise<void> {
	const facts = {
		PI_LOOP_EVENT: job.occasion,
		PI_LOOP_REASON: job.reason,
		PI_LOOP_DETAIL: job.detail?.slice(0, MAX_DETAIL),
		PI_LOOP_GOAL: setup.goal,
		PI_LOOP_RUN: run.id,
		PI_LOOP_ITERATION: run.iteration,
		PI_LOOP_SCORE: run.score?.last,
		PI_LOOP_BEST_SCORE: run.score?.best,
		PI_LOOP_TOKENS: run.tokens,
		PI_LOOP_COST: run.cost.toFixed(4),
	};
	const variables = Object.entries(facts).map(([name, value]) => [name, plainText(String(value ?? ""))]);
	const result = await runShell(setup.settings.notify ?? "", {
		cwd: runner.workspace.cwd,
		timeoutSeconds: TIMEOUT_SECONDS,
		env: { ...process.env, ...Object.fromEntries(variables) },
		onOutput: () => {},
	});
	const failure = "failure" in result ? result.failure : result.exitCode !== 0 && `exit code ${result.exitCode}`;
	if (failure) runner.host.session.tell(`Loop: the --notify command failed (${failure}).`, "warning");
}
