import { batch, PiLoop, until } from "@pi-tireless/lab";
import { testWith } from "@pi-tireless/lab/testing";
import { expect, inject } from "vitest";

const test = testWith();
const FILES = { "work.txt": "", "check.sh": 'n=$(wc -l < work.txt); echo "SCORE: $n"; [ $n -ge 3 ]\n' };
const CHECKED = ["--check", "bash check.sh", "--until-done"];

test("commits each gain through a crash of Pi, beside an installed loop-mode, and leaves the checkout alone", async ({
	start,
}) => {
	let hasCrashed = false;
	const lab = await start({
		files: FILES,
		git: true,
		settings: { extensions: [inject("bundles")["loop-mode"]] },
		script(request) {
			// Before the first reply, Pi has written no session.
			if (hasCrashed) return batch(request);
			hasCrashed = true;
			piLoop.killPi();
			return { hang: true };
		},
	});
	const piLoop = new PiLoop(lab, { main: inject("bundles")["pi-loop"] });
	lab.write("work.txt", "mine\n");

	const line = ["run", "Add three lines", "--name", "lines", ...CHECKED];
	const { code, stdout, stderr } = await piLoop.run(...line);

	expect(code, stderr).toBe(0);
	expect(stderr).toContain("will not see your uncommitted changes: work.txt");
	expect(stderr).toContain("Pi died (SIGKILL)");
	expect(stdout).toMatch(
		/^Loop completed: verified.*\n3 iterations.*pi-loop report lines.*\nBranch loop\/lines: 3 commits/,
	);
	expect(stdout).toContain("pi-loop merge lines");
	expect(lab.shell("git show loop/lines:work.txt")).toBe("work\nwork\nwork");
	expect(lab.shell("git status --short --branch")).toBe("## main\n M work.txt");
	expect(await piLoop.ls()).toMatchObject([{ name: "lines", state: "completed", iteration: 3, branch: "loop/lines" }]);
	await until(() => piLoop.processes().length === 0);

	const requests = lab.requests.length;
	expect(await piLoop.run(...line)).toEqual({ code: 0, stdout, stderr: "" });
	expect(lab.requests).toHaveLength(requests);
});

test("doctor names what would spoil a run, and leaves nothing behind", async ({ start }) => {
	const lab = await start({ files: FILES, git: true, script: () => ({ text: "I cannot call tools." }) });
	const piLoop = new PiLoop(lab, { main: inject("bundles")["pi-loop"] });

	const { code, stdout, stderr } = await piLoop.run("doctor", "--tests", "bash missing.sh");

	expect(code, stderr).toBe(1);
	expect(stdout).toMatch(/^ok +Server: /);
	expect(stdout.match(/^FAIL +[\w ]+/gm)).toEqual(["FAIL  Tool calls", "FAIL  Tests"]);
	expect([await piLoop.ls(), lab.shell("git branch")]).toEqual([[], "* main"]);
});
