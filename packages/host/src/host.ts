import type { ExtensionAPI } from "@mariozechner/pi-coding-agent";
import { endCacheWarmingWithLoop } from "./cache-warming.ts";
import { type Claimant, Claims } from "./claims.ts";
import { type Headless, stayAliveHeadless } from "./headless.ts";
import { withAlternatingRoles } from "./roles.ts";
import { Runs } from "./runs.ts";
import { Session } from "./session.ts";

export type HiddenMessage = { customType: string; content: string; details: unknown };

export interface Host {
	pi: ExtensionAPI;
	session: Session;
	claims: Claims;
	runs: Runs;
	setExitCode: Headless["setExitCode"];
	/** Starts a turn with a visible user message or a hidden one. Pi must be idle. */
	send(message: string | HiddenMessage, onNotStarted?: () => void): void;
}

/** Pi reports no failure to a sender: without credentials, say, a prompt simply starts nothing. */
const START_PATIENCE_MS = 15_000;

/** Call first in an extension's factory, so that its handlers run before the extension's own. */
export function createHost(pi: ExtensionAPI, self: Claimant): Host {
	const session = new Session(pi);
	const claims = new Claims(pi, session, self);
	const runs = new Runs(pi, session, claims, self);
	const { announceSend, setExitCode } = stayAliveHeadless(pi, session, claims, runs);
	if (self === "loop") endCacheWarmingWithLoop(pi, claims, runs);
	const startWatchdog = session.timer();
	pi.on("agent_start", () => startWatchdog.clear());
	let hasSent = false;
	// A turn that an extension starts often follows a failed reply. The loop shapes its requests by itself.
	if (self !== "loop") {
		pi.on("context", ({ messages }, ctx) => {
			return hasSent ? { messages: withAlternatingRoles(messages, ctx.model) } : undefined;
		});
	}

	function expectStart(onNotStarted: () => void): void {
		// Pi may compact before it starts on a prompt.
		startWatchdog.set(START_PATIENCE_MS, () => (runs.isIdle ? onNotStarted() : expectStart(onNotStarted)));
	}

	function send(message: string | HiddenMessage, onNotStarted?: () => void): void {
		if (onNotStarted) expectStart(onNotStarted);
		hasSent = true;
		announceSend();
		if (typeof message === "string") pi.sendUserMessage(message);
		else pi.sendMessage({ ...message, display: false }, { triggerTurn: true });
	}

	return { pi, session, claims, runs, setExitCode, send };
}
