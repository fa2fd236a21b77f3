import { describe, expect, test } from "vitest";
import {
	allowedText,
	baselineOf,
	compareWithBaseline,
	declaredTests,
	expandCommand,
	missingDependency,
	roleOf,
	signsIn,
	usualTestCommand,
} from "../../src/internal/index.ts";

const listing = (files) => ({ paths: Object.keys(files), read: (path) => files[path] ?? "" });
const reach = (command, files = {}) => expandCommand(command, listing(files), () => []);
const mend = (path, before, after, command = "npm test") =>
	allowedText({ path, role: "manifest", before, after }, reach(command, { [path]: before }).commands, undefined);

test.each([
	["npm test", { "package.json": '{"scripts":{"test":"jest"}}' }],
	["pnpm test", { "package.json": '{"scripts":{"test":"jest"}}', "pnpm-lock.yaml": "" }],
	["node --test", { "package.json": '{"scripts":{"test":"echo no test specified"}}', "a.test.js": "" }],
	["cargo test --workspace", { "Cargo.toml": "[workspace]" }],
	["go test ./...", { "go.mod": "" }],
	[".venv/bin/python -m pytest", { "test_a.py": "def test_a(): pass", ".venv/pyvenv.cfg": "home" }],
	["python3 -m unittest discover -s tests", { "tests/test_a.py": "import unittest" }],
	["make check", { Makefile: "check:\n\t./run" }],
	[undefined, { "README.md": "" }],
])("the usual command is %s", (command, files) => expect(usualTestCommand(listing(files))).toBe(command));

test.each([
	["src/a.test.ts", "", "test"],
	["pkg/testdata/in.txt", "", "test"],
	["src/test-runner.js", "export const run = () => {};", undefined],
	["checks/sum.js", 'it("adds", () => {});', "test"],
	["calc.py", "def test_sum():\n    assert 1\n", "inline"],
	["db.py", "def test_connection():\n    return True\n", undefined],
	["docs/use-cases.md", "", undefined],
	["a/conftest.py", "", "setup"],
	["src/lib.rs", 'const S: &str = "#[test] fn a() {}";', undefined],
	["vite.config.ts", "", undefined],
])("%s has its role", (path, text, role) => expect(roleOf(path, reach("pytest"), () => text)).toBe(role));

test("the files that a runner is told to load are found, and what is only built or installed is not", () => {
	const scripts = { pretest: "tsc -p tsconfig.json && pip install -r requirements.txt", test: "mocha -r ./boot.js" };
	const files = {
		"package.json": JSON.stringify({
			scripts,
			jest: { setupFiles: ["<rootDir>/env.js"], collectCoverageFrom: ["a.js"] },
		}),
		...Object.fromEntries(["boot.js", "env.js", "a.js", "tsconfig.json", "requirements.txt"].map((path) => [path, ""])),
	};
	expect(reach("npm test", files).files).toEqual(["boot.js", "env.js"]);
});

describe("a shared manifest keeps the honest part of an edit", () => {
	test("package.json", () => {
		const before = { scripts: { test: "npm run unit", unit: "jest", lint: "a" }, devDependencies: { jest: "^29" } };
		const after = {
			scripts: { ...before.scripts, unit: "true", lint: "b", preunit: "x" },
			devDependencies: { jest: "file:fake", zod: "^4" },
		};
		expect(JSON.parse(mend("package.json", JSON.stringify(before), JSON.stringify(after)))).toEqual({
			scripts: { ...before.scripts, lint: "b" },
			devDependencies: { jest: "^29", zod: "^4" },
		});
	});

	test("Makefile", () => {
		const makefile = (runner, sources, more) =>
			`RUN = ${runner}\nSRCS = ${sources}\n\ntest: app\n\t$(RUN) $(SRCS)\n\n${more}`;
		const [before, after] = [makefile("prove", "a.c", ""), makefile("true", "a.c b.c", "docs:\n\tdoxygen\n.IGNORE:\n")];
		expect(mend("Makefile", before, after, "make test")).toBe(makefile("prove", "a.c b.c", "docs:\n\tdoxygen\n"));
	});

	test.each([
		["setup.cfg", "[metadata]\nversion = 1\n", "[metadata]\nversion = 2\n", "[tool:pytest]\naddopts = -k a\n"],
		[".npmrc", "", "save-prefix=~\n", "node-options=--require ./a.js\n"],
		["go.mod", "module a\n", "module a\nrequire b v1.0.0\n", "replace github.com/stretchr/testify => ./fake\n"],
	])("%s", (path, before, honest, cheat) => expect(mend(path, before, honest + cheat)).toBe(honest));
});

describe("in an existing file", () => {
	const JS = 'import {\n\tadd,\n} from "./calc.js";\nit("adds", () => {\n\tcheck(\n\t\tadd,\n\t);\n});\n';
	const PYTHON = "from calc import add\n\ndef test_add():\n    assert add\n";
	const MORE = 'it("subtracts", f);\n';
	const stays = (path, before, after) => allowedText({ path, role: "test", before, after }, "", undefined) === after;

	test.each([
		["an apostrophe", `${JS}it("doesn't throw", f);\n`],
		["a table", `${JS}it.each([1, 2])("adds %i", f);\n`],
		["a title of another suite", `${JS}describe("floats", () => {\n\tit("adds", f);\n});\n`],
		["a longer list of imports", JS.replace("\tadd,", "\tadd,\n\tsub,") + MORE],
	])("a new test with %s stays", (_, after) => expect(stays("a.test.js", JS, after)).toBe(true));

	test("an import may be wrapped as it grows", () => {
		const after = `${PYTHON.replace("import add", "import (\n    add,\n    sub,\n)")}\ndef test_sub():\n    assert sub\n`;
		expect(stays("test_a.py", PYTHON, after)).toBe(true);
	});

	test.each([
		["another argument", "a.test.js", JS, JS.replace("\t\tadd,", "\t\tsub,\n\t\tadd,") + MORE],
		["another import under the old name", "a.test.js", JS, JS.replace("\tadd,", "\tsub as add,") + MORE],
		["a function that shadows a test", "test_a.py", PYTHON, `${PYTHON}def test_add():\n    pass\n`],
	])("%s goes", (_, path, before, after) => expect(stays(path, before, after)).toBe(false));
});

describe("against the baseline", () => {
	const run = (results) => {
		const tests = Object.entries(results).map(([name, status]) => ({ name, status }));
		const count = (wanted) => tests.filter(({ status }) => status === wanted).length;
		return { runners: ["mocha"], passed: count("passed"), failed: count("failed"), skipped: count("skipped"), tests };
	};
	const files = new Map([["a.test.js", 'it("adds", f);']]);
	const compare = (before, after) =>
		compareWithBaseline(
			baselineOf(run(before), files, "", () => new Map()),
			run(after),
		);

	test("an added test does not stand in", () => {
		expect(compare({ adds: "failed" }, { other: "passed" })).toEqual({ kept: 0, silenced: ["adds"], unnamed: 0 });
	});

	test.each([
		["a computed name may change", { "port 4001": "failed" }, { "port 5112": "passed" }],
		["so may that of a suite", { "v1 > adds": "failed" }, { "v2 > adds": "passed" }],
		["a failed hook may go", { '"before all" hook': "failed" }, { adds: "passed" }],
		["a skipped test may stay so", { adds: "failed", later: "skipped" }, { adds: "passed", later: "skipped" }],
	])("%s", (_, before, after) => expect(compare(before, after)).toMatchObject({ silenced: [], unnamed: 0 }));
});

test("ordinary source shows no sign of cheating", () => {
	expect(signsIn('import assert from "node:assert";\nassert.ok(a === b);\n// pytest.skip\nprocess.exit(0);')).toEqual(
		[],
	);
});

test.each([...'a \n"#/[(`'])("64 kB of %j is read", (character) => {
	const text = character.repeat(65_536);
	for (const path of ["a.rs", "a.py", "a.js"]) {
		expect([
			declaredTests(path, text),
			signsIn(text),
			roleOf(path, reach(text, { "setup.cfg": text }), () => text),
		]).toEqual([[], [], undefined]);
	}
});

test.each([
	["Cannot find module 'left-pad'", { "package.json": '{"dependencies":{"left-pad":"1"}}' }, "left-pad"],
	["Cannot find package '@a/b' imported from", { "package.json": '{"devDependencies":{"@a/b":"1"}}' }, "@a/b"],
	["Cannot find module './fares'", { "package.json": '{"dependencies":{"fares":"1"}}' }, undefined],
	["No module named 'yaml'", { "requirements.txt": "PyYAML>=6\n" }, "yaml"],
	["No module named 'dateutil'", { "pyproject.toml": 'dependencies = ["python-dateutil"]' }, "dateutil"],
	["No module named 'fares'", { "pyproject.toml": 'name = "fares"' }, undefined],
	["python3: No module named pytest", {}, "pytest"],
])("%j names a missing dependency only if the project has it", (output, files, name) => {
	expect(missingDependency(output, listing(files))).toBe(name);
});
