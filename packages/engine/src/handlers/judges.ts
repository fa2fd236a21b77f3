import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { isReached, type Loop, type Rejection, readReview, type Spend, windowOf } from "@pi-tireless/core/internal";
import type { Workspace } from "@pi-tireless/workspace";
import { runCheck, timeLimitOf } from "../check.ts";
import { withDeadline } from "../clock.ts";
import type { Agent, Clock } from "../ports.ts";
import { redactorOf } from "../redact.ts";
import type { TestSuite } from "../suite/suite.ts";
import { readableTasks } from "../tasks/task-file.ts";
import { info } from "../wording/message.ts";
import { REVIEWER_ROLE, reviewPrompt, splitDiff } from "../wording/review.ts";
import { START } from "./checkpoints.ts";
import type { Context, Handlers } from "./handler.ts";

/** The rest of the reviewer's window is for the goal, and for its thinking and its answer. */
const DIFF_SHARE = 0.5;
const MOST_PARTS = 8;
const REASONS_LENGTH = 1500;
const REVIEW_SECONDS = 1800;

export function judgeHandlers(workspace: Workspace, suite: TestSuite, agent: Agent, clock: Clock): Handlers<"judge"> {
	async function finalCheck(loop: Loop, context: Context): Promise<Rejection | undefined> {
		const { signal, tell } = context;
		const command = loop.setup.settings.finalCheck;
		if (!command || !workspace.files) return undefined;
		const result = await runCheck(workspace, command, {
			timeoutSeconds: timeLimitOf(loop)(),
			signal,
			role: "final_check",
		});
		const examination = suite.examine(loop, { snapshot: workspace.files.saved.state.measured }, context);
		const { verdict, cause, output } = await examination.vouchFor(command, result);
		if (verdict === "pass") return undefined;
		// The model can read the log, and perhaps Pi's own output, so neither gets any of this.
		const path = join(workspace.privateFolder(), "final-check.txt");
		writeFileSync(path, output);
		tell(info(`The output of the final check is in ${path}.`));
		return { by: "final_check", cause };
	}

	async function review(loop: Loop, { signal, report }: Context): Promise<Rejection | undefined> {
		const { reviewModel: model, stallTimeoutSeconds } = loop.setup.settings;
		if (!model) return undefined;
		const failure = (cause: string): Rejection => ({ by: "review", cause });
		// A server that cut the diff in silence would have the reviewer approve what it never read.
		const window = await agent.learnWindow(signal, model);
		if (!window) return failure(`${model} is not available`);
		const parts = splitDiff(await diffOfRun(workspace), windowOf(loop, model, window) * DIFF_SHARE);
		if (parts.length > MOST_PARTS) return failure(`the diff is too long for ${model}, even in ${MOST_PARTS} parts`);

		let spent = loop;
		for (const index of parts.keys()) {
			if (isReached(spent, "maxCost") || isReached(spent, "maxTokens")) return failure("the budget is used up");
			const prompt = redactorOf(workspace, loop)(reviewPrompt(loop.setup, parts, index));
			const question = { model, system: REVIEWER_ROLE, prompt };
			const seconds = Math.min(stallTimeoutSeconds || REVIEW_SECONDS, secondsLeft(loop));
			const { end, text, spend } = await withDeadline(clock, seconds, signal, (signal) =>
				agent.ask({ ...question, signal }),
			);
			report({ type: "spent", spend });
			spent = afterSpending(spent, spend);
			if (end !== "answered")
				return failure(end === "cut_off" ? "its reply reached the output limit" : text || "it gave no reply");
			const { approves, reasons } = readReview(text);
			if (!approves) return { by: "review", reasons: reasons.slice(-REASONS_LENGTH) };
		}
		return undefined;
	}

	return {
		judge: {
			async queued({ ticket }, context) {
				const { loop } = context;
				if (!loop) return undefined;
				if (hasTasksAdded(workspace, loop)) return { type: "judged", ticket };
				const orFailure = (by: Rejection["by"], verdict: Promise<Rejection | undefined>): typeof verdict =>
					verdict.catch((error: Error) => ({ by, cause: error.message }));
				const rejection =
					(await orFailure("final_check", finalCheck(loop, context))) ??
					(await orFailure("review", review(loop, context)));
				return { type: "judged", ticket, rejection };
			},
		},
	};
}

/** Tasks that were added during this one keep the run from completing, so the judges' time has not come. */
function hasTasksAdded(workspace: Workspace, { setup, run }: Loop): boolean {
	const listed = readableTasks(workspace, setup.settings.tasks);
	return listed.some(({ key, isDone }) => !isDone && key !== run.tasks?.current?.key);
}

async function diffOfRun({ files }: Workspace): Promise<string> {
	const start = files?.history.checkpoints.get(START)?.snapshot;
	if (!files || !start) throw new Error("the run has no first checkpoint to take the diff from");
	return files.snapshots.patch(start, files.saved.state.measured);
}

function secondsLeft({ setup, run }: Loop): number {
	return Math.max(60, (setup.settings.maxTimeSeconds ?? Infinity) - run.elapsedMs / 1000);
}

function afterSpending(loop: Loop, { tokens, cost }: Spend): Loop {
	return { ...loop, run: { ...loop.run, tokens: loop.run.tokens + tokens, cost: loop.run.cost + cost } };
}
