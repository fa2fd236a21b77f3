import { type Loop, plainText } from "@pi-tireless/core/internal";
import type { Workspace } from "@pi-tireless/workspace";
import { warning } from "../wording/message.ts";
import type { EffectOf, Handlers } from "./handler.ts";

const TIMEOUT_SECONDS = 60;
const MAX_DETAIL = 2000;

export function notifyHandlers(workspace: Workspace): Handlers<"notify"> {
	return {
		notify: {
			async background(effect, { loop, tell }) {
				if (!loop?.setup.settings.notify) return undefined;
				const options = { timeoutSeconds: TIMEOUT_SECONDS, env: variablesFor(loop, effect), keepLeftovers: true };
				const result = await workspace.run(loop.setup.settings.notify, { ...options, role: "user" });
				const failure = "failure" in result ? result.failure : result.exitCode !== 0 && `exit code ${result.exitCode}`;
				if (failure) tell(warning(`Loop: the --notify command failed (${failure}).`));
				return undefined;
			},
		},
	};
}

/** The facts travel in the command's environment, so that none of them can become shell code. */
function variablesFor({ setup, run, task }: Loop, job: EffectOf<"notify">): NodeJS.ProcessEnv {
	const facts = {
		PI_LOOP_EVENT: job.occasion,
		PI_LOOP_REASON: job.reason,
		PI_LOOP_DETAIL: job.detail?.slice(0, MAX_DETAIL),
		PI_LOOP_GOAL: setup.goal,
		PI_LOOP_RUN: run.id,
		PI_LOOP_ITERATION: run.iteration,
		PI_LOOP_SCORE: task.last?.score,
		PI_LOOP_BEST_SCORE: task.best?.score,
		PI_LOOP_TOKENS: run.tokens,
		PI_LOOP_COST: run.cost.toFixed(4),
	};
	return Object.fromEntries(Object.entries(facts).map(([name, value]) => [name, plainText(String(value ?? ""))]));
}
