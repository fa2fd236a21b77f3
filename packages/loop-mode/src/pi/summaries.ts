import { setTimeout } from "node:timers/promises";
import type { CompactionResult, SessionBeforeCompactEvent, SessionEntry } from "@mariozechner/pi-coding-agent";
import { classifyError } from "@pi-tireless/core";
import { chooseSummary, createFillerFilter, type Loop } from "@pi-tireless/core/internal";
import { type Message, plainText, retryWaitsMs, summarise, textOf } from "@pi-tireless/host";
import type { Runner } from "../runner.ts";
import { handoffSummary, UNSTICK_INSTRUCTIONS } from "../wording/handoff.ts";
import { lastHandoff, tokensOf } from "./history.ts";
import { withoutRunaways } from "./runaways.ts";
import { spendOf } from "./spend.ts";

type Preparation = SessionBeforeCompactEvent["preparation"];

/** During a loop, a compaction always succeeds: with Pi's summary where that pays, and else with a handoff. */
export function takeOverSummaries(runner: Runner): void {
	runner.host.pi.on("session_before_compact", async (event) => {
		if (!runner.store.hasHeldLoop) return undefined;
		const { state, activity } = runner;
		activity.rest();
		activity.isHistoryOvergrown = false;
		if (!state || !runner.isRunning) {
			tidy(event.preparation);
			// A loop that has just halted, perhaps at its budget, must not pay for a summary on its way out.
			return runner.host.runs.isAborting ? { cancel: true } : undefined;
		}
		const last = lastMessageEntry(event.branchEntries)?.message;
		const overflowed = last?.role === "assistant" && classifyError(last.errorMessage ?? "").kind === "context-overflow";
		const choice = chooseSummary(state, { contextWindow: runner.window, overflowed });
		const compaction = choice === "model" ? await askModel(runner, state, event) : undefined;
		if (compaction) return { compaction };
		return event.signal.aborted || !runner.host.session.isOpen
			? undefined
			: { compaction: handOff(runner, state, event) };
	});
}

async function askModel(
	runner: Runner,
	loop: Loop,
	event: SessionBeforeCompactEvent,
): Promise<CompactionResult | undefined> {
	const { preparation } = event;
	const { model } = runner.host.session.ctx;
	const isUnsticking = loop.phase.type === "compacting";
	if (isUnsticking) includeEverything(preparation, event.branchEntries);
	tidy(preparation);
	if (isUnsticking) preparation.messagesToSummarize = withoutFiller(preparation.messagesToSummarize);

	const { stallTimeoutSeconds } = loop.setup.settings;
	const timeout = stallTimeoutSeconds > 0 ? [AbortSignal.timeout(Math.ceil(stallTimeoutSeconds * 1000))] : [];
	const signal = AbortSignal.any([event.signal, runner.jobs.signal, ...timeout]);
	const customInstructions = isUnsticking ? UNSTICK_INSTRUCTIONS : event.customInstructions;
	try {
		const summary = await withRetries(retryWaitsMs(runner.host), signal, () =>
			summarise(runner.host, { preparation, customInstructions }, signal),
		);
		// An aborted summary comes back as a short one, not as an error.
		signal.throwIfAborted();
		const input = tokensOf([...preparation.messagesToSummarize, ...preparation.turnPrefixMessages]);
		const usage = summary.usage ?? { input, output: Math.ceil(summary.summary.length / 4) };
		runner.dispatch({ type: "summarised", by: "model", spend: spendOf(usage, model) });
		// The filler is the most recent part of the history, which Pi would keep.
		return isUnsticking ? { ...summary, firstKeptEntryId: runner.store.mark() } : summary;
	} catch {
		return undefined;
	}
}

async function withRetries<T>(waitsMs: readonly number[], signal: AbortSignal, attempt: () => Promise<T>): Promise<T> {
	for (const waitMs of waitsMs) {
		try {
			return await attempt();
		} catch (error) {
			if (!classifyError((error as Error).message).resume) throw error;
			await setTimeout(waitMs, undefined, { signal });
		}
	}
	return attempt();
}

function handOff(
	runner: Runner,
	loop: Loop,
	{ preparation, branchEntries }: SessionBeforeCompactEvent,
): CompactionResult {
	// In the middle of a turn, the model is about to read the results of its last calls.
	const isMidTurn = lastMessageEntry(branchEntries)?.message.role === "toolResult" && loop.phase.type === "turn";
	const lastStep = isMidTurn ? lastMessageEntry(branchEntries, "assistant") : undefined;
	runner.dispatch({ type: "summarised", by: "handoff", spend: { tokens: 0, cost: 0 } });
	return {
		summary: plainText(handoffSummary(runner.workspace.memo(), loop)),
		firstKeptEntryId: lastStep?.id ?? runner.store.mark(),
		tokensBefore: preparation.tokensBefore,
	};
}

function lastMessageEntry(
	entries: SessionEntry[],
	role?: Message["role"],
): (SessionEntry & { type: "message" }) | undefined {
	return entries.filter((entry) => entry.type === "message").findLast(({ message }) => !role || message.role === role);
}

function includeEverything(preparation: Preparation, entries: SessionEntry[]): void {
	const kept = entries.slice(entries.findIndex(({ id }) => id === preparation.firstKeptEntryId));
	const keptMessages = kept.flatMap((entry) => (entry.type === "message" ? entry.message : []));
	preparation.messagesToSummarize = [
		...preparation.messagesToSummarize,
		...preparation.turnPrefixMessages,
		...keptMessages,
	];
	preparation.turnPrefixMessages = [];
	preparation.isSplitTurn = false;
}

/** Summary requests bypass the `context` hook, so the same cleaning is done on what they are made from. */
function tidy(preparation: Preparation): void {
	const start = lastHandoff(preparation.messagesToSummarize);
	if (start >= 0) preparation.previousSummary = undefined;
	const clean = (message: Message): Message => (message.role === "assistant" ? withoutRunaways(message) : message);
	preparation.messagesToSummarize = preparation.messagesToSummarize.slice(Math.max(0, start)).map(clean);
	preparation.turnPrefixMessages = preparation.turnPrefixMessages.map(clean);
}

function withoutFiller(messages: Message[]): Message[] {
	const isFiller = createFillerFilter();
	return messages.filter((message) => {
		if (message.role !== "assistant" && message.role !== "user") return true;
		const callsTools = message.role === "assistant" && message.content.some(({ type }) => type === "toolCall");
		return callsTools || !isFiller(textOf(message));
	});
}
