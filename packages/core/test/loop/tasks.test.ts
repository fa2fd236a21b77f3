import { expect, test } from "vitest";
import { chooseTask, NO_TASKS } from "../../src/loop/tasks.ts";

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

test("why a task was parked is kept for its second try, and forgotten when it is done", () => {
	const setback = { cause: "no_claim", iterations: 3 };
	const chosen = choose([task("a")], { setbacks: { a: setback, done: setback } });
	expect([chosen.task.lastTry, chosen.setbacks]).toEqual([setback, { a: setback }]);
});
