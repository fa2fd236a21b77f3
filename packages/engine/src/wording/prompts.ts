import type { Brief, Loop, Setup } from "@pi-tireless/core/internal";
import { hasCheck, oneLine } from "@pi-tireless/core/internal";
import type { Confinement } from "@pi-tireless/workspace";
import { describeDirective } from "./directives.ts";
import { fenced, formatScore, joinPresent, tailOf, VERDICTS } from "./format.ts";
import { answerLines } from "./questions.ts";
import { confinementRule } from "./sandbox.ts";
import { taskLines, taskListRequest } from "./tasks.ts";

export const PREPARED_CHECK = "check.sh";

/** What the usual prompt may add to the user's own words. It is sent thousands of times. */
const USUAL_OVERHEAD = 500;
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

const RULES_HEADER = "Rules of this loop:";

/** Whether this is a turn's prompt that brings neither a handoff nor the rules. */
export function isUsualPrompt(text: string): boolean {
	return /^\[loop \d+\] /.test(text) && !text.includes(RULES_HEADER);
}

/** The user's words, as typed. */
export function goalLines(setup: Setup): string {
	const { goal, criteria, notes } = setup;
	const noteLines = notes.map((note) => `Standing instruction: ${note}`);
	return joinPresent(
		[goal && `Goal: ${goal}`, criteria && `Done when: ${criteria}`, ...noteLines, ...answerLines(setup)],
		"\n",
	);
}

export function resultLine(loop: Loop): string {
	const score = formatScore(loop);
	return joinPresent(
		[score && `Score: ${score}.`, loop.task.last && `The check ${VERDICTS[loop.task.last.verdict]}.`],
		" ",
	);
}

export function checkTail({ memory }: Loop, length = LONG_TAIL): string | false {
	return memory.checkOutput !== "" && length > 1 && `Check output:\n${fenced(tailOf(memory.checkOutput, length))}`;
}

export function rules({ settings }: Setup, confinement?: Confinement): string {
	const check = settings.check && oneLine(settings.check, 200);
	const target = settings.target === undefined ? "" : `, and the target is ${settings.target}`;
	const lines = [
		RULES_HEADER,
		"You work unattended, turn after turn. Never stop to wait for a reply.",
		"Each turn, change real files with your tools and test the change. Words are not progress.",
		"Read a file before you change it.",
		"Keep short notes in PROGRESS.md: your memory may be cleared.",
		settings.tests &&
			"After each turn the project's tests run. All must pass. You may add tests, but edits to the existing ones are undone. If one is wrong, say so with LOOP_BLOCKED.",
		check &&
			`After each turn this check runs: ${check}. A ${settings.minimize ? "lower" : "higher"} SCORE is better${target}. Never edit or weaken it.`,
		confinement && confinementRule(confinement),
		"Do nothing destructive, and stay inside this project.",
		'If you cannot go on without a decision, start a line with "LOOP_BLOCKED:" and say why.',
		!settings.tasks && 'When all of the goal is met and tested, start a line with "LOOP_DONE:" and give the evidence.',
	];
	return `${joinPresent(lines, "\n- ")}\n`;
}

export function turnPrompt(loop: Loop, brief: Brief, hasSpec: boolean, confinement?: Confinement): string {
	const { setup, run } = loop;
	const { untilDone, file } = setup.settings;
	const goal = joinPresent([goalLines(setup), taskLines(loop)], "\n");
	const ask = [
		ASKS[run.iteration % ASKS.length],
		"Reply in under 1,200 characters.",
		untilDone &&
			!setup.settings.tasks &&
			!hasCheck(setup.settings) &&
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
				brief.rules && rules(setup, confinement),
				resultLine(loop),
				tail,
				run.improving && IMPROVING,
				...brief.directives.map(describeDirective),
				joinPresent(ask, " "),
			],
			"\n",
		);
	// What the tests report is short already, and of no use in part.
	if (brief.rules || brief.directives.length > 0 || loop.task.last?.tests?.pass === false)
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
