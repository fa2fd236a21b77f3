import { estimateTokens, isToolCallEventType } from "@mariozechner/pi-coding-agent";
import { classifyError, createDegenerationDetector, type DegenerationDetector } from "@pi-tireless/core";
import {
	createArgumentsDetector,
	isFileCheckDue,
	isSmallWindow,
	type Outcome,
	withoutThinking,
} from "@pi-tireless/core/internal";
import { isSent, type Reply, type SettledRun, textOf } from "@pi-tireless/host";
import type { Runner } from "../runner.ts";
import { cutRunaways, withoutLastArguments } from "./runaways.ts";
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
		runner.dispatch({ type: "settled", outcome: outcomeOf(runner, run), turn });
	});
}

function outcomeOf({ activity, host, meter, window }: Runner, { end, reply, retryAfterMs }: SettledRun): Outcome {
	if (end === "interrupted") return { type: end };
	if (end === "displaced") {
		return { type: "failed", message: "The turn was broken off by Pi or another extension", penalised: false };
	}
	// Measuring a long history is not worth it after every good turn.
	const request =
		end === "answered" && reply && withoutThinking(textOf(reply)).trim()
			? undefined
			: { tokens: meter.lastTokens, window };
	if (end === "aborted") return { type: end, request };
	if (end === "answered") return { type: end, request, tools: host.pi.getActiveTools() };
	return { type: end, message: reply?.errorMessage ?? "", retryAfterMs, penalised: activity.penalised, request };
}

function followResponses(runner: Runner): void {
	const { activity, host, meter } = runner;
	/** One for each block of the response that is streaming. */
	const detectors = new Map<number, DegenerationDetector>();
	let ranAwayIn: "prose" | "arguments" | undefined;

	host.pi.on("turn_start", async () => {
		if (!runner.state || !runner.isRunning) return;
		detectors.clear();
		ranAwayIn = undefined;
		activity.lastModelEventAt = Date.now();
		const hasChanged = isFileCheckDue(runner.state) && (await runner.workspace.changes.changedSinceAsked());
		runner.dispatch({ type: "request", idle: !hasChanged });
	});

	host.pi.on("message_update", ({ assistantMessageEvent: event }) => {
		if (!runner.isRunning) return;
		activity.lastModelEventAt = Date.now();
		if (ranAwayIn || !("delta" in event)) return;
		// Arguments are often file content, where much more repetition is normal.
		const isCall = event.type === "toolcall_delta";
		const detector =
			detectors.get(event.contentIndex) ?? (isCall ? createArgumentsDetector() : createDegenerationDetector());
		detectors.set(event.contentIndex, detector);
		const runaway = detector.push(event.delta);
		if (!runaway) return;
		ranAwayIn = isCall ? "arguments" : "prose";
		runner.dispatch({ type: "cut", cut: { reason: "runaway", detail: runaway.sample } });
	});

	// Synchronous, or on the oldest Pi the next request would overtake it.
	host.pi.on("message_end", ({ message }, ctx) => {
		if (message.role !== "assistant" || !runner.isRunning) return undefined;
		activity.lastModelEventAt = undefined;
		const { stopReason, errorMessage: error } = message;
		const usage = usageOf(message, () => meter.lastTokens);
		const counted = error ? classifyError(error).promptTokens : promptTokensOf(message);
		if (counted && (error || isSmallWindow(runner.window))) meter.calibrate(counted);
		const spend = spendOf(usage, ctx.model);
		const calls = message.content.some(({ type }) => type === "toolCall");
		const answered = isSent(message) && (calls || withoutThinking(textOf(message)).trim() !== "");
		const continues = stopReason === "error" || calls;
		runner.dispatch({
			type: "response",
			spend,
			contextTokens: spend.tokens,
			contextWindow: runner.window,
			continues,
			error,
			answered,
		});
		if (stopReason === "length")
			runner.dispatch({ type: "cut", cut: { reason: "output_limit", detail: `${usage.output} tokens` } });
		return ranAwayIn && { message: ranAwayIn === "prose" ? cutRunaways(message) : withoutLastArguments(message) };
	});
}

function promptTokensOf({ usage }: Reply): number {
	return usage.input + usage.cacheRead + usage.cacheWrite;
}

/** A stream that was cut reports no usage, and some local servers never do. Budgets must hold all the same. */
function usageOf(reply: Reply, requestTokens: () => number): Parameters<typeof spendOf>[0] {
	const isUnreported = spendOf(reply.usage).tokens === 0 && (reply.content.length > 0 || reply.stopReason === "stop");
	return isUnreported ? { input: requestTokens(), output: estimateTokens(reply) } : reply.usage;
}

function followTools(runner: Runner): void {
	const { activity, host } = runner;

	host.pi.on("tool_call", async (event) => {
		// The whole call may have arrived before the abort took. Its arguments ran away, or are cut short.
		if (host.runs.isAborting) return { block: true, reason: "The turn was cut off." };
		if (!runner.isRunning) return undefined;
		const limit = runner.state?.setup.settings.toolTimeoutSeconds;
		// Pi's own timeout kills the command with its children, and tells the model.
		if (limit && isToolCallEventType("bash", event)) {
			const { timeout = 0 } = event.input;
			event.input.timeout = timeout > 0 ? Math.min(timeout, limit) : limit;
		}
		if (READ_ONLY_TOOLS.includes(event.toolName)) return undefined;
		await runner.workspace.noticeNewRepository();
		await runner.workspace.changes.beforeTool();
		return undefined;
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
