import { spawn } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { COMMIT, folder, INIT, repository, turn } from "./helpers.ts";

/** Whether each turn reached a state not seen before. */
async function play({ shell, begin }, commands, check = "") {
	const workspace = await begin();
	const runCheck = () => check && workspace.runCheck(check, { timeoutSeconds: 10 });
	const seen = new Set();
	const results = [];
	await runCheck();
	for (const command of commands) {
		const { before, after } = await turn(workspace, shell, command);
		results.push(!seen.add(before).has(after));
		seen.add(after);
		await runCheck();
	}
	return results;
}

function background({ cwd }, command) {
	const child = spawn("bash", ["-c", command], { cwd, stdio: "ignore", detached: true });
	onTestFinished(() => void process.kill(-child.pid, "SIGKILL"));
}

test.for([true, false])("progress is new content, committed or not (git: %s)", async (git) => {
	const commit = git ? `; ${COMMIT}` : "";
	const commands = [
		`echo one > a${commit}`,
		`echo notes > PROGRESS.md${commit}`,
		"echo two > a",
		"echo one > a",
		`touch a${commit}`,
		"mv a b",
	];
	expect(await play(folder(git ? INIT : ""), commands)).toEqual([true, false, true, false, false, true]);
});

test("what the check writes is no progress, even when the model runs the check and reads it", async () => {
	const project = repository(
		`echo 'echo $RANDOM$RANDOM | tee report.xml > old.xml; touch run-$RANDOM.txt' > check.sh; touch old.xml`,
	);
	const commands = [
		"bash check.sh; cat report.xml old.xml",
		`echo a > work; ${COMMIT}`,
		"bash check.sh; git commit -qam c",
	];
	expect(await play(project, commands, "bash check.sh")).toEqual([false, true, false]);
});

test("a formatter in the check does not hide edits to a file that was dirty at the start", async () => {
	const project = repository(`echo a > a.js; ${COMMIT}; echo 'b ' >> a.js`);
	const commands = ["echo 'c ' >> a.js; test -s a.js", `for f in *.js; do echo 'd ' >> "$f"; done`, "true"];
	const formatter = `text=$(tr -d ' ' < a.js); echo "$text" > a.js`;
	expect(await play(project, commands, formatter)).toEqual([true, true, false]);
});

test.for([
	["run.log", "while :; do echo $RANDOM >> run.log; sleep 0.01; done"],
	["beat.txt", "while :; do echo $RANDOM >> beat.txt; sleep 0.03; done"],
	["transcript", "while :; do echo $RANDOM; sleep 0.01; done | tee transcript"],
])("a background process that writes %s is no progress, even while a tool runs", async ([name, writer]) => {
	const project = repository(`touch ${name}`);
	background(project, writer);
	const commands = [`sleep 0.05; tail ${name}`, "sleep 0.05", "echo work > a", "sleep 0.05"];
	expect(await play(project, commands)).toEqual([false, false, true, false]);
});

test("what the user writes while the model thinks is no progress", async () => {
	const { shell, begin } = repository();
	const { progress } = await begin();
	await progress.digest();
	progress.beginTurn();
	await progress.idle();
	shell("echo mine > thesis.md");
	await setTimeout(40);
	await progress.beforeTool({ command: "true" });
	progress.afterTool();
	const { before, after } = await progress.endTurn();
	expect(after).toBe(before);
});

test("a turn can be asked whether it has changed a file since the last time", async () => {
	const { shell, begin } = repository();
	const { progress } = await begin();
	const answers = [];
	progress.beginTurn();
	for (const command of ["touch a", "true", "echo b > a"]) {
		await progress.beforeTool({ command });
		shell(command);
		progress.afterTool();
		answers.push(await progress.hasChanged());
	}
	expect(answers).toEqual([true, false, true]);
	const { before, after } = await progress.endTurn();
	expect([after === before, progress.recentFiles]).toEqual([false, ["a"]]);
});

test("the digest follows all content and modes, and neither commits nor the caller's files", async () => {
	const { shell, begin } = repository("echo a > a");
	const { progress } = await begin();
	const digests = [];
	for (const command of [
		"true",
		`touch .pi-loop-log; ${COMMIT}`,
		"touch PROGRESS.md",
		"chmod +x a",
		"chmod -x a; rm PROGRESS.md",
	]) {
		shell(command);
		digests.push(await progress.digest());
	}
	expect(digests.map((digest) => digests.indexOf(digest))).toEqual([0, 0, 2, 3, 0]);
});
