import { readFileSync } from "node:fs";
import { join } from "node:path";
import { bash, batch, PiLoop, until } from "@pi-tireless/lab";
import { testWith } from "@pi-tireless/lab/testing";
import { expect, inject } from "vitest";

const test = testWith();
const FILES = { "work.txt": "", "check.sh": 'n=$(wc -l < work.txt); echo "SCORE: $n"; [ $n -ge 3 ]\n' };

test("is steered in the background, and loses nothing with its supervisor", async ({ start }) => {
	let isHanging = false;
	const lab = await start({
		files: {
			"app/work.txt": "",
			"app/loop.md": "---\nname: night\ncopy: [.env]\nsetup: echo ready > set-up; echo stray >> loop.md\n---\nWork\n",
		},
		git: true,
		script(request) {
			if (request.iteration === 1) return batch(request, "echo one >> work.txt; cp .env env.bak; echo B=2 >> .env");
			if (request.prompt.includes("Use tabs")) return batch(request, "echo two >> work.txt");
			isHanging = true;
			return bash("echo half > draft.txt; sleep 600");
		},
	});
	const piLoop = new PiLoop(lab, { main: inject("bundles")["pi-loop"] });
	lab.write("app/.env", "KEY=secret\n");
	lab.shell("git init -q --bare ../remote && git remote add origin ../remote");

	const started = await piLoop.spawn(["run", "--from", "loop.md", "--detach", "--push"], { folder: "app" }).exited;
	expect(started.stdout, started.stderr).toContain("night is running in the background");
	await until(() => isHanging && piLoop.processes().includes("sleep 600"));
	expect((await piLoop.run("note", "night", "Use", "tabs")).stdout).toContain("1. Use tabs");
	expect((await piLoop.run("status")).stdout).toMatch(/^State: +running: working.*Limits: +8h/s);
	const [running] = await piLoop.ls();
	expect(running).toMatchObject({ state: "running", iteration: 1 });
	expect(readFileSync(join(running.path, "app", "set-up"), "utf8")).toBe("ready\n");

	expect(readFileSync(join(running.path, "app", "loop.md"), "utf8")).not.toMatch(/^stray/m);

	process.kill(running.pid, "SIGKILL");
	await until(() => piLoop.processes().length === 0);
	expect(await piLoop.ls()).toMatchObject([{ state: "paused", iteration: 1 }]);
	expect(await piLoop.run("rm", "night")).toMatchObject({ code: 1, stderr: expect.stringContaining("draft.txt") });

	const line = ["run", "--name", "night", "--max", "2"];
	expect((await piLoop.run(...line)).stdout).toContain("Branch loop/night: 2 commits.");
	expect((await piLoop.run(...line)).stdout).toContain("--max is reached.\n2 iterations");
	expect(lab.shell("git -C ../remote ls-tree -r --name-only loop/night")).toBe(
		"app/draft.txt\napp/loop.md\napp/work.txt",
	);
	lab.shell(`truncate -s 11M ${running.path}/app/weights`);
	expect((await piLoop.run("rm", "night")).stderr).toMatch(/not on loop\/night: env.bak.*app\/.env.*weights/);
	expect((await piLoop.run("rm", "night", "--force")).stdout).toBe("Removed night. The branch loop/night stays.\n");
	expect(lab.shell("git worktree list | wc -l; git for-each-ref --format='%(refname)' 'refs/pi-loop*/**'")).toBe("1");
});

test("takes an untracked task list, a new task and an answer", async ({ start }) => {
	const lab = await start({
		git: true,
		script(request) {
			if (!request.prompt.includes("SQLite")) return { text: "LOOP_BLOCKED: Which database?" };
			return batch(request, `echo ${request.index} >> work.txt`, "LOOP_DONE: written.");
		},
	});
	const piLoop = new PiLoop(lab, { main: inject("bundles")["pi-loop"] });
	lab.write("TODO.md", "- [ ] Store the users\n");

	const blocked = await piLoop.run("run", "--tasks", join(lab.cwd, "TODO.md"), "--on-blocked", "pause");
	expect(blocked, blocked.stderr).toMatchObject({ code: 2, stdout: expect.stringContaining("pi-loop answer tasks") });
	const summary = /request: (.*)/.exec((await piLoop.run("report", "tasks")).stdout)[1];
	expect(readFileSync(summary, "utf8")).toContain("Which database?");
	expect((await piLoop.run("tasks", "tasks", "add", "Store the orders")).stdout).toContain("Store the orders");
	expect(await piLoop.run("answer", "tasks", "1", "SQLite")).toMatchObject({ code: 0 });

	expect(await piLoop.run("watch", "tasks")).toMatchObject({ code: 0, stdout: expect.stringContaining("2 commits") });
	expect(lab.read("TODO.md")).toBe("- [ ] Store the users\n");
	expect(await piLoop.run("merge")).toMatchObject({ code: 0 });
	expect(lab.shell("cat TODO.md")).toBe("- [x] Store the users\n- [x] Store the orders");
});

test("does not leave for the background with tests that are of no use", async ({ start }) => {
	const lab = await start({ files: FILES, git: true, script: batch });
	const piLoop = new PiLoop(lab, { main: inject("bundles")["pi-loop"] });
	lab.write("data/users.csv", "");
	lab.shell("touch .env; echo .env >> .git/info/exclude");
	const line = ["run", "Work", "--tests", "sleep 0.5", "--copy", "data", "--detach"];
	const { code, stdout, stderr } = await piLoop.run(...line);
	expect({ code, stdout }).toEqual({ code: 1, stdout: expect.stringContaining("shows no results of a test runner") });
	expect(stderr).not.toContain("will not see");
	expect(stderr).toContain("add --copy .env");
});

test("says why it cannot start, and leaves nothing behind", async ({ start }) => {
	const lab = await start({ files: FILES, script: batch });
	const piLoop = new PiLoop(lab, { main: inject("bundles")["pi-loop"] });
	const refusalOf = async (args, env = piLoop.env) => {
		const { code, stdout, stderr } = await piLoop.spawn(["run", "Work", ...args], { env }).exited;
		expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
		return stderr;
	};

	expect(await refusalOf([])).toMatch(/^This folder is not in a git repository.*\n$/);
	lab.shell("git init -q");
	expect(await refusalOf([])).toMatch(/^This repository has no commit yet.*\n$/);
	lab.shell("git add -A && git commit -qm start && git branch loop/taken && mkdir ../git && ln -s $(which git) ../git");
	expect(await refusalOf(["--name", "taken"])).toMatch(/^The name taken is in use.*\n$/);
	expect(await refusalOf(["--check", "bash", "check.sh"])).toContain('--check "bash check.sh"');
	expect(await refusalOf(["--check", `cd ${lab.cwd} && true`])).toContain("would measure your checkout");
	expect(await refusalOf([], { ...lab.env, PATH: join(lab.root, "git") })).toMatch(/^There is no pi on the PATH.*\n$/);
	lab.write("../.pi/agent/models.json", '{ "providers": {} }');
	expect(await refusalOf([])).toMatch(/^Pi has no model.*\n$/);

	expect(lab.shell("git worktree list | wc -l; git branch --format='%(refname:short)'")).toBe("1\nloop/taken\nmain");
	expect(lab.shell("find ../.pi/agent/pi-loop/runs ../.local/share/pi-loop -mindepth 1")).toBe("");
});

test("waits out the locks that a killed Pi has left", async ({ start }) => {
	const lab = await start({ files: FILES, git: true, script: batch });
	lab.shell("cd ../.pi/agent && mkdir auth.json.lock settings.json.lock trust.json.lock");
	const { code, stderr } = await new PiLoop(lab, { main: inject("bundles")["pi-loop"] }).run(
		"run",
		"Work",
		"--max",
		"1",
	);
	expect(code, stderr).toBe(0);
});
