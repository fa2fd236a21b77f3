import { estimateTokens, isToolCallEventType } from "@mariozechner/pi-coding-agent";
import { createDegenerationDetector, type DegenerationDetector } from "@pi-tireless/core";
import type { Outcome } from "@pi-tireless/core/loop";
import { type Reply, type SettledRun, textOf } from "@pi-tireless/host";
import type { Runner } from "../runner.ts";
import { cutRunaways } from "./runaways.ts";
import { spendOf } from "./spend.ts";

const READ_ONLY_TOOLS = ["read", "grep", "find", "ls", "grow_loop"];

/** Translates Pi's requests, tools and settling into the loop's events. */
export function followTurns(runner: Runner): void {
	followResponses(runner);
	followTools(runner);
	runner.host.runs.settled.on((run) => {
		const { activity } = runner;
		activity.rest();
		if (!runner.isRunning) return;
		const turn = activity.recorder.finish(run.reply ? textOf(run.reply) : "");
		runner.dispatch({ type: "settled", outcome: outcomeOf(run, activity.penalised), turn });
	});
}

function outcomeOf({ end, reply, retryAfterMs }: SettledRun, penalised: boolean): Outcome {
	if (end === "displaced")
		return { type: "failed", message: "The turn was broken off by Pi or another extension", penalised: false };
	return end === "failed" ? { type: end, message: reply?.errorMessage ?? "", retryAfterMs, penalised } : { type: end };
}

function followResponses(runner: Runner): void {
	const { activity, host } = runner;
	/** One for each block of the response that is streaming. */
	const detectors = new Map<number, DegenerationDetector>();
	let hasRunAway = false;

	host.pi.on("turn_start", () => {
		if (!runner.isRunning) return;
		detectors.clear();
		hasRunAway = false;
		activity.lastModelEventAt = Date.now();
		runner.dispatch({ type: "request" });
	});

	host.pi.on("message_update", ({ assistantMessageEvent: event }) => {
		if (!runner.isRunning) return;
		activity.lastModelEventAt = Date.now();
		// Tool-call arguments are file content, where repetition is normal.
		if (hasRunAway || (event.type !== "text_delta" && event.type !== "thinking_delta")) return;
		const detector = detectors.get(event.contentIndex) ?? createDegenerationDetector();
		detectors.set(event.contentIndex, detector);
		const runaway = detector.push(event.delta);
		hasRunAway = runaway !== undefined;
		if (runaway) runner.dispatch({ type: "cut", cut: { reason: "runaway", detail: runaway.sample } });
	});

	// Synchronous, or on the oldest Pi the next request would overtake it.
	host.pi.on("message_end", ({ message }, ctx) => {
		if (message.role !== "assistant" || !runner.isRunning) return undefined;
		activity.lastModelEventAt = undefined;
		const spend = spendOf(usageOf(message, activity.requestTokens), ctx.model);
		const continues = message.stopReason === "error" || message.content.some(({ type }) => type === "toolCall");
		const contextWindow = ctx.model?.contextWindow ?? 0;
		runner.dispatch({ type: "response", spend, contextTokens: spend.tokens, contextWindow, continues });
		return hasRunAway ? { message: cutRunaways(message) } : undefined;
	});
}

/** A stream that was cut reports no usage, and some local servers never do. Budgets must hold all the same. */
function usageOf(reply: Reply, requestTokens: () => number): Parameters<typeof spendOf>[0] {
	const isUnreported = spendOf(reply.usage).tokens === 0 && (reply.content.length > 0 || reply.stopReason === "stop");
	return isUnreported ? { input: requestTokens(), output: estimateTokens(reply) } : reply.usage;
}

function followTools(runner: Runner): void {
	const { activity, host } = runner;

	host.pi.on("tool_call", async (event) => {
		if (!runner.isRunning) return;
		const limit = runner.state?.setup.settings.toolTimeoutSeconds;
		// Pi's own timeout kills the command with its children, and tells the model.
		if (limit && isToolCallEventType("bash", event)) {
			const { timeout = 0 } = event.input;
			event.input.timeout = timeout > 0 ? Math.min(timeout, limit) : limit;
		}
		if (READ_ONLY_TOOLS.includes(event.toolName)) return;
		await runner.workspace.noticeNewRepository();
		await runner.workspace.changes.beforeTool();
	});

	host.pi.on("tool_execution_start", ({ toolCallId, args }) => {
		if (runner.isRunning) activity.runningTools.set(toolCallId, { since: Date.now(), args });
	});

	host.pi.on("tool_execution_end", ({ toolCallId, toolName: tool, result, isError }) => {
		const call = activity.runningTools.get(toolCallId);
		activity.runningTools.delete(toolCallId);
		if (!call || !runner.state) return;
		if (!READ_ONLY_TOOLS.includes(tool)) runner.workspace.changes.afterTool();
		if (!isError && (tool === "edit" || tool === "write"))
			runner.workspace.noteEdit((call.args as { path?: unknown }).path);

		const text = textOf({ content: result?.content ?? "" });
		const timeoutNotice = `Command timed out after ${runner.state.setup.settings.toolTimeoutSeconds} seconds`;
		if (isError && tool === "bash" && text.includes(timeoutNotice)) runner.dispatch({ type: "command_timed_out" });
		const loop = activity.recorder.record({ tool, args: JSON.stringify(call.args) ?? "", result: text, isError });
		if (loop)
			runner.dispatch({ type: "cut", cut: { reason: "tool_loop", detail: `${loop.tool}, ${loop.repeats} times` } });
	});

	host.pi.on("turn_end", () => {
		if (runner.isRunning) runner.workspace.changes.lookAhead();
	});
}
