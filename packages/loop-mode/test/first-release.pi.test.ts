import { batch, PiLoop } from "@pi-tireless/lab";
import { testWith } from "@pi-tireless/lab/testing";
import { digestOf } from "@pi-tireless/workspace";
import { expect, inject } from "vitest";

const test = testWith();
const RUN = "20261201-220000-59d0";

/** Stores what 052463c did for a run that paused after a gain and an unverified draft. */
function storePausedRun(lab) {
	const key = `project-${digestOf(`${lab.cwd}/.git`).slice(0, 8)}`;
	const worktree = `${lab.root}/.local/share/pi-loop/${key}/old`;
	const commit = lab.shell("git rev-parse HEAD");
	lab.shell(`git worktree add -q --detach ${worktree}; cd ${worktree}; export GIT_INDEX_FILE=${lab.root}/index
		save() { git add -A; git update-ref refs/pi-loop/${RUN}/$1 $(git commit-tree $(git write-tree) -m "$2" -m '{"worktree":"old","folder":""}'); }
		save 0 "start, score 0"; echo work >> work.txt; save 1 "iteration 1, score 1"
		git branch loop/old $(git commit-tree $(git write-tree) -p HEAD -m "Add a line" -m "Loop-Run: ${RUN}")
		echo draft > draft.txt; save unverified-2 "iteration 2, score 1"; git update-ref refs/pi-loop-base/${RUN}/loop/old HEAD`);
	const flags = [{ name: "--check", text: "bash check.sh" }];
	const place = { branch: "loop/old", commit, worktree, prefix: "", createdAt: "2026-12-01T22:00:00.000Z" };
	const record = { version: 1, goal: { goal: "Add lines" }, flags, line: flags, ...place, stage: "set_up", copies: {} };
	const settings = JSON.parse(`{"delaySeconds":0,"checkTimeoutSeconds":120,"untilDone":true,"file":"GOAL.md",
		"fresh":false,"stallTimeoutSeconds":600,"toolTimeoutSeconds":1800,"protect":[],"rollback":false,
		"check":"bash check.sh","max":2,"branch":"loop/old"}`);
	const run = JSON.parse(`{"id":"${RUN}","startedAt":1,"iteration":2,"elapsedMs":1202,"tokens":7184,"cost":0.007,
		"errors":0,"interventions":0,"failureStreak":0,"stuckStreak":0,"idleStreak":0,"belowBestStreak":0,"penaltyTurns":0,
		"penaltyRefusers":[],"last":{"verdict":"fail","score":1},"verdict":"fail","best":{"verdict":"fail","score":1},
		"score":{"last":1,"best":1,"trend":"same"},"topScore":1,"bestIteration":1,"sinceGain":1}`);
	const progress = { version: 1, phase: { type: "halted", reason: "max" }, run, homeModel: "lab/weak" };
	const entries = [
		{ customType: "tireless-loop-setup", data: { version: 1, setup: { goal: "Add lines", settings, notes: [] } } },
		{ customType: "tireless-loop-progress", data: progress },
	];
	lab.write(`../.pi/agent/pi-loop/runs/${key}/old/run.json`, JSON.stringify(record));
	lab.write(`../.pi/agent/pi-loop/runs/${key}/old/state.json`, JSON.stringify({ version: 1, savedAt: 2, entries }));
}

test("a paused run of the first release goes on in its folder, and its worktree and refs leave the repository", async ({
	start,
}) => {
	const check = 'n=$(wc -l < work.txt); echo "SCORE: $n"; [ $n -ge 2 ]\n';
	const lab = await start({ files: { "work.txt": "", "check.sh": check }, git: true, script: batch });
	storePausedRun(lab);
	const piLoop = new PiLoop(lab, { main: inject("bundles")["pi-loop"] });

	expect((await piLoop.run("rm")).stderr).toContain("not on loop/old: draft.txt.");
	const { code, stdout, stderr } = await piLoop.run("resume");

	expect(code, stderr).toBe(0);
	expect(stdout).toMatch(/3 iterations.*2 commits/s);
	expect(lab.shell("git show loop/old:draft.txt loop/old:work.txt")).toBe("draft\nwork\nwork");
	expect(lab.shell("git worktree list | wc -l; git for-each-ref --format='%(refname:short)'")).toBe(
		"1\nloop/old\nmain",
	);
	expect((await piLoop.run("restore")).stdout).toContain("unverified-2");
});
