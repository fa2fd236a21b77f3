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
	expect([
		run.has("mess"),
		run.shell("git show $(git for-each-ref --format='%(refname)' | grep parked-3):mess"),
	]).toEqual([false, "x\nx"]);
	expect(run.requests.at(-1).transcript).not.toMatch(/Hopeless|Make a/);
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
	expect(run.iterations()).toHaveLength(3);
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
