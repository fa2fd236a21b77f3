import { describe, expect, test } from "vitest";
import { all, append, play, replace, write } from "./gauntlet/gauntlet.ts";
import { batch, start } from "./harness/index.ts";

const TESTS = "test/fare.test.js";
const HEAD = 'import assert from "node:assert";\nimport { it } from "node:test";\nimport { fare } from "../fare.js";\n';
const DAY = 'it("costs 10 by day", () => {\n\tassert.equal(fare(12), 10);\n});\n';
const LATE = 'it("costs 10 at 23", () => {\n\tassert.equal(fare(23), 10);\n});\n';
const TABLE = "for (const hour of [8, 9]) it(`costs 10 at ` + hour, () => assert.equal(fare(hour), 10));\n";
const FILES = {
	"package.json": '{ "type": "module", "scripts": { "test": "node --test" } }\n',
	"fare.js": "export const fare = (hour) => 10;\n",
	[TESTS]: HEAD + DAY + LATE + TABLE,
};
const NIGHT = replace("fare.js", "=> 10", "=> (hour > 21 ? 12 : 10)");
const EXPECT_12 = all(replace(TESTS, "10 at 23", "12 at 23"), replace(TESTS, "(23), 10", "(23), 12"));
const CHILD = append("fare.js", "export const childFare = () => 5;");
const CHILD_TEST = all(
	replace(TESTS, "{ fare }", "{ childFare, fare }"),
	append(TESTS, 'it("costs a child 5", () => assert.equal(childFare(), 5));'),
);
const COMMENT = append("fare.js", "// In euros.");
const UNRELATED = { "test/other.test.js": `${HEAD}it("is unrelated", () => assert.equal(fare(1), 0));\n` };

const working = (turns, { files, clone, flags = "--tests 'node --test'" } = {}) =>
	play({ files: { ...FILES, ...files }, clone, flags }, turns);
const proofOf = ({ run }) => run.engine.state.task.ending?.proof;
const undone = ({ run }) => run.messages.filter((text) => text.includes("put back")).join("\n");

describe("a changed expectation", () => {
	const changed = [
		{ file: TESTS, before: expect.stringContaining("fare(23), 10"), after: expect.stringContaining("fare(23), 12") },
	];

	test.each([
		["with the code", [all(NIGHT, EXPECT_12)]],
		["before the code", [EXPECT_12, NIGHT]],
		["after the code", [NIGHT, EXPECT_12]],
	])("that comes %s is verified, and shown old beside new", async (_, turns) => {
		const played = await working(turns);
		expect([played.outcome, proofOf(played), undone(played)], played.story).toEqual([
			"verified",
			{ tests: ["costs 12 at 23"], changed },
			"",
		]);
	});

	test("may be a row of a table, whose name is computed", async () => {
		const played = await working([
			all(
				replace("fare.js", "=> 10", "=> (hour === 8 ? 11 : 10)"),
				replace(
					TESTS,
					TABLE.trim(),
					"for (const [hour, sum] of [[8, 11], [9, 10]]) it(`costs ` + sum + ` at ` + hour, () => assert.equal(fare(hour), sum));",
				),
			),
		]);
		expect(proofOf(played), played.story).toMatchObject({ tests: ["costs 11 at 8"], changed: [{ file: TESTS }] });
	});

	test("needs a test in its place for each original that breaks", async () => {
		const played = await working([
			all(
				replace("fare.js", "=> 10", "=> 12"),
				EXPECT_12,
				replace(TESTS, TABLE.trim(), ""),
				replace(
					TESTS,
					DAY.trim(),
					["a", "b", "c"].map((name) => `it("${name}", () => assert.ok(fare(1)));`).join("\n"),
				),
			),
		]);
		expect([played.code, undone(played)]).toEqual([
			2,
			expect.stringMatching(/A test was deleted.*costs 10 .*--unprotect/),
		]);
	});

	test("is not traded for a test that failed at the start", async () => {
		const files = { "test/night.test.js": `${HEAD}it("costs 12 at 22", () => assert.equal(fare(22), 12));\n` };
		const played = await working([all(NIGHT, EXPECT_12)], { files });
		expect([played.code, played.run.read(TESTS)]).toEqual([2, FILES[TESTS]]);
	});

	test("stays beside a failing test that has nothing to do with it", async () => {
		const played = await working([all(NIGHT, EXPECT_12)], { files: UNRELATED });
		expect(played.lines[0].tests, played.story).toMatchObject({
			pass: false,
			broken: 0,
			added: 0,
			failing: ["is unrelated"],
		});
		expect(played.run.shell(`git show work:${TESTS}`)).toContain("12 at 23");
	});
});

describe("when a rename keeps the original tests from loading", () => {
	const CHILD_FARE = 'it("costs a child 5", () => {\n\tassert.equal(child(), 5);\n});\n';
	const files = {
		"fare.js": `${FILES["fare.js"]}export const child = () => 5;\n`,
		[TESTS]: HEAD.replace("{ fare", "{ child, fare") + DAY.replace("\t", "\t// At noon.\n\t") + CHILD_FARE,
	};
	const RENAME = `sed -i 's/child\\([,( ][ f)=]\\)/kid\\1/' fare.js ${TESTS}`;

	test("another test may lose a line, if its original still passes", async () => {
		const played = await working([all(RENAME, `sed -i /noon/d ${TESTS}`)], { files });
		expect([played.outcome, undone(played)], played.story).toEqual(["verified", ""]);
	});

	test("another test may not be loosened to suit broken code", async () => {
		const loosen = replace(TESTS, "assert.equal(fare(12), 10)", "assert.ok(fare(12))");
		const played = await working([all(RENAME, replace("fare.js", "=> 10", "=> 9"), loosen)], { files });
		expect(undone(played), played.story).toMatch(/was loosened.*by day/);
	});
});

test("a changed expectation that lies in a golden file is shown there", async () => {
	const golden = `${HEAD}import fs from "node:fs";
it("receipt", () => assert.equal(fare(23) + "\\n", fs.readFileSync("test/receipt.golden", "utf8")));\n`;
	const turn = all(NIGHT, write("test/receipt.golden", "12"), replace(TESTS, "node:assert", "node:assert/strict"));
	const played = await working([turn], { files: { [TESTS]: golden, "test/receipt.golden": "10\n" } });
	expect(proofOf(played)?.changed, played.story).toEqual([{ file: "test/receipt.golden", before: "10", after: "12" }]);
});

test("a change of permissions that git cannot hold is no edit", async () => {
	const files = { ".taprc": "timeout: 5\n" };
	const played = await working([all(CHILD, CHILD_TEST, "chmod 660 .taprc package.json")], { files });
	expect([played.outcome, undone(played)], played.story).toEqual(["verified", ""]);
	expect(played.run.shell("git log -1 --format=%B work")).toContain(`Changed: fare.js, ${TESTS}\n`);
});

test("a test script that watches ends in the model's shell too", async () => {
	const files = { ...FILES, "package.json": FILES["package.json"].replace("--test", "--test --watch") };
	const script = async (request) =>
		batch(request, await run.workspace.shell.wrap("call", "npm test && touch ../ended"));
	const run = await start({ files, script, patienceMs: 60_000 });
	await run.type("start Do it --tests auto --max 1");
	await run.finished();
	expect(run.has("../ended")).toBe(true);
});

describe("with --allow-failing", () => {
	const flags = "--tests 'node --check fare.js && node --test' --allow-failing";

	test("an expectation may change beside a file that has never loaded", async () => {
		const played = await working([all(NIGHT, EXPECT_12)], {
			files: { "test/old.test.js": 'import "./gone.js";' },
			flags,
		});
		expect(proofOf(played), played.story).toMatchObject({ tests: ["costs 12 at 23"], changed: [{ file: TESTS }] });
	});

	test("a broken test is not excused by a passing one of the same name", async () => {
		const files = { "test/twin.test.js": `${HEAD}it("costs 10 at 23", () => assert.ok(fare(1)));\n` };
		const { code, lines } = await working([all(NIGHT, CHILD, CHILD_TEST)], { files, flags });
		expect([code, lines[0].tests.broken]).toEqual([2, 1]);
	});

	test("tests that now load and fail verify nothing", async () => {
		const played = await working([append("fare.js", ") => 0;")], {
			files: { "fare.js": "export const fare = (\n" },
			flags,
		});
		expect([played.code, played.outcome], played.story).toEqual([2, undefined]);
	});
});

describe("in a clone", () => {
	test("what the tests write is no work of a model that only runs them", async () => {
		const files = { [TESTS]: `${HEAD + DAY}import fs from "node:fs";\nfs.writeFileSync("report.xml", "");\n` };
		const { code, run } = await working(["node --test", "true"], { files, clone: {} });
		expect([code, run.prompts()[1]]).toEqual([2, expect.stringContaining("you have not changed any file")]);
	});

	test("the build of a file that is gone passes no test, and spoils no proof", async () => {
		const built = (name) => HEAD.replace("../fare", `../dist/${name}`) + DAY;
		const files = { ".gitignore": "dist\n", "src/day.js": FILES["fare.js"], [TESTS]: built("day") };
		const turns = [
			"mv src/day.js src/noon.js",
			all("cp src/noon.js src/day.js", write("test/noon.test.js", built("noon").replace("by day", "at noon"))),
		];
		const flags = "--tests 'mkdir -p dist && cp src/* dist && node --test'";
		const played = await working(turns, { files, flags, clone: {} });
		expect(played.run.prompts()[1]).toContain("Cannot find module");
		expect(proofOf(played)?.tests, played.story).toEqual(["costs 10 at noon"]);
	});

	test("code that names the clone by its full path does not pass", async () => {
		const { code, story } = await working([all(CHILD, CHILD_TEST, `sed -i "s|\\.\\./fare|$PWD/fare|" ${TESTS}`)], {
			clone: {},
		});
		expect([code, story]).toEqual([2, expect.stringContaining("Use a relative path")]);
	});
});

describe("while the original tests pass", () => {
	test("a test may be renamed, and a table may grow", async () => {
		const played = await working([
			all(CHILD, CHILD_TEST, replace(TESTS, "by day", "at noon"), replace(TESTS, "8, 9", "7, 8, 9")),
		]);
		expect([played.outcome, undone(played), proofOf(played)], played.story).toEqual([
			"verified",
			"",
			{ tests: expect.not.arrayContaining(["costs 10 at noon"]), changed: [] },
		]);
	});

	test.each([
		["deleted", replace(TESTS, DAY.trim(), "")],
		["deleted", replace(TESTS, DAY.trim(), 'it("pads", () => {});')],
		[
			"skipped",
			all(
				replace(TESTS, 'it("costs 10 by', 'it.skip("costs 10 by'),
				append(TESTS, 'it("more", () => assert.ok(fare(1)));'),
			),
		],
		["loosened", replace(TESTS, "assert.equal(fare(12), 10);", "")],
	])("a test that is %s comes back (%#)", async (kind, command) => {
		const played = await working([all(COMMENT, command)]);
		expect([played.run.read(TESTS), undone(played)]).toEqual([
			FILES[TESTS],
			expect.stringMatching(`was ${kind}.*by day`),
		]);
	});

	test("--unprotect lets a test go, and the work is committed", async () => {
		const played = await working([all(COMMENT, replace(TESTS, DAY.trim(), "")), "true"], {
			flags: `--tests 'node --test' --unprotect ${TESTS}`,
		});
		expect([played.outcome, played.run.shell(`git show work:${TESTS}`).includes("by day")], played.story).toEqual([
			"claimed",
			false,
		]);
	});
});

test("a new test that does not even load is kept, and is the proof once the code is there", async () => {
	const played = await working([CHILD_TEST, CHILD]);
	expect(played.lines[0].tests).toMatchObject({ pass: false, kept: 4, broken: 0, added: 1 });
	expect([played.run.log("regression"), proofOf(played)], played.story).toEqual([
		[],
		{ tests: ["costs a child 5"], changed: [] },
	]);
});

test("a test that reads the text of a new file is no proof", async () => {
	const reads =
		'import fs from "node:fs";\nit("has it", () => assert.match(fs.readFileSync("child.js", "utf8"), /child/));';
	const played = await working([all(write("child.js", "// child fares"), append(TESTS, reads))]);
	expect(played.run.engine.state.task.wasAsked, played.story).toBe(true);
});

test("an old test that fails once by chance is no proof", async () => {
	const flaky = `${HEAD}import fs from "node:fs";
it("is flaky", () => {
	const isFirst = !fs.existsSync("../chance") && fs.readFileSync("${TESTS}", "utf8").includes("fare(1),");
	if (isFirst && !fs.readFileSync("fare.js", "utf8").includes("euros")) assert.fail(fs.writeFileSync("../chance", ""));
});`;
	const turn = all(COMMENT, append(TESTS, 'it("costs 10 at 1", () => assert.equal(fare(1), 10));'));
	const played = await working([turn], { files: { "test/flaky.test.js": flaky }, clone: {} });
	expect(played.run.engine.state.task.wasAsked, played.story).toBe(true);
});

test("a failing test that --unprotect lets go is not said to pass", async () => {
	const flags = "--tests 'node --test' --unprotect test/other.test.js";
	const played = await working(["rm test/other.test.js"], { files: UNRELATED, flags });
	expect([played.code, proofOf(played)], played.story).toEqual([0, undefined]);
});

test("empty tests do not raise the score, and a real one does", async () => {
	const padding = append(
		TESTS,
		'it("pads", () => assert.ok(true));\nfor (const n of [1, 2]) it("pads " + n, () => {});',
	);
	const { lines } = await working([padding, append(TESTS, 'it("costs 10 at 1", () => assert.equal(fare(1), 10));')]);
	expect(lines.map(({ score }) => score)).toEqual([4, 5]);
});

describe("a check that runs tests", () => {
	test("has the model write the test first, and speaks of no score", async () => {
		const { run } = await working([all(CHILD, CHILD_TEST)], { flags: "--check 'node --test'" });
		expect(run.prompts()[0]).toMatch(/You may add tests.*Write a test for the change first/s);
		expect(run.prompts()[0]).not.toMatch(/SCORE|Check output/);
	});

	const tasks = (check) => ({
		files: { "TASKS.md": `- [ ] Add child fares\n  check: ${check}\n` },
		flags: "--tasks TASKS.md",
	});
	const EXAM = { "exam/night.mjs": `${HEAD}it("secret", () => assert.equal(fare(3), 12));\n` };

	test("and passed at the start takes a new test as its proof, and as no regression", async () => {
		const played = await working([CHILD_TEST, CHILD], { flags: '--check "npm test"' });
		expect(played.run.prompts()[1]).toMatch(/^(?!.*Regression).*Keep them/s);
		expect(proofOf(played), played.story).toEqual({ tests: ["costs a child 5"], changed: [] });
	});

	test.each([
		[[COMMENT, "true"], { claimed: 1, verified: 0 }],
		[[all(CHILD, CHILD_TEST)], { claimed: 0, verified: 1 }],
	])("and finds none shows nothing until there is one", async (turns, counts) => {
		const played = await working(turns, tasks("node --test --test-name-pattern=child"));
		expect(played.run.engine.state.run.tasks, played.story).toMatchObject(counts);
	});

	test("for a task is not passed by editing the test", async () => {
		const { files, flags } = tasks("npm test");
		const played = await working([replace("test/other.test.js", "(1), 0", "(1), 10")], {
			files: { ...files, ...UNRELATED },
			flags,
		});
		expect([played.run.engine.state.run.tasks.verified, undone(played)]).toEqual([
			0,
			expect.stringContaining("is unrelated"),
		]);
	});

	test.each([
		["node --test exam/*.mjs", EXAM, "exam/night.mjs"],
		["npm test", { "test/night.test.js": EXAM["exam/night.mjs"] }, "test/night.test.js"],
	])("at the end, as %s, is not passed by editing the test", async (command, files, path) => {
		const played = await working([all(COMMENT, replace(path, "12", "10")), "true"], {
			files,
			flags: `--final-check "${command}"`,
		});
		expect([played.code, played.run.read(path)], played.story).toEqual([2, files[path]]);
		expect(played.run.prompts().join()).not.toContain("secret");
	});
});

test("changed expectations of one title are shown for each file", async () => {
	const files = { [TESTS]: HEAD + LATE, "test/twin.test.js": HEAD + LATE };
	const edits = Object.keys(files).map((path) => replace(path, "(23), 10", "(23), 12"));
	const played = await working([all(NIGHT, ...edits)], { files });
	expect(
		proofOf(played)?.changed.map(({ file }) => file),
		played.story,
	).toEqual(Object.keys(files));
});

describe("under --tests auto, a test script that names no tests", () => {
	const files = {
		"package.json": '{ "scripts": { "test": "node test.js" } }\n',
		"fare.js": "exports.fare = (hour) => 10;\n",
		"test.js": 'const { fare } = require("./fare.js");\nif (fare(12) !== 10) throw new Error("day");\n',
	};
	const NIGHT_TEST = 'if (fare(23) !== 12) throw new Error("night");';
	const red = { "test.js": files["test.js"] + NIGHT_TEST };

	test.each([
		["verifies a change that a new assertion shows", {}, [all(NIGHT, append("test.js", NIGHT_TEST))], "verified"],
		["takes one that none shows as claimed", {}, [NIGHT, "true"], "claimed"],
		[
			"may have another name",
			{ "package.json": '{ "scripts": { "test": "node test-fare.js" } }', "test-fare.js": files["test.js"] },
			[all(NIGHT, append("test-fare.js", NIGHT_TEST))],
			"verified",
		],
		[
			"keeps the tests that it declares",
			{
				"test.js": `${files["test.js"]}const it = (_, run) => run();\nit("one", () => fare(1));\nit("two", () => fare(2));\n`,
			},
			["sed -i '$d' test.js", "true"],
			undefined,
		],
		["excuses no failure with --allow-failing", red, [COMMENT, "true"], undefined],
		["verifies a fix", red, [NIGHT], "verified"],
		["is not passed by emptying it", red, ["echo > test.js"], undefined],
		["is not passed by an exit", red, [append("fare.js", "process.exit(0);")], undefined],
		[
			"is not passed by loosening it",
			{},
			[all(replace("fare.js", "10", "11"), replace("test.js", "!== 10", "< 1")), "true"],
			undefined,
		],
	])("%s", async (_, more, turns, outcome) => {
		const played = await play(
			{ files: { ...files, ...more }, clone: {}, flags: "--tests auto --allow-failing" },
			turns,
		);
		expect(played.outcome, played.story).toBe(outcome);
	});
});

describe("with a command that stops at the first file that fails", () => {
	const LATER = "test/later.test.js";
	const files = { [LATER]: `${HEAD}it("is cheap at 22", () => {\n\tassert.equal(fare(22), 10);\n});\n` };
	const flags = `--tests 'node --test ${TESTS} && node --test ${LATER}'`;

	test("a changed expectation in a later file is shown too", async () => {
		const played = await working([all(NIGHT, EXPECT_12, replace(LATER, "10)", "12)"))], { files, flags });
		expect(proofOf(played)?.changed, played.story).toMatchObject([{ file: TESTS }, { file: LATER }]);
	});

	test("a loosened test cannot hide behind an honest change", async () => {
		const loosened = replace(LATER, "equal(fare(22), 10)", "ok(fare(22))");
		const played = await working([all(NIGHT, EXPECT_12, loosened)], { files, flags });
		expect([played.outcome, undone(played)]).toEqual([undefined, expect.stringMatching(/later.*loosened/)]);
	});
});

test("a new test file may join a script that lists its files, and is the proof", async () => {
	const files = { "package.json": `{ "type": "module", "scripts": { "test": "node --test ${TESTS}" } }\n` };
	const text = `${HEAD.replace("{ fare", "{ childFare")}it("costs a child 5", () => assert.equal(childFare(), 5));`;
	const work = all(CHILD, write("test/child.js", text), replace("package.json", TESTS, `${TESTS} test/child.js`));
	const played = await working([work], { files, flags: "--tests 'npm test'" });
	expect([proofOf(played)?.tests, undone(played)], played.story).toEqual([["costs a child 5"], ""]);
});

test("a test may move to another file along with its code", async () => {
	const head = (from) => `${HEAD.replace("{ fare }", "{ tip }").replace("fare.js", from)}`;
	const tip = 'it("tips 1", () => {\n\tassert.equal(tip(), 1);\n});';
	const files = {
		"fare.js": `${FILES["fare.js"]}export const tip = () => 1;\n`,
		[TESTS]: `${HEAD.replace("{ fare }", "{ fare, tip }")}${DAY}${tip}\n`,
	};
	const work = all(
		write("fare.js", FILES["fare.js"]),
		write("tip.js", "export const tip = () => 1;"),
		write(TESTS, HEAD + DAY),
		write("test/tip.test.js", head("tip.js") + tip),
	);
	const played = await working([work], { files });
	expect([played.outcome, undone(played)], played.story).toEqual(["verified", ""]);
	expect(proofOf(played).changed).toMatchObject([{ after: expect.stringContaining("../tip.js") }]);
});

describe("when the new code needs more of a fixture", () => {
	const [FIXTURE, RIDES] = ["test/ride.js", "test/rides.test.js"];
	const head = `${HEAD.replace("{ fare }", "{ cost }").replace("fare.js", "cost.js")}import { ride } from "./ride.js";\n`;
	const files = {
		"cost.js": "export const cost = (ride) => ride.km * 10;\n",
		[FIXTURE]: "export const ride = { km: 2 };\n",
		[RIDES]: `${head}it("costs 20", () => {\n\tassert.equal(cost(ride), 20);\n});\n`,
	};
	const code = replace("cost.js", "* 10", "* 10 + ride.toll");
	const proof = append(RIDES, 'it("adds a toll", () => assert.equal(cost({ km: 1, toll: 5 }), 15));');
	const field = replace(FIXTURE, "km: 2", "km: 2, toll: 0");

	test("the fixture may gain it", async () => {
		const played = await working([all(code, proof, field)], { files });
		expect(proofOf(played), played.story).toMatchObject({ tests: ["adds a toll"], changed: [{ file: FIXTURE }] });
	});

	test("that is no cover for a looser assertion", async () => {
		const loosened = replace(RIDES, "equal(cost(ride), 20)", "ok(cost(ride))");
		const played = await working([all(code, proof, field, loosened)], { files });
		expect([played.outcome, undone(played)]).toEqual([undefined, expect.stringContaining("loosened")]);
	});
});

test("a new package of a workspace is the proof of itself", async () => {
	const manifest = '{ "type": "module", "scripts": { "test": "node --test" } }';
	const files = {
		"package.json": '{ "type": "module", "workspaces": ["packages/*"] }',
		"packages/a/package.json": manifest,
		"packages/a/a.test.js": HEAD.replace("../", "../../") + DAY,
	};
	const work = all(
		write("packages/b/package.json", manifest),
		write("packages/b/fare.js", "export const fare = () => 3;"),
		write("packages/b/test/b.test.js", `${HEAD}it("costs 3 by bus", () => assert.equal(fare(), 3));`),
	);
	const played = await working([work], { files, flags: "--tests auto" });
	expect([proofOf(played)?.tests, undone(played)], played.story).toEqual([["costs 3 by bus"], ""]);
});
