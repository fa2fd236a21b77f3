import type { Attempt, AttemptKind, Search } from "@pi-tireless/core/internal";
import { plural } from "./format.ts";

const KINDS: Record<AttemptKind, string> = {
	repair: "the model goes on with its work",
	fresh: "a fresh start, with no history",
	direct: "a direct request for the code, with no tools",
	rescue: "the rescue model takes over",
};

export function describeAttempt({ kind, from }: Pick<Attempt, "kind" | "from">): string {
	return `${KINDS[kind]}${from > 0 ? `, from the files of attempt ${from}` : ""}`;
}

/** As in "2 repair attempts, 1 fresh attempt". */
export function describeTried({ tried }: Search): string {
	const counts = Object.entries(tried).map(([kind, count]) => plural(count, `${kind} attempt`));
	return `Tried since the last gain: ${counts.join(", ")}.`;
}

/** The more attempts a pass took, the likelier it is wrong code that suits thin tests. */
export function describePassing({ number, kind }: Pick<Attempt, "number" | "kind">): string | false {
	return (
		number > 1 && `It took ${number} attempts, and a ${kind} attempt passed. Read its code: the tests may miss a fault.`
	);
}
