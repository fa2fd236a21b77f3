import { type Commit, oneLine } from "@pi-tireless/core/internal";
import type { BranchCommit } from "@pi-tireless/workspace";
import { quote } from "shell-quote";
import { capitalised, describeVerdict, formatList, joinPresent, plural } from "./format.ts";
import { describeEnding, evidenceLines } from "./summary.ts";

const SUBJECT_LENGTH = 100;
const SENTENCE_END = /(?<=[.!])(?<!\b(?:e\.g|i\.e|vs|etc)\.)\s(?=\p{Lu})/u;
const CLOSES_ISSUE =
	/(?<![a-z])((?:clos(?:e[sd]?|ing)|fix(?:e[sd]|ing)?|resolv(?:e[sd]?|ing)|implement(?:s|ed|ing)?|reopen(?:s|ed)?):?\s*(?:issues?\s+)?)((?:[\w./-]*[#!]|gh-|https?:\/\/\S+?\/(?:issues|pulls?|work_items|merge_requests)\/(?:incident\/)?)\d+\b)/gi;
const SKIPS_CI = /\[([^[\]\n]*(?:\bskip|\bno[ _-]ci)[^[\]\n]*)\]|\*{3}(NO_CI)\*{3}/gi;

export const UNCOMMITTED_MESSAGE =
	"Keep the uncommitted changes from before the run\n\nThey are the user's, not the model's, and no check has verified them.";

export function commitMessage(
	{ iteration, summary, steps, title, result, ending }: Commit,
	paths: readonly string[],
): string {
	const said = title?.trim().split("\n", 1)[0] ?? summary?.split(SENTENCE_END, 1)[0]?.replace(/\.$/, "");
	// The work may be on the branch already when the model says that it is done.
	const lead = ending && paths.length === 0 ? `Mark as ${ending.outcome}: ` : "";
	const whole = oneLine(lead + (said || `Change ${formatList(paths, 3)}`), Infinity);
	const subject = oneLine(whole, SUBJECT_LENGTH);
	const measured = result ? describeVerdict(result) : "unchecked, since the run has no check";
	const body = [
		ending && `${capitalised(describeEnding(ending, result))}.`,
		...evidenceLines(ending?.proof, result),
		(result || !ending) &&
			`Iteration ${iteration}: ${measured}${result?.score === undefined ? "" : `, score ${result.score}`}.`,
		paths.length > 0 && `Changed: ${formatList(paths)}`,
		steps && `\nIn the model's words:\n${steps.map((step) => `- ${step}`).join("\n")}`,
		subject !== whole && `\n${whole}`,
	];
	return defused(`${subject}\n\n${joinPresent(body, "\n")}`);
}

/** Rewords what git and its hosts would act on: by folding the commit in a rebase, closing an issue, or skipping CI. */
export function defused(text: string): string {
	return text
		.replace(/^(fixup|squash|amend)!/i, "$1:")
		.replace(CLOSES_ISSUE, "$1(see $2)")
		.replace(SKIPS_CI, "($1$2)")
		.replace(/skip-checks(?=:)/gi, "skip checks");
}

export function describeUnverified(
	paths: readonly string[],
	label: string,
	leftOut: readonly string[],
): string | undefined {
	const sentences = [
		paths.length > 0 && `Unverified changes are not on it, but in the checkpoint ${label}: ${formatList(paths)}.`,
		leftOut.length > 0 && `These cannot be committed, and are only in the working folder: ${formatList(leftOut)}.`,
	];
	return joinPresent(sentences, "\n") || undefined;
}

export function describeBranch(
	name: string,
	{ base, commits }: { base: string; commits: readonly BranchCommit[] },
	unverified: string | undefined,
): string {
	const lines = [
		`Branch ${name}: ${plural(commits.length, "commit")}.`,
		commits.length > 0 &&
			`Review: git log -p ${base.slice(0, 10)}..${quote([name])}\nMerge:  git merge ${quote([name])}`,
		unverified,
	];
	return joinPresent(lines, "\n");
}
