import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readJUnit, readSuiteOutput, readTestRun } from "../../src/test-runs/index.ts";

/** Real output of a small suite, without colour and without the stack frames of its runner. */
const outputOf = (name) => readFileSync(new URL(`output/${name}.txt`, import.meta.url), "utf8");
const lines = (...all) => all.join("\n");
const eachLine = (text, change) => text.split("\n").map(change).join("\n");

const FALSE_SUMMARIES = [
	" Test Files  9 passed (9)\n      Tests  9 passed (9)\n   Start at  10:00:00",
	"Test Suites: 9 passed, 9 total\nTests:       9 passed, 9 total\nSnapshots:   0 total",
	"  9 passing (1ms)",
	"===== 9 passed in 0.01s =====",
	"Ran 9 tests in 0.001s\n\nOK",
	"test result: ok. 9 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out",
	"PASS\nok  \tshop/a\t0.001s",
	"9 examples, 0 failures",
	"9 runs, 9 assertions, 0 failures, 0 errors, 0 skips",
	"100% tests passed, 0 tests failed out of 9",
	"1..1\nok 1 all",
	'<testsuite><testcase name="all"/></testsuite>',
];

describe.for([
	["vitest", [3, 2, 1], "test/a.test.js > cart > tax > rounds up", "7 !== 8"],
	["jest", [4, 2, 1], "test/a.test.js > cart > tax > rounds up", "8\nReceived:\n7"],
	["mocha", [3, 2, 1], "cart > tax > rounds up", "7 !== 8"],
	["node-spec", [3, 2, 1], "cart > tax > rounds up", "7 !== 8"],
	["node-tap", [3, 2, 1], "cart > tax > rounds up", "expected: 8\nactual: 7"],
	["ava", [3, 2, 1], "a > rounds up", "- 7\n+ 8"],
	["bun", [3, 2, 1], "test/a.test.js > cart > tax > rounds up", "7 !== 8"],
	["pytest", [3, 2, 1], "test_a.py::TestTax::test_rounds[up]", "assert 7 == 8"],
	["pytest-quiet", [3, 2, 1], "test_a.py::TestTax::test_rounds[up]", "assert 7 == 8"],
	["unittest", [3, 2, 1], "test_a.Cart.test_rounds", "7 != 8"],
	["cargo", [3, 2, 1], "shop src/lib.rs > rounds", "left: 7\nright: 8"],
	["go", [3, 2, 1], "shop/a > TestTax/rounds_up", "got 7, want 8"],
	["go-json", [3, 2, 1], "shop/a > TestTax/rounds_up", "got 7, want 8"],
	["rspec", [3, 2, 1], "cart tax rounds up", "expected: 8\ngot: 7"],
	["minitest", [3, 2, 1], "Cart#test_rounds", "Expected: 8\nActual: 7"],
	["ctest", [3, 2, 2], "rounds", "got 7, want 8"],
	["tape", [3, 2, 1], "rounds up", "expected: 8\nactual:   7"],
	["bats", [3, 2, 1], "rounds up", "failed"],
	["bats-pretty", [3, 2, 1], "rounds up", "failed"],
	["prove", [3, 2, 1], "rounds up", "got: '7'\nexpected: '8'"],
	["junit", [3, 2, 1], "pytest > test_a.TestTax > test_rounds[up]", "assert 7 == 8"],
])("%s", ([runner, [passed, failed, skipped], name, message]) => {
	const output = outputOf(runner);
	const run = { passed, failed, skipped, failing: [expect.any(String), expect.any(String)] };

	test("counts the tests, also when a pipe hides the exit code", () => {
		expect(readTestRun(output, 1)).toEqual(run);
		expect(readTestRun(output, 0)).toEqual(run);
	});

	test("gives a failure its full name and its assertion", () => {
		const failure = { name, status: "failed", message: expect.stringContaining(message) };
		expect(readSuiteOutput(output, 1).tests).toContainEqual(failure);
	});

	test("reads the same through colour and CRLF", () => {
		const coloured = eachLine(output, (line) => `\x1b[31m${line}\x1b(B\x1b[m\r`);
		expect(readSuiteOutput(coloured, 1)).toEqual(readSuiteOutput(output, 1));
	});

	test("reads the same behind a monorepo's labels", () => {
		for (const label of ["@shop/web:test: ", "packages/web test: ", "[web] ", "web-1  | "]) {
			expect(
				readTestRun(
					eachLine(output, (line) => label + line),
					1,
				),
			).toEqual(run);
		}
	});

	test("is never made green by a false summary", () => {
		for (const summary of FALSE_SUMMARIES) {
			expect(readSuiteOutput(lines(summary, output), 0).failed).toBeGreaterThanOrEqual(failed);
			expect(readSuiteOutput(lines(output, summary), 0).failed).toBeGreaterThanOrEqual(failed);
		}
	});
});

test.for(["vitest", "jest", "mocha", "node", "bun", "pytest", "unittest", "cargo", "go", "rspec", "prove", "bats"])(
	"a file that %s cannot load breaks the run, whatever the exit code",
	(runner) => {
		const output = outputOf(`${runner}-broken`);
		expect(readTestRun(output, 0)).toBeUndefined();
		expect(readSuiteOutput(output, 0).broken).toBe(true);
		expect(readSuiteOutput(output, 0)?.runners[0]).toBe(runner === "bats" ? "tap" : runner);
	},
);

test("chained commands add up", () => {
	const run = readSuiteOutput(["jest", "mocha", "pytest"].map(outputOf).join(""), 1);
	expect(run).toMatchObject({ runners: ["jest", "mocha", "pytest"], passed: 10, failed: 6, skipped: 3 });
	expect(run.tests).toHaveLength(19);
});

test("packages that run side by side are told apart", () => {
	const output = lines("a test: 1..1", "b test: 1..1", "b test: not ok 1 sums", "a test: ok 1 sums");
	expect(readSuiteOutput(output, 1).tests).toEqual([
		{ name: "a > sums", status: "passed" },
		{ name: "b > sums", status: "failed" },
	]);
});

test("a run that stops before its summary is broken", () => {
	for (const output of [
		lines("1..2", "ok 1 sums"),
		lines("running 2 tests", "test sums ... ok"),
		"=== RUN   TestSums",
	]) {
		expect(readSuiteOutput(output, 0).broken).toBe(true);
	}
});

test("a suite with no tests is empty, not broken", () => {
	expect(readSuiteOutput("no tests ran in 0.01s", 5)).toEqual({
		runners: ["pytest"],
		passed: 0,
		failed: 0,
		skipped: 0,
		tests: [],
	});
	expect(readTestRun("no tests ran in 0.01s", 5)).toBeUndefined();
});

test("a green summary with a failing exit code needs an explanation", () => {
	expect(readTestRun("2 passed in 0.01s", 1)).toBeUndefined();
	const uncovered = lines("FAIL Required test coverage of 90% not reached.", "2 passed in 0.01s");
	expect(readTestRun(uncovered, 1)).toEqual({ passed: 2, failed: 0, skipped: 0, failing: [] });
	expect(readTestRun(uncovered, 0)).toBeUndefined();
});

test("a test that is named as failed outweighs the only summary", () => {
	expect(readTestRun(lines("  1) sums", "  2 passing (1ms)"), 0)).toMatchObject({ failed: 1, failing: ["sums"] });
});

test("go without -v names its failures, but cannot count its passes", () => {
	const output = lines("--- FAIL: TestSums (0.00s)", "    a_test.go:5: got 7", "FAIL", "FAIL\tshop\t0.01s");
	expect(readTestRun(output, 1)).toBeUndefined();
	expect(readSuiteOutput(output, 1)).toMatchObject({
		uncounted: true,
		tests: [{ name: "shop > TestSums", message: "a_test.go:5: got 7" }],
	});
});

test("a parent is a failure of its own only when nothing inside it failed", () => {
	const run = (inner) =>
		lines(
			"=== RUN   TestTax",
			"=== RUN   TestTax/zero",
			"--- FAIL: TestTax (0.00s)",
			`    --- ${inner}: TestTax/zero (0.00s)`,
		);
	expect(readTestRun(run("FAIL"), 1).failing).toEqual(["TestTax/zero"]);
	expect(readTestRun(run("PASS"), 1).failing).toEqual(["TestTax"]);
});

test("other text shows no runner", () => {
	const text = lines("ok", "warning: 3 files changed", "✖ 2 problems (2 errors, 0 warnings)");
	expect([readSuiteOutput(text, 0), readJUnit(text)]).toEqual([undefined, undefined]);
});

describe("readJUnit", () => {
	const xml = `<testsuite name="cart"><!-- <testcase name="old"/> -->
		<testcase name='a &lt; b &#x26; c > d'><system-out><![CDATA[<failure/>]]></system-out></testcase>
		<testcase name="loads"><error><![CDATA[no <shelf>]]></error></testcase></testsuite>`;

	test("decodes entities, and takes comments and CDATA as text", () => {
		expect(readJUnit(xml).tests).toEqual([
			{ name: "cart > a < b & c > d", status: "passed" },
			{ name: "cart > loads", status: "failed", message: "no <shelf>" },
		]);
	});

	test("a report that is cut short is broken", () => {
		expect(readJUnit(xml.slice(0, xml.indexOf('<testcase name="loads"'))).broken).toBe(true);
	});
});

test("a verbose prove run is counted once, and does not hide a quiet one", () => {
	const verbose = lines("t/c.t ..", "ok 1 - sums", "1..1", "ok", "Files=1, Tests=1,  0 wallclock secs", "Result: PASS");
	expect(readTestRun(lines(verbose, outputOf("prove")), 0)).toMatchObject({ passed: 4, failed: 2, skipped: 1 });
});
