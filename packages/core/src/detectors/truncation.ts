export interface PromptSize {
	/** Our estimate of the tokens that were sent. */
	sent: number;
	/** The server's `prompt_tokens`. */
	counted: number;
}

export interface TruncationDetector {
	/** Takes the next answered request. Once the server is seen to cut prompts, gives the window that it seems to have. */
	push(size: PromptSize): number | undefined;
}

/** Less growth than this may be lost in the error of an estimate. */
const LEAST_GROWTH = 300;
const LEVEL_SHARE = 0.25;
/** One level count has innocent causes: a ruled line that takes few tokens, or a template that drops old thinking. */
const LEVEL_COUNTS_NEEDED = 2;
/** A server drops whole messages, so its largest count falls short of the window, which is a round number. */
const WINDOW_STEP = 2048;

/** Watches for a server that shortens prompts without saying so: the requests grow, and its count of them does not. */
export function createTruncationDetector(): TruncationDetector {
	let last: PromptSize | undefined;
	let largest = 0;
	let levelCounts = 0;
	let hasCountGrown = false;
	return {
		push(size) {
			const { sent, counted } = size;
			if (counted === 0) return undefined;
			if (!last || sent < last.sent) [last, levelCounts] = [size, 0];
			largest = Math.max(largest, counted);
			const growth = sent - last.sent;
			if (growth < LEAST_GROWTH) return undefined;
			const isLevel = counted - last.counted < growth * LEVEL_SHARE;
			// Some servers count only what they had not cached, and some always report the same number.
			const isWholeCount = hasCountGrown && counted > growth * 1.5;
			const fillsWindow = counted < sent && (counted + 8) % WINDOW_STEP <= 8 && counted > WINDOW_STEP / 2;
			levelCounts = isLevel && (isWholeCount || fillsWindow) ? levelCounts + 1 : 0;
			hasCountGrown ||= !isLevel;
			last = size;
			return levelCounts >= LEVEL_COUNTS_NEEDED ? Math.ceil(largest / WINDOW_STEP) * WINDOW_STEP : undefined;
		},
	};
}
