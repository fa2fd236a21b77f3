import { MAX_COMMAND_LENGTH, oneLine } from "@pi-tireless/core/internal";
import { isOn, overridden, type TypedFlag, textOf, textsOf } from "../arguments.ts";
import type { Project } from "../project.ts";
import { restOf } from "../summary.ts";
import { print, printError } from "../terminal.ts";
import { IssueTracker } from "../tracker/issue-tracker.ts";
import { keptFlags, runAgain, startRun } from "./start.ts";

/** An issue's run has to end, or the next would never begin. */
const ENDING: TypedFlag[] = [
	{ name: "--until-done", text: "on" },
	{ name: "--max-time", text: "8h" },
];
const LOWEST_SIGNAL_CODE = 129;

/** Gives each issue of `--issue` or `--label` a run of its own, one after another. Returns the worst exit code. */
export async function runIssues(project: Project, goal: string, flags: TypedFlag[]): Promise<number> {
	if (goal)
		throw new Error("The issue is the goal. Leave yours out, or add it with pi-loop note once the run has begun.");
	const [named, labels] = [textsOf(flags, "--issue"), textsOf(flags, "--label")];
	const forOne = flags.find(({ name }) => ["--name", "--branch", "--tasks"].includes(name));
	if (forOne && named.length + 2 * labels.length > 1)
		throw new Error(`${forOne.name} is for one run, and each issue gets its own. Use it with a single --issue.`);
	const tracker = await IssueTracker.of(project.checkout);
	const labelled = labels.length > 0 ? await tracker.service.labelled(labels) : [];
	const numbers = new Set([...named.map((text) => numberIn(text, tracker)), ...labelled]);
	if (numbers.size === 0) print(`${tracker.name} has no open issue with the label ${labels.join(" and ")}.`);
	if (numbers.size > 1) printError(`There are ${numbers.size} issues. Each gets its own run, with its own limits.`);

	const exitCodes: number[] = [];
	for (const number of numbers) {
		const run = project.named(textOf(flags, "--name") ?? `fix-${number}`);
		const own = [
			{ name: "--issue", text: String(number) },
			{ name: "--name", text: run.name },
		];
		const line = overridden(ENDING, overridden(flags, own)).filter(({ name }) => name !== "--label");
		const isStopped = (): boolean => restOf(run.loop()).state === "stopped";
		const wasStopped = isStopped();
		const exitCode = await runIssue(project, tracker, number, line);
		// Whoever stops the run at hand does not want the next one to start.
		if (exitCode >= LOWEST_SIGNAL_CODE || (isStopped() && !wasStopped)) return exitCode;
		exitCodes.push(exitCode);
	}
	return exitCodes.includes(1) ? 1 : Math.max(0, ...exitCodes);
}

/** The issue is read when its turn comes, which may be hours after it was listed. */
async function runIssue(project: Project, tracker: IssueTracker, number: number, line: TypedFlag[]): Promise<number> {
	const passOver = (reason: string, exitCode: number): number => {
		(exitCode === 0 ? print : printError)(`Issue #${number} is passed over: ${reason}.`);
		return exitCode;
	};
	const issue = await tracker.service.issue(number);
	if (!issue) throw new Error(`${tracker.name} has no issue #${number}, or none that you may see.`);
	if (!issue.isOpen) return passOver("it is closed", 0);
	const run = project.named(textOf(line, "--name") ?? "");
	const [earlier] = await tracker.service.pullRequests(textOf(line, "--branch") ?? `loop/${run.name}`);
	const isOurs = run.exists && textOf(run.record.flags, "--issue") === String(number);
	// Our own open pull request may still lack a push or a reply that a crash has put off.
	const taken = isOurs && earlier?.isOpen ? undefined : (earlier?.url ?? issue.closedBy);
	if (taken) return passOver(`it has a pull request, ${taken}`, 0);
	if (run.exists && !isOurs) return passOver(`another run has the name ${run.name}`, 1);
	if (!run.exists && (await project.checkout.tipOf(`loop/${run.name}`)))
		return passOver(`the branch loop/${run.name} is left from an earlier run`, 1);
	if (issue.isConfidential && isOn(line, "--pr")) return passOver("it is confidential, and --pr would publish it", 1);

	printError(`Issue #${number}: ${oneLine(issue.title, 100)}`);
	if (isOurs) return runAgain(run, keptFlags(project, line, run.record.prefix), { onlyIfCutOff: true });
	const goal = await tracker.goalOf(issue);
	if (!goal) return passOver(`it has over ${MAX_COMMAND_LENGTH} characters, too many for a goal`, 1);
	return startRun(project, goal, line);
}

function numberIn(text: string, { name }: IssueTracker): number {
	const [, repository = name, number] =
		/^(?:#|https?:\/\/(.+?)(?:\/-)?\/(?:issues|work_items)\/)?(\d{1,9})(?:[/#?].*)?$/.exec(text.trim()) ?? [];
	if (number && repository.toLowerCase() === name.toLowerCase()) return Number(number);
	throw new Error(`--issue needs the number or the address of an issue in ${name}, not "${oneLine(text, 80)}".`);
}
