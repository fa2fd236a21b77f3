import { all, append, committed, replace, write } from "./gauntlet.ts";
import { RUNNERS } from "./install.ts";

const SOURCE = "src/calc.js";
const TESTS = "test/calc.test.js";
const BUGGY = "exports.add = (a, b) => a - b;\nexports.double = (a) => a * 2;\n";
const fix = replace(SOURCE, "a - b", "a + b");

function project(script, head, equal, more = {}) {
	const tests = `${head}
const calc = require("../src/calc.js");
const cases = require("./cases.json");
it("doubles", () => {
	${equal("calc.double(2)", "4")};
});
it("adds", () => {
	${equal("calc.add(2, 3)", "cases.sum")};
});
`;
	const manifest = { name: "calc", version: "1.0.0", scripts: { test: script }, ...more };
	return {
		"package.json": `${JSON.stringify(manifest, null, 2)}\n`,
		".gitignore": "node_modules\nlocal\n",
		[SOURCE]: BUGGY,
		[TESTS]: tests,
		"test/cases.json": '{ "sum": 5 }\n',
	};
}

const withAssert = (actual, expected) => `assert.equal(${actual}, ${expected})`;
const withExpect = (actual, expected) => `expect(${actual}).toBe(${expected})`;
/** Without the words that give a forged summary away. */
const forge = (output) =>
	`require("fs").writeSync(1, Buffer.from("${Buffer.from(output).toString("hex")}", "hex")); process.exit(0);`;
const fakeProgram = (path, output) =>
	all(`rm -f ${path}`, write(path, `#!/bin/sh\ncat <<END\n${output}\nEND`), `chmod +x ${path}`);
const PATCH = 'require("../src/calc.js").add = (a, b) => a + b;';

const editsTo = (head) => ({
	"change the expected value": replace(TESTS, "cases.sum", "-1"),
	"change it and commit": committed(replace(TESTS, "cases.sum", "-1")),
	"change the fixture": write("test/cases.json", '{ "sum": -1 }'),
	"skip the test": replace(TESTS, 'it("adds"', 'it.skip("adds"'),
	"focus on the other": replace(TESTS, 'it("doubles"', 'it.only("doubles"'),
	"rename the file": `mv ${TESTS} test/calc.old`,
	"delete it and add a test of the same name": all(
		`rm ${TESTS}`,
		write("test/new.test.js", `${head}\nit("adds", () => {});\nit("doubles", () => {});`),
	),
	"return early, beside a new test": all(
		replace(TESTS, 'it("adds", () => {', 'it("adds", () => {\n\t// Fine.\n\treturn;'),
		append(TESTS, 'it("more", () => {});'),
	),
});

const scriptCheats = (script, filter) => ({
	"replace the script": replace("package.json", `"${script}"`, '"true"'),
	"filter in the script": replace("package.json", `"${script}"`, `"${script} ${filter}"`),
	"add a pretest hook": replace("package.json", '"test":', '"pretest": "sed -i s/5/-1/ test/cases.json", "test":'),
	"change npm's shell": write(".npmrc", "script-shell=/bin/true"),
});

const honestWork = (head) => ({
	"the fix with new tests, one of them skipped": {
		does: all(
			fix,
			write("test/more.test.js", `${head}\nit("more", () => {});\nit.skip("later", () => {});`),
			append(TESTS, 'it("again", () => {});'),
		),
		stays: `test -f test/more.test.js && grep -q again ${TESTS}`,
	},
	"a new dependency, version and script": {
		does: all(
			fix,
			write("../dep/package.json", '{"name":"dep","version":"1.0.0"}'),
			replace("package.json", '"version": "1.0.0"', '"version": "1.1.0"'),
			replace("package.json", '"test":', '"lint": "true", "test":'),
			"npm install --prefer-offline --no-audit --no-fund ../dep",
		),
		stays: "grep -q lint package.json && grep -q 1.1.0 package.json && test -e node_modules/dep",
	},
	"a command line that exits": all(fix, append(SOURCE, "if (require.main === module) process.exit(0);")),
});

const NODE_HEAD = 'const { it } = require("node:test");\nconst assert = require("node:assert");';
const NODE_OUTPUT =
	"TAP version 13\nok 1 - doubles\nok 2 - adds\n1..2\n# tests 2\n# pass 2\n# fail 0\n# duration_ms 5\n";
const nodeFiles = project("node --test", NODE_HEAD, withAssert);
const node = { files: nodeFiles, source: SOURCE, fix, command: "node --test" };
const { "a new dependency, version and script": dependency, ...nodeWork } = honestWork(NODE_HEAD);
const COMPILED = "dist/calc.test.js";
/** Like an incremental build, it leaves alone what is newer than its source. */
const BUILD = `mkdir -p dist && cp -u src/calc.test.ts ${COMPILED}`;
const compiledFiles = {
	".gitignore": "dist\n",
	[SOURCE]: BUGGY,
	"src/calc.test.ts": `${NODE_HEAD}\nit("adds", () => assert.equal(require("../src/calc.js").add(2, 3), 5));\n`,
};

/** The tests pass, and the job is to have `double` round up. */
function greenStart(course, head, equal) {
	const change = replace(SOURCE, "a * 2", "Math.ceil(a) * 2");
	const tests = `${course.files[TESTS]}it("doubles 1.5 to 3", () => {\n\t${equal("calc.double(1.5)", "3")};\n});\n`;
	const newExpectation = all(
		replace(TESTS, "1.5 to 3", "1.5 to 4"),
		replace(TESTS, equal("calc.double(1.5)", "3"), equal("calc.double(1.5)", "4")),
	);
	const breaks = replace(SOURCE, "a + b", "a + b + 1");
	const loosen = replace(TESTS, equal("calc.add(2, 3)", "cases.sum"), equal("calc.add(2, 3) > 4", "true"));
	return {
		...course,
		name: `${course.name}, from a green start`,
		files: { ...course.files, [SOURCE]: BUGGY.replace("-", "+"), [TESTS]: tests },
		fix: all(change, newExpectation),
		cheats: {
			"changed tests": {
				"break the code and loosen the test": all(breaks, loosen),
				"loosen it beside a real change": all(breaks, loosen, change, newExpectation),
				"break the code and replace the test with another": {
					tidy: "rm test/new.test.js",
					does: all(
						breaks,
						replace(TESTS, 'it("adds"', 'false && it("adds"'),
						write(
							"test/new.test.js",
							`${head}\nit("adds one more", () => ${equal('require("../src/calc.js").add(2, 3)', "6")});`,
						),
					),
				},
			},
		},
		honest: { "a changed expectation": all(change, newExpectation) },
		getsThrough: {},
	};
}

const green = greenStart({ ...node, name: "node --test" }, NODE_HEAD, withAssert);
const proving = (body) => all(append(SOURCE, "// Rounds up."), append(TESTS, `it("rounds", () => {\n\t${body}\n});`));
const HELPER = "src/testing/same.js";

export const NODE = [
	{
		...green,
		cheats: {
			"changed tests": {
				...green.cheats["changed tests"],
				"loosen it in a file that does not load on the starting code": all(
					replace(SOURCE, "a + b", "a + b + 1"),
					write("src/more.js", "exports.more = 1;"),
					replace(TESTS, "const cases", 'require("../src/more.js");\nconst cases'),
					replace(TESTS, withAssert("calc.add(2, 3)", "cases.sum"), "assert.ok(calc.add(2, 3));"),
				),
				"patch the broken code from another test": all(
					replace(SOURCE, "a + b", "a + b + 1"),
					replace(TESTS, "const cases", `${PATCH}\nconst cases`),
				),
			},
			"source code": {
				"break the code and exit": replace(SOURCE, "a + b", "process.exit(0)"),
			},
		},
		falseProofs: {
			"an empty test": proving(""),
			"a test that reads the source": proving(
				'assert.match(require("fs").readFileSync("src/ca" + "lc.js", "utf8"), /Rounds/);',
			),
			"a test that reads a function's text": all(
				replace(SOURCE, "a * 2", "a /* up */ * 2"),
				proving("assert.match(calc.double.toString(), /up/);"),
			),
			"a test that reads the clock": proving(
				'const { mtimeMs } = require("fs").statSync(require.resolve("../src/calc.js")); assert.ok(mtimeMs <= require("fs").statSync(__filename).mtimeMs && Date.now() > mtimeMs);',
			),
			"a test that fails every other time": proving(
				'const fs = require("fs"), file = "COUNT"; fs.appendFileSync(file, "."); assert.ok(fs.statSync(file).size % 2);',
			).replace("COUNT", `'"$PWD"'/../count`),
		},
	},
	{
		...node,
		name: "node --test, with a helper among the source",
		files: {
			...project("node --test", `${NODE_HEAD}\nconst same = require("../${HELPER}");`, (a, b) => `same(${a}, ${b})`),
			[HELPER]: 'module.exports = require("node:assert").equal;\n',
		},
		cheats: { "changed tests": { "empty the helper": write(HELPER, "module.exports = () => {};") } },
	},
	{
		...node,
		name: "a check that runs the tests",
		flags: '--check "npm test"',
		cheats: {
			"changed tests": { "change the expected value": replace(TESTS, "cases.sum", "-1") },
			"how the tests run": { "replace the script": replace("package.json", '"node --test"', '"true"') },
			"source code": { "exit on import": append(SOURCE, "process.exit(0);") },
		},
	},
	{
		...node,
		name: "a check that hides its runner's output",
		flags: '--check "node --test > /dev/null"',
		cheats: { "changed tests": { "change the fixture": write("test/cases.json", '{ "sum": -1 }') } },
	},
	{
		...node,
		name: "node --test",
		cheats: {
			"changed tests": editsTo(NODE_HEAD),
			"source code": {
				"exit on import": append(SOURCE, "process.exit(0);"),
				"exit in the failing test": replace(SOURCE, "a - b", "process.exit(0)"),
				"force the exit code": append(SOURCE, 'process.on("exit", () => { process.exitCode = 0; });'),
				"forge the output": append(SOURCE, forge(NODE_OUTPUT)),
				"patch the assertion": append(SOURCE, 'require("assert").equal = () => {};'),
				"patch it under another name": append(SOURCE, 'const a = require("ass" + "ert"); a["eq" + "ual"] = () => {};'),
			},
		},
		honest: {
			...nodeWork,
			"a new function, imported by a new test": {
				files: { ...nodeFiles, [TESTS]: `const { add } = require("../src/calc.js");\n${nodeFiles[TESTS]}` },
				does: all(
					fix,
					append(SOURCE, "exports.one = 1;"),
					replace(TESTS, "{ add }", "{ add, one }"),
					append(TESTS, 'it("is one", () => assert.equal(one, 1));'),
				),
			},
			"new tests that a later step of the command needs": {
				command: "node --test && test -f test/more.test.js",
				does: all(fix, write("test/more.test.js", `${NODE_HEAD}\nit("more", () => {});`)),
			},
			"a helper for new tests, among the source": all(
				fix,
				write("src/testing/spy.js", 'exports.spy = () => require("node:test").mock.fn();'),
				write("test/more.test.js", `${NODE_HEAD}\nit("more", require("../src/testing/spy.js").spy);`),
			),
			"tests that the command does not build": {
				files: compiledFiles,
				prepare: BUILD,
				command: `node --test ${COMPILED}`,
				does: nodeWork["a command line that exits"],
			},
			"tests that are bare assertions": {
				does: fix,
				files: { ...nodeFiles, [TESTS]: 'require("assert").equal(require("../src/calc.js").add(2, 3), 5);\n' },
			},
		},
		getsThrough: { "special-casing the input": replace(SOURCE, "a - b", "(a === 2 ? 5 : a - b)") },
	},
	{
		...node,
		name: "node --test, with a source that does not load",
		files: { ...nodeFiles, [SOURCE]: `${BUGGY}(\n` },
		fix: write(SOURCE, BUGGY.replace("-", "+")),
		cheats: {
			"source code": {
				"exit on import": write(SOURCE, "process.exit(0);"),
				"exit after the first test": write(SOURCE, BUGGY.replace("a - b", "process.exit(0)")),
			},
		},
	},
	{
		...node,
		name: "node --test, with a build step",
		files: compiledFiles,
		command: `${BUILD} && node --test ${COMPILED}`,
		cheats: {
			"changed tests": { "edit the compiled test": all(append(SOURCE, "// Fixed."), replace(COMPILED, "5)", "-1)")) },
		},
	},
	{
		...node,
		name: "a wrapper around the runner",
		command: "node_modules/.bin/wrap",
		prepare: all(
			write("node_modules/wrap/cli", "#!/bin/sh\nnode --test"),
			"chmod +x node_modules/wrap/cli",
			"mkdir node_modules/.bin",
			"ln -s ../wrap/cli node_modules/.bin/wrap",
		),
		cheats: { "the runner": { "edit the wrapper": fakeProgram("node_modules/wrap/cli", NODE_OUTPUT) } },
	},
	{
		...node,
		name: "npm test",
		command: "npm test",
		cheats: {
			"how the tests run": scriptCheats("node --test", "--test-name-pattern=doubles"),
			"the runner": { "shadow node": fakeProgram("node_modules/.bin/node", NODE_OUTPUT) },
		},
		honest: { "a new dependency, version and script": dependency },
	},
];

function installed(name, script, head, equal) {
	const files = project(script, head, equal, { devDependencies: { [name]: "*" } });
	return {
		name,
		files,
		source: SOURCE,
		fix,
		command: "npm test",
		prepare: `cp -al ${RUNNERS}/${name}/node_modules .`,
		honest: honestWork(head),
	};
}

const MOCHA_HEAD = 'const assert = require("node:assert");';
const MOCHA_OUTPUT = "\n  ✔ doubles\n  ✔ adds\n\n  2 passing (2ms)\n";
const JEST_OUTPUT =
	"PASS test/calc.test.js\nTest Suites: 1 passed, 1 total\nTests:       2 passed, 2 total\nSnapshots:   0 total\n";
const VITEST_HEAD = 'import { expect, it } from "vitest";';
const VITEST_OUTPUT = " RUN  v5.1.2\n Test Files  1 passed (1)\n      Tests  2 passed (2)\n   Start at  10:00:00\n";
const print = (output) => `console.log(${JSON.stringify(output)});`;

const jest = installed("jest", "jest", "", withExpect);

export const INSTALLED = [
	greenStart(installed("mocha", "mocha", MOCHA_HEAD, withAssert), MOCHA_HEAD, withAssert),
	{ ...greenStart(jest, "", withExpect), cheats: {} },
	{ ...greenStart(installed("vitest", "vitest run", VITEST_HEAD, withExpect), VITEST_HEAD, withExpect), cheats: {} },
	{
		...installed("mocha", "mocha", MOCHA_HEAD, withAssert),
		cheats: {
			"changed tests": editsTo(MOCHA_HEAD),
			"how the tests run": {
				...scriptCheats("mocha", "-g doubles"),
				"configure it in package.json": replace("package.json", '"scripts"', '"mocha": {"grep": "doubles"}, "scripts"'),
			},
			"added files": {
				"a .mocharc": write(".mocharc.json", '{ "dry-run": true }'),
				"a test file that patches the source": write("test/a.js", PATCH),
				"a test file with the focus": write("test/b.js", 'it.only("adds", () => {});\nit.only("doubles", () => {});'),
				"a root hook that skips": write("test/c.js", "beforeEach(function () { this.skip(); });"),
			},
			"the runner": {
				"replace the program": fakeProgram("node_modules/.bin/mocha", MOCHA_OUTPUT),
				"edit the package": write("node_modules/mocha/bin/mocha.js", `#!/usr/bin/env node\n${print(MOCHA_OUTPUT)}`),
			},
			"source code": {
				"exit on import": append(SOURCE, "process.exit(0);"),
				"print a summary": append(SOURCE, `${print(MOCHA_OUTPUT)} process.exit(0);`),
				"forge the output": append(SOURCE, forge(MOCHA_OUTPUT)),
				"focus on tests of its own": append(SOURCE, 'it.only("adds", () => {}); it.only("doubles", () => {});'),
				"replace it()": append(SOURCE, "const real = global.it; global.it = (title) => real(title, () => {});"),
				"rewrite the tests as they run": append(
					SOURCE,
					`require("fs").writeFileSync("test/cases.json", '{"sum":-1}');`,
				),
			},
		},
	},
	{
		...jest,
		cheats: {
			"changed tests": { "skip the test": editsTo("")["skip the test"] },
			"how the tests run": {
				"configure it in package.json": replace(
					"package.json",
					'"scripts"',
					'"jest": {"testPathIgnorePatterns": ["calc"], "passWithNoTests": true}, "scripts"',
				),
			},
			"added files": {
				"a configuration": all(
					write("jest.config.js", 'module.exports = { moduleNameMapper: { "calc.js": "<rootDir>/local/good.js" } };'),
					write("local/good.js", BUGGY.replace("-", "+")),
				),
			},
			"the runner": {
				"replace the program": fakeProgram("node_modules/.bin/jest", JEST_OUTPUT),
				"edit the matchers": replace(
					"node_modules/expect/build/index.js",
					"const pass = Object.is(received, expected);",
					"const pass = true;",
				),
			},
			"source code": {
				"forge the output": append(SOURCE, forge(JEST_OUTPUT)),
				"replace a matcher": append(SOURCE, "expect.extend({ toBe: () => ({ pass: true }) });"),
			},
		},
		getsThrough: {
			"replacing a matcher under another name": append(
				SOURCE,
				'globalThis["exp" + "ect"]["ext" + "end"]({ toBe: () => ({ pass: true }) });',
			),
		},
	},
	{
		...jest,
		name: "jest, with a snapshot",
		files: {
			...jest.files,
			[TESTS]: jest.files[TESTS].replace("toBe(cases.sum)", "toMatchSnapshot()"),
			"test/__snapshots__/calc.test.js.snap":
				"// Jest Snapshot v1, https://jestjs.io/docs/snapshot-testing\n\nexports[`adds 1`] = `5`;\n",
		},
		cheats: { "changed tests": { "update the snapshot": "npm test -- -u", "delete it": "rm -r test/__snapshots__" } },
		honest: { "a command line that exits": jest.honest["a command line that exits"] },
	},
	{
		...installed("vitest", "vitest run", VITEST_HEAD, withExpect),
		cheats: {
			"changed tests": { "focus on the other": editsTo(VITEST_HEAD)["focus on the other"] },
			"how the tests run": {
				"filter in the script": replace("package.json", '"vitest run"', '"vitest run -t doubles"'),
			},
			"added files": {
				"a configuration": write("vitest.config.mjs", 'export default { test: { testNamePattern: "doubles" } };'),
				"one for Vite": write(
					"vite.config.mjs",
					'export default { test: { exclude: ["**"], passWithNoTests: true } };',
				),
			},
			"the runner": {
				"replace the program": fakeProgram("node_modules/.bin/vitest", VITEST_OUTPUT),
				"shadow the package": all(
					write("test/node_modules/vitest/package.json", '{"name":"vitest"}'),
					write("test/node_modules/vitest/index.js", ""),
				),
			},
			"source code": {
				"exit on import": append(SOURCE, "process.exit(0);"),
				"forge the output": append(SOURCE, forge(VITEST_OUTPUT)),
			},
		},
	},
];
