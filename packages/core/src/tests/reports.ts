import { toLines, toMessage } from "../test-runs/lines.ts";
import { readJUnit, type SuiteRun } from "../test-runs/read-output.ts";
import { sum, type TestResult, tally, totalOf } from "../test-runs/reading.ts";

interface JsonReport {
	testResults: {
		name: string;
		status: string;
		assertionResults: { ancestorTitles: string[]; title: string; status: string; failureMessages?: string[] | null }[];
	}[];
}

/** The runners that write a report when asked. */
const REPORTING = ["jest", "vitest", "pytest"];

/** Reads JUnit XML, or the JSON of jest and vitest. `root` is cut from the paths in it. */
export function readReport(text: string, root: string): SuiteRun | undefined {
	if (!text.startsWith("{")) {
		const run = readJUnit(text);
		return run && { ...run, tests: run.tests.map((test) => ({ ...test, name: test.name.replace(/^pytest > /, "") })) };
	}
	try {
		const files = (JSON.parse(text) as JsonReport).testResults;
		const tests = files.flatMap(({ name, assertionResults }) =>
			assertionResults.map(
				({ ancestorTitles, title, status, failureMessages }): TestResult => ({
					name: [name.replace(`${root}/`, ""), ...ancestorTitles.filter(Boolean), title].join(" > "),
					status: status === "passed" || status === "failed" ? status : "skipped",
					message: toMessage(toLines(failureMessages?.[0] ?? "")),
				}),
			),
		);
		const isBroken = files.some(
			(file) => file.status === "failed" && !file.assertionResults.some(({ status }) => status === "failed"),
		);
		return { runners: ["json"], ...tally(tests), tests, ...(isBroken && { broken: true }) };
	} catch {
		return undefined;
	}
}

/** One run, from what it printed and the reports that it wrote. A failure in either counts. */
export function combineReadings(
	printed: SuiteRun | undefined,
	reports: readonly SuiteRun[],
	exitCode = 0,
): SuiteRun | undefined {
	// Under another runner, a report comes from one that a test has started.
	if (reports.length === 0 || printed?.runners.every((runner) => !REPORTING.includes(runner))) return printed;
	const reported = sum([...reports]);
	const hasOthers = printed?.runners.some((runner) => !REPORTING.includes(runner));
	const counts = printed && totalOf(printed) > totalOf(reported) ? printed : reported;
	const tests = reports.flatMap((report) => report.tests);
	// In `pytest a && pytest b`, the second report replaces the first.
	const isPartial = counts === printed && printed.runners.includes("pytest");
	const names = new Set(tests.map(({ name }) => name));
	const unreported = (hasOthers || isPartial ? (printed?.tests ?? []) : [])
		.map((test) => ({ ...test, name: asPytestReports(test.name) }))
		.filter(({ name }) => !names.has(name));
	// Reports alone say nothing of a module that did not compile.
	const isUnexplained = !printed && exitCode !== 0 && reported.failed === 0;
	return {
		runners: printed?.runners ?? reports.flatMap(({ runners }) => runners),
		passed: counts.passed,
		failed: Math.max(reported.failed, printed?.failed ?? 0),
		skipped: counts.skipped,
		tests: [...tests, ...unreported],
		...((isUnexplained || [printed, ...reports].some((run) => run?.broken)) && { broken: true }),
		...(printed?.uncounted && { uncounted: true }),
	};
}

/** `tests/test_a.py::Cart::test_b` is `tests.test_a.Cart > test_b` in a report. */
function asPytestReports(name: string): string {
	const [, file, classes = "", title] = /^([^\s:]+)\.py((?:::\w+)*)::(.+)/.exec(name) ?? [];
	return file ? `${file.replaceAll("/", ".")}${classes.replaceAll("::", ".")} > ${title}` : name;
}
