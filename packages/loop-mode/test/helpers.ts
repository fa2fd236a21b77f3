import { testWith } from "@pi-tireless/lab/testing";

export const test = testWith("loop-mode");

/** Scores the number in the file `score`, and passes from 3 up. */
export const SCORED = { "check.sh": 'n=$(cat score); echo "SCORE: $n"; [ "$n" -ge 3 ]\n', score: "0\n" };
export const CHECK = '--check "bash check.sh"';

/** `/loop resume` ends a wait early, which spares a test the real delays. */
export async function skipWait(pi, waiting) {
	await pi.untilFooter("loop", waiting);
	await pi.type("/loop resume");
}
