import { expect } from "vitest";
import { PiLoop } from "../src/pi-loop.ts";
import { batch } from "../src/replies.ts";
import { testWith } from "../src/testing.ts";
import { until } from "../src/until.ts";
import { serve } from "./helpers.ts";

const test = testWith();
const SUITE = {
	"package.json": '{ "scripts": { "test": "node --test" } }',
	"score.test.js": `const fs = require("fs");
require("node:test")("scores", () => require("assert").match(fs.readFileSync("score", "utf8"), /3/));
fs.writeFile(process.env.HOME + "/stray", "", () => {});`,
};

test("under pi-loop the set-up reaches its registry, and the model neither that nor the checkout", async ({
	start,
}) => {
	const [registry, other] = [await serve(), await serve()];
	const work = `curl -s ${registry} > got; touch ~/project/stray; echo 3 > score; git add -A; git commit -qm mine && echo committed`;
	const lab = await start({
		git: true,
		files: { ...SUITE, score: "0", ".npmrc": `registry=http://${registry}`, ".gitignore": "got\ninstalled\n" },
		script: (request) => batch(request, `${work}; cat got installed; ls ~/.pi/agent/pi-loop/*`, "LOOP_DONE: yes"),
	});
	const piLoop = new PiLoop(lab);
	const setup = `curl -s ${registry} > installed; curl -s ${other} >> installed; touch ~/stray; true`;
	const flags = ["--sandbox", "--setup", setup, "--tests", "auto", "--until-done", "--max", "1"];
	const { code, stderr } = await piLoop.run("run", "Work", "--name", "night", ...flags);

	expect(code, stderr).toBe(0);
	const { content } = lab.requests.at(-1).body.messages.at(-1);
	expect([content.includes("committed"), content.match(/served/g)], content).toEqual([true, ["served"]]);
	expect([lab.has("stray"), lab.has("../stray"), lab.shell("git status --short")]).toEqual([false, false, ""]);
	expect(lab.shell("git diff --name-only main loop/night")).toBe("score");
	expect(stderr).toContain("score 1, the tests pass");
	await until(() => piLoop.processes().length === 0);
});

test("tests that the fence stops are no job for the model, and nyc's files go elsewhere", async ({ start }) => {
	const suite =
		'mkdir "$SPAWN_WRAP_SHIM_ROOT/wrap$$" && rmdir "$SPAWN_WRAP_SHIM_ROOT/wrap$$" && mkdir ~/own && node --test';
	const lab = await start({ git: true, files: { "suite.sh": suite }, script: batch });
	const { code, stdout, stderr } = await new PiLoop(lab).run("run", "Work", "--tests", "sh suite.sh");
	expect([code, lab.requests.length]).toEqual([1, 0]);
	expect(stdout + stderr).toMatch(/may not write to \S+\/own\. Add --allow-write/);
});

test("with no flag, neither the model nor the check can change the user's checkout", async ({ start }) => {
	const calls = [
		["bash", { command: "cd ~/project && git checkout -- ." }],
		["write", { path: "~/project/score", content: "theirs" }],
		["bash", { command: "echo 3 > score; git commit -qam mine && echo committed" }],
	];
	const lab = await start({
		git: true,
		files: { score: "0" },
		script: (request) => {
			const [name, args] = calls[request.step] ?? [];
			return name ? { calls: [{ name, args }] } : batch(request, "", "LOOP_DONE: yes");
		},
	});
	lab.write("score", "uncommitted");
	const flags = ["--check", "rm ~/project/score; grep -q 3 score", "--until-done", "--max", "1"];
	const piLoop = new PiLoop(lab);
	const { code, stderr } = await piLoop.run("run", "Work", "--name", "night", ...flags);

	expect(code, stderr).toBe(0);
	expect([lab.read("score"), lab.shell("git show loop/night:score")]).toEqual(["uncommitted", "3"]);
	expect(stderr).toContain(`the write fence kept a check from writing to ${lab.cwd}/score`);
	const seen = JSON.stringify(lab.requests.at(-1).body.messages);
	expect([seen.match(/Your copy of the project is/g).length, seen]).toEqual([2, expect.stringContaining("committed")]);
	expect(seen).toContain("You can write only in");

	await piLoop.run("run", "Work", "--name", "open", "--sandbox=off", ...flags);
	expect(lab.has("score")).toBe(false);
});

test("a hidden file cannot be had from git, the checkout or an earlier run", async ({ start }) => {
	const search = "git show HEAD:exam/a; git -C ~/project show HEAD:exam/a; grep -rs made.up ~; echo 3 > score";
	const files = { score: "0", "exam/a": "made-up" };
	const lab = await start({ git: true, files, script: (request) => batch(request, search, "LOOP_DONE: yes") });
	const piLoop = new PiLoop(lab);
	const seen = () => JSON.stringify(lab.requests.at(-1).body.messages);
	await piLoop.run("run", "Work", "--name", "open", "--max", "1");
	expect(seen()).toContain("made-up");

	const checks = ["--check", "grep -q 3 score", "--final-check", "test -s exam/a", "--max", "1"];
	const { code, stderr } = await piLoop.run("run", "Work", "--name", "exam", "--hide", "exam", ...checks);
	expect(code, stderr).toBe(0);
	expect(seen()).not.toContain("made-up");
});
