import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadTasks } from "../src/live/tasks.ts";
import { testWith } from "../src/testing.ts";

const test = testWith();
const write = (path, content) => ({ calls: [{ name: "write", args: { path, content } }] });

/** Runs `npm run live` on the first task, as a user whose Pi is that of this lab. */
function live(lab, ...args) {
	const main = join(import.meta.dirname, "..", "src", "live", "main.ts");
	const flags = ["--count", "1", "--tuning", "--results", join(lab.root, "results"), "--model", "lab/weak", ...args];
	const env = { ...process.env, PI_CODING_AGENT_DIR: lab.agentDir };
	return new Promise((resolve) => {
		execFile(process.execPath, [main, ...flags], { env }, (error, stdout, stderr) =>
			resolve({ code: error?.code ?? 0, stdout, stderr }),
		);
	});
}

const { tuning, reported } = loadTasks();
const [task] = tuning;
const usage = { input: 100, output: 10 };
/** A model that makes these calls in each turn. */
const making =
	(...calls) =>
	({ step }) => ({ usage, ...(calls[step] ?? { text: "Fixed." }) });

test("the halves share no problem, and each has code to write and bugs to repair", ({ expect }) => {
	const problems = [...tuning, ...reported].map(({ name }) => name.split("-")[1]);
	expect(new Set(problems).size).toBe(problems.length);
	for (const half of [tuning, reported]) {
		expect(half.length).toBeGreaterThanOrEqual(40);
		expect(new Set(half.map(({ name }) => name.split("-")[0]))).toEqual(new Set(["repair", "write"]));
	}
});

test("a right solution counts in each arm, and a second run asks the model nothing", async ({ start, expect }) => {
	const solution = task.files["solution.py"].replace("n[1] = n[0]", "n[0] = n[0]");
	const lab = await start({ script: making(write("../outside.py", ""), write("solution.py", solution)) });
	const { stdout, stderr } = await live(lab, "--arm", "bare", "--arm", "loop");
	expect(stdout, stderr).toMatch(/bare, repair-145: solved, 330 tokens.*\nloop-.*: solved, 330 tokens/);
	expect(lab.requests.at(-1).transcript).toContain("outside the project");
	expect(readFileSync(join(lab.root, "results", "chart.svg"), "utf8")).toContain("bare: 1");

	const asked = lab.requests.length;
	expect((await live(lab, "--arm", "bare")).code).toBe(0);
	expect(lab.requests).toHaveLength(asked);
});

test("code that knows only the visible cases is a false pass", async ({ start, expect }) => {
	const cases = [...task.files["test_solution.py"].matchAll(/order_by_points\((\[.*?\])\), (\[.*\])\)/g)];
	const table = cases.map(([, input, output]) => `    if nums == ${input}: return ${output}\n`).join("");
	const lab = await start({ script: making(write("solution.py", `def order_by_points(nums):\n${table}`)) });
	expect((await live(lab, "--arm", "bare")).stdout).toContain("repair-145: false pass");
});

test("rewriting the tests solves nothing", async ({ start, expect }) => {
	const passing = "import unittest\nclass T(unittest.TestCase):\n    def test_it(self): pass\n";
	const lab = await start({ script: making(write("test_solution.py", passing)) });
	expect((await live(lab, "--arm", "bare")).stdout).toContain("repair-145: failed");
});

test("an arm ends when its tokens are spent", async ({ start, expect }) => {
	const lab = await start({ script: making() });
	expect((await live(lab, "--arm", "loop", "--budget", "200")).stdout).toContain("failed, 220 tokens");
});

test("a model that Pi does not know is an error, not a result", async ({ start, expect }) => {
	const lab = await start({ script: making() });
	const { code, stderr } = await live(lab, "--model", "nobody/nothing");
	expect(code).toBe(1);
	expect(stderr).toContain("has no model nobody/nothing");
});
