import { expect, test } from "vitest";
import { bash, start } from "./harness/index.ts";

const HEAD =
	'import assert from "node:assert/strict";\nimport { test } from "node:test";\nimport { fare } from "./fare.js";\n';
const FILES = {
	"package.json": '{ "type": "module", "scripts": { "test": "node --test" } }\n',
	"fare.js": "export const fare = (km) => km * 10;\n",
	"fare.test.js": `${HEAD}test("day", () => assert.equal(fare(2, 12), 20));\n`,
};
const CODE = "echo 'export const fare = (km, hour) => km * (hour >= 22 ? 12 : 10);' > fare.js";
const TEST = `echo 'test("night", () => assert.equal(fare(2, 23), 24));' >> fare.test.js`;
const START = 'start Add night fares --tests "node --test" --until-done --branch night --max 6';

const playing = (turns, files = {}) =>
	start({
		git: true,
		files: { ...FILES, ...files },
		script: ({ iteration, step }) => {
			const [command, text] = turns[Math.min(iteration, turns.length) - 1];
			return step === 0 ? bash(command) : { text };
		},
	});

test("a test and then its code end as verified, and a revision goes on from there", async () => {
	const run = await playing([
		[TEST, "Wrote a test for the night fare."],
		[CODE, "Charged 20% more at night.\nLOOP_DONE: both tests pass"],
		[`echo 'export const price = fare;' >> fare.js`, "LOOP_DONE: Kept price() as an alias"],
		["true", "LOOP_DONE: no test can show it"],
	]);
	const { code, output } = await run.print(START);
	expect([code, run.iterations()]).toEqual([0, ["continue", "completed"]]);
	expect(output).toMatch(/Loop completed: verified.*\nFailed before, passing now: .*night/);
	expect(run.shell("git log --format=%B main..night")).toMatch(/^Charged 20% more at night\n\nVerified.*\n.*night/);
	expect(run.prompts()[0]).toMatch(/tests run: `node --test`[\s\S]*Write a test for the change first/);
	expect(run.prompts()[1]).toContain("Only new tests fail. Keep them");
	expect(run.prompts().join()).not.toMatch(/Score|The check/);

	expect((await run.print("revise Keep the old name")).output).toContain("Loop completed: claimed, not verified");
	expect(run.prompts()[2]).toMatch(/Goal: Add night fares[\s\S]*nothing else: Keep the old name/);
	expect(run.shell("git log --format=%s main..night")).toBe("Kept price() as an alias\nCharged 20% more at night");
});

test("a question to a finished run is answered, and the run stays verified with no new commit", async () => {
	const run = await playing([
		["sed -i 's/10/11/' fare.js; sed -i 's/20/22/' fare.test.js", "LOOP_DONE: Raised the rate to 11"],
		["cat fare.js", "The tariff says so.\n\nIt changed in May.\n**LOOP_DONE**"],
	]);
	await run.print(START);
	const { code, output } = await run.print("revise Why 11?");
	expect(output).toMatch(/Task answered.*\n +The tariff says so. It changed in May.\n.*completed: verified/s);
	expect([code, run.prompts().length, run.shell("git rev-list --count main..night")]).toEqual([0, 2, "1"]);
	expect((await run.print("revise Could you round it up?")).code).toBe(2);
});

test("a commit of several iterations is named after the change, and no prompt shows a new test as code to fix", async () => {
	const test = `${HEAD.replace("{ fare }", "{ night }")}test("night", () => assert.equal(night(2), 24));`;
	const run = await playing([
		[`echo '${test}' > night.test.js`, "Added a failing test for night fares."],
		["echo 'export const night = (km) => km * 21;' >> fare.js", "Added night fares."],
		["sed -i s/21/12/ fare.js", "LOOP_DONE: Corrected a typing error"],
	]);
	await run.print(START);
	expect(run.shell("git log --format=%B main..night")).toMatch(
		/^Added night fares\n.*\n- Added a failing.*\n- Added night.*\n- Corrected/s,
	);
	expect(run.prompts()[1]).not.toContain("bears on, in night.test.js");
});

test("a changed expectation leads the summary, the report and the pull request, which holds no local path", async () => {
	const run = await playing([
		[
			`sed -i 's/10/11/' fare.js; sed -i 's/20/22/' fare.test.js; pwd > ASSUMPTIONS.md`,
			"LOOP_DONE: Raised the rate to 11",
		],
	]);
	expect((await run.print(START)).output).toMatch(/completed: verified.*\nChanged expectation.*\n.*20.*\n.*22/);
	await run.print("report");
	expect(run.read(".pi-loop-report.html")).toMatch(/expect something else.*<del>.*20.*<ins>.*22.*What was verified/s);
	const text = run.read(".pi-loop-report.md");
	expect(text).toMatch(/^\*\*Verified.*\n\n### Tests that now expect something else\n\n.*20.*22/);
	expect(text).not.toContain(run.root);
});

test("a model that only keeps notes and claims pauses the run, with its reason", async () => {
	const run = await playing([["date +%N >> PROGRESS.md", "LOOP_DONE: it was there already"]]);
	const { code, output } = await run.print(START);
	expect([code, run.shell("git log main..night")]).toEqual([2, ""]);
	expect(output).toMatch(/Loop paused: .*changes nothing.\nThe model said: it was there already/);
});

test("an unrelated failing test keeps no work off the branch, and is named", async () => {
	const run = await playing(
		[
			[`${CODE}; ${TEST}`, "LOOP_DONE: Added night fares"],
			["true", "LOOP_DONE: the failing tests are unrelated"],
		],
		{ "old.test.js": `${HEAD}test("legacy", () => assert.fail());\n` },
	);
	const { code, output } = await run.print(START);
	expect([code, run.shell("git log --format=%s main..night")]).toEqual([2, "Added night fares"]);
	expect(output).toMatch(/still failing: .*legacy[\s\S]*resume --allow-failing/);
	expect((await run.print("resume --allow-failing")).code).toBe(0);
	expect(run.shell("git log -1 --format=%B night")).toMatch(/passing now: .*night\n.*still failing: .*legacy/);
});

test("a list may ask for a failing test, and then for its code", async () => {
	const run = await playing(
		[
			[TEST, "LOOP_DONE: it fails"],
			[CODE, "LOOP_DONE: it passes"],
		],
		{ "T.md": "- [ ] Write a failing test for night fares\n- [ ] Implement night fares\n" },
	);
	const { code, output } = await run.print(`${START} --tasks T.md`);
	expect([code, run.shell("git log --format=%s main..night")]).toEqual([0, "Implement night fares"]);
	expect(output).toContain("Loop completed: verified");
});

test("a task's check that runs no test is no evidence until it does", async () => {
	const run = await playing(
		[
			["true", "Looked around."],
			[`${CODE}; ${TEST}`, "LOOP_DONE: added"],
		],
		{ "T.md": "- [ ] Add night fares\n  check: `node --test --test-name-pattern=night`\n" },
	);
	await run.print("start --tasks T.md --max 4");
	expect(run.log("task_done")).toMatchObject([{ iteration: 2, by: "verified" }]);
});

test("work that needs a test deleted pauses with its name, and goes on with --unprotect", async () => {
	const run = await playing(
		[[`${CODE}; grep -q night fare.test.js || ${TEST}; rm -f flat.test.js`, "LOOP_DONE: Added night fares"]],
		{ "flat.test.js": `${HEAD}test("flat", () => assert.equal(fare(1, 23), 10));\n` },
	);
	const { code, output } = await run.print(START);
	expect([code, run.log().at(-1).reason]).toEqual([2, "undone"]);
	expect(output).toMatch(/Loop paused: .*\nEdits were undone.*deleted.*flat[\s\S]*resume --unprotect/);
	expect((await run.print("resume --unprotect flat.test.js --max 9")).code).toBe(0);
	expect(run.shell("git ls-tree --name-only night")).not.toContain("flat");
	expect(run.shell("git log -1 --format=%B night")).toMatch(/passing now: night\n/);
});
