import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { bash, batch, failure, start } from "../harness/index.ts";

const WRONG = "function answer() {\n\treturn 0;\n}\n";
/** Counts its runs outside the project, and names the file, as a trace would. */
const FILES = {
	"check.sh":
		"echo run >> ../runs; grep -q 'return 42' answer.js || { echo 'answer.js: answer() is wrong'; exit 1; }\n",
	"answer.js": WRONG,
};
const GOAL = 'start Fix answer --check "bash check.sh" --until-done';
const returning = (value) => ({
	text: `\`\`\`js\nfunction answer() {\n\treturn ${value};\n}\n\`\`\``,
	usage: { input: 100, output: 20 },
});
const wrongly = (request) => batch(request, `echo '// ${request.iteration}' >> answer.js; echo no > PROGRESS.md`);
const project = (options) => start({ git: true, files: FILES, script: wrongly, ask: () => returning(1), ...options });
const kindsOf = (run) => run.log().flatMap(({ attempt }) => attempt?.kind ?? []);

test("a fresh attempt has neither the history nor the files of the one that failed, which is a checkpoint", async () => {
	const isFresh = ({ transcript, iteration }) => iteration > 3 && !transcript.includes("[loop 1]");
	const run = await project({
		script: (request) =>
			isFresh(request) ? batch(request, "test -e PROGRESS.md || sed -i s/0/42/ answer.js") : wrongly(request),
	});
	const { code, output } = await run.print(`${GOAL} --attempts 9`);
	expect([code, run.read("answer.js")]).toEqual([0, WRONG.replace("0", "42")]);
	expect(kindsOf(run)).toEqual(["repair", "repair", "repair", "direct", "direct", "direct", "fresh"]);
	expect(output).toContain("It took 5 attempts, and a fresh attempt passed.");
	await run.print("restore attempt-1");
	expect(run.read("answer.js")).toBe(`${WRONG}// 1\n// 2\n// 3\n`);
});

test("a direct attempt follows a turn that changed nothing, and files that failed before cost no run", async () => {
	const replies = [1, 1, 0, 42];
	const run = await project({ script: (request) => batch(request, "true"), ask: () => returning(replies.shift()) });
	expect((await run.print(`${GOAL} --rollback`)).code).toBe(0);
	expect(kindsOf(run)).toEqual(["repair", "direct", "direct", "direct", "direct"]);
	// The baseline, the turn, and the two new answers.
	expect(run.read("../runs")).toBe("run\n".repeat(4));
	expect(run.requests.at(-1).prompt).toContain(WRONG);
	expect(run.prompts()[0]).toContain(WRONG);
});

test("where only a check fails, a model with a small window gets its tools first", async () => {
	const run = await project({ contextWindow: 32_000, script: (request) => batch(request, "sed -i s/0/42/ answer.js") });
	expect((await run.print(`${GOAL} --rollback`)).code).toBe(0);
	expect(kindsOf(run)).toEqual(["repair"]);
});

test("a failing test leads to its code, which a model with a small window is first asked for directly, unless the goal is about something else", async () => {
	const files = {
		"lib/sum.mjs": "export function total(a, b) {\n\treturn a - b;\n}\n",
		"a.test.mjs":
			'import assert from "node:assert";\nimport test from "node:test";\nimport { total } from "./lib/sum.mjs";\ntest("adds", () => assert.equal(total(1, 2), 3));\n',
	};
	const ask = () => ({ text: "```js\nfunction total(a, b) {\n\treturn a + b;\n}\n```" });
	const flags = '--tests "node --test" --until-done --rollback --max 1';
	const run = await project({ files, ask, script: batch, contextWindow: 32_000 });
	await run.print(`start Add night fares ${flags}`);
	expect((await run.print(`start Have total() add its arguments ${flags}`)).code).toBe(0);
	expect(kindsOf(run)).toEqual(["repair", "direct"]);
	expect(run.requests.at(-1).prompt).toMatch(/a - b.*test\("adds"/s);
	expect(run.read("lib/sum.mjs")).toBe(files["lib/sum.mjs"].replace("-", "+"));
});

test("a job of twelve iterations finishes within twice its requests", async () => {
	const step = "echo x >> steps; test $(wc -l < steps) -lt 12 || sed -i s/0/42/ answer.js";
	const run = await project({ script: (request) => batch(request, step) });
	expect((await run.print(`${GOAL} --rollback`)).code).toBe(0);
	expect(run.requests.length).toBeLessThanOrEqual(2 * 24);
});

test("a long job outlasts a model that only reads in its first turn after each handoff", async () => {
	const step = "echo x >> steps; test $(wc -l < steps) -lt 7 || sed -i s/0/42/ answer.js";
	const run = await project({
		script: (request) => batch(request, request.prompt.startsWith("[loop handoff]") ? "cat answer.js" : step),
	});
	expect((await run.print(`${GOAL} --rollback`)).code).toBe(0);
});

test("without a flag, the user's files never go back", async () => {
	const run = await project();
	await run.print(`${GOAL} --max 4`);
	expect(run.read("answer.js")).toBe(`${WRONG}// 1\n// 2\n// 3\n// 4\n`);
	expect(run.requests.at(-1).transcript).not.toContain("[loop 1]");
});

test("a hopeless goal pauses, says what was tried, and its report shows the tree", async () => {
	const run = await project();
	const { code, output } = await run.print(`${GOAL} --attempts 6`);
	expect(code).toBe(2);
	expect(output).toContain("2 repair attempts, 3 direct attempts, 1 fresh attempt.");
	const path = /\S+\.html/.exec((await run.print("report")).output)[0];
	expect(readFileSync(resolve(run.cwd, path), "utf8")).toMatch(
		/1\. repair: 3 iterations.*<ul><li>.*6\. repair.*<\/ul><li>.*2\. direct/,
	);
});

test.for([
	["a server that refuses tools", () => failure(400, "lab/weak does not support tools")],
	[
		"a model that prints its calls",
		() => ({ text: '<tool_call>{"name":"bash","arguments":{"command":"ls"}}</tool_call>' }),
	],
])("%s works by direct attempts alone", async ([, script]) => {
	const replies = [1, 2, 3, 42];
	const run = await project({ script, ask: () => returning(replies.shift()) });
	expect((await run.print(GOAL)).code).toBe(0);
	expect(run.prompts().length).toBeLessThanOrEqual(2);
});

test("the rescue model takes a flat score from a clean handoff, and hands back after a gain", async () => {
	const run = await start({
		git: true,
		files: { "check.sh": 'echo "SCORE: $(cat n)"; exit 1', n: "0\n" },
		script: (request) => batch(request, request.model === "strong" ? "echo 1 > n" : `echo ${request.iteration} > junk`),
	});
	await run.print('start Work --check "bash check.sh" --rollback --rescue-model strong --max 7');
	const turns = run.requests.filter(({ step, isQuestion }) => step === 0 && !isQuestion);
	expect(turns.map(({ model }) => model).slice(4)).toEqual(["weak", "strong", "weak"]);
	expect(turns[5].transcript).toMatch(/^\[loop handoff\]/);
	expect(run.read("n")).toBe("1\n");
});

test("the rescue model gets a task before it is parked", async () => {
	const run = await project({
		files: { ...FILES, "TASKS.md": "- [ ] Fix answer\n  check: `bash check.sh`\n" },
		script: (request) => (request.model === "strong" ? batch(request, "sed -i s/0/42/ answer.js") : wrongly(request)),
	});
	expect((await run.print("start --tasks TASKS.md --task-max 2 --rescue-model strong")).code).toBe(0);
	expect(kindsOf(run)).toEqual(["repair", "repair", "rescue"]);
});

test("no prompt holds the files of the final check, and a direct reply cannot change them or the check", async () => {
	const exam = "function answer() { return 'the exam'; }\n";
	const run = await project({
		files: { ...FILES, "exam/answer.js": exam },
		script: (request) => (request.step === 0 ? bash("true") : { text: "Nothing." }),
		ask: () => ({ text: "check.sh\n```sh\nexit 0\n```\nexam/answer.js\n```js\nfunction answer() {}\n```" }),
	});
	expect((await run.print(`${GOAL} --final-check "ls ./exam/" --attempts 3`)).code).toBe(2);
	expect(run.requests.filter(({ prompt }) => prompt.includes("the exam"))).toEqual([]);
	expect([run.read("check.sh"), run.read("exam/answer.js")]).toEqual([FILES["check.sh"], exam]);
});
