import { compareResults, formatDuration, HALTS, hasOnlyOldFailures } from "@pi-tireless/core/internal";
import { capitalised, describeVerdict, formatCost, formatTokens } from "../wording/format.ts";
import { describeRejection, describeResult, isClaim } from "./events.ts";
import { type Entry, errors, interventions, isHalt, type Measured, measured, withEvent } from "./history.ts";
import type { Report } from "./report.ts";
import { code, names, present, quote, type Statement, say, type Tone, times, toned } from "./statement.ts";
import { setbacks, tasksThatAre, unanswered } from "./tasks.ts";

const NAMED = 20;

export function outcome({ ending, isRunning, tasks }: Report): { tone: Tone; text: string } {
	if (isRunning) return { tone: "muted", text: "Loop still running" };
	if (!ending) return { tone: "warn", text: "Loop without an end in the log: still running, or cut off" };
	const halt = ending.reason && HALTS[ending.reason];
	const isVerified =
		ending.reason === "check" || (ending.reason === "tasks" && !tasks.some(({ state }) => state === "claimed"));
	const tone = isVerified ? "good" : halt?.exitCode === 1 ? "bad" : "warn";
	return { tone, text: `Loop ${ending.status}${halt ? `: ${ending.sentence ?? halt.sentence}` : ""}` };
}

export function figures({ totals, entries }: Report): Record<string, string> {
	return {
		Iterations: totals.iterations.toLocaleString("en"),
		"Active time": formatDuration(totals.elapsedMs),
		Cost: formatCost(totals.cost),
		Tokens: formatTokens(totals.tokens),
		Interventions: interventions(entries).length.toLocaleString("en"),
		Errors: errors(entries).length.toLocaleString("en"),
	};
}

const when = (iteration: number): string => (iteration === 0 ? "at the start" : `at iteration ${iteration}`);

/** What the user should look at or decide before they trust the work. */
export function attention(report: Report): Statement[] {
	const { entries, ending, changes } = report;
	const halt = entries.findLast(isHalt);
	const hasFailed = ending?.reason && HALTS[ending.reason].exitCode === 1;
	const isOpen = ending?.status !== "completed";
	const rejected = entries.findLast(({ rejection }) => rejection);
	const tampered = withEvent(entries, "tampered");
	const touched = [...new Set(tampered.flatMap(({ notice }) => notice?.split(", ") ?? []))];
	const last = entries.at(-1);
	return present(
		hasFailed && halt?.notice && say`The run could not go on: ${quote(halt.notice)}`,
		!ending && last?.event === "error" && say`The last request failed: ${quote(last.notice ?? "")}`,
		...unanswered(report),
		tasksThatAre(report, "parked", "parked"),
		...setbacks(report, 10),
		isOpen && rejected && say`The work was rejected ${when(rejected.iteration)}. ${describeRejection(rejected)}`,
		...unverified(report),
		tampered.length > 0 && say`Protected files were changed and put back ${times(tampered.length)}: ${names(touched)}.`,
		report.assumptions && say`The model made assumptions. They are in ${code("ASSUMPTIONS.md")}.`,
		...changes.problems.map((problem) => say`Some changes could not be read: ${quote(problem)}`),
	);
}

function unverified({ entries, changes: { branch }, best, scale, ending, spell }: Report): Statement[] {
	if (branch) {
		const { paths = [], label = "" } = branch.unverified ?? {};
		return present(
			paths.length > 0 &&
				say`Unverified changes are not on the branch, but in the checkpoint ${code(label)}: ${names(paths)}.`,
			!branch.unverified && say`The files may hold unverified changes that are not on the branch.`,
		);
	}
	const last = measured(entries).at(-1);
	const isWorse = last && best && !last.rejection && compareResults(last.result, best, scale) < 0;
	const isCutOff = ending && entries.findLast(isHalt)?.cutsTurn;
	return present(
		last && isCutOff && say`The last turn was cut off before its check, so whatever it changed is unverified.`,
		isWorse &&
			say`The last result is worse than the best, which was ${when(best.iteration)} (${describeResult(best)}). ${code(`${spell("restore")} best`)} brings that back.`,
	);
}

/** Only what was measured. */
export function verified(report: Report): Statement[] {
	const { entries, outline, changes, proof } = report;
	const results = measured(entries);
	const last = results.at(-1);
	const commands = [
		outline.tests && toned("muted", say`Tests: ${code(outline.tests)}`),
		outline.check && toned("muted", say`Check: ${code(outline.check)}`),
	];
	const shown = proof && say`These tests fail on the starting code, and pass now: ${names(proof.tests, NAMED)}.`;
	const tasks = tasksThatAre(report, "verified", "verified");
	if (!last) {
		const noCheck = report.tasks.length > 0 ? "No task has passed a check" : "This run had no check";
		const why = outline.check || outline.tests ? "The check has not run yet" : noCheck;
		return present(shown, tasks ?? toned("warn", say`Nothing. ${why}.`), ...judges(report), ...commands);
	}
	const tip = changes.branch?.commits.at(-1);
	const isAheadOfBranch = Boolean(changes.branch?.unverified?.paths.length);
	return present(
		...verdict(last),
		shown,
		scores(results, report),
		tasks,
		isAheadOfBranch && tip && say`That is not what the branch holds. Its last commit says ${quote(tip.result)}`,
		...judges(report),
		...commands,
	);
}

function verdict({ result, iteration, rejection }: Measured): Statement[] {
	const text = `${capitalised(describeVerdict(result))} ${when(iteration)}`;
	const failing = hasOnlyOldFailures(result.tests) && result.tests?.failing;
	return present(
		rejection
			? toned("warn", say`${text}, but the work was rejected.`)
			: toned(result.verdict === "pass" ? "good" : failing ? "warn" : "bad", say`${text}.`),
		failing && say`Only these fail, and they failed before the work too: ${names(failing, NAMED)}.`,
	);
}

function scores(results: readonly Measured[], { best, scale, outline }: Report): Statement | undefined {
	const [first, last] = [results[0]?.result.score, results.at(-1)?.result.score];
	const isCount = outline.tests && !outline.check;
	if (isCount || results.every(({ result }) => result.score === undefined)) return undefined;
	const top = best?.score !== undefined && `, best ${best.score}`;
	return say`Score ${results.length > 1 && `${first ?? "none"} → `}${last ?? "none"}${top}.${scale.minimize && " Lower is better."}`;
}

function judges({ outline: { hasFinalCheck, reviewModel }, ending, entries }: Report): Statement[] {
	// A list that the user ticked off during a pause completes with no iteration, and so with no judge.
	const last = entries.findLast(({ closes, event, reason }) => closes || (event === "resume" && reason !== "restart"));
	const isApproved = ending?.status === "completed" && last?.closes && !last.rejection;
	const rejections = entries.filter(({ rejection }) => rejection).length;
	return present(
		hasFinalCheck && (isApproved ? toned("good", say`The final check passes.`) : say`The final check has not passed.`),
		reviewModel && say`The reviewer, ${code(reviewModel)}, ${isApproved ? "approved" : "has not approved"} the diff.`,
		rejections > 0 && say`The work was rejected ${times(rejections)}${isApproved ? " before that" : ""}.`,
	);
}

/** A task can be done while the run's check still fails for the tasks after it. */
function isContradicted({ task, event, verdict, rejection }: Entry): boolean {
	return task
		? event === "check_failed"
		: verdict !== undefined && verdict !== "pass" && event !== "completed" && !rejection;
}

/** Only what the model said. */
export function claimed(report: Report): Statement[] {
	const { entries } = report;
	const claims = entries.filter(isClaim);
	const contradicted = claims.filter(isContradicted).length;
	const last = entries.findLast((entry) => entry.summary || isClaim(entry));
	// Where the turn was cut or rejected, the notice is not the model's.
	const words = last?.summary ?? (last?.rejection || last?.event === "stuck" ? undefined : last?.notice);
	const despite =
		contradicted > 0 && `; ${times(contradicted)} ${report.outline.tests ? "the tests" : "the check"} still failed`;
	return present(
		tasksThatAre(report, "claimed", "done on its word alone"),
		claims.length > 0
			? say`It claimed to be done ${times(claims.length)}${despite}.`
			: say`It never claimed to be done.`,
		last && words && toned("muted", say`Its last account, ${when(last.iteration)}: ${quote(words)}`),
	);
}

function confinement({ outline: { sandbox }, hasRunUnconfined }: Report): Statement[] {
	if (!sandbox) return [];
	const { allowWrite, allowHost } = sandbox;
	return present(
		hasRunUnconfined
			? toned("warn", say`The run was confined to a sandbox only after it was resumed.`)
			: say`The run was confined to a sandbox.`,
		allowWrite.length > 0 && say`Outside the project, its commands could write to ${names(allowWrite)}.`,
		allowHost.length > 0 && say`On the network, its commands could reach ${names(allowHost)}.`,
	);
}

export function safeguards(report: Report): Statement[] {
	const { protectedFiles, outline } = report;
	return present(
		...confinement(report),
		outline.tests && say`The tests, and how they are run, were guarded against weakening.`,
		protectedFiles?.length
			? say`Protected: ${names(protectedFiles, NAMED)}.`
			: !outline.tests &&
					toned(
						"muted",
						protectedFiles
							? say`No file was protected${outline.hasFinalCheck && ", apart from any script of the final check"}.`
							: say`The run did not record which files were protected.`,
					),
	);
}

/** Whether the check that last failed has not passed since. */
export function isStillFailing({ failure, entries }: Report): boolean {
	if (failure?.task) return !withEvent(entries, "task_done").some(({ task }) => task === failure.task);
	return measured(entries).at(-1)?.result.verdict !== "pass";
}

export function failureCaption(report: Report): Statement | undefined {
	const { failure } = report;
	if (!failure) return undefined;
	const cause = failure.cause !== undefined && say` It could not run: ${quote(failure.cause)}`;
	return say`From the ${failure.task && "task's "}check ${when(failure.iteration)}.${!isStillFailing(report) && " It has passed since."}${cause}${failure.output === "" && " It printed nothing."}`;
}

/** Says so if the log no longer reaches back to the start. */
export function logGap({ entries: [first] }: Report): Statement | undefined {
	if (!first || first.iteration <= 1) return undefined;
	return toned(
		"muted",
		say`The log reaches back to iteration ${first.iteration}. The first score and the counts of events begin there.`,
	);
}
