import * as z from "zod/mini";
import type { SuiteRun } from "../test-runs/read-output.ts";
import type { TestResult } from "../test-runs/reading.ts";
import { declaredTests, mentionsSkip } from "./declarations.ts";
import type { TestLayout, Texts } from "./layout.ts";
import { isGreen, isWhole, named, type TestOutcome } from "./outcome.ts";
import { stemOf } from "./roles.ts";

const names = z.array(z.string());

/** What the tests did on the starting code, which every later run has to live up to. */
export const baselineSchema = z.object({
	/**
	 * The tests that have to pass. A name that no file spells out is `computed`, and may come out differently.
	 * A `free` one is in a file that `--unprotect` names, and may go.
	 */
	tests: z.array(
		z.object({ name: z.string(), passed: z.boolean(), computed: z.boolean(), free: z.optional(z.boolean()) }),
	),
	/** How many have to pass, named or not. */
	count: z.number(),
	skipped: z.number(),
	/** Whether something did not compile or load. */
	wasBroken: z.boolean(),
	/** Whether the runner names the tests that pass. */
	namesPasses: z.boolean(),
	/** Whether the run may have stopped short of tests that skip themselves. */
	mayHideSkips: z.boolean(),
	/** The titles of tests that did not compile, and are sure to run once they do. */
	unseen: names,
	/** The files that spell out tests. */
	files: names,
	/** Whether the runner wrote a report. */
	hasReport: z.optional(z.boolean()),
	/** The functions of Node's assert module that the project's own set-up replaces. */
	replaced: z.optional(names),
	/** The files among the tests that the suite itself writes. */
	written: z.optional(names),
});
export type Baseline = z.infer<typeof baselineSchema>;

export function namesAtStart(
	{ tests }: Baseline,
	picks = (_: Baseline["tests"][number]): boolean => true,
): Set<string> {
	return new Set(tests.filter(picks).map(({ name }) => name));
}

/** How a run stands against the baseline. */
export interface Comparison {
	/** The baseline's tests that pass. */
	kept: number;
	/** The names of those that passed at the start, and do not now. */
	lost: string[];
	/** Those that did not run, or were skipped. */
	silenced: string[];
	/** How many more are silenced, whose names are not known. */
	unnamed: number;
}

export const FILE_NAME = /^\S+\.[cm]?[jt]sx?$/;
const PLAIN_CARGO_TEST =
	/\bcargo test(?: (?:-q|--(?:quiet|workspace|all|lib|offline|locked|no-fail-fast)))*(?: 2>&1)? *(?:$|[;&|])/m;
/** Runners report a failed hook or import as a test, which is gone once it is fixed. */
export const NOT_A_TEST =
	/"(?:before|after) (?:all|each)" hook|\b(?:setUp|tearDown)(?:Class|Module)$|_FailedTest|\(unnamed\)/;

/** A test's own name, without its file, suite or class. */
export function titleOf(name: string): string {
	const last = name.split(" > ").at(-1) ?? name;
	return /^[\w./:-]+$/.test(last) && !FILE_NAME.test(last) ? (last.split(/::|\./).at(-1) ?? last) : last;
}

/** The title of the test that a case or subtest comes from. */
export const declaredTitleOf = (name: string): string =>
	titleOf(name).replace(/^([tT]est\w*)[[/].*|^(\w+)(?:\(.*\))?\[\d+\]$/, "$1$2");
const titlesIn = (files: Texts): Set<string> =>
	new Set([...files].flatMap(([path, text]) => declaredTests(path, text)));

/** `read` gives the text of a starting file, and `isFree` says whether `--unprotect` names it. */
export function baselineOf(
	outcome: TestOutcome,
	layout: TestLayout,
	read: (path: string) => string,
	isFree: (path: string) => boolean,
): Baseline {
	const { run, hasReport, replaced, written } = outcome;
	const textsOf = (free: boolean): Texts => new Map([...layout.texts].filter(([path]) => isFree(path) === free));
	const [files, freeFiles] = [textsOf(false), textsOf(true)];
	const [titles, freeTitles] = [titlesIn(files), titlesIn(freeFiles)];
	const paths = [...files.keys()];
	const isPlaceholder = ({ name }: TestResult): boolean => {
		const module = `/${name.replaceAll(".", "/")}.py`;
		if (NOT_A_TEST.test(name) || (!isWhole(outcome) && paths.some((path) => `/${path}`.endsWith(module)))) return true;
		return FILE_NAME.test(name) && !titles.has(titleOf(name));
	};
	const [passed, failed] = [named(run, "passed"), named(run, "failed")];
	const placeholders = new Set(failed.filter(isPlaceholder));
	const seen = new Set(run?.tests.map(({ name }) => titleOf(name)));
	const wasBroken = !isWhole(outcome);
	const hasUnseenSkips = ([path, text]: [string, string]): boolean => {
		const declared = declaredTests(path, text);
		return mentionsSkip(text) && (declared.length === 0 || declared.some((title) => !seen.has(title)));
	};
	const mayGo = (name: string): boolean =>
		freeFiles.size > 0 &&
		(!titles.has(declaredTitleOf(name)) || freeTitles.has(declaredTitleOf(name))) &&
		!paths.some((path) => namesFile(name, path));
	const tests = [...passed, ...failed.filter((test) => !placeholders.has(test))].map(({ name, status }) => ({
		name,
		passed: status === "passed",
		computed: !titles.has(titleOf(name)),
		free: mayGo(name) || undefined,
	}));
	const failures = failed.length > 0 || wasBroken ? failed.length - placeholders.size : (run?.failed ?? 0);
	return {
		tests,
		count: freeFiles.size > 0 ? tests.filter(({ free }) => !free).length : (run?.passed ?? 0) + failures,
		skipped: run?.skipped ?? 0,
		wasBroken,
		namesPasses: passed.length > 0 && passed.length >= (run?.passed ?? 0),
		mayHideSkips: freeFiles.size > 0 || (!isGreen(outcome) && [...files].some(hasUnseenSkips)),
		unseen: wasBroken ? certainRustTests(files, layout, read).filter((title) => !seen.has(title)) : [],
		files: [...files].filter(([path, text]) => declaredTests(path, text).length > 0).map(([path]) => path),
		hasReport,
		replaced,
		written,
	};
}

/** Only in Rust can source code drop whole test files without a trace, by leaving out a `mod` line. */
function certainRustTests(files: Texts, { command, sources }: TestLayout, read: (path: string) => string): string[] {
	if (!PLAIN_CARGO_TEST.test(command.commands)) return [];
	const code = sources.flatMap((path) => (path.endsWith(".rs") ? read(path) : [])).join("\n");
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

export function compareWithBaseline(baseline: Baseline, run: SuiteRun): Comparison {
	const results = new Map<string, TestResult[]>();
	// Of tests that share a name, passes are matched first, as the baseline lists them, and skips last.
	const rank = ({ status }: TestResult): number => ["skipped", "failed", "passed"].indexOf(status);
	for (const test of run.tests.toSorted((a, b) => rank(a) - rank(b))) {
		results
			.set(test.name, results.get(test.name) ?? [])
			.get(test.name)
			?.push(test);
	}
	const all = baseline.tests.map((test) => ({ ...test, status: results.get(test.name)?.pop()?.status }));
	const outcomes = all.filter(({ free }) => !free);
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
	const isListed = namesPasses && outcomes.length >= baseline.count;
	const keptByName = outcomes.filter(({ status }) => status === "passed").length + renamed.size;
	return {
		kept: isListed ? keptByName : Math.min(passed, baseline.count),
		lost: all.flatMap((test) => {
			const isLost = test.free ? test.status === "failed" : test.status !== "passed" && !renamed.has(test);
			return test.passed && isLost ? test.name : [];
		}),
		silenced,
		unnamed: Math.max(0, shortfall - silenced.length),
	};
}

/** Whether the name of a test holds the path of this file, or its Python module or Java class. */
export function namesFile(name: string, path: string): boolean {
	const [scope = ""] = name.split(/ > |::/);
	if (scope === path || path.endsWith(`/${scope}`)) return true;
	if (path.endsWith(".java")) return path.endsWith(`/${scope.replace(/\$.*/, "").replaceAll(".", "/")}.java`);
	return path.endsWith(".py") && `.${scope}.`.includes(`.${path.slice(0, -3).replaceAll("/", ".")}.`);
}
