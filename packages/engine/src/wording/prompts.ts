import type { Brief, Loop, Setup } from "@pi-tireless/core/internal";
import {
	hasCheck,
	hasList,
	hasOnlyOldFailures,
	isRegression,
	isUnderWay,
	meetsGoal,
	oneLine,
	runsTests,
} from "@pi-tireless/core/internal";
import type { Confinement } from "@pi-tireless/workspace";
import { describeDirective } from "./directives.ts";
import { capitalised, describeVerdict, fenced, formatList, formatScore, joinPresent, tailOf } from "./format.ts";
import { answerLines } from "./questions.ts";
import { confinementRule } from "./sandbox.ts";
import { testCommandOf } from "./status.ts";
import { taskLines, taskListRequest } from "./tasks.ts";

export const PREPARED_CHECK = "check.sh";

/** What the usual prompt may add to the user's own words. It is sent thousands of times. */
const USUAL_OVERHEAD = 500;
const COMMAND_LENGTH = 200;
const LONG_TAIL = 1500;

/** The same words every turn invite the same answer every turn. */
const ASKS = [
	"Make one concrete batch of progress now.",
	"Pick the most useful next step and do it as one concrete batch.",
	"Do one concrete batch of work that moves this forward.",
	"Find what is still missing, and finish one concrete batch of it.",
	"Go on: one concrete batch of changes, tested.",
	"Choose one gap and close it, in one concrete batch.",
	"Carry on with the next concrete batch of work.",
];

const IMPROVING =
	"Goal met. Now do the next open item in IMPROVEMENTS.md. If none is open, add some, each with file paths and acceptance criteria.";

const TEST_FIRST = "Write a test for the change first, see it fail, and then write the code.";

const ADDS_TESTS = /^(?:add|write) (?:(?!and |with )\w+ ){0,2}tests?\b(?!.* (?:and|then) )/i;

const RULES_HEADER = "Rules of this loop:";

/** Whether this is a turn's prompt that brings neither a handoff nor the rules. */
export function isUsualPrompt(text: string): boolean {
	return /^\[loop \d+\] /.test(text) && !text.includes(RULES_HEADER);
}

/** The user's words, as typed. */
export function goalLines(setup: Setup): string {
	const { goal, criteria, notes } = setup;
	const noteLines = notes.map((note) => `Standing instruction: ${note}`);
	// A pasted goal may end in a list or a heading, which the lines after it would seem to belong to.
	const goalLine = goal.includes("\n") ? `Goal:\n${fenced(goal)}` : `Goal: ${goal}`;
	return joinPresent(
		[goal && goalLine, criteria && `Done when: ${criteria}`, ...noteLines, ...answerLines(setup)],
		"\n",
	);
}

/** Whether the last result leaves the model nothing to fix. */
const isGreen = ({ setup, task }: Loop): boolean => meetsGoal({ ...setup.settings, target: undefined }, task.last);

/** Whether `--check` runs tests and prints no score, so that it stands for `--tests`. */
const isPlainTestCheck = ({ setup: { settings }, task }: Loop): boolean =>
	runsTests(settings.check ?? "") && (settings.target ?? task.last?.score) === undefined && !settings.minimize;

/** The last result, and what it means for the work. */
export function resultLine(loop: Loop): string {
	const { settings } = loop.setup;
	const { last } = loop.task;
	if (!last) return "";
	// The number of passing tests is no score to the model: a high one reads as "finished".
	const score = (settings.check || settings.target !== undefined) && formatScore(loop);
	return joinPresent([score && `Score: ${score}.`, `${capitalised(describeVerdict(last))}.`, meaningOf(loop)], " ");
}

function meaningOf(loop: Loop): string | false {
	const { setup, run, task, memory } = loop;
	const { settings } = setup;
	const tests = task.last?.tests;
	if (isUnderWay(tests)) return "Keep them, and write the code that makes them pass.";
	if (!isGreen(loop) && memory.task && hasOnlyOldFailures(tests))
		return "They failed before this task too. Fix those that belong to it.";
	if (!isGreen(loop))
		return tests?.pass === false && `Run them with: ${oneLine(testCommandOf(loop) ?? "", COMMAND_LENGTH)}`;
	if (!meetsGoal(settings, task.last)) return `The score has to reach ${settings.target}.`;
	if (run.improving || memory.task?.isQuestion || memory.directives.some(({ type }) => type === "show_it"))
		return false;
	const parts = [
		hasOnlyOldFailures(tests)
			? "Those failed before you began, and are not your job."
			: `That does not mean that the ${memory.task ? "task" : "goal"} is done.`,
		!task.hasChanged &&
			!ADDS_TESTS.test(memory.task?.title ?? setup.goal) &&
			(settings.check ? isPlainTestCheck(loop) : tests) &&
			TEST_FIRST,
	];
	return joinPresent(parts, " ");
}

export function checkTail(loop: Loop, length = LONG_TAIL): string | false {
	const { checkOutput } = loop.memory;
	const isOfTests = loop.task.last?.tests && (!loop.task.last.tests.pass || !loop.setup.settings.check);
	if (checkOutput === "" || length <= 1 || ((isOfTests || isPlainTestCheck(loop)) && isGreen(loop))) return false;
	return `${isOfTests ? "Test" : "Check"} output:\n${fenced(tailOf(checkOutput, length))}`;
}

function testRules(loop: Loop): (string | undefined)[] {
	const { allowFailing, unprotect = [] } = loop.setup.settings;
	const command = testCommandOf(loop);
	if (!command && !isPlainTestCheck(loop)) return [];
	const which = allowFailing || hasList(loop) ? "None that passes may break." : "All must pass.";
	const free =
		unprotect.length > 0 ? `, except in ${formatList(unprotect)}, where you may change or delete any test` : "";
	return [
		command && `After each turn the tests run: \`${oneLine(command, COMMAND_LENGTH)}\`. ${which}`,
		`You may add tests, and change what a passing test expects where the goal calls for it. Deleting, skipping or loosening a test is undone${free}.`,
	];
}

export function rules(loop: Loop, confinement?: Confinement): string {
	const { settings } = loop.setup;
	const check = settings.check && oneLine(settings.check, COMMAND_LENGTH);
	const target = settings.target === undefined ? "" : `, and the target is ${settings.target}`;
	const scale = isPlainTestCheck(loop) ? "" : ` A ${settings.minimize ? "lower" : "higher"} SCORE is better${target}.`;
	const lines = [
		RULES_HEADER,
		"You work unattended, turn after turn. Never stop to wait for a reply.",
		"Each turn, change real files with your tools and test the change. Words are not progress.",
		"Read a file before you change it.",
		"Keep short notes in PROGRESS.md: your memory may be cleared.",
		check && `After each turn this check runs: \`${check}\`.${scale} Never edit or weaken it.`,
		...testRules(loop),
		confinement && confinementRule(confinement),
		"Do nothing destructive, and stay inside this project.",
		"Begin the reply that ends your turn with one line on what you changed.",
		'If you cannot go on without a decision, or a test is wrong, start a line with "LOOP_BLOCKED:" and say why.',
		!hasList(loop) && 'When all of the goal is met and tested, start a line with "LOOP_DONE:" and give the evidence.',
	];
	return `${joinPresent(lines, "\n- ")}\n`;
}

export function turnPrompt(loop: Loop, brief: Brief, hasSpec: boolean, confinement?: Confinement): string {
	const { setup, run } = loop;
	const { untilDone, file } = setup.settings;
	const goal = joinPresent([goalLines(setup), taskLines(loop)], "\n");
	// The request for a test may be answered in words, and asking for more work would contradict it.
	const isAsked = brief.directives.some(({ type }) => type === "show_it");
	// The report of the tests says what broke, and that the goal may call for it. "Regression" would have it undone.
	const isReported = !setup.settings.check && loop.task.start?.tests?.pass;
	const directives = brief.directives.filter((directive) => !(isReported && isRegression(directive)));
	const ask = [
		ASKS[run.iteration % ASKS.length],
		"Reply in under 1,200 characters.",
		untilDone &&
			!hasList(loop) &&
			(!hasCheck(setup.settings) || meetsGoal(setup.settings, loop.task.start) || loop.task.wasRejected) &&
			!brief.rules &&
			'When all is met, start a line with "LOOP_DONE:".',
		// A small model does what the last sentence says.
		"Start with a tool call.",
	];
	const compose = (tail: string | false): string =>
		joinPresent(
			[
				`[loop ${run.iteration + 1}] ${goal}`,
				hasSpec && `Follow the spec in ${file}.`,
				brief.rules && `\n${rules(loop, confinement)}`,
				resultLine(loop),
				tail,
				brief.focus,
				run.improving && (!loop.task.last || isGreen(loop)) && IMPROVING,
				...directives.map(describeDirective),
				!isAsked && joinPresent(ask, " "),
			],
			"\n",
		);
	// What the tests report is short already, and of no use in part.
	if (brief.rules || brief.focus || brief.directives.length > 0 || loop.task.last?.tests?.pass === false)
		return compose(checkTail(loop));
	const ownWords = [setup.goal, setup.criteria, ...setup.notes, ...answerLines(setup), taskLines(loop)].join("").length;
	const excess = compose(checkTail(loop, USUAL_OVERHEAD)).length - ownWords - USUAL_OVERHEAD;
	return compose(checkTail(loop, Math.min(USUAL_OVERHEAD, loop.memory.checkOutput.length) - excess));
}

export function preparationPrompt(setup: Setup): string {
	const { file, check, tasks } = setup.settings;
	if (tasks) return `[loop prepare] ${goalLines(setup)}\n\n${taskListRequest(setup)}`;
	const script = check ? `the script that \`${check}\` runs, if it is missing` : PREPARED_CHECK;
	return `[loop prepare] ${goalLines(setup)}

A weaker model will work on this goal unattended. Prepare its way, and build nothing yourself. Look at the project, then write two files:

1. ${file}, the spec: scope and what is out of it, the files involved, small ordered steps, and completion criteria that can be tested. Settle every open question now.
2. The check, ${script}: a bash script that tests real behaviour without network or input, in under ${setup.settings.checkTimeoutSeconds} s. It prints what fails, then a last line "SCORE: <n>" that rises with partial progress, and exits 0 only when all of the goal is met.

Run the check once, to see that it works and does not pass yet. End with a line that starts with "GOAL_READY:" and sums up the plan.`;
}
