import { isSmallWindow, REQUEST_SHARE } from "./context.ts";
import type { RequestSize } from "./events.ts";
import type { Loop } from "./state.ts";

/** Enough for a tool call and a sentence. */
const LEAST_REPLY = 400;
/** What a request needs beyond its prompt, to show the model one call and some of its output. */
const LEAST_STEP = 400;
const USUAL_STEP = 1200;
/** Sizes are estimates. */
const MARGIN = 1.08;
/** How much of the room for steps a trim leaves filled. The server has to read that part again. */
const KEPT_SHARE = 0.2;
const DROPPED_OUTPUT_TOKENS = 20;
const LEAST_CLIP = 100;

/** Whether the loop has to keep requests within the window. Pi does that only for a large one that it knows of. */
export function needsFitting(window: number, declared: number): boolean {
	return isSmallWindow(window) || window < declared;
}

/** The window of a model: the one that Pi was given, unless its server has stated a smaller one. */
export function windowOf(loop: Loop | undefined, model: string, declared: number): number {
	return Math.min(declared, loop?.run.windows?.[model] ?? declared);
}

/** Whether the model can do anything at all after a prompt of this size. */
export function hasRoom({ tokens, window }: RequestSize): boolean {
	return window <= 0 || tokens + LEAST_STEP + LEAST_REPLY <= window;
}

/** How many tokens a reply may have. Some servers refuse a request that asks for more than fits. */
export function replyRoom({ tokens, window }: RequestSize): number {
	return Math.max(LEAST_REPLY, Math.floor(window - tokens * MARGIN));
}

/** A message of the history. A step is a reply with the outputs of its tool calls. */
export interface HistoryItem {
	kind: "prompt" | "reply" | "output";
	tokens: number;
}

/** What requests leave out of a history. Each position is that of the first item that stays as it is. */
export interface Trim {
	/** Everything before this is gone, but for the last prompt. */
	steps: number;
	/** Outputs before this are replaced by a note. */
	outputs: number;
	/** Outputs before this are shortened to `clipTokens`. */
	clipped: number;
	clipTokens: number;
}

export const NO_TRIM: Trim = { steps: 0, outputs: 0, clipped: 0, clipTokens: 0 };

/**
 * Fits a history into a small window. A server's prompt cache ends at the first message that changed, so this keeps
 * the current trim for as long as the request fits, and then frees most of the room at once.
 */
export function planTrim(items: readonly HistoryItem[], current: Trim, fixed: RequestSize): Trim {
	const promptTokens = items.findLast(({ kind }) => kind === "prompt")?.tokens ?? 0;
	const floor = fixed.tokens + promptTokens;
	const { window } = fixed;
	const limit = Math.min(Math.max(window * REQUEST_SHARE, floor + USUAL_STEP), window - LEAST_REPLY);
	const sizeWith = (trim: Trim, end = items.length): number =>
		fixed.tokens + sum(trimmedSizes(items, trim).slice(0, end));
	if (sizeWith(current) <= limit) return current;

	const target = floor + (limit - floor) * KEPT_SHARE;
	const lastStep = Math.max(
		current.steps,
		items.findLastIndex(({ kind }) => kind === "reply"),
	);
	const trim = { ...current };
	trim.outputs = firstWhere(current.outputs, lastStep, (outputs) => sizeWith({ ...trim, outputs }) <= target);
	trim.steps = firstWhere(current.steps, lastStep, (steps) => sizeWith({ ...trim, steps }, lastStep) <= target);
	if (sizeWith(trim) > limit) trim.steps = lastStep;
	// An output cannot stay without its call.
	while (items[trim.steps]?.kind === "output") trim.steps++;
	if (sizeWith(trim) <= limit) return trim;

	const newest = items.slice(lastStep).filter(({ kind }) => kind === "output").length;
	const left = limit - sizeWith({ ...trim, clipped: items.length, clipTokens: 0 });
	const clipTokens = Math.floor(left / Math.max(1, newest));
	const canClip = newest > 0 && clipTokens >= LEAST_CLIP;
	return canClip ? { ...trim, clipped: items.length, clipTokens } : { ...trim, steps: items.length };
}

/** The size of each item in a request. It is 0 for one that is left out. */
export function trimmedSizes(items: readonly HistoryItem[], trim: Trim): number[] {
	const keptPrompt = items[trim.steps]?.kind === "prompt" ? -1 : lastPromptBefore(items, trim.steps);
	return items.map(({ kind, tokens }, index) => {
		if (index < trim.steps && index !== keptPrompt) return 0;
		if (kind !== "output") return tokens;
		if (index < trim.outputs) return Math.min(tokens, DROPPED_OUTPUT_TOKENS);
		return index < trim.clipped ? Math.min(tokens, trim.clipTokens) : tokens;
	});
}

function lastPromptBefore(items: readonly HistoryItem[], end: number): number {
	return items.findLastIndex(({ kind }, index) => kind === "prompt" && index < end);
}

/** Bisects for the first position that is enough. Gives `last` if none is. */
function firstWhere(first: number, last: number, isEnough: (position: number) => boolean): number {
	if (first >= last) return first;
	const middle = (first + last) >> 1;
	return isEnough(middle) ? firstWhere(first, middle, isEnough) : firstWhere(middle + 1, last, isEnough);
}

function sum(values: readonly number[]): number {
	return values.reduce((total, value) => total + value, 0);
}
