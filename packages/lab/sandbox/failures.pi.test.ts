import { spawnSync } from "node:child_process";
import { dirname } from "node:path";
import { expect } from "vitest";
import { batch } from "../src/replies.ts";
import { testWith } from "../src/testing.ts";
import { until } from "../src/until.ts";

const test = testWith("loop-mode");

/** Leaves Pi a PATH without bubblewrap. */
function uninstall(lab) {
	lab.shell("mkdir ../bin; for name in git bash which rg socat; do ln -s $(command -v $name) ../bin; done");
	lab.env.PATH = `${lab.root}/bin:${dirname(process.execPath)}`;
}

test("without bubblewrap, a run whose flags imply the sandbox does not start", async ({ start }) => {
	const lab = await start({ git: true, script: batch });
	uninstall(lab);
	const { code, stderr } = await lab.print('/loop start Work --allow-write . --check "echo > ran"');
	expect([code, lab.requests, lab.has("ran"), lab.log()]).toEqual([1, [], false, []]);
	expect(stderr).toContain("apt install bubblewrap");
});

test("a kill leaves nothing behind, and neither a restart nor a resume goes on unconfined", async ({ start }) => {
	const sleeper = `sleep 8${process.pid}`;
	const script = (request) => batch(request, `echo /elsewhere > .git/commondir; touch started; ${sleeper}`);
	const lab = await start({ git: true, script });
	lab.shell("mkdir ../tmp");
	lab.env.TMPDIR = `${lab.root}/tmp`;
	const first = lab.spawn("-p", "/loop start Work --sandbox");
	await until(() => lab.has("started"));
	first.child.kill("SIGKILL");
	await until(() => !lab.shell("ls ../tmp").includes("pi-loop-sandbox"));
	expect(spawnSync("pgrep", ["-fx", sleeper]).status).toBe(1);
	expect([lab.shell("git status --short"), lab.has(".pi")]).toEqual(["?? started", false]);

	uninstall(lab);
	const resumed = await lab.print("/loop resume", "-c");
	expect([resumed.code, resumed.stderr]).toEqual([1, expect.stringContaining("apt install bubblewrap")]);
	lab.rpc("-c");
	await until(() => lab.log().some(({ notice }) => notice?.includes("apt install bubblewrap")));
	expect(lab.requests).toHaveLength(1);
});
