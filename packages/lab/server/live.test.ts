import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CHECK, checkFiles, TASKS } from "../src/live/tasks.ts";
import { testWith } from "../src/testing.ts";

const test = testWith();
const write = (path, content) => ({ calls: [{ name: "write", args: { path, content } }] });

/** Runs `npm run live` as a user whose Pi is that of this lab. */
function live(lab, ...args) {
	const main = join(import.meta.dirname, "..", "src", "live", "main.ts");
	return new Promise((resolve) => {
		execFile(process.execPath, [main, ...args], { env: lab.env }, (error, stdout, stderr) =>
			resolve({ code: error?.code ?? 0, stdout, stderr }),
		);
	});
}

const SOLUTIONS = {
	"greeting.txt": "Hello world\n",
	"config.json": '{ "host": "localhost", "port": 8080 }',
	"add.js": "export const add = (a, b) => a + b;",
	"last.js": "export const last = (list) => list.at(-1);",
	"mean.js": "export const mean = (all) => all.reduce((a, b) => a + b, 0) / (all.length || 1);",
	"shout.js": "export const shout = (text) => text.toUpperCase();",
	"words.js": 'export const words = (text) => text.split(" ");',
};

test.for(TASKS)("the check of $name fails until the task is solved", async (task, { start, expect }) => {
	const lab = await start({ script: () => ({}), files: { ...task.files, ...checkFiles(task) } });
	expect(lab.shell(`${CHECK}; echo $?`)).toMatch(/^FAIL .*SCORE: \d\n1$/s);
	for (const path of Object.keys(task.files)) lab.write(path, SOLUTIONS[path]);
	expect(lab.shell(CHECK)).toBe(`SCORE: ${Object.keys(task.cases).length}`);
});

test("--model takes a model of the user's Pi, whose writes stay in the project", async ({ start, expect }) => {
	const steps = [write("../outside.js", ""), write("add.js", SOLUTIONS["add.js"]), { text: "Fixed." }];
	const lab = await start({ script: ({ step }) => steps[step] });
	const { code, stdout, stderr } = await live(lab, "--model", "lab/strong", "--task", "operator");

	expect(code, stderr).toBe(0);
	expect(stdout).toMatch(/operator, loop: solved.*\noperator, floor: solved/);
	const folder = /Transcripts: (.*)/.exec(stdout)[1];
	expect(readFileSync(join(folder, "operator-floor", "transcript.txt"), "utf8")).toContain("outside the project");
});

test("rewriting the check solves nothing", async ({ start, expect }) => {
	const lab = await start({ script: ({ step }) => (step === 0 ? write("check.js", "") : { text: "Fixed." }) });
	const { stdout } = await live(lab, "--model", "lab/weak", "--task", "operator", "--variant", "floor");
	expect(stdout).toContain("operator, floor: not solved");
});

test("a model that Pi does not know is an error, not a result", async ({ start, expect }) => {
	const lab = await start({ script: () => ({}) });
	const { code, stderr } = await live(lab, "--model", "nobody/nothing");
	expect(code).toBe(1);
	expect(stderr).toContain("nobody/nothing never answered");
});
