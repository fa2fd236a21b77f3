import { readFileSync } from "node:fs";
import { join } from "node:path";
import { bash, batch, hostUnderTest, PACKAGES, PiLoop, until } from "@pi-tireless/lab";
import { testWith } from "@pi-tireless/lab/testing";
import { describe, expect } from "vitest";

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
		settings: { extensions: [join(PACKAGES, "loop-mode", "src", "index.ts")] },
		script(request) {
			// Before the first reply, Pi has written no session.
			if (hasCrashed) return batch(request);
			hasCrashed = true;
			piLoop.killPi();
			return { hang: true };
		},
	});
	const piLoop = new PiLoop(lab);
	lab.write("work.txt", "mine\n");

	const line = ["run", "Add three lines", "--name", "lines", ...CHECKED];
	const { code, stdout, stderr } = await piLoop.run(...line);

	expect(code, stderr).toBe(0);
	expect(stderr).toContain("will not see your uncommitted changes: work.txt");
	expect(stderr).toContain("Pi died (SIGKILL)");
	expect(stdout).toMatch(
		/^Loop completed: the check passes.\n3 iterations.*pi-loop report lines.*\nBranch loop\/lines: 3 commits/,
	);
	expect(stdout).toContain("git merge loop/lines");
	expect(lab.shell("git show loop/lines:work.txt")).toBe("work\nwork\nwork");
	expect(lab.shell("git status --short --branch")).toBe("## main\n M work.txt");
	expect(await piLoop.ls()).toMatchObject([{ name: "lines", state: "completed", iteration: 3, branch: "loop/lines" }]);
	await until(() => piLoop.processes().length === 0);

	const requests = lab.requests.length;
	expect(await piLoop.run(...line)).toEqual({ code: 0, stdout, stderr: "" });
	expect(lab.requests).toHaveLength(requests);
});

// The rest is the same on every Pi.
describe.runIf(hostUnderTest() === "1.10.0")("pi-loop", () => {
	test("is steered in the background, and loses nothing with its supervisor", async ({ start }) => {
		let isHanging = false;
		const lab = await start({
			files: {
				"app/work.txt": "",
				"app/loop.md": "---\nname: night\ncopy: [.env]\nsetup: echo ready > ../../set-up\n---\nWork\n",
			},
			git: true,
			script(request) {
				if (request.iteration === 1) return batch(request, "echo one >> work.txt; cp .env env.bak; echo B=2 >> .env");
				if (request.prompt.includes("Use tabs")) return batch(request, "echo two >> work.txt");
				isHanging = true;
				return bash("echo half > draft.txt; sleep 600");
			},
		});
		const piLoop = new PiLoop(lab);
		lab.write("app/.env", "KEY=secret\n");
		lab.shell("git init -q --bare ../remote && git remote add origin ../remote");

		const started = await piLoop.spawn(["run", "--from", "loop.md", "--detach", "--push"], { folder: "app" }).exited;
		expect(started.stdout, started.stderr).toContain("night is running in the background");
		await until(() => isHanging && piLoop.processes().includes("sleep 600"));
		expect((await piLoop.run("note", "night", "Use", "tabs")).stdout).toContain("1. Use tabs");
		const [running] = await piLoop.ls();
		expect(running).toMatchObject({ state: "running", iteration: 1 });
		expect(readFileSync(join(running.path, "..", "set-up"), "utf8")).toBe("ready\n");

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
		expect((await piLoop.run("rm", "night")).stdout).toBe("Removed night. The branch loop/night stays.\n");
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
		const piLoop = new PiLoop(lab);
		lab.write("TODO.md", "- [ ] Store the users\n");

		const blocked = await piLoop.run("run", "--tasks", join(lab.cwd, "TODO.md"), "--on-blocked", "pause");
		expect(blocked, blocked.stderr).toMatchObject({ code: 2, stdout: expect.stringContaining("pi-loop answer tasks") });
		expect((await piLoop.run("tasks", "tasks", "add", "Store the orders")).stdout).toContain("Store the orders");
		expect(await piLoop.run("answer", "tasks", "1", "SQLite")).toMatchObject({ code: 0 });

		expect(await piLoop.run("watch", "tasks")).toMatchObject({ code: 0, stdout: expect.stringContaining("2 commits") });
		expect(lab.shell("git show loop/tasks:TODO.md")).toBe("- [x] Store the users\n- [x] Store the orders");
		expect(lab.read("TODO.md")).toBe("- [ ] Store the users\n");
	});

	test("says why it cannot start, and leaves nothing behind", async ({ start }) => {
		const lab = await start({ files: FILES, script: batch });
		const piLoop = new PiLoop(lab);
		const refusalOf = async (args, env = piLoop.env) => {
			const { code, stdout, stderr } = await piLoop.spawn(["run", "Work", ...args], { env }).exited;
			expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
			return stderr;
		};

		expect(await refusalOf([])).toMatch(/^This folder is not in a git repository.*\n$/);
		lab.shell("git init -q");
		expect(await refusalOf([])).toMatch(/^This repository has no commit yet.*\n$/);
		lab.shell(
			"git add -A && git commit -qm start && git branch loop/taken && mkdir ../git && ln -s $(which git) ../git",
		);
		expect(await refusalOf(["--name", "taken"])).toMatch(/^The name taken is in use.*\n$/);
		expect(await refusalOf(["--check", "bash", "check.sh"])).toContain('--check "bash check.sh"');
		expect(await refusalOf([], { ...lab.env, PATH: join(lab.root, "git") })).toMatch(
			/^There is no pi on the PATH.*\n$/,
		);
		lab.write("../.pi/agent/models.json", '{ "providers": {} }');
		expect(await refusalOf([])).toMatch(/^Pi has no model.*\n$/);

		expect(lab.shell("git worktree list | wc -l; git branch --format='%(refname:short)'")).toBe("1\nloop/taken\nmain");
		expect(lab.shell("find ../.pi/agent/pi-loop/runs ../.local/share/pi-loop -mindepth 1")).toBe("");
	});
});
