import { posix } from "node:path";
import {
	type CheckResult,
	hasOnlyOldFailures,
	isWorkingFile,
	type Loop,
	looksSecret,
	type Measurement,
	readTestRun,
} from "@pi-tireless/core/internal";
import { isLink, type Snapshot } from "@pi-tireless/workspace";
import type { Admission } from "../admission.ts";
import { languageOf } from "../source/parse.ts";
import type { TestSuite } from "../suite/suite.ts";
import { goalLines } from "../wording/prompts.ts";
import { testCommandOf } from "../wording/status.ts";
import { type Failure, type Focus, focusOn, type Sources } from "./focus.ts";

export interface Subject {
	failure: Failure;
	focus: Focus;
	sources: Sources;
}

/** The share of the window, and the most tokens, for a failing test and its code. */
const BUDGET = { share: 1 / 8, most: 2000 };

/** Finds what a model must see to work on one failure of a measurement. Successive attempts take different ones. */
export async function subjectOf(
	loop: Loop,
	{ check, task, snapshot }: Measurement,
	window: number,
	{ admission, suite }: { admission: Admission; suite: TestSuite },
): Promise<Subject | undefined> {
	const failed = [task, check].find((result) => result?.verdict === "fail");
	if (!failed || !snapshot) return undefined;
	const failure = failureIn(failed, loop.attempt.number - 1);
	const sources = sourcesOf(loop, snapshot, admission, suite);
	const goal = loop.memory.task?.text ?? goalLines(loop.setup);
	const focus = await focusOn(failure, goal, sources, Math.min(window * BUDGET.share, BUDGET.most));
	// In an untidy project, a test that has always failed may have nothing to do with the goal.
	const isBesideGoal = failed === check && hasOnlyOldFailures(check?.tests) && !isAbout(goal, focus);
	return focus.code.length > 0 && !isBesideGoal ? { failure, focus, sources } : undefined;
}

/** Whether a goal names the failing code, by its file or by a function that the test calls, or speaks of failures. */
function isAbout(goal: string, { test, code }: Focus): boolean {
	const wordsOf = (text: string): string[] =>
		text
			.replace(/(?<=[a-z])(?=[A-Z])/g, " ")
			.toLowerCase()
			.match(/\p{L}+/gu) ?? [];
	const callsIn = (text = ""): string[] => text.match(/\b\w+(?=\()/g) ?? [];
	const shown = new Set(code.flatMap(({ text }) => callsIn(text)));
	const names = [
		...code.map(({ path }) => posix.parse(path).name),
		...callsIn(test?.text).filter((name) => shown.has(name)),
	];
	// Most goals begin with a verb such as "Add", which may be a function's name too.
	const words = new Set(wordsOf(goal.replace(/^(?:Goal:\W*)?[A-Z][a-z]+ /, "")));
	const isNamed = names.map(wordsOf).some((parts) => parts.length > 0 && parts.every((part) => words.has(part)));
	return isNamed || /\b(?:tests?|suite|specs?|fail|pass|green|fix|bugs?\b)/i.test(goal);
}

function failureIn({ tests, output }: CheckResult, turn: number): Failure {
	const names = tests?.failing ?? readTestRun(output, 1)?.failing ?? [];
	const test = names[turn % names.length];
	// The loop's own report of the tests has a line for each failure, with the details indented below it.
	const details = output.split(/^(?:FAIL|NEWLY BROKEN) /m).find((part) => part.startsWith(`${test}\n`));
	return { test, output: details?.slice(test?.length).trim() || output };
}

function sourcesOf(loop: Loop, snapshot: Snapshot, { files, rules }: Admission, suite: TestSuite): Sources {
	const { snapshots } = files;
	const { settings } = loop.setup;
	const pathsIn = (command = ""): string[] => command.split(/[\s"'=;&|:]+/).map((word) => posix.join(word, "."));
	const shared = pathsIn([settings.check, testCommandOf(loop), loop.memory.task?.check].join(" "));
	const exam = pathsIn(settings.finalCheck).filter((path) => !shared.includes(path));
	const isShown = (path: string): boolean =>
		!rules.isHidden(path) &&
		!looksSecret(path) &&
		!isWorkingFile(path) &&
		!exam.some((part) => `${path}/`.startsWith(`${part}/`));
	const paths = [...snapshots.files(snapshot).keys()].filter((path) => !path.startsWith("../"));
	const globs = [...new Set(paths.filter(languageOf).map((path) => `*${posix.extname(path)}`))];
	return {
		paths,
		async matching(pattern) {
			if (globs.length === 0) return [];
			const tree = `${snapshot}:${snapshots.prefix}`;
			// Git exits with 1 if nothing matches.
			const found = await snapshots.git(["grep", "-lzIE", "-e", pattern, tree, "--", ...globs], { accept: [1] });
			const names = found.toString().split("\0").slice(0, -1);
			return names.map((name) => name.slice(tree.length).replace(/^[:/]/, "")).filter(isShown);
		},
		async read(path) {
			const entry = isShown(path) ? snapshots.entry(snapshot, path) : undefined;
			const content = entry && !isLink(entry) ? snapshots.content(entry) : undefined;
			return content?.includes(0) ? undefined : content?.toString();
		},
		isTest: (path) => !isShown(path) || rules.isProtected(path) || suite.guards(path, settings) || suite.isTest(path),
	};
}
