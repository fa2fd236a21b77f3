import { expect, test } from "vitest";
import { asksOnlyForPass, chooseTask, NO_TASKS } from "../../src/loop/tasks.ts";

const task = (key, ...needs) => ({ key, title: key, text: key, needs });
const choose = (open, progress) => chooseTask(open, [], { ...NO_TASKS, ...progress });

test("a task waits for those that it needs, wherever they stand in the list", () => {
	expect(choose([task("a", "b"), task("b", "done")]).task.key).toBe("b");
});

test("tasks that need a parked one wait, also at second hand, and the others go on", () => {
	const open = [task("a"), task("b", "a"), task("c", "b")];
	expect(choose(open, { parked: ["a"] })).toMatchObject({ task: undefined, waiting: 2 });
	expect(choose([...open, task("d")], { parked: ["a"] }).task).toMatchObject({ key: "d", others: { parked: ["a"] } });
});

test.for([
	["3. Checkpoint - Ensure all tests pass", true],
	["Typecheck/lint passes", true],
	["`npm run build` succeeds", true],
	["Run the full test suite", true],
	["Make the tests pass", false],
	["Build passes the flag on", false],
	["Run tests in parallel", false],
])("whether %j may be done with no change", ([title, expected]) => {
	expect(asksOnlyForPass(task(title))).toBe(expected);
});

test("why a task was parked is kept for its second try, and forgotten when it is done", () => {
	const setback = { cause: "no_claim", iterations: 3 };
	const chosen = choose([task("a")], { setbacks: { a: setback, done: setback } });
	expect([chosen.task.lastTry, chosen.setbacks]).toEqual([setback, { a: setback }]);
});
