import { toLines } from "./lines.ts";
import { linesByLabel, splitPrefix } from "./prefixes.ts";
import { readAva } from "./readers/ava.ts";
import { readBats } from "./readers/bats.ts";
import { readBun } from "./readers/bun.ts";
import { readCargo } from "./readers/cargo.ts";
import { readCtest } from "./readers/ctest.ts";
import { readGo } from "./readers/go.ts";
import { readJest } from "./readers/jest.ts";
import { readJUnitLines } from "./readers/junit.ts";
import { readMinitest } from "./readers/minitest.ts";
import { readMocha } from "./readers/mocha.ts";
import { readNodeSpec } from "./readers/node-test.ts";
import { readProve } from "./readers/prove.ts";
import { readPytest } from "./readers/pytest.ts";
import { readRspec } from "./readers/rspec.ts";
import { readTap } from "./readers/tap.ts";
import { readUnittest } from "./readers/unittest.ts";
import { readVitest } from "./readers/vitest.ts";
import { type Counts, fullName, type Reading, sum, type TestResult, tally, totalOf } from "./reading.ts";

export interface TestRun {
	passed: number;
	/** Includes errors in set-up. */
	failed: number;
	/** Includes todo tests and expected failures. */
	skipped: number;
	/** The failed tests that the output names. */
	failing: string[];
}

export interface SuiteRun extends Counts {
	runners: string[];
	/** Every test that the output names, with its file or package where that is shown. The counts can be higher. */
	tests: TestResult[];
	/** Something did not load or compile, the run ended early, or it failed and the output does not say why. */
	broken?: true;
	/** `passed` is too low or counts whole files: `go test` without `-v`, or a process that exited before it reported. */
	uncounted?: true;
}

/** Each gives nothing when the lines show no trace of its runner. */
const READERS = [
	readVitest,
	readJest,
	readMocha,
	readNodeSpec,
	readAva,
	readBun,
	readPytest,
	readUnittest,
	readCargo,
	readGo,
	readRspec,
	readMinitest,
	readCtest,
	readProve,
	readBats,
];

/**
 * Counts the tests in a command's output, adding up every runner that it shows.
 * Returns nothing where counts would mislead: an unknown runner, no tests, a load error or an early exit.
 */
export function readTestRun(output: string, exitCode: number): TestRun | undefined {
	const readings = readAll(output);
	const counts = sum(readings);
	if (totalOf(counts) === 0 || isBroken(readings, exitCode)) return undefined;
	if (readings.some((reading) => reading.uncounted)) return undefined;
	const failures = readings.flatMap(({ tests }) => tests.filter((test) => test.status === "failed" && !test.group));
	return { ...counts, failing: failures.map((test) => test.name) };
}

/** All that a command's output says about its tests, even of a broken or empty run. Nothing for an unknown runner. */
export function readSuiteOutput(output: string, exitCode: number): SuiteRun | undefined {
	return toSuiteRun(readAll(output), exitCode);
}

/** Reads a JUnit XML report. One that is cut short is `broken`, and other text gives nothing. */
export function readJUnit(xml: string): SuiteRun | undefined {
	const reading = readJUnitLines(toLines(xml));
	return reading && toSuiteRun([reading], 0);
}

function readAll(output: string): Reading[] {
	const lines = toLines(output);
	const labelled = new Map<string, Reading[]>();
	for (const [label, stream] of linesByLabel(lines)) {
		const readings = readStream(stream).map((reading) => ({
			...reading,
			tests: reading.tests.map((test) => ({ ...test, scope: `${label} > ${test.scope ?? ""}` })),
		}));
		// Plenty of ordinary lines look labelled. Only a label with a runner behind it is one.
		if (readings.length > 0) labelled.set(label, readings);
	}
	const rest = labelled.size > 0 ? lines.filter((line) => !labelled.has(splitPrefix(line)?.label ?? "")) : lines;
	return [...readStream(rest), ...[...labelled.values()].flat()];
}

function readStream(lines: string[]): Reading[] {
	const readings = [...READERS.flatMap((read) => read(lines) ?? []), ...readTap(lines)].map(countNamedFailures);
	const report = readJUnitLines(lines);
	if (!report) return readings;
	// A report that is printed after the runner's own output tells of the same run.
	const printed = sum(readings);
	const isSameRun = printed.passed === report.passed && printed.failed === report.failed && !report.broken;
	return isSameRun && totalOf(printed) > 0 ? readings : [...readings, report];
}

/** A test that is named as failed outweighs a summary that says none did. */
function countNamedFailures(reading: Reading): Reading {
	return { ...reading, failed: reading.failed || tally(reading.tests).failed };
}

function isBroken(readings: Reading[], exitCode: number): boolean {
	if (readings.some((reading) => reading.broken)) return true;
	const counts = sum(readings);
	// Several runners fail for want of tests, and that is an empty suite, not a broken one.
	if (counts.failed > 0 || totalOf(counts) === 0) return false;
	// With no failed test, the exit code and the output have to agree on whether the run failed.
	return (exitCode !== 0) !== readings.some((reading) => reading.failedOutsideTests);
}

function toSuiteRun(readings: Reading[], exitCode: number): SuiteRun | undefined {
	if (readings.length === 0) return undefined;
	const tests = readings
		.flatMap((reading) => reading.tests)
		.map((test) => ({
			name: fullName(test),
			status: test.status,
			...(test.status === "failed" && test.message ? { message: test.message } : {}),
			...(test.group && { group: test.group }),
		}));
	const runners = [...new Set(readings.map((reading) => reading.runner))];
	return {
		runners,
		...sum(readings),
		tests,
		...(isBroken(readings, exitCode) && { broken: true }),
		...(readings.some((reading) => reading.uncounted) && { uncounted: true }),
	};
}
