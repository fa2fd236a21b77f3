import { type Backoff, backoffDelay } from "../../backoff.ts";
import {
	type ClassifiedError,
	classifyError,
	type ErrorKind,
	needsPerson,
	refusesTools,
} from "../../errors/classify-error.ts";
import { statedWaitMs } from "../../errors/stated-wait.ts";
import type { RequestSize } from "../events.ts";
import { worksWithoutTools } from "../next-attempt.ts";
import type { ModelRole, Wait } from "../state.ts";
import { endAttempt, giveUpDirect, giveUpTools } from "./attempts.ts";
import { halt } from "./halt.ts";
import { clearPenaltiesOfBlame, tryWithoutPenalties } from "./penalties.ts";
import { wait } from "./schedule.ts";
import { addDirective, emit, enter, log, save, type Transition, tell } from "./transition.ts";
import { giveUpOnWindow } from "./window.ts";

export interface Failure {
	message: string;
	/** Set when the loop knows the kind better than the message tells. */
	kind?: ErrorKind;
	/** From a `Retry-After` header. */
	retryAfterMs?: number;
	penalised?: boolean;
	request?: RequestSize;
}

const BACKOFF: Backoff = { baseMs: 5_000, maxMs: 5 * 60_000 };
const FAILURES_BEFORE_FALLBACK = 5;
const FALLBACK_INTERVAL_MS = 15 * 60_000;
/** After this, an error of any kind is unlikely to pass by itself. One long stated wait is not enough to tell. */
const LASTING = { ms: 15 * 60_000, failures: 3 };
/** Refusals that the history may have caused. When one repeats, the history has to go. */
const CAUSED_BY_HISTORY: readonly ErrorKind[] = ["invalid-request", "content-policy"];
/** What a request's parameters cannot have caused. */
const NOT_CAUSED_BY_PENALTIES: readonly ErrorKind[] = ["rate-limit", "usage-limit", "context-overflow"];
const NEEDS_NO_PROBE: readonly ErrorKind[] = [...CAUSED_BY_HISTORY, "context-overflow", "usage-limit"];
const FAILURES_BEFORE_PROBE = 3;
/** One probe may be answered because an outage has just ended. */
const PROBES_BEFORE_HANDOFF = 2;
/** A server that several clients share may overflow for a while through no fault of the request. */
const FRESH_OVERFLOWS_BEFORE_PAUSE = 3;

/** A failed turn is no iteration. It ends a loop that nobody is watching only if no prompt can ever fit. */
export function recover(transition: Transition, failure: Failure, role: ModelRole): void {
	const { loop, now } = transition;
	const { run, memory } = loop;
	const error = { ...classifyError(failure.message), ...(failure.kind && { kind: failure.kind }) };
	const { kind } = error;
	const blamesPenalties = failure.penalised === true && !NOT_CAUSED_BY_PENALTIES.includes(kind);
	const isForPerson = needsPerson(error) && role !== "rescue" && !blamesPenalties;
	const wasAttended = memory.attended;

	// The turn is over, so a halt from here has nothing to abort.
	enter(transition, { type: "waiting", until: now, reason: kind });
	memory.attended = false;
	memory.historyFailures = (memory.historyFailures ?? 0) + 1;
	memory.freshOverflows = kind === "context-overflow" && memory.isFresh ? (memory.freshOverflows ?? 0) + 1 : 0;
	if (run.failureStreak === 0 || memory.failingSince === undefined) memory.failingSince = now;
	const failingMs = now - memory.failingSince;
	run.errors++;
	run.failureStreak++;
	save(transition);
	log(transition, "error", { reason: kind, notice: failure.message });
	if (role === "rescue") endFailedRescue(transition);
	// The turns that follow find out whether the fault is the server's.
	if (loop.attempt.kind === "direct" && !worksWithoutTools(loop)) giveUpDirect(transition);

	if (run.finishing) {
		halt(transition, "finish");
	} else if (role === "loop" && refusesTools(failure.message) && giveUpTools(transition)) {
		tell(transition, { type: "error", kind, message: failure.message, waitMs: 0 });
		wait(transition, 0, kind);
	} else if (isForPerson && wasAttended && !loop.setup.settings.fallbackModel) {
		halt(transition, "needs_person", { notice: failure.message });
	} else if (failure.request && memory.freshOverflows >= FRESH_OVERFLOWS_BEFORE_PAUSE) {
		giveUpOnWindow(transition, role, failure.request);
	} else {
		const isLasting = failingMs >= LASTING.ms && run.failureStreak >= LASTING.failures;
		if (isLasting && !run.personCalled)
			tell(transition, { type: "keeps_failing", message: failure.message, forMs: failingMs });
		if (isForPerson || isLasting) notifyUser(transition, kind, failure.message);
		const statedMs = statedWaitMs(error, failure.retryAfterMs, now);
		const retriesNow = changeRequest(transition, kind, failure.message, blamesPenalties) || role === "rescue";
		const waitMs = retriesNow ? 0 : planRetry(transition, error, statedMs, role);
		addDirective(transition, { type: "recover" });
		tell(transition, { type: "error", kind, message: failure.message, waitMs });
		const mayBeHistory =
			!needsPerson(error) &&
			!NEEDS_NO_PROBE.includes(kind) &&
			statedMs === 0 &&
			waitMs > 0 &&
			failure.request !== undefined;
		if (mayBeHistory && memory.historyFailures >= FAILURES_BEFORE_PROBE && !loop.setup.settings.fresh) {
			const ticket = enter(transition, { type: "probing", next: { until: now + waitMs, reason: kind } });
			emit(transition, { type: "probe", ticket });
		} else wait(transition, waitMs, kind);
	}
}

/** A server that answers the prompt alone, and keeps failing with the history, is not down. */
export function endProbe(transition: Transition, answered: boolean, next: Wait): void {
	const { memory } = transition.loop;
	memory.probesAnswered = answered ? (memory.probesAnswered ?? 0) + 1 : 0;
	const isHistoryAtFault = memory.probesAnswered >= PROBES_BEFORE_HANDOFF;
	if (isHistoryAtFault) {
		memory.context = "handoff";
		addDirective(transition, { type: "history_refused" });
	}
	save(transition);
	wait(transition, isHistoryAtFault ? 0 : next.until - transition.now, next.reason);
}

function endFailedRescue(transition: Transition): void {
	transition.loop.run.failureStreak = 0;
	log(transition, "rescue_end", { reason: "error" });
	endAttempt(transition);
}

function notifyUser(transition: Transition, kind: ErrorKind, message: string): void {
	const { run, setup } = transition.loop;
	if (setup.settings.notify && !run.personCalled) {
		emit(transition, { type: "notify", occasion: "needs_person", reason: kind, detail: message });
	}
	run.personCalled = true;
}

/** Takes a likely cause out of the next request. True when trying again at once makes sense. */
function changeRequest(transition: Transition, kind: ErrorKind, message: string, blamesPenalties: boolean): boolean {
	const { run, memory } = transition.loop;
	if (blamesPenalties) {
		tryWithoutPenalties(transition, message, kind !== "transient");
		return kind !== "transient";
	}
	clearPenaltiesOfBlame(transition);
	const isRepeatedRefusal = kind === memory.lastError && CAUSED_BY_HISTORY.includes(kind);
	memory.lastError = kind;
	if (kind === "context-overflow" || isRepeatedRefusal) memory.context = "handoff";
	return kind === "context-overflow" && run.failureStreak === 1;
}

/** How long to wait. Switches to the fallback model when that is due. */
function planRetry(
	{ loop: { run, setup }, now }: Transition,
	error: ClassifiedError,
	statedMs: number,
	role: ModelRole,
): number {
	const backoffMs = backoffDelay(run.failureStreak, BACKOFF);
	const lastsLong = needsPerson(error) || error.kind === "usage-limit";
	const waitMs = Math.max(statedMs, lastsLong && statedMs === 0 ? BACKOFF.maxMs : backoffMs);
	if (role === "fallback") return Math.min(waitMs, Math.max(backoffMs, (run.fallbackUntil ?? now) - now));

	const isStillDown = run.fallbackUntil !== undefined;
	if (setup.settings.fallbackModel && (lastsLong || isStillDown || run.failureStreak >= FAILURES_BEFORE_FALLBACK)) {
		run.fallbackUntil = now + (statedMs > 0 ? waitMs : FALLBACK_INTERVAL_MS);
		return 0;
	}
	return waitMs;
}
