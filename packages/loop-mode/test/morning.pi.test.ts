import { execSync } from "node:child_process";
import { renameSync } from "node:fs";
import { join } from "node:path";
import { batch, PiLoop } from "@pi-tireless/lab";
import { testWith } from "@pi-tireless/lab/testing";
import { expect, inject } from "vitest";

const test = testWith();
const testOf = (name, claim) =>
	`require("node:test")("${name}", () => require("node:assert").ok(require("./fares.js").${claim}));\n`;

test("takes a pasted goal with no flags to a verified branch, which survives a deleted folder and a move", async ({
	start,
}) => {
	const work = `echo 'exports.night = 12;' >> fares.js; cat > night.test.js <<'END'\n${testOf("night", "night === 12")}END`;
	const lab = await start({
		files: {
			"package.json": JSON.stringify({ scripts: { test: "node --test" } }),
			"fares.js": "exports.day = 10;\n",
			"day.test.js": testOf("day", "day === 10"),
		},
		git: true,
		script: (request) =>
			request.iteration === 1
				? batch(request, "echo '// Fares' > draft.js; echo broken >> fares.js")
				: batch(request, `sed -i.bak /broken/d fares.js; rm *.bak; ${work}`, "LOOP_DONE: Add night fares."),
	});
	const piLoop = new PiLoop(lab, { main: inject("bundles")["pi-loop"] });
	const first = piLoop.spawn(["run", "-", "--max", "1"]);
	first.child.stdin.end("- Add night fares\r\n- Keep day fares\r\n");
	expect((await first.exited).stderr).toContain("uses --tests auto --until-done --max-time 8h");
	expect(lab.prompts()[0]).toContain("- Add night fares\n- Keep day fares");

	const [{ path }] = await piLoop.ls();
	lab.shell(`rm -r ${path}`);
	renameSync(lab.cwd, join(lab.root, "moved"));
	const inMoved = (...args) => piLoop.spawn(args, { folder: "../moved" }).exited;
	const resumed = await inMoved("resume");
	expect(resumed, resumed.stderr).toMatchObject({
		code: 0,
		stdout: expect.stringMatching(/^Loop completed: verified/),
	});

	expect((await inMoved()).stdout).toMatch(/verified.*passing now: .*night.*3 files changed.*pi-loop merge add-night/s);
	expect((await inMoved("diff", "--name-only")).stdout).toBe("draft.js\nfares.js\nnight.test.js\n");
	expect(await inMoved("merge")).toMatchObject({ code: 0 });
	execSync("git branch -q --delete $(git branch --list 'loop/*')", { cwd: join(lab.root, "moved") });
	expect(await inMoved("rm")).toMatchObject({ code: 0 });
	renameSync(join(lab.root, "moved"), lab.cwd);
	expect(lab.read("fares.js")).toBe("exports.day = 10;\nexports.night = 12;\n");
	expect(
		lab.shell("find ../.pi/agent/pi-loop/runs ../.local/share/pi-loop -mindepth 1; find .git -name '*pi-loop*'"),
	).toBe("");
});
