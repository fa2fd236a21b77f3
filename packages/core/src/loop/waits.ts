import { backoffDelay } from "../backoff.ts";
import { LADDER_BACKOFF } from "../ladder.ts";

export const LONGEST_WAIT_MS = 6 * 3_600_000;
/** A job may well outlast a few guesses. After these, a model that only waits is slowed like a stuck one. */
const FREE_WAITS = 3;
const TEXT_READ = 500;

const UNIT_MS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };
const AMOUNT =
	/(\d+(?:[.,]\d+)?) ?(?:(s)(?:ec(?:ond)?s?)?|(m)(?:in(?:ute)?s?)?|(h)(?:rs?|ours?)?|(d)(?:ays?)?|$)(?![a-z])/gi;
const AWAITED = /\b(?:for|until|on) +(?:(?:the )?(?:file|path) +)?(?:[`"“'‘]([^`"”'’]+)[`"”'’]|(\S+)( ?.?))/i;
const POLLS =
	/\b(?:sleep +\d|pgrep|pidof|kill -0|ps +(?:-|aux)|jobs\b|tail +.{0,40}\.(?:log|out)\b|squeue|qstat|gh run|kubectl (?:get|wait)|docker ps)/;
const SPEAKS_OF_WAITING =
	/\b(?:still (?:running|waiting|in progress)|waiting (?:for|on)|not (?:yet )?(?:finished|ready)|check (?:back|again))\b/i;

/** Reads what follows `LOOP_WAIT:`, as in `20m` or `2h for out/result.json`. */
export function readWait(text: string): { ms: number; path?: string } | undefined {
	const line = text.slice(0, TEXT_READ);
	const awaited = AWAITED.exec(line);
	const timeIn = (part: string): number =>
		[...part.trim().matchAll(AMOUNT)].reduce((sum, [, digits = "", ...units]) => {
			const unit = units.find(Boolean)?.toLowerCase() ?? "s";
			return sum + Number(digits.replace(",", ".")) * (UNIT_MS[unit] ?? 0);
		}, 0);
	const before = timeIn(line.slice(0, awaited?.index).replace(/[(;—–].*/, ""));
	const ms = Math.min(LONGEST_WAIT_MS, before || timeIn(line.replace(/\S*\/\S*/g, "")));
	if (!(ms > 0) || /^\W*-\d/.test(line)) return undefined;
	const [, quoted, word = "", more] = awaited ?? [];
	const bare = word.replace(/[.,;:!)]$/, "");
	// "for the build to finish" names no path.
	const isPath = before > 0 && (/[./]/.test(bare) || !more);
	return { ms, path: quoted ?? ((isPath && bare) || undefined) };
}

/** The least that this wait lasts, counted from 1 since the last progress. */
export function shortestWaitMs(waitStreak: number): number {
	return waitStreak > FREE_WAITS ? backoffDelay(waitStreak - FREE_WAITS, LADDER_BACKOFF) : 0;
}

/** Whether a shell command looks in on a job that is running. */
export function isPollingCommand(command: string): boolean {
	return POLLS.test(command);
}

export function speaksOfWaiting(reply: string): boolean {
	return SPEAKS_OF_WAITING.test(reply);
}
