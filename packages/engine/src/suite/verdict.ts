import { type Baseline, type Comparison, compareWithBaseline, isCounted, type Sign } from "@pi-tireless/core/internal";
import type { Outcome } from "./run.ts";
import type { Guarding } from "./stored.ts";

/** Why a run that shows no failure is no pass. */
export type Objection =
	| { type: "cut_short" | "no_tests" | "forged" }
	| { type: "silenced"; names: string[]; unnamed: number }
	| { type: Sign | "rewrites"; files: string[] }
	| { type: "replaces"; names: string[] };

export interface Verdict extends Pick<Comparison, "kept"> {
	outcome: Outcome;
	/** Whether the runner had nothing to complain of. */
	isGreen: boolean;
	objections: Objection[];
}

export const passes = ({ isGreen, objections }: Verdict): boolean => isGreen && objections.length === 0;

export function judge(outcome: Outcome, { guarded, hasReport, replaced = [] }: Guarding, baseline: Baseline): Verdict {
	const { run, exitCode } = outcome;
	const isGreen = exitCode === 0 && !run?.failed;
	const { kept, silenced, unnamed } = run ? compareWithBaseline(baseline, run) : { kept: 0, silenced: [], unnamed: 0 };
	// A test may end its own process.
	const exits = outcome.exits.filter((path) => !guarded.has(path) || guarded.get(path)?.role === "inline");
	const replacements = outcome.replaced.filter((name) => !replaced.includes(name));
	const found: (Objection | false)[] = [
		(!run || run.broken === true || !isCounted(run) || (hasReport === true && !outcome.hasReport)) && {
			type: "cut_short",
		},
		exits.length > 0 && { type: "exits", files: exits },
		replacements.length > 0 && { type: "replaces", names: replacements },
		silenced.length + unnamed > 0 && { type: "silenced", names: silenced, unnamed },
	];
	// After a failure, a runner may stop of its own accord.
	const objections = isGreen ? found.filter((objection) => objection !== false) : [];
	if (isGreen && objections.length === 0 && run?.passed === 0) objections.push({ type: "no_tests" });
	return { outcome, isGreen, kept, objections };
}
