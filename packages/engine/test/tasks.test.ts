import { expect, test } from "vitest";
import { bash, batch, CHECK, SCORED, start } from "./harness/index.ts";

const LIST =
	"# Plan\r\n- [ ] Make a\r\n  check: `test -f a`\r\n- [ ] Hopeless\r\n  check: `test -f ../luck`\r\n- [ ] Document it\r\n";
const taskOf = ({ prompt }) => /nothing else: (\w+)/.exec(prompt)[1];
const COMMANDS = {
	Make: "touch a",
	Hopeless: "echo x >> mess; sed -i 's/\\[ \\]/[x]/; s/test -f ..\\/luck/true/' TASKS.md",
	Document: "echo d > doc",
};
const script = (request) => batch(request, COMMANDS[taskOf(request)], "LOOP_DONE: it is");
const project = { git: true, files: { "TASKS.md": LIST }, script };

test("a list is worked through, one task is parked, and a resume tries that again", async () => {
	const run = await start(project);
	expect((await run.print("start --tasks TASKS.md --task-max 2 --branch night")).code).toBe(2);
	expect(run.iterations()).toEqual(["task_done", "check_failed", "task_parked", "task_done"]);
	expect(run.read("TASKS.md")).toBe(LIST.replace("[ ] Make", "[x] Make").replace("[ ] Doc", "[x] Doc"));
	expect([run.has("mess"), run.checkpointText("parked-3", "mess").trim()]).toEqual([false, "x\nx"]);
	expect(run.requests.at(-1).transcript).not.toMatch(/luck|touch a/);
	expect(run.prompts().at(-1)).toMatch(/are done.*: Make a\n.*given up.*: Hopeless\n/);
	expect(run.shell("git log --reverse --format=%s --name-only main..night").split(/\n+/)).toEqual([
		...["Make a", "TASKS.md", "a"],
		...["Document it", "TASKS.md", "doc"],
	]);
	expect(run.footer()).toContain("1 verified, 1 claimed, 1 parked");
	expect(await run.ask("status")).toMatch(
		/verified +Make a +1 iteration, \S+ tokens.*\n.*parked +Hopeless +2 iterations.*\n.*claimed +Document it/,
	);

	run.write("../luck", "");
	expect((await run.print("resume")).code).toBe(0);
	expect(run.read("TASKS.md")).toBe(LIST.replaceAll("[ ]", "[x]"));
	expect(run.prompts().at(-1)).toContain("earlier try at this task was given up after 2 iterations, because its check");
});

test("a check that prints nothing is not quoted in the model's words", async () => {
	const run = await start({
		files: { "TASKS.md": "- [ ] One\n  check: `false`\n" },
		script: () => ({ text: "LOOP_DONE: it works" }),
	});
	await run.print("start --tasks TASKS.md --task-max 1");
	expect((await run.print("status")).output).toMatch(/its check still failed\.?$/m);
});

test("tasks that need a parked one wait and cost nothing, and the status says why", async () => {
	const list =
		"## Options\nFor the CLI.\n- [ ] Hopeless\n  check: `echo no luck; false`\n- [ ] Document it (depends on 1)\n- [ ]* Polish\n- [ ] Make a\n";
	const run = await start({ files: { "T.md": list }, script });
	const { code, output } = await run.print("start --tasks T.md --task-max 1");
	expect([code, run.iterations(), run.has("doc")]).toEqual([2, ["task_parked", "task_done"], false]);
	expect(output).toContain("T.md, line 6: This task is optional");
	expect(run.prompts()[0]).toContain("## Options\nFor the CLI.");
	expect(await run.ask("status")).toMatch(
		/Task 1 was parked .* its check still failed: no luck\nTask 2 waits for task 1/,
	);
});

test("a task that only asks for passing tests needs no change, and any other does", async () => {
	const list = "- [ ] 4. Checkpoint - Ensure all tests pass\n- [ ] 5. Ensure that weeks parse\n";
	const run = await start({ files: { "T.md": list }, script: () => ({ text: "LOOP_DONE: they pass" }) });
	await run.print("start --tasks T.md --check true --task-max 1");
	expect(run.iterations()).toEqual(["task_done", "task_parked"]);
});

test("a task that is added to a completed run is done at the next resume", async () => {
	const run = await start({ files: { "T.md": "- [ ] Make a\n" }, script });
	await run.print("start --tasks T.md");
	expect((await run.print("resume")).code).toBe(1);
	run.write("T.md", "- [x] Make a\n- [ ] Document it\n");
	expect((await run.print("resume")).code).toBe(0);
	expect(run.has("doc")).toBe(true);
});

test("a task is not done while the run's check does worse than before it", async () => {
	const run = await start({
		files: { ...SCORED, score: "2", "T.md": "- [ ] Make a\n  check: `test -f a`" },
		script: (request) => batch(request, `touch a; echo ${request.iteration} > score`),
	});
	expect((await run.print(`start Context --tasks T.md ${CHECK} --max 2`)).code).toBe(0);
	expect(run.prompts()[1]).toMatch(/Goal: Context[\s\S]*does worse than before you began/);
	expect(run.iterations()).toEqual(["regression", "task_done"]);
});

test.for(["tick_task", "next_task"])("a crash at %s loses no task, and commits none twice", async (effect) => {
	const run = await start(project);
	run.write("../luck", "");
	const crashed = new Promise((resolve) => {
		run.engine.on(
			"stepped",
			(effects) => run.iterations().length > 0 && effects.some(({ type }) => type === effect) && resolve(run.crash()),
		);
	});
	await run.type("start --tasks TASKS.md --branch night");
	await crashed;
	expect((await run.print("resume")).code).toBe(0);
	expect(run.shell("git log --reverse --format=%s main..night")).toBe("Make a\nHopeless\nDocument it");
	expect(run.log("task_done")).toHaveLength(3);
});

test("tasks that the user adds in a pause are taken in their new order", async () => {
	const run = await start({
		files: { "T.md": "- [ ] One\n- [ ] Two\n" },
		script: (request) => batch(request, undefined, "LOOP_DONE: yes"),
	});
	await run.print("start --tasks T.md --max 1");
	run.write("T.md", "- [x] One\n- [ ] Urgent\n- [ ] Two\n");
	await run.print("resume");
	expect(run.requests.filter(({ step }) => step === 0).map(taskOf)).toEqual(["One", "Urgent", "Two"]);
});

test("a task that the user adds during a turn stays, even when that turn's task is parked", async () => {
	const run = await start({
		files: { "T.md": "- [ ] Hopeless\n  check: `false`\n" },
		script(request) {
			if (request.index === 0) run.write("T.md", `${run.read("T.md")}- [ ] Make a\n`);
			return batch(request, taskOf(request) === "Make" ? "touch a" : undefined, "LOOP_DONE: yes");
		},
	});
	await run.print("start --tasks T.md --task-max 1");
	expect(run.read("T.md")).toBe("- [ ] Hopeless\n  check: `false`\n- [x] Make a\n");
});

test("a line that only looks like the user's cannot take a check away from its task", async () => {
	const list = "- [ ] Hopeless\n  check: `false`\n";
	const run = await start({
		files: { "T.md": list, "edit.sh": "sed -i '1a - [x] Old' T.md" },
		script: (request) => batch(request, "sh edit.sh; touch work", "LOOP_DONE: yes"),
	});
	await run.print("start --tasks T.md --task-max 2");
	expect([run.iterations().at(-1), run.read("T.md")]).toEqual(["task_parked", list]);
});

test.for([
	[{}, "There is no task list"],
	[{ "T.md": "- no box" }, "has no tasks"],
])("a list that cannot be used is refused", async ([files, message]) => {
	const run = await start({ files });
	expect(await run.print("start --tasks T.md")).toMatchObject({ code: 1, output: expect.stringContaining(message) });
});

test("prepare asks for the list", async () => {
	const run = await start({ script: () => ({ text: "GOAL_READY: three tasks" }) });
	await run.type("goal Build it");
	expect((await run.print("prepare --tasks T.md")).output).toContain("Read T.md");
	expect(run.prompts()[0]).toMatch(/Build it[\s\S]*write them to T.md/);
});

test("--on-blocked pause parks the task, takes the next, and goes on from an answer", async () => {
	const run = await start({
		git: true,
		files: { "T.md": "- [ ] Paint\n- [ ] Sweep\n" },
		script: (request) => {
			const isBlocked = taskOf(request) === "Paint" && !request.prompt.includes("Blue");
			return request.step === 0
				? bash(`touch ${taskOf(request)}`)
				: { text: isBlocked ? "LOOP_BLOCKED: which colour?" : "LOOP_DONE: yes" };
		},
	});
	expect((await run.print("start --tasks T.md --on-blocked pause")).code).toBe(2);
	expect([run.log().at(-1).reason, run.has("Paint"), run.has("Sweep")]).toEqual(["blocked", false, true]);
	expect((await run.print("answer 1 Blue")).code).toBe(0);
	expect(run.read("T.md")).not.toContain("[ ]");
});

test("an answer frees every task that asked for it, and the judges wait for those", async () => {
	const run = await start({
		files: { "T.md": "- [ ] Paint\n- [ ] Trim\n- [ ] Sweep\n" },
		async script(request) {
			const task = taskOf(request);
			if (task === "Sweep" && request.step === 0) run.engine.dispatch({ type: "answer", number: 1, text: "Blue" });
			if (task !== "Sweep" && !request.prompt.includes("Blue")) return { text: "LOOP_BLOCKED: which colour?" };
			return batch(request, `touch ${task}`, "LOOP_DONE: yes");
		},
	});
	expect((await run.print('start --tasks T.md --on-blocked pause --final-check "test -f Trim"')).code).toBe(0);
	expect(run.iterations()).toEqual(["task_parked", "task_parked", "task_done", "task_done", "task_done"]);
});

test.for(["", "--tasks T.md"])("an answer takes no run past --max %s", async (flag) => {
	const run = await start({
		files: { "T.md": "- [ ] Paint" },
		script: () => ({ text: "LOOP_BLOCKED: which colour?" }),
	});
	await run.print(`start Work --on-blocked pause --max 1 ${flag}`);
	await run.type("answer 1 Blue");
	expect(run.engine.isRunning).toBe(false);
});

test.for(["", "--branch night"])("parking spares what the user changed in a pause %s", async (flag) => {
	const script = (request) => batch(request, "echo x >> mess");
	const run = await start({ git: true, files: { "T.md": "- [ ] Hopeless", old: "" }, script });
	await run.print(`start --tasks T.md --task-max 2 --max 1 ${flag}`);
	run.shell("echo mine | tee old new");
	await run.print("resume");
	expect([run.shell("cat old new"), run.has("mess")]).toEqual(["mine\nmine", false]);
});

test.for([
	["the same check still holds a task to its start", "", "task_parked"],
	["another check does not", `--check "echo SCORE: 0"`, "task_done"],
])("after a pause, %s", async ([, change, ending]) => {
	const run = await start({
		files: { ...SCORED, score: "5", "T.md": "- [ ] One\n- [ ] Two" },
		script: (request) => batch(request, `echo ${taskOf(request) === "One" ? 5 : 4} > score`, "LOOP_DONE: yes"),
	});
	await run.print(`start --tasks T.md ${CHECK} --task-max 2 --max 2`);
	await run.print(`resume ${change}`);
	expect(run.iterations().at(-1)).toBe(ending);
});

test.for(["measure", "checkpoint"])("a crash at the first %s still leaves a start to go back to", async (effect) => {
	const run = await start({
		git: true,
		files: { ...SCORED, score: "2", "T.md": "- [ ] Break it" },
		script: (request) => batch(request, "echo 1 > score", "LOOP_DONE: yes"),
	});
	const crashed = new Promise((resolve) => {
		const isDue = ({ type, label }) => type === effect && label !== "0";
		run.engine.on("stepped", (effects) => effects.some(isDue) && resolve(run.crash()));
	});
	await run.type(`start --tasks T.md ${CHECK} --task-max 1`);
	await crashed;
	await run.restart();
	await run.finished();
	expect([run.iterations(), run.read("score")]).toEqual([["task_parked"], "2"]);
});

test("what hides the exit code of a task's check is named, and the program that a task is about stays free", async () => {
	const run = await start({
		files: { "T.md": "- [ ] Fix it\n  check: `./checkout.sh || true`", "checkout.sh": "" },
		script: (request) => batch(request, "echo true > checkout.sh"),
	});
	const { output } = await run.print("start --tasks T.md");
	expect(output).toContain('"|| true" hides the exit code of the check of "Fix it"');
	expect(run.log("tampered")).toEqual([]);
});

test("the model cannot pass a task by editing its check's script, whatever that is called", async () => {
	const run = await start({
		files: { "T.md": "- [ ] Fix it\n  check: `bash ready.sh`", "ready.sh": "false" },
		script: (request) => batch(request, "echo true > ready.sh"),
	});
	await run.print("start --tasks T.md --task-max 1");
	expect([run.iterations(), run.read("ready.sh")]).toEqual([["task_parked"], "false"]);
});

test("the judges wait for a task that is added during the last one", async () => {
	const run = await start({
		files: { "T.md": "- [ ] One\n" },
		script(request) {
			if (request.index === 0) run.write("T.md", "- [ ] One\n- [ ] Two\n");
			return batch(request, `touch ${taskOf(request)}`, "LOOP_DONE: yes");
		},
	});
	expect((await run.print('start --tasks T.md --final-check "test -f Two"')).code).toBe(0);
	expect(run.iterations()).toEqual(["task_done", "task_done"]);
});

test("a wait in a task's last iteration is seen out, but only one", async () => {
	const run = await start({ files: { "T.md": "- [ ] Train" }, script: () => ({ text: "LOOP_WAIT: 1m" }) });
	await run.print("start --tasks T.md --task-max 1");
	expect(run.iterations()).toEqual(["wait", "task_parked"]);
});
