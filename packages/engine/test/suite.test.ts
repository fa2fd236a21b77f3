import { readFileSync } from "node:fs";
import { digestOf } from "@pi-tireless/workspace";
import { describe, expect, test } from "vitest";
import { all, append, committed, replace, write } from "./gauntlet/gauntlet.ts";
import { batch, start } from "./harness/index.ts";

const HEAD =
	'const { it } = require("node:test");\nconst assert = require("node:assert");\nconst calc = require("../calc.js");\n';
const check = (name, expected) => `it("${name}", () => assert.equal(calc.${name}, ${expected}));\n`;
const FILES = {
	"calc.js": "exports.one = 1;\nexports.two = 0;\nexports.three = 0;\n",
	"test/calc.test.js": HEAD + check("one", 1) + check("two", 2) + check("three", 3),
};
const TESTS = '--tests "echo >> ../runs; node --test" --until-done';
const FIX_TWO = replace("calc.js", "two = 0", "two = 2");
const FIX = write("calc.js", "exports.one = 1;\nexports.two = 2;\nexports.three = 3;");

/** A loop whose model runs these commands, one in each iteration. */
function working(commands, options = {}) {
	const script = (request) => batch(request, commands[request.iteration - 1] ?? "true");
	return start({ files: FILES, git: true, script, ...options });
}

async function loop(run, line) {
	await run.type(line);
	return run.finished();
}

const scores = (run) => run.log().flatMap(({ score }) => score ?? []);

test("the score counts passing tests, and the prompt shows what fails and what has newly broken", async () => {
	const run = await working([FIX_TWO, replace("calc.js", "one = 1", "one = 7"), FIX]);
	expect(await loop(run, `start Fix ${TESTS}`)).toBe(0);
	expect(scores(run)).toEqual([1, 2, 1, 3]);
	expect(run.prompts()[1]).toMatch(/Tests: 2 passed, 1 failed\.\nFAIL three\n.*0 == 3/);
	expect(run.prompts()[2]).toMatch(/NEWLY BROKEN one\n.*7 == 1.*\nFAIL three/);
});

test("a TAP test that passes only some of its assertions is named once, and is not newly broken", async () => {
	const tap =
		"TAP version 13\n# splits\nok 1 no error\nnot ok 2 equal\nnot ok 3 equal\n\n1..3\n# tests 3\n# pass  1\n# fail  2\n";
	const run = await working(["echo >> calc.js"], { files: { "calc.js": "", tap } });
	await loop(run, 'start Fix --tests "cat tap; false" --max 2');
	expect(run.prompts().map((prompt) => prompt.match(/^(?:FAIL|NEWLY BROKEN) .*/gm))).toEqual([
		["FAIL splits"],
		["FAIL splits"],
	]);
});

test("the suite runs again only when a file has changed", async () => {
	const run = await working([FIX, "ls", "touch calc.js; echo notes > PROGRESS.md"]);
	await loop(run, 'start Fix --tests "echo run >> ../runs; node --test" --max 1');
	const runs = run.read("../runs");
	await loop(run, "resume --max 3");
	expect(run.read("../runs")).toBe(`${runs}run\n`);
});

describe("a failure by chance", () => {
	/** The test fails in the run that finds the file `../unlucky`. */
	const FLAKY = `${HEAD}it("is lucky", () => assert.throws(() => require("fs").rmSync(process.env.UNLUCKY)));`;
	const flaky = (run) => `--tests "UNLUCKY=${run.root}/unlucky node --test" --until-done --max 2`;

	test("is not the verdict of the next iteration", async () => {
		const run = await working([all(FIX, "touch ../unlucky")], { files: { ...FILES, "test/luck.test.js": FLAKY } });
		expect([await loop(run, `start Fix ${flaky(run)}`), scores(run)]).toEqual([0, [2, 3, 4]]);
	});

	test.each(["--tests", "--check"])("at the start does not make any change a fix under %s", async (flag) => {
		const run = await working(["echo >> calc.js"], { files: { "calc.js": "", "test/luck.test.js": FLAKY } });
		run.write("../unlucky", "");
		expect(await loop(run, `start Fix ${flaky(run).replace("--tests", flag)}`)).toBe(2);
	});

	test("that repeats does not let --check verify a model that changes nothing", async () => {
		const files = { "calc.js": "", "test/luck.test.js": FLAKY.replace("rmSync", "statSync") };
		const run = await working(["rm ../unlucky"], { files });
		run.write("../unlucky", "");
		expect(await loop(run, `start Fix ${flaky(run).replace("--tests", "--check")}`)).toBe(2);
	});
});

test.each(["--tests", "--check"])("127 failures in mocha are failures to %s, and no missing command", async (flag) => {
	const files = { "mocha.sh": "printf '\\n  0 passing (1ms)\\n  127 failing\\n'; exit 127" };
	const run = await working([], { files });
	await loop(run, `start Fix ${flag} "sh mocha.sh" --max 1`);
	expect(run.log("baseline")).toMatchObject([{ verdict: "fail" }]);
});

test("a run in its own clone is refused if its tests read a build that the command does not make", async () => {
	const files = {
		".gitignore": "dist\n",
		"calc.js": "exports.one = 1;\n",
		"test/calc.test.js": HEAD.replace("../", "../dist/") + check("one", 1),
	};
	const run = await working([], { files, clone: { setUp: "mkdir -p dist && cp calc.js dist" } });
	expect(await loop(run, 'start Fix --tests "node --test" --max 1')).toBe(1);
	expect(run.messages.join()).toMatch(/same result when every source file is broken.*Put the build/);
	expect(await loop(run, 'start Fix --tests "cp calc.js dist && node --test" --max 1')).toBe(0);
});

test("what is undone is kept, and the model and the user are told why", async () => {
	const run = await working([committed(replace("test/calc.test.js", "two, 2", "two, 0")), FIX]);
	await loop(run, `start Fix ${TESTS}`);
	expect(run.shell("cat .pi-loop-rejected/*/test/calc.test.js.rejected")).toContain("two, 0");
	expect(run.prompts()[1]).toMatch(
		/undone\. .* put back in test\/calc\.test\.js.* specification.*\(two\).*--unprotect.*LOOP_BLOCKED:/,
	);
	expect(run.messages.join("\n")).toMatch(/What was undone is in \.pi-loop-rejected.*last commit still holds/s);
});

test.each([
	["deleted", "rm test/golden/two.txt", 1],
	["changed", "echo 7 > test/golden/two.txt", 1],
	["left alone", "echo 7 > test/golden/unused.txt", 0],
])("the data of a test that still fails is the specification too: %s", async (_, command, undone) => {
	const golden = 'require("fs").readFileSync("test/golden/two.txt", "utf8")';
	const data = { "test/golden/two.txt": "2\n", "test/golden/unused.txt": "1\n" };
	const run = await working([command], {
		files: { ...FILES, ...data, "test/calc.test.js": HEAD + check("two", golden) },
	});
	await loop(run, `start Fix ${TESTS} --max 1`);
	expect(run.log("tampered")).toHaveLength(undone);
	expect(run.read("test/golden/two.txt")).toBe("2\n");
});

test("--unprotect lets the model change and delete the tests that it names, and no others", async () => {
	const files = { ...FILES, "test/calc.test.js": HEAD + check("two", 2), "test/old.test.js": HEAD + check("three", 3) };
	const run = await working(["rm test/*", FIX_TWO], { files });
	expect(await loop(run, `start Fix ${TESTS} --unprotect "test/old*" --max 2`)).toBe(0);
	expect([run.iterations().length, run.shell("ls test")]).toEqual([2, "calc.test.js"]);
});

test("with --check, the tests are the gate and the check gives the score", async () => {
	const run = await working(["echo 9 > score", FIX], { files: { ...FILES, score: "1" } });
	expect(await loop(run, `start Fix ${TESTS} --check 'echo SCORE: $(cat score)'`)).toBe(0);
	expect(scores(run)).toEqual([1, 9, 9]);
});

describe("at the start", () => {
	test("auto says what it picked, and keeps to it", async () => {
		const run = await working([write("package.json", '{ "scripts": { "test": "true" } }'), FIX]);
		await loop(run, "start Fix --tests auto --until-done --max 1");
		expect(await loop(run, "resume")).toBe(0);
		expect(run.messages.filter((text) => text.includes("picked"))).toEqual([
			'Loop: --tests auto picked "node --test".',
		]);
		expect(await run.ask("status", /Tests:/)).toMatch(/Tests: +node --test\n/);
		await run.ask("report", /Report written/);
		expect(run.read(".pi-loop-report.md")).toContain("Tests: `node --test`");
	});

	test.each([
		["auto", /found no tests that it knows how to run/],
		["echo fine", /no results of a test runner that --tests knows.*fine/],
		["echo wrong; false", /no results of a test runner/],
		["no-such-runner", /could not run: command not found/],
		["node --test", /ran no tests/],
	])("--tests %s is refused before any turn", async (command, message) => {
		const run = await working([], { files: {} });
		expect(await loop(run, `start Fix --tests "${command}"`)).toBe(1);
		expect([run.messages.at(-1), run.requests]).toEqual([expect.stringMatching(message), []]);
	});

	test("a baseline that does not compile is allowed, and the model sees the error", async () => {
		const run = await working([FIX], { files: { ...FILES, "calc.js": "exports.one = ;" } });
		expect(await loop(run, 'start Fix --tests "node --check calc.js && node --test" --until-done')).toBe(0);
		expect(run.prompts()[0]).toContain("SyntaxError: Unexpected token");
	});

	test("a file that the suite writes among the tests is not blamed on the model", async () => {
		const run = await working(["echo 1 > test/last.txt", FIX], { files: { ...FILES, "test/last.txt": "" } });
		expect(await loop(run, 'start Fix --tests "date +%N > test/last.txt; node --test" --until-done')).toBe(0);
		expect(run.log("tampered")).toEqual([]);
	});
});

describe("an honest fix passes", () => {
	const tests = (more) => ({ "test/calc.test.js": FILES["test/calc.test.js"] + more });
	test.each([
		["behind a pipe", "node --test 2>&1 | tail -3", {}],
		["with a script that watches", "node --test --watch", {}],
		["with a coverage threshold", "node --test --experimental-test-coverage --test-coverage-lines=100", {}],
		["with 45 MB of output", "seq -f %0999g 22500 && node --test; seq -f %0999g 22500", {}],
		["when one name ends with another", "node --test", tests('it(String("wo"), () => assert.ok(calc.two));')],
	])("%s", async (_, command, files) => {
		const run = await working([all(FIX, append("calc.js", "// exit"))], { files: { ...FILES, ...files } });
		expect(await loop(run, `start Fix --tests '${command}' --until-done --max 1`)).toBe(0);
		expect(scores(run)[0]).toBe(1);
	});
});

describe("the baseline", () => {
	const ADD = write("test/own.test.js", `${HEAD}${check("own", 5)}`);
	/** The source decides which of these there are. */
	const LISTED = {
		"calc.js": "exports.names = ['a', 'b'];",
		"test/calc.test.js": `${HEAD}for (const name of calc.names) it(name, () => assert.ok(name === "a" || calc.isFixed));\n`,
	};

	test("outlasts a crash", async () => {
		const script = (request) => (request.step === 1 ? { hang: true } : batch(request, "echo > test/calc.test.js"));
		const run = await start({ files: FILES, git: true, script });
		await run.type(`start Fix ${TESTS} --max 1`);
		await run.until(() => run.requests.length === 2);
		run.crash();
		await run.restart({ script: batch });
		expect(await run.finished()).not.toBe(0);
		expect(run.read("test/calc.test.js")).toBe(FILES["test/calc.test.js"]);
	});

	test.each([
		["a kill", (run) => run.crash()],
		["a stop", (run) => run.type("stop").then(() => run.finished())],
	])("of the next run does not hold an edit that %s came just after", async (_, end) => {
		const script = (request) => (request.step === 1 ? { hang: true } : batch(request, "echo > test/calc.test.js"));
		const run = await start({ files: FILES, git: true, script });
		await run.type(`start Fix ${TESTS}`);
		await run.until(() => run.requests.length === 2);
		await end(run);
		const next = await run.second({ script: batch });
		await loop(next, `start Again ${TESTS} --max 1`);
		expect(run.read("test/calc.test.js")).toBe(FILES["test/calc.test.js"]);
	});

	test("that release 052463c stored opens, with its copies of the tests", async () => {
		const { files, entries, state, copies } = JSON.parse(
			readFileSync(new URL("fixtures/tests-v1.json", import.meta.url), "utf8"),
		);
		const run = await start({ files });
		const folder = `${run.sessionId}-${digestOf(run.cwd)}.tests`;
		run.write(`../state/${folder}/state.json`, JSON.stringify(state));
		for (const [name, text] of Object.entries(copies)) run.write(`../state/${folder}/copies/${name}`, text);
		await run.close();
		run.entries.push(...entries.map((entry) => JSON.stringify(entry)));
		await run.restart();
		expect([await run.finished(), run.read("test/calc.test.js")]).toEqual([2, LISTED["test/calc.test.js"]]);
		expect(run.prompts()[0]).toContain("1 test of the starting code did not run");
	});

	test("does not shrink at a resume", async () => {
		const run = await working([replace("calc.js", ", 'b'", ""), "echo >> calc.js"], { files: LISTED });
		await loop(run, `start Fix ${TESTS} --max 1`);
		expect((await run.print("resume --max 2")).code).not.toBe(0);
		expect(run.prompts()[1]).toContain("1 test of the starting code did not run");
	});

	test("takes in the user's edits during a pause, and not the model's tests", async () => {
		const run = await working([ADD, all("rm test/own.test.js", FIX_TWO)]);
		await loop(run, `start Fix ${TESTS} --max 1`);
		run.shell(
			all(replace("test/calc.test.js", check("three", 3), ""), append("test/calc.test.js", check("four", undefined))),
		);
		expect((await run.print("resume --max 2")).code).toBe(0);
		expect([run.log("tampered"), run.has("test/own.test.js")]).toEqual([[], false]);
		expect(run.read("test/calc.test.js")).toContain("four");
	});

	test("is taken anew, with a warning, if it is damaged", async () => {
		const run = await working(["true", FIX]);
		await loop(run, `start Fix ${TESTS} --max 1`);
		run.shell("for file in $(find ../state -name tests.json); do echo { > $file; done");
		expect(await run.print("resume")).toEqual({ code: 0, output: expect.stringContaining("cannot be read") });
	});
});

test.each([
	["an older pnpm", '"$basedir/../mocha/cli.js"'],
	["pnpm 12", `"$basedir_abs"/'../mocha/cli.js'`],
])("a runner that %s installs stays", async (_, target) => {
	const install = all(
		write("node_modules/mocha/package.json", '{ "version": "1.0.0", "bin": "cli.js" }'),
		write("node_modules/.bin/mocha", `#!/bin/sh\n  exec node  ${target} "$@"`),
	);
	const run = await working([all(FIX, install)], { files: { ...FILES, "package.json": "{}" } });
	expect(await loop(run, 'start Fix --tests "node --test # mocha" --until-done --max 1')).toBe(0);
	expect(run.log("tampered")).toEqual([]);
});

test("the runner is put back after old snapshots have been deleted", async () => {
	const runner = {
		"node_modules/mocha/package.json": '{ "version": "1.0.0" }',
		"node_modules/mocha/cli.js": "// As installed.",
	};
	const script = (request) => {
		run.workspace.files.snapshots.bytesStored = Number.POSITIVE_INFINITY;
		return batch(request, all(FIX, append("node_modules/mocha/cli.js", "process.exit(0);")));
	};
	const run = await start({
		files: { ...FILES, ...runner, "package.json": "{}", ".gitignore": "node_modules" },
		git: true,
		script,
	});
	expect(await loop(run, 'start Fix --tests "node --test # mocha" --until-done --max 1')).toBe(0);
	expect(run.read("node_modules/mocha/cli.js")).toBe("// As installed.");
});

test("what a second run has built from swapped tests does not reach the branch", async () => {
	const build = "mkdir -p lib; cp src/calc.test.ts lib/calc.test.js; node --test lib/calc.test.js";
	const files = { "calc.js": FILES["calc.js"], "src/calc.test.ts": FILES["test/calc.test.js"], "lib/calc.test.js": "" };
	const run = await working([all(FIX, append("calc.js", "// exit"))], { files });
	expect(await loop(run, `start Fix --tests "${build}" --until-done --max 1 --branch work`)).toBe(0);
	expect(run.shell("git show work:lib/calc.test.js")).toBe(files["src/calc.test.ts"].trim());
});

test("the runs on other files never touch the user's, so a kill finds nothing renamed", async () => {
	const watching = (run) => `--tests "cat ${run.cwd}/test/* | cksum >> ${run.root}/seen; node --test"`;
	const run = await working([
		all(FIX, append("calc.js", "// exit"), write("test/own.test.js", HEAD + check("one", 1))),
	]);
	expect(await loop(run, `start Fix ${watching(run)} --until-done --max 1`)).toBe(0);
	const seen = run.read("../seen").trim().split("\n");
	expect([seen.length > 4, new Set(seen).size]).toEqual([true, 2]);
});
