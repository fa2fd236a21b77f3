import { linesAfter, shows, toMessage } from "../lines.ts";
import { type Counts, Findings, fullName, type NamedTest, type Reading, type TestStatus } from "../reading.ts";

const RAN = /^Ran (\d+) tests? in [\d.]+s$/;
const VERDICT = /^(?:OK|FAILED|NO TESTS RAN)(?: \([a-z =,\d]+\))?$/;
const TEST = /^(\w+) \(([\w.]+)\)(?: \.\.\.|$)/;
const RESULT = /(?:^|\.\.\. )(ok$|FAIL$|ERROR$|skipped ['"]|expected failure$|unexpected success$)/;
const FAILURE = /^(?:FAIL|ERROR|UNEXPECTED SUCCESS): (\S+) \(([\w.]+)\)/;
const RULE = "-".repeat(70);
const FIXTURE = /^(?:setUp|tearDown)(?:Class|Module)$/;

export function readUnittest(lines: string[]): Reading | undefined {
	if (!shows(lines, RAN, FAILURE, /^FAILED \((?:failures|errors)=\d/)) return undefined;
	const found = new Findings();
	let current: { scope: string; name: string } | undefined;
	let firstOfRun = 0;
	let ran = 0;
	let progressed = false;

	for (const [index, line] of lines.entries()) {
		const [, method, path = ""] = TEST.exec(line) ?? [];
		const [, result] = RESULT.exec(line) ?? [];
		const [, failedMethod, failedPath = ""] = FAILURE.exec(line) ?? [];
		if (method) current = identify(method, path);
		ran = Number(RAN.exec(line)?.[1] ?? ran);
		progressed ||= result !== undefined || (/[.sx]$/.test(line) && !RAN.test(line));
		if (current && result) {
			found.listed.push({ ...current, status: statusOf(result) });
			current = undefined;
		} else if (failedMethod) {
			found.failures.push({
				...identify(failedMethod, failedPath),
				status: "failed",
				message: readError(lines, index),
			});
		} else if (VERDICT.test(line) && (ran > 0 || line.includes("="))) {
			found.addSummary(toCounts(line, ran, found.failures.slice(firstOfRun)), progressed);
			progressed = false;
			firstOfRun = found.failures.length;
			ran = 0;
		}
	}
	found.broken = ran > 0 || found.failures.some((failure) => failure.scope?.includes("loader._FailedTest"));
	return found.toReading("unittest");
}

/** Since Python 3.11 the path ends in the method's name. */
function identify(name: string, path: string): { scope: string; name: string } {
	return { scope: path.endsWith(`.${name}`) ? path.slice(0, -name.length) : `${path}.`, name };
}

function statusOf(result: string): TestStatus {
	if (result === "ok") return "passed";
	return /^(?:skipped|expected)/.test(result) ? "skipped" : "failed";
}

function readError(lines: string[], index: number): string | undefined {
	const block = linesAfter(lines, index, /^={70}$|^Ran \d|^(?:FAIL|ERROR): /, 200).filter((line) => line !== RULE);
	const traceback = block.findIndex((line) => line.startsWith("Traceback"));
	const error = block.findIndex((line, at) => at > traceback && /^\S/.test(line));
	return error < 0 ? undefined : toMessage(block.slice(error));
}

function toCounts(verdict: string, ran: number, failures: NamedTest[]): Counts {
	const count = (key: string) => Number(new RegExp(`(?:\\(|, )${key}=(\\d+)`).exec(verdict)?.[1] ?? 0);
	// Each failed subtest is reported, though its test ran once. A failed class fixture did not run as a test at all.
	const repeats = failures.length - new Set(failures.map(fullName)).size;
	const fixtures = failures.filter((failure) => FIXTURE.test(failure.name)).length;
	const reported = count("failures") + count("errors") + count("unexpected successes");
	const failed = Math.max(reported - repeats, verdict.startsWith("FAILED") ? 1 : 0);
	const skipped = count("skipped") + count("expected failures");
	return { passed: Math.max(0, ran - failed + fixtures - skipped), failed, skipped };
}
