import type { FinishedTurn, Wait } from "../state.ts";
import { readWait, shortestWaitMs, speaksOfWaiting } from "../waits.ts";
import { addDirective, type Transition, tell } from "./transition.ts";

export type DeclaredWait = NonNullable<ReturnType<typeof readWait>>;

/** The wait that a turn asked for. `text` follows its `LOOP_WAIT:`, if it has one. */
export function declaredWait({ cut, lookedAt }: FinishedTurn, text: string | undefined): DeclaredWait | undefined {
	return cut || lookedAt === undefined || text === undefined ? undefined : readWait(text);
}

/** The usual prompt is kept short, so the model hears of the marker only when it could use it. */
export function offerWaiting(
	transition: Transition,
	{ turn, lookedAt, polled }: FinishedTurn,
	hasTried: boolean,
): void {
	if (lookedAt === undefined || !(hasTried || polled || speaksOfWaiting(turn.reply))) return;
	addDirective(transition, { type: "how_to_wait", isUnreadable: hasTried });
}

export function planWait(transition: Transition, { ms, path }: DeclaredWait, since = 0): Wait {
	const { loop, now } = transition;
	const { attempt, setup } = loop;
	attempt.waitStreak++;
	const leastMs = Math.max(shortestWaitMs(attempt.waitStreak), setup.settings.delaySeconds * 1000);
	const waitMs = Math.max(ms, leastMs);
	addDirective(transition, { type: "waited", path, hasChanged: false });
	tell(transition, { type: "waiting", ms: waitMs, path });
	return { until: now + waitMs, reason: "declared", wake: path ? { path, since, earliest: now + leastMs } : undefined };
}
