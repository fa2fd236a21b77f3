import { type Backoff, backoffDelay } from "../../backoff.ts";
import { classifyError, type ErrorKind } from "../../errors/classify-error.ts";
import type { ModelRole } from "../state.ts";
import { halt } from "./halt.ts";
import { wait } from "./schedule.ts";
import { direct, emit, enter, log, save, type Transition, tell } from "./transition.ts";

export interface Failure {
	message: string;
	/** Set when the loop knows the kind better than the message tells. */
	kind?: ErrorKind;
	/** From a `Retry-After` header. */
	retryAfterMs?: number;
	penalised?: boolean;
}

const BACKOFF: Backoff = { baseMs: 5_000, maxMs: 5 * 60_000 };
const FAILURES_BEFORE_FALLBACK = 5;
const FALLBACK_INTERVAL_MS = 15 * 60_000;
const NEEDS_PERSON: readonly ErrorKind[] = ["auth", "billing", "model-unavailable"];
/** Refusals that the history may have caused. When one repeats, the history has to go. */
const CAUSED_BY_HISTORY: readonly ErrorKind[] = ["invalid-request", "content-policy"];

/** A failed turn is no iteration, and never the end of a loop that nobody is watching. */
export function recover(transition: Transition, failure: Failure, role: ModelRole): void {
	const { loop, now } = transition;
	const { run, memory } = loop;
	const classified = classifyError(failure.message);
	const kind = failure.kind ?? classified.kind;
	const statedMs = Math.max(failure.retryAfterMs ?? 0, classified.retryAfterMs ?? 0, (classified.resetAt ?? now) - now);
	const needsPerson = NEEDS_PERSON.includes(kind) && role !== "rescue";
	const wasAttended = memory.attended;

	// The turn is over, so a halt from here has nothing to abort.
	enter(transition, { type: "waiting", until: now, reason: kind });
	memory.attended = false;
	run.errors++;
	run.failureStreak++;
	save(transition);
	log(transition, "error", { reason: kind, notice: failure.message });
	if (role === "rescue") endFailedRescue(transition);

	if (run.finishing) {
		halt(transition, "finish");
	} else if (needsPerson && wasAttended && !loop.setup.settings.fallbackModel) {
		halt(transition, "needs_person", { notice: failure.message });
	} else {
		if (needsPerson) callPerson(transition, kind, failure.message);
		const mended = mend(transition, kind, failure);
		const waitMs = mended || role === "rescue" ? 0 : planRetry(transition, kind, statedMs, role);
		direct(transition, { type: "recover" });
		tell(transition, { type: "error", kind, message: failure.message, waitMs });
		wait(transition, waitMs, kind);
	}
}

function endFailedRescue(transition: Transition): void {
	transition.loop.run.failureStreak = 0;
	log(transition, "rescue_end", { reason: "error" });
}

function callPerson(transition: Transition, kind: ErrorKind, message: string): void {
	const { run, setup } = transition.loop;
	if (setup.settings.notify && !run.personCalled) {
		emit(transition, { type: "notify", occasion: "needs_person", reason: kind, detail: message });
	}
	run.personCalled = true;
}

/** Removes a cause that lies in the request. True when trying again at once makes sense. */
function mend({ loop: { run, memory } }: Transition, kind: ErrorKind, { penalised }: Failure): boolean {
	const { lastModel = "", lastError } = memory;
	if (penalised && kind === "invalid-request" && !run.penaltyRefusers.includes(lastModel)) {
		run.penaltyRefusers = [...run.penaltyRefusers, lastModel].slice(-3);
		return true;
	}
	memory.lastError = kind;
	if (kind === "context-overflow" || (kind === lastError && CAUSED_BY_HISTORY.includes(kind)))
		memory.context = "handoff";
	return kind === "context-overflow" && run.failureStreak === 1;
}

/** How long to wait. Switches to the fallback model when that is due. */
function planRetry(
	{ loop: { run, setup }, now }: Transition,
	kind: ErrorKind,
	statedMs: number,
	role: ModelRole,
): number {
	const backoffMs = backoffDelay(run.failureStreak, BACKOFF);
	const lastsLong = NEEDS_PERSON.includes(kind) || kind === "usage-limit";
	const waitMs = Math.max(statedMs, lastsLong && statedMs === 0 ? BACKOFF.maxMs : backoffMs);
	if (role === "fallback") return Math.min(waitMs, Math.max(backoffMs, (run.fallbackUntil ?? now) - now));

	const isStillDown = run.fallbackUntil !== undefined;
	if (setup.settings.fallbackModel && (lastsLong || isStillDown || run.failureStreak >= FAILURES_BEFORE_FALLBACK)) {
		run.fallbackUntil = now + (statedMs > 0 ? waitMs : FALLBACK_INTERVAL_MS);
		return 0;
	}
	return waitMs;
}
