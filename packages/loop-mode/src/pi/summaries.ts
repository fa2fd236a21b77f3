import { setTimeout } from "node:timers/promises";
import type { CompactionResult, SessionBeforeCompactEvent, SessionEntry } from "@mariozechner/pi-coding-agent";
import { classifyError } from "@pi-tireless/core";
import { chooseSummary, createFillerFilter, type Loop, type Spend } from "@pi-tireless/core/internal";
import { UNSTICK_INSTRUCTIONS } from "@pi-tireless/engine";
import { type Host, type Message, retryWaitsMs, summarise, textOf } from "@pi-tireless/host";
import type { PiAgent } from "./agent.ts";
import { lastHandoff, tokensOf } from "./history.ts";
import { type LoopView, realWindow } from "./loop-view.ts";
import { withoutRunaways } from "./runaways.ts";
import type { Services } from "./services.ts";
import { spendOf } from "./spend.ts";

type Preparation = SessionBeforeCompactEvent["preparation"];

/** During a loop, a compaction always succeeds: with Pi's summary where that pays, and else with a handoff. */
export function takeOverSummaries(
	host: Host,
	loop: LoopView,
	agent: PiAgent,
	services: Services,
	session: { hasHeldLoop: boolean },
): void {
	host.pi.on("session_before_compact", async (event) => {
		if (!session.hasHeldLoop) return undefined;
		const { state } = loop;
		loop.turns.clearWatchdogs();
		agent.isHistoryOvergrown = false;
		if (!state || !loop.isRunning) {
			tidy(event.preparation);
			// A loop that has just halted, perhaps at its budget, must not pay for a summary on its way out.
			return host.runs.isAborting ? { cancel: true } : undefined;
		}
		const last = lastMessageEntry(event.branchEntries)?.message;
		const overflowed = last?.role === "assistant" && classifyError(last.errorMessage ?? "").kind === "context-overflow";
		const choice = chooseSummary(state, { contextWindow: realWindow(loop, agent), overflowed });
		const written = choice === "model" ? await askModel(host, state, event, loop.signal) : undefined;
		if (written) {
			loop.dispatch({ type: "summarised", by: "model", spend: written.spend });
			// A stuck model's filler is the most recent part of the history, which Pi would keep.
			return {
				compaction:
					state.phase.type === "compacting" ? { ...written.summary, firstKeptEntryId: addMark(host) } : written.summary,
			};
		}
		if (event.signal.aborted || !host.session.isOpen) return undefined;
		loop.dispatch({ type: "summarised", by: "handoff", spend: { tokens: 0, cost: 0 } });
		const summary = await services.handoffSummary();
		const firstKeptEntryId = (state.phase.type === "turn" && unreadStep(event.branchEntries)) || addMark(host);
		return { compaction: { summary, firstKeptEntryId, tokensBefore: event.preparation.tokensBefore } };
	});
}

/** Appends an entry that the model never sees, and returns its id. A compaction that keeps only this keeps nothing. */
function addMark({ pi, session }: Host): string {
	pi.appendEntry("tireless-mark");
	return session.ctx.sessionManager.getLeafId() ?? "";
}

async function askModel(
	host: Host,
	loop: Loop,
	event: SessionBeforeCompactEvent,
	halted: AbortSignal,
): Promise<{ summary: CompactionResult; spend: Spend } | undefined> {
	const { preparation } = event;
	const { model } = host.session.ctx;
	const isUnsticking = loop.phase.type === "compacting";
	if (isUnsticking) includeEverything(preparation, event.branchEntries);
	tidy(preparation);
	if (isUnsticking) preparation.messagesToSummarize = withoutFiller(preparation.messagesToSummarize);

	const { stallTimeoutSeconds } = loop.setup.settings;
	const timeout = stallTimeoutSeconds > 0 ? [AbortSignal.timeout(Math.ceil(stallTimeoutSeconds * 1000))] : [];
	const signal = AbortSignal.any([event.signal, halted, ...timeout]);
	const customInstructions = isUnsticking ? UNSTICK_INSTRUCTIONS : event.customInstructions;
	try {
		const summary = await withRetries(retryWaitsMs(host.session.ctx), signal, () =>
			summarise(host, { preparation, customInstructions }, signal),
		);
		// An aborted summary comes back as a short one, not as an error.
		signal.throwIfAborted();
		const input = tokensOf([...preparation.messagesToSummarize, ...preparation.turnPrefixMessages]);
		const usage = summary.usage ?? { input, output: Math.ceil(summary.summary.length / 4) };
		return { summary, spend: spendOf(usage, model) };
	} catch {
		// Whatever the provider failed with, a handoff takes the place of the summary.
		return undefined;
	}
}

async function withRetries<T>(waitsMs: readonly number[], signal: AbortSignal, ask: () => Promise<T>): Promise<T> {
	for (const waitMs of waitsMs) {
		try {
			return await ask();
		} catch (error) {
			if (!classifyError((error as Error).message).resume) throw error;
			await setTimeout(waitMs, undefined, { signal });
		}
	}
	return ask();
}

/** In the middle of a turn, the model is about to read the results of its last calls. */
function unreadStep(entries: SessionEntry[]): string | undefined {
	return lastMessageEntry(entries)?.message.role === "toolResult"
		? lastMessageEntry(entries, "assistant")?.id
		: undefined;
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
	preparation.messagesToSummarize = preparation.messagesToSummarize.concat(
		preparation.turnPrefixMessages,
		keptMessages,
	);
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
