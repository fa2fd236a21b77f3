import { EventEmitter } from "node:events";
import type { ExtensionAPI } from "@mariozechner/pi-coding-agent";
import { CLAIMANTS, type Claimant, type Claims } from "./claims.ts";
import { type Key, watchKeys } from "./keys.ts";
import type { Reply } from "./messages.ts";
import type { Session, Timer } from "./session.ts";
import {
	COMPACTION_PATIENCE_MS,
	type EmulatedSettling,
	emulateSettling,
	hasNativeSettling,
	onNewerEvent,
} from "./settling.ts";

/** All that Pi did from the moment it became busy until it was idle again, retries and queued messages included. */
export interface SettledRun {
	/** A run is `interrupted` by the user, `aborted` by this extension, and `displaced` by anything else, such as a compaction. */
	end: "answered" | "failed" | "interrupted" | "aborted" | "displaced";
	reply: Reply | undefined;
	retryAfterMs: number | undefined;
	/** A `/loop` drove this run, even if it has stopped since. */
	belongedToLoop: boolean;
}

interface RunEvents {
	settled: [run: SettledRun];
	/** Pi has come to rest, after a run or after a compaction on its own. */
	rested: [];
	/** A key pressed while no request or tool is running, which Pi's events would not reveal. */
	keyPressed: [key: Key];
}

interface OpenRun {
	belongedToLoop: boolean;
	signal?: AbortSignal;
	reply?: Reply;
	retryAfterMs?: number;
	isStreaming?: boolean;
	escapePressed?: boolean;
	compactedAfterAbort?: boolean;
}

/** Pi can become idle without an event, so a wait also polls. */
const RECHECK_MS = 250;
const SETTLED = "pi-tireless:settled";

/** Follows Pi's runs, and reports them in the same way on every version. */
export class Runs extends EventEmitter<RunEvents> {
	readonly #pi: ExtensionAPI;
	readonly #session: Session;
	readonly #claims: Claims;
	readonly #emulation: EmulatedSettling | undefined;
	readonly #compaction: Timer;
	#run: OpenRun | undefined;
	#abortWanted = false;
	#isAnnouncementDue = false;

	constructor(pi: ExtensionAPI, session: Session, claims: Claims, self: Claimant) {
		super();
		this.#pi = pi;
		this.#session = session;
		this.#claims = claims;
		this.#compaction = session.timer();
		this.#emulation = hasNativeSettling(pi) ? undefined : emulateSettling(pi, session, () => this.#announce(false));
		onNewerEvent<{ aborted?: boolean }>(pi, "agent_settled", ({ aborted = false }) => {
			if (aborted || this.#run?.signal?.aborted) this.#announceShortly(aborted);
			else this.#announce(false);
		});
		session.listen<{ to: Claimant; aborted: boolean }>(SETTLED, ({ to, aborted }) => {
			if (to === self) this.#settle(aborted);
		});
		watchKeys(pi, session, (key) => this.#press(key));
		this.#followRun();
		this.#followCompaction();
	}

	/** Unlike `ctx.isIdle()`, false during Pi's retry waits and compactions on every version. */
	get isIdle(): boolean {
		const isSettling = this.#isAnnouncementDue || this.#emulation?.pending;
		return this.#session.ctx.isIdle() && !this.#compaction.pending && !isSettling;
	}

	/** True from the start of a run until this extension has been told that it settled. */
	get isUnsettled(): boolean {
		return this.#run !== undefined;
	}

	/** Whether a run that this extension has aborted is still winding down on a Pi that waits for it. */
	get isAborting(): boolean {
		return this.#abortWanted && this.#run !== undefined && !this.#session.ctx.isIdle();
	}

	/** Older Pis fire no `user_bash` for an RPC `bash` command. It shows only in the history, once it has ended. */
	get userRanBashSinceReply(): boolean {
		const entries = this.#session.ctx.sessionManager.getBranch().filter((entry) => entry.type === "message");
		const reply = entries.findLast(({ message }) => message.role === "assistant");
		const bash = entries.findLast(({ message }) => message.role === "bashExecution");
		// A command that ended during the run is stored after the reply too, so the order does not tell.
		return reply !== undefined && bash !== undefined && bash.message.timestamp > Date.parse(reply.timestamp);
	}

	/** Waits until Pi is idle. False if the wait was called off, or the session closed. */
	async untilIdle(signal: AbortSignal): Promise<boolean> {
		const isWanted = (): boolean => this.#session.isOpen && !signal.aborted;
		while (isWanted() && !this.isIdle) {
			await new Promise<void>((resolve) => {
				const wake = (): void => {
					clearTimeout(recheck);
					this.off("rested", wake);
					resolve();
				};
				const recheck = setTimeout(wake, RECHECK_MS);
				this.on("rested", wake);
			});
		}
		return isWanted();
	}

	/** Ends the run that is going on or about to start. */
	abort(): void {
		this.#abortWanted = true;
		// Node's fetch never ends if it is aborted with a whole response received but not yet read, so that is read first.
		if (this.#run?.isStreaming)
			setImmediate(() => this.#session.isOpen && this.#abortWanted && this.#session.ctx.abort());
		else this.#session.ctx.abort();
		this.#emulation?.hurry();
	}

	#followRun(): void {
		this.#pi.on("input", () => {
			if (!this.#run) this.#abortWanted = false;
		});
		this.#pi.on("agent_start", (_event, ctx) => {
			const belongedToLoop = this.#run?.belongedToLoop || this.#claims.owner() === "loop";
			this.#run = { belongedToLoop, signal: ctx.signal };
			// An abort does not end the retry wait of every Pi, nor a prompt that is still being prepared.
			if (this.#abortWanted) ctx.abort();
		});
		this.#pi.on("turn_start", (_event, ctx) => {
			if (this.#abortWanted) ctx.abort();
		});
		this.#pi.on("after_provider_response", ({ status, headers }) => {
			if (this.#run) this.#run.retryAfterMs = status >= 400 ? retryAfterMs(headers, Date.now()) : undefined;
		});
		this.#pi.on("message_start", ({ message }) => {
			if (this.#run) this.#run.isStreaming = message.role === "assistant";
		});
		this.#pi.on("message_end", ({ message }) => {
			if (this.#run && message.role === "assistant") Object.assign(this.#run, { reply: message, isStreaming: false });
		});
	}

	#followCompaction(): void {
		const afterwards = this.#session.timer();
		const end = (): void => {
			this.#compaction.clear();
			// Pi counts as busy until the handlers of the event have returned.
			afterwards.set(0, () => this.isIdle && this.emit("rested"));
		};
		this.#pi.on("session_before_compact", ({ signal }) => {
			if (this.#run?.signal?.aborted) this.#run.compactedAfterAbort = true;
			this.#compaction.set(COMPACTION_PATIENCE_MS, end);
			signal.addEventListener("abort", end, { once: true });
		});
		this.#pi.on("session_compact", end);
		onNewerEvent(this.#pi, "session_compact_failed", () => {
			if (this.#run?.signal?.aborted) this.#run.compactedAfterAbort = true;
			end();
		});
	}

	#press(key: Key): void {
		if (this.#run && key === "escape") {
			this.#run.escapePressed = true;
			this.#emulation?.hurry();
		}
		// During a request, Esc may only close a dialog. If it aborts, the run will say so.
		if (!this.#session.ctx.signal) this.emit("keyPressed", key);
	}

	/** Pi also aborts its run in order to shut down or to compact, which only shows a moment later. */
	#announceShortly(aborted: boolean): void {
		this.#isAnnouncementDue = true;
		setImmediate(() => {
			this.#isAnnouncementDue = false;
			if (this.#session.isOpen) this.#announce(aborted);
		});
	}

	/** Whichever extension hears first tells all, in order of precedence, so that load order never matters. */
	#announce(aborted: boolean): void {
		if (this.#run) for (const to of CLAIMANTS) this.#pi.events.emit(SETTLED, { to, aborted });
		else if (this.isIdle) this.emit("rested");
	}

	#settle(piAborted: boolean): void {
		const run = this.#run;
		if (!run) return;
		const end = this.#endOf(run, piAborted);
		this.#run = undefined;
		this.#abortWanted = false;
		this.#isAnnouncementDue = false;
		// Older Pis do not report a compaction that failed, but one inside a run is over when that has settled.
		if (!run.compactedAfterAbort) this.#compaction.clear();
		this.#emulation?.cancel();
		const belongedToLoop = run.belongedToLoop || this.#claims.owner() === "loop";
		this.emit("settled", { end, reply: run.reply, retryAfterMs: run.retryAfterMs, belongedToLoop });
		this.emit("rested");
	}

	#endOf({ reply, signal, escapePressed, compactedAfterAbort }: OpenRun, piAborted: boolean): SettledRun["end"] {
		const failed = reply?.stopReason === "error";
		const aborted = piAborted || signal?.aborted || reply?.stopReason === "aborted";
		// After Esc in Pi's retry wait, the last reply is still the error and nothing says aborted.
		if (escapePressed && (aborted || failed)) return "interrupted";
		if (this.#abortWanted) return "aborted";
		// An RPC client aborts without a key. Under `pi -p` there is no user to do it.
		if (aborted) return compactedAfterAbort || !this.#session.ctx.hasUI ? "displaced" : "interrupted";
		return failed ? "failed" : "answered";
	}
}

/** The wait that a response's headers ask for. */
function retryAfterMs(headers: Record<string, string>, now: number): number | undefined {
	const value = headers["retry-after"] ?? "";
	const waits = [Number.parseFloat(headers["retry-after-ms"] ?? ""), value ? Number(value) * 1000 : Number.NaN];
	return [...waits, Date.parse(value) - now].find(Number.isFinite);
}
