import type { ExtensionAPI } from "@mariozechner/pi-coding-agent";
import type { Session } from "./session.ts";
import { retryWaitsMs } from "./settings.ts";

/** `agent_settled` came with `registerEntryRenderer`, which can be seen before the first run. */
export function hasNativeSettling(pi: ExtensionAPI): boolean {
	return "registerEntryRenderer" in pi;
}

/** Subscribes to an event that the oldest supported Pi has no type for. It never fires there. */
export function onNewerEvent<E>(pi: ExtensionAPI, name: string, handler: (event: E) => unknown): void {
	(pi.on as unknown as (name: string, handler: (event: E) => unknown) => void)(name, handler);
}

export interface EmulatedSettling {
	readonly pending: boolean;
	/** Pi's retry wait has been ended, so there is no need to sit it out. */
	hurry(): void;
	/** Another extension has already seen Pi settle. */
	cancel(): void;
}

const QUIET_MS = 250;
/** Pi continues 100 ms after it has compacted. */
const AFTER_COMPACTION_MS = 350;
/** A failed compaction is never reported, and a slow model may need minutes for a summary. */
export const COMPACTION_PATIENCE_MS = 10 * 60_000;

/** Calls `settled` when a Pi without `agent_settled` has been quiet for longer than any wait of its own. */
export function emulateSettling(pi: ExtensionAPI, session: Session, settled: () => void): EmulatedSettling {
	const timer = session.timer();
	let errorsInARow = 0;
	let inRetryWait = false;

	function expectQuiet(ms: number): void {
		inRetryWait = false;
		timer.set(ms, () => (session.ctx.isIdle() ? settled() : expectQuiet(QUIET_MS)));
	}

	pi.on("agent_start", () => timer.clear());
	pi.on("message_end", ({ message }) => {
		if (message.role === "assistant") errorsInARow = message.stopReason === "error" ? errorsInARow + 1 : 0;
	});
	pi.on("agent_end", () => {
		const retryWaitMs = errorsInARow > 0 ? retryWaitsMs(session.ctx).slice(0, errorsInARow).at(-1) : 0;
		expectQuiet(QUIET_MS + (retryWaitMs ?? 0));
		inRetryWait = errorsInARow > 0;
	});
	pi.on("session_before_compact", () => expectQuiet(COMPACTION_PATIENCE_MS));
	pi.on("session_compact", () => expectQuiet(AFTER_COMPACTION_MS));

	return {
		get pending() {
			return timer.pending;
		},
		cancel: timer.clear,
		hurry() {
			if (timer.pending && inRetryWait) expectQuiet(QUIET_MS);
		},
	};
}
