import { estimateTokens, isToolCallEventType } from "@mariozechner/pi-coding-agent";
import { classifyError } from "@pi-tireless/core";
import { needsFitting, type Outcome, withoutThinking } from "@pi-tireless/core/internal";
import { type Host, type Reply, type SettledRun, textOf, watchSideUsage } from "@pi-tireless/host";
import type { PiAgent } from "./agent.ts";
import { type LoopView, realWindow } from "./loop-view.ts";
import { cutRunaways, withoutLastArguments } from "./runaways.ts";
import { spendOf } from "./spend.ts";

const ENDS = { stop: "answered", toolUse: "answered", length: "cut_off", error: "failed", aborted: "aborted" } as const;

/** Reports Pi's requests, tools and settling to the engine. */
export function followTurns(host: Host, loop: LoopView, agent: PiAgent): void {
	followSideUsage(host, loop);
	followResponses(host, loop, agent);
	followTools(host, loop);
	agent.server.on("found", (found) => loop.dispatch({ type: "window_found", found }));
	host.runs.on("settled", (run) => {
		if (!loop.isRunning) return loop.turns.clearWatchdogs();
		const reply = run.reply ? textOf(run.reply) : "";
		const isAnswer = run.end === "answered" && withoutThinking(reply).trim() !== "";
		// Measuring a long history is not worth it after every good turn.
		const request = isAnswer ? undefined : { tokens: agent.meter.lastTokens, window: realWindow(loop, agent) };
		loop.turns.settled({ ...outcomeOf(run, host, agent), request }, reply);
	});
}

/** Before each request, so that a budget holds, and with every step of the loop, which covers its waits. */
function followSideUsage({ pi, session }: Host, loop: LoopView): void {
	const newUsage = watchSideUsage(session);
	const charge = (): void => {
		for (const usage of newUsage()) loop.dispatch({ type: "spent", spend: spendOf(usage) });
	};
	pi.on("turn_start", charge);
	pi.on("agent_end", charge);
	loop.on("stepped", charge);
}

function outcomeOf({ end, reply, retryAfterMs }: SettledRun, { pi }: Host, { wasPenalised }: PiAgent): Outcome {
	switch (end) {
		case "answered":
			return { type: end, tools: pi.getActiveTools() };
		case "failed":
			return { type: end, message: reply?.errorMessage ?? "", retryAfterMs, penalised: wasPenalised };
		case "displaced":
			return { type: "failed", message: "The turn was broken off by Pi or another extension", penalised: false };
		default:
			return { type: end };
	}
}

function followResponses({ pi }: Host, loop: LoopView, agent: PiAgent): void {
	const { turns } = loop;
	// For a handler of `turn_end`, Pi would rebuild the whole context after every response.
	pi.on("turn_start", () => turns.stepEnded());
	pi.on("agent_end", () => turns.stepEnded());
	pi.on("turn_start", () => turns.requestStarted());
	pi.on("message_update", ({ assistantMessageEvent: event }) => {
		if (!("delta" in event)) turns.streamed(0, "prose", "");
		else turns.streamed(event.contentIndex, event.type === "toolcall_delta" ? "arguments" : "prose", event.delta);
	});

	// Synchronous, or on the oldest Pi the next request would overtake it.
	pi.on("message_end", ({ message }, ctx) => {
		if (message.role !== "assistant" || !loop.isRunning) return undefined;
		const error = message.errorMessage;
		const window = realWindow(loop, agent);
		const usage = usageOf(message, () => agent.meter.lastTokens);
		const counted = error ? classifyError(error).promptTokens : promptTokensOf(message);
		if (!error) agent.server.noteAnswer(() => ({ sent: agent.meter.lastEstimate, counted: counted ?? 0 }));
		if (counted && (error || needsFitting(window, ctx.model?.contextWindow ?? 0))) agent.meter.calibrate(counted);
		turns.responded({
			end: ENDS[message.stopReason],
			text: textOf(message),
			callsTools: message.content.some(({ type }) => type === "toolCall"),
			error,
			spend: spendOf(usage, ctx.model),
			outputTokens: usage.output,
			window,
		});
		return turns.ranAwayIn && { message: (turns.ranAwayIn === "prose" ? cutRunaways : withoutLastArguments)(message) };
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

function followTools({ pi, runs }: Host, loop: LoopView): void {
	const limit = (): number | undefined => (loop.isRunning ? loop.state?.setup.settings.toolTimeoutSeconds : undefined);

	pi.on("tool_call", async (event) => {
		const seconds = limit();
		// Pi's own timeout kills the command with its children, and tells the model.
		if (seconds && isToolCallEventType("bash", event)) {
			const { timeout = 0 } = event.input;
			event.input.timeout = timeout > 0 ? Math.min(timeout, seconds) : seconds;
		}
		await loop.turns.beforeTool(event.toolName, event.input);
		// The whole call may have arrived before the abort took. Its arguments ran away, or are cut short.
		return runs.isAborting ? { block: true, reason: "The turn was cut off." } : undefined;
	});
	pi.on("tool_execution_start", ({ toolCallId, args }) => loop.turns.toolStarted(toolCallId, args));
	pi.on("tool_execution_end", ({ toolCallId, toolName: tool, result, isError }) => {
		const text = textOf({ content: result?.content ?? "" });
		const timedOut = isError && tool === "bash" && text.includes(`Command timed out after ${limit()} seconds`);
		loop.turns.toolEnded(toolCallId, { tool, text, isError, timedOut });
	});
}
