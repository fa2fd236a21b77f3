import { expect, test } from "vitest";
import { applyEdit, readTaskList, tick } from "../src/tasks/task-list.ts";

const read = async (text) =>
	(await readTaskList(Buffer.from(text))).map(({ title, check, isDone }) => [title, check, isDone]);

test.for([
	"- [ ] One\n  check: `a`\n- [x] Two",
	"\ufeff* [ ] One\r\n  Check: a\r\n\r\n+ [X] Two\r\n",
	"# Plan\n\nProse.\n\n1. [ ] One\n   - detail\n   - [ ] a step\n   - **Check:** `a` (slow)\n\n## Later\n\n7) [x] Two\n",
	"1. [ ] One\n  - check: `a`\n2. [x] Two\n  Check: does it read well?",
	"Steps:\n10. [ ] One\n\n  check: `a`\n11. [x] Two\n  check: no typos are left.",
	"• [] One\n\tcheck: “a”\n-[x] Two",
	"- [\u00a0] One check: `a`\n- [x] Two\n- [link](x)\n- plain",
	"- Group\n  - [ ] One\n    check:\n    ```sh\n    a\n    ```\n  - [x] Two\n    check: that it reads well\n",
	"```\n- [ ] Example\n```\n<!--\n- [ ] Old\n-->\n\n- [ ] One\n  check: `a`\n- [x] Two\n- [ ]\n",
])("reads %j", async (text) => {
	expect(await read(text)).toEqual([
		["One", "a", false],
		["Two", undefined, true],
	]);
});

test("a tick changes one byte, whatever the encoding, and tells twins apart", async () => {
	const list = (box) => Buffer.from(`caf\xe9\r\n\r\n- [ ] Same [ ]\r\n- [${box}] Same [ ]  `, "latin1");
	const [first, second] = await readTaskList(list(" "));
	expect(tick(list(" "), second)).toEqual(list("x"));
	expect(first.key).not.toBe(second.key);
});

test("tasks are added and moved with their detail", async () => {
	const edit = async (text, change) =>
		String(applyEdit(Buffer.from(text), await readTaskList(Buffer.from(text)), change));
	expect(await edit("* [ ] A\n  more\n* [ ] B", { type: "move", from: 1, to: 2 })).toBe("* [ ] B\n* [ ] A\n  more\n");
	expect(await edit("1. [ ] A\r\n\r\nEnd\r\n", { type: "add", text: "Bé\ncheck: `b`" })).toBe(
		"1. [ ] A\r\n1. [ ] Bé\r\n   check: `b`\r\n\r\nEnd\r\n",
	);
	expect(await edit("\ufeff- [ ] A\n- [ ] B", { type: "move", from: 1, to: 2 })).toBe("\ufeff- [ ] B\n- [ ] A\n");
	await expect(edit("- [ ] A", { type: "move", from: 1, to: 3 })).rejects.toThrow("no task 3");
});

test("a title may speak of a check", async () => {
	const title = "Add a health check: `/healthz` gives 200";
	expect(await read(`- [ ] ${title}`)).toEqual([[title, undefined, false]]);
});
