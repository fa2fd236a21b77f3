import type { SuiteRun } from "../test-runs/read-output.ts";
import type { TestResult } from "../test-runs/reading.ts";
import { declaredTests, mentionsSkip } from "./declarations.ts";
import { stemOf } from "./roles.ts";

/** What every later run has to live up to. */
export interface Baseline {
	/** The tests that have to pass. A name that no file spells out is `computed`, and may come out differently. */
	tests: { name: string; passed: boolean; computed: boolean }[];
	/** How many have to pass, named or not. */
	count: number;
	skipped: number;
	/** Whether something did not compile or load. */
	wasBroken: boolean;
	/** Whether the runner names the tests that pass. */
	namesPasses: boolean;
	/** Whether the run may have stopped short of tests that skip themselves. */
	mayHideSkips: boolean;
	/** The titles of tests that did not compile, and are sure to run once they do. */
	unseen: string[];
	/** The guarded files that spell out tests. */
	files: string[];
}

/** How a run stands against the baseline. */
export interface Comparison {
	/** The baseline's tests that pass. */
	kept: number;
	/** Those that did not run, or were skipped. */
	silenced: string[];
	/** How many more are silenced, whose names are not known. */
	unnamed: number;
}

export type Texts = ReadonlyMap<string, string>;

const FILE_NAME = /^\S+\.[cm]?[jt]sx?$/;
/** Runners report a failed hook or import as a test, which is gone once it is mended. */
const NOT_A_TEST = /"(?:before|after) (?:all|each)" hook|\b(?:setUp|tearDown)(?:Class|Module)$|_FailedTest|\(unnamed\)/;

/** A test's own name, without its file, suite or class. */
export function titleOf(name: string): string {
	const last = name.split(" > ").at(-1) ?? name;
	return /^[\w./:-]+$/.test(last) && !FILE_NAME.test(last) ? (last.split(/::|\./).at(-1) ?? last) : last;
}

/** The title of the test that a case or subtest comes from. */
const declaredTitleOf = (name: string): string => titleOf(name).replace(/^([tT]est\w*)[[/].*/, "$1");
const titlesIn = (files: Texts): Set<string> =>
	new Set([...files].flatMap(([path, text]) => declaredTests(path, text)));
const named = (run: SuiteRun | undefined, status: TestResult["status"]): TestResult[] =>
	run?.tests.filter((test) => test.status === status && !test.group) ?? [];

/** `files` are the guarded files of code. `sources` is asked for all other code, if the run did not compile. */
export function baselineOf(run: SuiteRun | undefined, files: Texts, commands: string, sources: () => Texts): Baseline {
	const titles = titlesIn(files);
	const paths = [...files.keys()];
	const isPlaceholder = ({ name }: TestResult): boolean => {
		const module = `/${name.replaceAll(".", "/")}.py`;
		if (NOT_A_TEST.test(name) || (run?.broken && paths.some((path) => `/${path}`.endsWith(module)))) return true;
		if (titles.has(titleOf(name))) return false;
		// Tape names assertions, and a failing one may not be reached again.
		return FILE_NAME.test(name) || run?.runners.includes("tape") === true;
	};
	const [passed, failed] = [named(run, "passed"), named(run, "failed")];
	const placeholders = new Set(failed.filter(isPlaceholder));
	const seen = new Set(run?.tests.map(({ name }) => titleOf(name)));
	const isWhole = run !== undefined && !run.broken;
	const hasUnseenSkips = ([path, text]: [string, string]): boolean => {
		const declared = declaredTests(path, text);
		return mentionsSkip(text) && (declared.length === 0 || declared.some((title) => !seen.has(title)));
	};
	return {
		tests: [...passed, ...failed.filter((test) => !placeholders.has(test))].map(({ name, status }) => ({
			name,
			passed: status === "passed",
			computed: !titles.has(titleOf(name)),
		})),
		count: (run?.passed ?? 0) + (failed.length > 0 || !isWhole ? failed.length - placeholders.size : run.failed),
		skipped: run?.skipped ?? 0,
		wasBroken: !isWhole,
		namesPasses: passed.length > 0 && passed.length >= (run?.passed ?? 0),
		mayHideSkips: (!isWhole || run.failed > 0) && [...files].some(hasUnseenSkips),
		unseen: isWhole ? [] : certainRustTests(files, commands, sources).filter((title) => !seen.has(title)),
		files: [...files].filter(([path, text]) => declaredTests(path, text).length > 0).map(([path]) => path),
	};
}

/** Only in Rust can source code drop whole test files without a trace, by leaving out a `mod` line. */
function certainRustTests(files: Texts, commands: string, sources: () => Texts): string[] {
	if (
		!/\bcargo test(?: (?:-q|--(?:quiet|workspace|all|lib|offline|locked|no-fail-fast)))*(?: 2>&1)? *(?:$|[;&|])/m.test(
			commands,
		)
	)
		return [];
	const code = [...files.values(), ...sources().values()].join("\n");
	const modulesIn = (pattern: RegExp): Set<string | undefined> =>
		new Set([...code.matchAll(pattern)].map(([, name]) => name));
	const declared = modulesIn(/^(?:pub\S* )?mod (\w+);/gm);
	const conditional = modulesIn(/#\[cfg\((?!test\)).{0,200}\s{0,99}(?:#.{0,200}\s{0,99})?(?:pub\S* )?mod (\w+)/g);
	return [...files].flatMap(([path, text]) => {
		const modules = path
			.split("/")
			.slice(1)
			.map(stemOf)
			.filter((name) => !/^(?:lib|mod)$/.test(name));
		const isBuilt = path.startsWith("src/") && modules.every((name) => declared.has(name) && !conditional.has(name));
		const isPlain = !/cfg(?:_attr)?\((?!test\))|macro_rules|\/\*|\/\/.{0,9}#\[test/.test(text);
		return isBuilt && isPlain ? declaredTests(path, text) : [];
	});
}

/** The baseline after the user has changed tests. What the `untouched` files still spell out stays owed, run or not. */
export function renewBaseline(old: Baseline, fresh: Baseline, untouched: Texts, touched: Texts): Baseline {
	const [titles, users] = [titlesIn(untouched), titlesIn(touched)];
	const names = new Set(fresh.tests.map(({ name }) => name));
	const isOwed = (title: string): boolean => titles.has(title) && !users.has(title);
	const owed = old.tests.filter(({ name }) => !names.has(name) && isOwed(declaredTitleOf(name)));
	return {
		...fresh,
		tests: [...fresh.tests, ...owed],
		count: Math.max(fresh.count, fresh.tests.length + owed.length),
		unseen: [...new Set([...fresh.unseen, ...old.unseen.filter(isOwed)])],
	};
}

export function compareWithBaseline(baseline: Baseline, run: SuiteRun): Comparison {
	const results = new Map<string, TestResult[]>();
	// Of tests that share a name, those that ran are matched first.
	for (const test of run.tests.toSorted((a, b) => Number(b.status === "skipped") - Number(a.status === "skipped"))) {
		results
			.set(test.name, results.get(test.name) ?? [])
			.get(test.name)
			?.push(test);
	}
	const outcomes = baseline.tests.map((test) => ({ ...test, status: results.get(test.name)?.pop()?.status }));
	const others = [...results.values()].flat().filter(({ group }) => !group);
	// Node reports a file as one passing test when its process ends before it has reported any.
	const isEmptied = ({ name, status }: TestResult): boolean =>
		status === "passed" && FILE_NAME.test(name) && baseline.files.some((path) => `/${name}`.endsWith(`/${path}`));
	const emptied = others.filter(isEmptied).map(({ name }) => name);
	const passed = run.passed - emptied.length;

	const namesPasses = baseline.namesPasses || named(run, "passed").length >= run.passed;
	const absent = namesPasses ? outcomes.filter(({ status }) => status === undefined) : [];
	const newPasses = others.filter(({ name, status }) => status === "passed" && !FILE_NAME.test(name));
	// The name of a suite may be computed too. Not in Rust, where the model's own tests cannot be kept out of a run.
	const newTitles = new Set(run.runners.includes("cargo") ? [] : newPasses.map(({ name }) => titleOf(name)));
	const mayBeRenamed = absent.filter(({ name, computed }) => computed || newTitles.has(titleOf(name)));
	const renamed = new Set(mayBeRenamed.slice(0, newPasses.length));
	const titles = new Set(baseline.unseen.length > 0 ? run.tests.map(({ name }) => titleOf(name)) : []);
	const silenced = [
		...[...absent.filter((test) => !renamed.has(test)), ...outcomes.filter(({ status }) => status === "skipped")].map(
			({ name }) => name,
		),
		...(namesPasses ? baseline.unseen.filter((title) => !titles.has(title)) : []),
		...emptied,
	];
	// Rust has no way to skip a test from the code under it.
	const newSkips = baseline.mayHideSkips || run.runners.includes("cargo") ? 0 : run.skipped - baseline.skipped;
	const shortfall = Math.max(baseline.count - passed - run.failed, newSkips);
	const isListed = namesPasses && baseline.tests.length >= baseline.count;
	const keptByName = outcomes.filter(({ status }) => status === "passed").length + renamed.size;
	return {
		kept: isListed ? keptByName : Math.min(passed, baseline.count),
		silenced,
		unnamed: Math.max(0, shortfall - silenced.length),
	};
}

/** `node --test` runs a file of bare assertions as one test, which is as much as can be counted of it. */
export function isCounted({ uncounted, runners }: SuiteRun): boolean {
	return !uncounted || runners.every((runner) => runner === "node");
}

/** The baseline without the tests of the `free` files, which the model may rename, skip or delete. */
export function withoutTestsOf(baseline: Baseline, free: Texts, guarded: Texts): Baseline {
	if (free.size === 0) return baseline;
	const [freeTitles, titles] = [titlesIn(free), titlesIn(guarded)];
	const tests = baseline.tests.filter(
		({ name }) => titles.has(declaredTitleOf(name)) && !freeTitles.has(declaredTitleOf(name)),
	);
	return { ...baseline, tests, count: tests.length, mayHideSkips: true };
}
