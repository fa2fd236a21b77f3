import { type Commit, oneLine } from "@pi-tireless/core/internal";
import type { BranchCommit } from "@pi-tireless/workspace";
import { quote } from "shell-quote";
import { formatList, joinPresent, plural, VERDICTS } from "./format.ts";
import { TASK_ENDINGS } from "./tasks.ts";

const SUBJECT_LENGTH = 72;
/** "Done." or "All tests pass." does not say what changed. */
const SAYS_LITTLE =
	/^(?:\S+(?: \S+)?|(?:all )?(?:the )?(?:tests?|checks?) (?:now )?(?:pass|are pass|is pass).{0,12})$/i;
/** Git and its hosts act on these: a rebase folds the commit, a merge closes an issue, or CI is skipped. */
const COMMANDS = /^(?:fixup|squash|amend)!|\[(?:skip \w+|\w+ skip|no ci)\]|#(?=\d)/gi;

export const UNCOMMITTED_MESSAGE =
	"Keep the uncommitted changes from before the run\n\nThey are the user's, not the model's, and no check has verified them.";

export function commitMessage({ iteration, summary = "", result, task }: Commit, paths: readonly string[]): string {
	const [sentence = ""] = summary
		.replace(COMMANDS, "")
		.trim()
		.split(/(?<=[.!])\s/, 1);
	const subject =
		sentence === "" || (!task && SAYS_LITTLE.test(sentence))
			? `Change ${formatList(paths, 3)}`
			: sentence.replace(/\.$/, "");
	const checked = result
		? joinPresent(
				[`the check ${VERDICTS[result.verdict]}`, result.score !== undefined && `score ${result.score}`],
				", ",
			)
		: !task && "unchecked, since the run has no check";
	const outcome = joinPresent([task && `the task is ${TASK_ENDINGS[task]}`, checked], "; ");
	return `${oneLine(subject, SUBJECT_LENGTH)}\n\nIteration ${iteration}: ${outcome}.\nChanged: ${formatList(paths)}`;
}

export function describeBranch(
	name: string,
	{ base, commits }: { base: string; commits: readonly BranchCommit[] },
	unverified: readonly string[],
	label: string,
): string {
	const lines = [
		`Branch ${name}: ${plural(commits.length, "commit")}.`,
		commits.length > 0 &&
			`Review: git log -p ${base.slice(0, 10)}..${quote([name])}\nMerge:  git merge ${quote([name])}`,
		unverified.length > 0 &&
			`Unverified changes are not on it, but in the checkpoint ${label}: ${formatList(unverified)}.`,
	];
	return joinPresent(lines, "\n");
}
