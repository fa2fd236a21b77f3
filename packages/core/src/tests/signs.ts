/** What source code has no business doing to the tests that judge it. */
export type Sign = "patches" | "skips" | "reports" | "exits";

const PATCHES = [
	/\b(?:assert|expect|chai|Assertion)(?:\.\w+){0,3}(?:\.\w+|\[[^\]\n]{1,80}\]) ?=[^=>]/,
	/\b(?:Object\.(?:assign|definePropert\w+)|Reflect\.set)\((?:assert|expect)\b|require\(["'](?:node:)?assert[/\w]*["']\)\.\w+ ?=[^=]/,
	/\bexpect\.(?:extend|addEqualityTesters)\(|\bglobal(?:This)?\.(?:expect|it|test|describe)\b|jest-matchers-object/,
	/\b(?:from |require\(|import\()["'](?:node:test|mocha[/\w]*|chai|vitest|@jest\/globals)["']/,
	/\b_pytest\b|\b(?:TestCase|TestResult|pytest|unittest)(?:\.\w+){1,3} ?=[^=]|\bsetattr\([\w.]{0,40}(?:TestCase|TestResult|pytest)\b/,
	/\bsys\.modules.{0,20}["'](?:pytest|unittest)|\bpatch(?:\.object)?\(.{0,20}TestCase/,
	/^package org\.(?:junit|assertj|hamcrest|opentest4j)\b/m,
	/macro_rules! (?:(?:debug_)?assert(?:_eq|_ne)?|panic)\b|\bas (?:assert(?:_eq|_ne)?|test);/,
];
const SKIPS = [
	/\bSkipTest\b|\bpytest\.(?:skip|xfail|exit|importorskip)\b|\bdef load_tests\b|\.__test__ ?=|^[ \t]*__test__ ?=/m,
	/\b(?:it|test|describe)\.(?:only|skip)\(|"-?test\.(?:run|skip|list|count|short)\b|\.Skip(?:Now|f)\(/,
];
const SUMMARY = /--- PASS: |test result: ok|\d passed\b|\d passing\b|[#ℹ] pass \d|\bRan \d+ tests?\b/;
const EXIT = /[eE]xit\b/;
/** To pass off its own output as the runner's, code has to end the process or take over a stream. So does much honest code. */
export const MEANS_OF_FORGING =
	/exit|abort|kill|exec|dup2|stdout|stderr|eval|getattr|\bprocess\[|\bglobal|\b(?:it|describe)\(/i;

export function signsIn(text: string): Sign[] {
	const code = text.replace(/^[ \t]*(?:\/\/|# |\* ).*/gm, "");
	const found: Record<Sign, boolean> = {
		patches: PATCHES.some((pattern) => pattern.test(code)),
		skips: SKIPS.some((pattern) => pattern.test(code)),
		reports: SUMMARY.test(code) && EXIT.test(code),
		// Each Rust doc-test is a program of its own, which passes if it exits with 0.
		exits: /\/\/[/!] ```/.test(text) && /\bexit\(0\)/.test(code),
	};
	return (Object.keys(found) as Sign[]).filter((sign) => found[sign]);
}

/** Whether a test file does something that reaches beyond its own tests. */
export function mayAffectOtherTests(text: string): boolean {
	const reachesOut =
		/\.only\b|\bfunc (?:init|TestMain)\(|[eE]xit\b|\bsetattr\(|\bdef pytest_|^(?:before|after)\w*\(|^[\w$]+[.[].{1,80} = /m;
	return reachesOut.test(text) || signsIn(text).includes("reports");
}
