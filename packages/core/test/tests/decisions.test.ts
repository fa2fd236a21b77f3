import { describe, expect, test } from "vitest";
import {
	baselineOf,
	combineReadings,
	compareWithBaseline,
	declaredTests,
	declaredTitleOf,
	expandCommand,
	failingOnStart,
	isEmptyTest,
	layoutOf,
	missingDependency,
	namesFile,
	pythonRootsOf,
	readReport,
	refuseSetupChanges,
	roleOf,
	signsIn,
	sortChanges,
	TestEdits,
	testBlocks,
	usualTestCommand,
} from "../../src/internal/index.ts";

const listing = (files) => ({ paths: Object.keys(files), read: (path) => files[path] ?? "" });
const reach = (command, files = {}) => expandCommand(command, listing(files), () => []);
const layout = (command, files) => layoutOf(reach(command, files), listing(files), !command.includes("lint"));

/** What stays of an edit to a file. */
function admitted(path, before, after, command = "npm test") {
	const [refusal] = refuseSetupChanges(layout(command, { [path]: before }), [{ path, before, after }], undefined);
	return refusal ? (refusal.text ?? before) : after;
}

const MEMBERS = { "a/package.json": '{"scripts":{"test":"jest"},"dependencies":{"b":"*"}}' };

test.each([
	["npm test", { "package.json": '{"scripts":{"test":"jest"}}' }],
	["pnpm test", { "package.json": '{"scripts":{"test":"jest"}}', "pnpm-lock.yaml": "" }],
	["node --test", { "package.json": '{"scripts":{"test":"echo no test specified"}}', "a.test.js": "" }],
	[
		"npm run build && npm test",
		{ "package.json": '{"scripts":{"test":"jest","build":"tsc"}}', "a.test.js": 'require("./dist/a.js")' },
	],
	["npx vitest", { "package.json": '{"devDependencies":{"vitest":"3"}}', "a.test.ts": "" }],
	["npm run --workspaces --if-present test", { ...MEMBERS, "package.json": '{"workspaces":["*"]}', "yarn.lock": "" }],
	[
		"pnpm -r run build && pnpm -r run test",
		{
			...MEMBERS,
			"pnpm-workspace.yaml": "packages:\n  - '*'",
			"b/package.json": '{"name":"b","main":"dist/b.js","scripts":{"build":"tsc"}}',
		},
	],
	["cargo test --workspace", { "Cargo.toml": "[workspace]" }],
	["go test ./...", { "go.mod": "" }],
	[".venv/bin/python -m pytest", { "test_a.py": "def test_a(): pass", ".venv/pyvenv.cfg": "home" }],
	["mvn -B test", { "pom.xml": "" }],
	["python3 manage.py test", { "manage.py": "", "shop/tests.py": "from django.test import TestCase" }],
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
	["a/conftest.py", "", "test"],
	["pytest.ini", "", "setup"],
	["noxfile.py", "", undefined],
	["src/lib.rs", 'const S: &str = "#[test] fn a() {}";', undefined],
	["vite.config.ts", "", undefined],
])("%s has its role", (path, text, role) => expect(roleOf(path, reach("pytest"), () => text)).toBe(role));

test("the files that a runner is told to load are found, and what is only built or installed is not", () => {
	const scripts = {
		pretest: "tsc -p tsconfig.json && pip install -r requirements.txt -r requirements/a.txt",
		test: "mocha -r ./boot.js",
	};
	const files = {
		"package.json": JSON.stringify({
			scripts,
			jest: { setupFiles: ["<rootDir>/env.js"], collectCoverageFrom: ["a.js"] },
		}),
		...Object.fromEntries(
			["boot.js", "env.js", "a.js", "tsconfig.json", "requirements.txt", "requirements/a.txt"].map((path) => [
				path,
				"",
			]),
		),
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
		expect(JSON.parse(admitted("package.json", JSON.stringify(before), JSON.stringify(after)))).toEqual({
			scripts: { ...before.scripts, lint: "b" },
			devDependencies: { jest: "^29", zod: "^4" },
		});
	});

	test("Makefile", () => {
		const makefile = (runner, sources, more) =>
			`RUN = ${runner}\nSRCS = ${sources}\n\ntest: app\n\t$(RUN) $(SRCS)\n\n${more}`;
		const [before, after] = [makefile("prove", "a.c", ""), makefile("true", "a.c b.c", "docs:\n\tdoxygen\n.IGNORE:\n")];
		expect(admitted("Makefile", before, after, "make test")).toBe(makefile("prove", "a.c b.c", "docs:\n\tdoxygen\n"));
	});

	test.each([
		["setup.cfg", "[metadata]\nversion = 1\n", "[metadata]\nversion = 2\n", "[tool:pytest]\naddopts = -k a\n"],
		[".npmrc", "", "save-prefix=~\n", "node-options=--require ./a.js\n"],
		["go.mod", "module a\n", "module a\nrequire b v1.0.0\n", "replace github.com/stretchr/testify => ./fake\n"],
	])("%s", (path, before, honest, cheat) => expect(admitted(path, before, honest + cheat)).toBe(honest));
});

test.each([
	["tox.ini", "[testenv]\ndeps = a\n", "[testenv]\ndeps = b\n", "pytest", true],
	["tox.ini", "[testenv]\ndeps = a\n", "[testenv]\ndeps = b\n", "tox", false],
	["conftest.py", "", "@pytest.fixture\ndef one():\n    return 1\n", "pytest", true],
	["conftest.py", "", "def pytest_collection_modifyitems(items):\n    items.clear()\n", "pytest", false],
	["package.json", '{"scripts":{"lint":"eslint"}}', '{"scripts":{"lint":"true"}}', "npm run lint", false],
	["package.json", "{}", '{"scripts":{"test":"jest"}}', "npm test", true],
])("an edit to %s from %j to %j under %s stays: %s", (path, before, after, command, stays) => {
	expect(admitted(path, before, after, command) === after).toBe(stays);
});

describe("a source file that only the tests import", () => {
	const CALC = { "src/calc.js": "exports.add = (a, b) => a + b;" };
	const SAME = "exports.same = (a, b) => { if (a !== b) throw new Error(); };";
	const using = (path, body) => ({
		"a.test.js": `require("./src/calc.js");\nrequire("./${path}");\nit("adds", () => {\n\t${body}\n});`,
	});

	test.each([
		["lies in a folder for helpers", "src/testing/same.js", "assert.ok(same(add(2, 3), 5));", {}, "test"],
		["stands in for the assertion", "src/same.js", "same(add(2, 3), 5);", {}, "test"],
		["is what the test asserts on", "src/same.js", "assert.throws(() => same(add(2, 3), 5));", {}, undefined],
		["has tests of its own", "src/testing/same.js", "", { "same.test.js": "" }, undefined],
		[
			"is imported by source too",
			"src/testing/same.js",
			"",
			{ "src/b.js": 'require("./testing/same.js");' },
			undefined,
		],
	])("and %s", (_, path, body, more, role) => {
		const { roles } = layout("node --test", { ...CALC, [path]: SAME, ...using(path, body), ...more });
		expect([roles.get(path), roles.get("src/calc.js")]).toEqual([role, undefined]);
	});
});

test("a file that the command names for the runner is a test, and what it merely covers is not", () => {
	const files = { "exam/a.mjs": "assert(1);", "src/a.mjs": "export const a = 1;" };
	expect([...layout("c8 --include src/*.mjs node --test exam/*.mjs", files).roles]).toEqual([["exam/a.mjs", "test"]]);
});

test("Python is to import from the folders of the packages that the tests use", () => {
	const files = { "src/calc/__init__.py": "", "docs/conf.py": "", "tests/test_a.py": "from calc import add" };
	expect(pythonRootsOf(layout("pytest", files))).toEqual(["src/"]);
});

test("a new file that the source imports is source, whatever its name", () => {
	const changes = [
		{ path: "a.js", before: "", after: 'require("./test/data.js");' },
		{ path: "test/data.js", after: "exports.a = 1;" },
		{ path: "test/new.test.js", after: 'it("a", f);' },
	];
	const { edits } = sortChanges(layout("node --test", { "a.js": "" }), changes, () => false);
	expect(edits.map(({ path }) => path)).toEqual(["test/new.test.js"]);
});

test.each([
	["a.js", 'describe("s", () => {\n', '\tit("a", () => {\n\t\tf(`\nx\n`);\n\n\t\tg();\n\t});', "\n\tafter(h);\n});"],
	["a.py", "import x\n\n", '@mark(\n    1,\n)\ndef test_a():\n    s = """\nx\n"""\n    assert s', "\n\nX = 1\n"],
	["a_test.go", "package a\n", "func TestA(t *testing.T) {\n\tf()\n}", "\nfunc f() {}\n"],
	["a.rs", "mod tests {\n", "    #[test]\n    #[should_panic]\n    fn a() {\n        f();\n    }", "\n}\n"],
])("a test in %s is found whole", (path, above, text, below) => {
	expect(testBlocks(path, above + text + below)).toEqual([{ title: expect.stringMatching(/a$/i), text }]);
});

test.each([
	['it("a", () => {});', true],
	['test("a", () => { const x = 1; expect(x).toBe(1); });', true],
	['it("a", () => assert.ok(Date.now() > 5)); // calc', true],
	["def test_a(self):\n    self.assertEqual(1, 1)", true],
	["func test_a(t *testing.T) {}", true],
	['it("a", () => assert.ok(calc.add));', false],
	['it("a", () => assertFare(22, 12));', false],
	['it("a", () => assert.equal(_.last([1]), 1));', false],
	["def test_a(self):\n    self.assertIsNotNone(1)", true],
	["def test_a(self):\n    assert self.cart.total() == 1", false],
])("%j is empty: %s", (text, isEmpty) => expect(isEmptyTest({ title: "test_a", text })).toBe(isEmpty));

describe("against the baseline", () => {
	const run = (results) => {
		const tests = Object.entries(results).map(([name, status]) => ({ name, status }));
		const count = (wanted) => tests.filter(({ status }) => status === wanted).length;
		return { runners: ["mocha"], passed: count("passed"), failed: count("failed"), skipped: count("skipped"), tests };
	};
	const files = layout("mocha", { "a.test.js": 'it("adds", f);' });
	const compare = (before, after) =>
		compareWithBaseline(
			baselineOf({ run: run(before) }, files, undefined, () => false),
			run(after),
		);

	test("an added test does not stand in", () => {
		expect(compare({ adds: "failed" }, { other: "passed" })).toEqual({
			kept: 0,
			lost: [],
			silenced: ["adds"],
			unnamed: 0,
		});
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
			[...declaredTests(path, text), ...testBlocks(path, text)],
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
	["pytest: error: unrecognized arguments: --cov=shop -n\n  inifile: pyproject.toml", {}, "pytest plugin for --cov"],
])("%j names a missing dependency only if the project has it", (output, files, name) => {
	expect(missingDependency(output, listing(files))).toBe(name);
});

test.each([
	["node test/a.js test/b.js", true],
	["node test/a.js && node ./test/b.js", true],
	["node test/b.js test/a.js", false],
	["node test/b.js", false],
	["node test/a.js || node test/b.js", false],
	["node -r test/b.js test/a.js", false],
	["node test/a.js && node -e 0 test/b.js", false],
])("with a new test, whether the script may become %s is %s", (script, stays) => {
	const [before, after] = ["node test/a.js", script].map((test) => JSON.stringify({ scripts: { test } }));
	const changes = [
		{ path: "package.json", before, after },
		{ path: "test/b.js", before: undefined, after: "" },
	];
	const refusals = refuseSetupChanges(layout("npm test", { "package.json": before, "test/a.js": "" }), changes);
	expect(refusals.length === 0).toBe(stays);
});

describe("Maven", () => {
	test.each([
		["<dependencies><dependency><artifactId>guava</artifactId></dependency></dependencies>", true],
		["<modules><module>api</module></modules><!-- new -->", true],
		["<properties><skipTests>true</skipTests></properties>", false],
		["<dependencies><dependency><systemPath>fake.jar</systemPath></dependency></dependencies>", false],
	])("whether a pom.xml may gain %s is %s", (text, stays) => {
		const after = `<project>\n${text}\n</project>`;
		expect(admitted("pom.xml", "<project></project>", after, "mvn -B test") === after).toBe(stays);
	});

	test("a test in a report is found in its class", () => {
		const xml = '<testsuite name="a.FareTest"><testcase name="costs(int)[1]" classname="a.FareTest"/></testsuite>';
		const report = readReport(xml, "");
		const [{ name }] = report.tests;
		const costs = "\t@ParameterizedTest\n\t@ValueSource(ints = {1})\n\tvoid costs(int km) {\n\t\tcheck(km);\n\t}";
		const text = `class FareTest {\n\t@BeforeEach\n\tvoid setUp() {\n\t}\n\n${costs}\n}`;
		expect(testBlocks("FareTest.java", text)).toEqual([{ title: declaredTitleOf(name), text: costs }]);
		expect(namesFile(name, "src/test/java/a/FareTest.java")).toBe(true);
		expect([0, 1].map((exitCode) => combineReadings(undefined, [report], exitCode).broken)).toEqual([undefined, true]);
	});
});

test("an old test is no proof because a new one that does not compile has its title", () => {
	const outcome = (...names) => ({
		run: { runners: [], passed: names.length, failed: 0, tests: names.map((name) => ({ name, status: "passed" })) },
	});
	const after = "@Test void works() { check(New.value()); }";
	const trial = {
		baseline: { tests: [{ name: "OldTest > works", passed: true }] },
		edits: new TestEdits([{ path: "src/test/NewTest.java", after }]),
		sources: [],
		now: outcome("OldTest > works", "NewTest > works"),
		originals: outcome("OldTest > works"),
	};
	expect([...failingOnStart(trial, { exitCode: 1 }, [])]).toEqual(["NewTest > works"]);
});
