import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { applyEdit, tick } from "../src/tasks/task-edits.ts";
import { readTaskList } from "../src/tasks/task-list.ts";
import { describeList } from "../src/wording/tasks.ts";

const read = (text) => readTaskList(Buffer.from(text), "T.md");
const open = (text) => read(text).tasks.filter(({ isDone }) => !isDone);
const titles = (text) => open(text).map(({ title }) => title);
const checkOf = (detail) => read(`- [ ] One\n${detail}`).tasks[0].check;
const tickFirst = (text) => String(tick(Buffer.from(text), open(text)[0]));
const edit = (text, change) => String(applyEdit(Buffer.from(text), "T.md", change));

/** The positions of the tasks that the last one needs. */
function needsOfLast(text) {
	const { tasks } = read(text);
	return tasks.at(-1).needs.map((needed) => tasks.findIndex(({ key }) => key === needed) + 1);
}

test.for([
	"- [ ] One\n  check: `a`\n- [x] Two",
	"\ufeff* [ ] One\r\n  Check: `a`\r\n\r\n+ [X] Two\r\n",
	"# Plan\n\nProse.\n\n1. [ ] One\n   - detail\n   - [ ] a step\n   - **Check:** `a` (slow)\n\n## Later\n\n7) [x] Two\n",
	"1. [ ] One\n  - check: `a`\n2. [x] Two\n  Check: does it read well?",
	"Steps:\n10. [ ] One\n\n  check: `a`\n11. [x] Two\n  check: no typos are left.",
	"• [] One\n\tcheck: “`a`”\n-[x] Two",
	"- [\u00a0] One, check: `a`\n- [x] Two\n- [link](x)\n- plain",
	"- Group\n  - [ ] One\n    check:\n    ```sh\n    a\n    ```\n  - [x] Two\n    check: that it reads well\n",
	"```\n- [ ] Example\n```\n<!--\n- [ ] Old\n-->\n\n- [ ] One\n  check: `a`\n- [x] Two\n- [ ]\n",
	"<details>\n<summary>Later</summary>\n- [ ] One (verify: `a`)\n</details>\n\n[x] Two",
	"### [ ] One\n\n**Verify**: `a`\n\n### [x] Two",
	"> - [-] One\n>   check: `a`\n>  - [✓] Two",
])("reads %j", (text) => {
	expect(read(text).tasks.map(({ title, check, isDone }) => [title, check, isDone])).toEqual([
		["One", "a", false],
		["Two", undefined, true],
	]);
});

test("an open box is found under a ticked parent, and after a deep outline", () => {
	const outline = Array.from({ length: 30 }, (_, depth) => `${"  ".repeat(depth)}- level`).join("\n");
	expect(titles(`- [x] Parent\n  - [x] Done\n  - [ ] Left\n${outline}\n- [ ] Last`)).toEqual(["Left", "Last"]);
});

test.for([
	["- [ ] A\n- [ ]* B", "line 2: This task is optional"],
	["- [ ] A\n- [ ] ~~B~~", "line 2: This task is struck out"],
	["- [ ] A\n\n- [WIP] B", "line 3: This item has no box"],
	["- [ ] A\n  - [ ] ~~B~~", "line 2: This task is struck out"],
	["- [ ] A\n  Run `npm test` to be sure.", "line 2: This task has no check"],
	["- [ ] A\n  Verification steps:\n  - `npm start`\n  - Look at it", "line 3: This task has no check"],
	["- [ ] A\n## Order\n- T002 depends on T001", "line 3: Not all of this order"],
	["- [ ] A\n## Dependencies\n| Story | Depends on |", "line 3: Not all of this order"],
	["- [ ] A\n\nMarks:\n- [~] In progress", "line 4: This only explains a mark"],
	["- [ ] A\n  It depends on 3 libraries.", '"3 libraries" names no task'],
	["- [ ] A\n## Out of scope (for now)\n- [ ] B", "line 3: Its heading says that this task is not wanted"],
	["Open tasks start with [ ] here.\n\n- [ ] A", "line 1: The box in this sentence"],
	["- [ ] A\n- B", "line 2: This item has no box"],
	["- [ ] A\n### B-2 `[ ]` B", "line 2: This heading has no box"],
	["- [ ] A\n<!-- - [ ] B -->", "line 2: This comment is skipped"],
	["- [ ] A\n  <!-- check: npm test -->", "line 2: This comment is skipped"],
	["- [ ] A\n## Next\n- [TODO] B", "line 3: This item has no box"],
	["- [ ] A\n## Next\n⬜ B", "line 3: This line has no box"],
	["### [ ] A\n### Task 2: B\nDo it.", "line 2: This heading has no box"],
	["- [ ] A\n## Deferred\n- [ ] B", "line 3: Its heading says that this task is not wanted"],
	["- [ ] A\n  Gate: `sbt test`", "line 2: This task has no check"],
	["- [ ] A\n  Check: `parse(text)`", "line 2: This check is not a command"],
	["- [ ] A\n  Check: No cracks along the edge", "line 2: This check is not a command"],
	["- [ ] A\n  Verify: `src/a.ts`", "line 2: This check is not a command"],
	["- [ ] A\n  It depends on the locale.", 'line 2: "the locale" names no task'],
])("what is skipped is named: %j", ([text, note]) => {
	expect(read(text)).toMatchObject({
		tasks: [{ title: "A", check: undefined }],
		notes: [expect.stringContaining(note)],
	});
});

test.for([
	["- [ ] A\n- [~] B", "line 2: [~] means different things"],
	["- [ ] A\n\n| [ ] | B |", "line 3: This box does not start a list item"],
	["- [ ] A\n```\n- [ ] B", "line 2: This code block is never closed"],
	["- [ ] A\n  **Verify**: `grep -c TODO a.js` returns 0", "line 2: It is unclear"],
	["- [ ] A\n  check: `npm test` (should fail)", "line 2: It is unclear"],
	["- [ ] A\n  check: `grep error log` shows no errors", "line 2: It is unclear"],
	["- [ ] A\n  - [~] B", "line 2: [~] means different things"],
	["- [ ] A\n  check: go to /login", "line 2: It is unclear"],
	["- [ ] A\n  check: npm test, npm run lint", "line 2: It is unclear"],
	["- [ ] A\n  check: `npm test &&\n  npm run lint`", "line 2: It is unclear"],
	["- [ ] A\n  Check: node version displayed", "line 2: It is unclear"],
	["- [ ] A\n  Check: input/output looks right", "line 2: It is unclear"],
	["- [ ] A\n  Check: `git status` is clean", "line 2: It is unclear"],
	["- [ ] A\n  check: `grep -q “a” b`", "line 2: A shell would take “"],
	["- [ ] A\n  check: `pytest <path>`", "line 2: A shell would take <path>"],
	["- [ ] A\na. [ ] B", "line 2: This box does not start a list item"],
	["- [ ] A\n  check: edges smooth", "line 2: It is unclear"],
	["- [ ] A\n  **Verify**: `cd /Users/me/app && npm test`", "line 2: This check leaves the folder"],
	["- [ ] A\n  check:\n- [ ] B", "line 2: This check has no command"],
	["# Story\nVerify: `npm test`\n- [ ] A", "line 2: This check belongs to no task"],
	["- [ ] A\n- [ ] B, depends on 7", 'line 2: "7" is not the name of exactly one task'],
	["- [ ] A\n  Blocked by: legal", 'line 2: "legal" is not the name'],
	["- [ ] A (needs 2)\n- [ ] B (needs 1)", /line 1: This task could never begin.*\n.*line 2/],
	["- [ ]* 1. A\n- [ ] 2. B (needs 1)", "line 2: This task needs the one in line 1, which is skipped"],
	[Buffer.from("- [ ] A\n  check: `grep café a`", "latin1"), "not UTF-8"],
	[Buffer.from("- [ ] A", "utf16le"), "not UTF-8"],
	["- [ ] A\n".repeat(2001), "over 2000 boxes"],
])("what is ambiguous is refused, with its line: %#", ([text, message]) => {
	expect(() => read(text)).toThrow(message);
});

test.for([
	"check: `npm test`",
	"\ncheck: npm test",
	"- check: `npm test`",
	"\n          check: `npm test`",
	"  check:\n  `npm test`",
	"  check:\n    npm test\n  Files: a.js",
	"check:\n\n```sh\n$ npm test\nok\n```",
	"  - **Verify**: Run `npm test`.",
	"  - **VERIFY:** `npm test` passes",
	"  **Verify**: `npm test` — all 12 tests pass",
	"  Verification: `npm test` completes with no errors",
	"  - _Test_: `npm test`",
	"  Check: “npm test”",
	"  ✅ Verify: npm test",
	"  Keep it short (check: npm test)",
	"  **Verification steps**:\n  - `npm test`",
	"  **Verify (automated)**: `npm test`",
	"  Acceptance criteria: `npm test` passes",
	"  - **Verify** - `npm test`",
	"  **Verify**\n  ```bash\n  npm test\n  ```",
])("a check is found in %j", (detail) => {
	expect(checkOf(detail)).toBe("npm test");
});

test.for([
	"check: `A` and `B`",
	"check: `A`; `B`",
	"check: `A; B`",
	"check: `A`\ncheck: `B`",
	"check:\n- `A`\n- `B`",
	"Check 1: `A`\nCheck 2: `B`",
	"  check: A\n    B",
	"check: `A`\n```\nB\n```",
	"check:\n```console\n$ A \\\n  && B\nok\n```",
	"check:\n```sh\nA && true\nif true; then B; fi\n```",
	"check:\n```sh\n! test A = false\nif true; then B; fi\n```",
	"check:\n```sh\n# it's two\nA # first\nB\n```",
	"check:\n```sh\nA\nB || false\n```",
	"check:\n```sh\n! ! A\nB \\\n  > /dev/null\n```",
	"check:\n```sh\nfor n in 1 2; do\n  A\n  true\ndone\n```\ncheck: `B`",
])("each of two commands has to pass in %j", (detail) => {
	const passes = (a, b) => spawnSync("bash", ["-c", checkOf(detail.replace("A", a).replace("B", b))]).status === 0;
	expect([passes("true", "true"), passes("false", "true"), passes("true", "false")]).toEqual([true, false, false]);
});

test("a check is found under a heading, and for any build tool", () => {
	expect(read("### [ ] One\n#### Verification\n```\na test\nb lint\n```").tasks[0].check).toBe("a test && b lint");
	for (const command of ["pixi run api", "flutter test", "vendor/bin/phpunit a.php"])
		expect(checkOf(`  Done when: \`${command}\` passes`)).toBe(command);
});

test("a task that names an open one without waiting for it gets a note", () => {
	const { notes } = read("- [x] A\n- [ ] B\n- [ ] C uses the parsers of task 1 and task 2");
	expect(notes).toEqual([expect.stringContaining("line 3: This task does not wait for task 2")]);
});

test("a title may speak of a check, and a check may look after its own exit code", () => {
	for (const title of ["Add a health check: `/healthz` gives 200", "Add permission check: `isAdmin`"])
		expect(read(`- [ ] ${title}`).tasks).toMatchObject([{ title, check: undefined }]);
	expect(checkOf("  check: `./a; test $? = 2`")).toBe("./a; test $? = 2");
});

test.for([
	["- [ ] A\n- [ ] B\n- [ ] C, depends on 2", [2]],
	["- [ ] A\n- [ ] B\n- [ ] C (blocked-by: 1) once 2 is done", [1, 2]],
	["- [ ] A\n- [ ] B\n- [ ] C (deps: 1 2)", [1, 2]],
	["- [ ] A\n- [ ] B\n- [ ] C\n  depends_on: [1; 2]", [1, 2]],
	["- [ ] A\n- [ ] B\n- [ ] C\n  Needs 1 and 2.", [1, 2]],
	["- [ ] A\n- [ ] B\n- [ ] C needs 2 spaces, requires ES2020 and times out after 1.", []],
	["- [ ] T001 A\n- [ ] T002 [P] B\n- [ ] T003 C\n- [ ] T004 D (depends on T001-T003)", [1, 2, 3]],
	["- [ ] A\n  - **ID**: parse-it\n- [ ] B\n  - **Blocked by**: `parse-it`", [1]],
	["- [ ] A\n- [ ] B\n  - **Blocks**: Task 3 (docs)\n- [ ] C", [2]],
	["- [ ] Parse it\n- [ ] B\n  Depends on:\n  - “Parse it”", [1]],
	["- [ ] 6. A\n- [ ] 7. B\n- [ ] 8. C\n\n  - **Blocked By**: Task 6 (needs accounts), Task 7", [1, 2]],
	["- [ ] A\n- [ ] B\n  - **Blocked By**: None (can start at once)", []],
	["# One\n1. [ ] A\n# Two\n1. [ ] B\n2. [ ] C (after 1)", [2]],
	["- [ ] 1. A\n- [ ] 1.1 B\n- [ ] 1.2 C\n- [ ] 2. D (needs 1)", [1, 2]],
	["## US-001: A\n- [ ] B\n- [ ] C\n## US-002: D\n**Depends on**: US-001\n- [ ] E", [1, 2]],
	["- [ ] T1 A\n- [ ] T2 B (blocks T4)\n- [ ] T3 C\n- [ ] T4 D, blocked until T1 is done, waits for T3", [1, 3, 2]],
	["- [ ] T1 A\n- [ ] T2 B\n  **Blocked by**: T1 — needs the schema, and its indexes", [1]],
	["- [ ] TASK-1-01 A\n- [ ] TASK-1-02 B\n- [ ] C\n  - **Blocked by**: TASK-1-02 (Tenants)", [2]],
	["- [ ] A\n- [ ] B\n- [ ] C (depends on the previous task)", [2]],
	["- [ ] A\n- [ ] B\n- [ ] C relies on task 1, once 2 is merged", [1, 2]],
	["- [ ] A\n- [ ] B\n- [ ] C (dep: 1)\n  dependsOn: 2", [1, 2]],
	['- [ ] 1. Parse it\n- [ ] 2. B\n- [ ] 3. C (needs "Parse it" and T2)', [1, 2]],
	["- [ ] A\n- [ ] B\n- [ ] C\n  Depends on: all previous tasks", [1, 2]],
])("what a task needs is read from %j", ([text, needs]) => {
	expect(needsOfLast(text)).toEqual(needs);
});

const PHASES = `## Phase 1: Setup (shared)
- [ ] T001 Make folders
- [ ] T002 [P] Review the old code
## Phase 2: Foundational
- [ ] T003 C
## Phase 3: User Story 1 - Log in (P1)
- [ ] T004 D
## Phase 4: User Story 2 - Log out (P2)
- [ ] T005 E
## Dependencies & Execution Order
`;

test.for([
	["T003 blocks T004, T005", [3], true],
	["**T003 (`codegen`) blocks T004–T005** — they use its types.", [3], true],
	["T003 depends on T001; T005 depends on T003 and T004.", [3, 4], true],
	["Models (T003-T004) before services (T005)", [3, 4], true],
	["**Foundational (Phase 2)**: Depends on Setup completion - BLOCKS all user stories", [3], true],
	["**User Story 2 (P2)**: Can start after Setup (Phase 1) - May use US1", [1], true],
	["**Phase 4 US2**: Depends on US1.", [4], true],
	["US2 does not depend on US1", [], false],
	["T005 needs T003 or T004", [], false],
	["T003 blocks T005 and the layout", [3], false],
	["T003 → T005", [], false],
])("an order that stands apart is followed as far as it is clear: %s", ([line, needs, isClear]) => {
	expect([needsOfLast(PHASES + line), read(PHASES + line).notes.length === 0]).toEqual([needs, isClear]);
});

test("the steps of a plan's task are one task, and each is ticked with it", () => {
	const plan = (box) =>
		`### Task 1: [Fares]\n\n- [${box}] **Step 1: Write a test**\n\nIn a.js:\n\n\`\`\`js\none();\n\`\`\`\n\n- [${box}] **Step 2: Commit**\n`;
	expect(open(plan(" "))).toMatchObject([
		{ title: "Task 1: [Fares]", text: expect.stringMatching(/one\(\).*Commit/s) },
	]);
	expect([tickFirst(plan(" ")), open(plan("x"))]).toEqual([plan("x"), []]);
});

test("text below a task reaches that task, though it is not indented", () => {
	expect(open("- [ ] **A**\n\nIn a.js:\n\n```js\none();\n```\n\n- [ ] **B**\n\nLater:\n- [ ] **C**")).toMatchObject([
		{ text: "**A**\nIn a.js:\n```js\none();\n```" },
		{ text: "**B**", context: undefined },
		{ context: "Later:" },
	]);
	expect(open("- [ ] A\n\nKeep it short.\n\n- [ ] B")[0].context).toBe("Keep it short.");
});

test("a description beside the tasks is their background", () => {
	const list = read("## Description\nNight fares.\n## Acceptance Criteria\n- [ ] #1 They are higher");
	expect(list).toMatchObject({ tasks: [{ context: expect.stringContaining("Night fares.") }], otherSections: [] });
});

test("a task comes with the headings and the prose that it stands under, and no others", () => {
	const list =
		"# Fares\nIn euros.\n## Day\nFlat.\n- [ ] Write tests\n## Night\nFrom 22:00.\n- [ ] Price\n\n**Then:**\n- [ ] Write tests\n## Notes\nNone.";
	expect(open(list).at(-1).context).toBe("# Fares\nIn euros.\n## Night\nFrom 22:00.\n**Then:**");
	expect(describeList(read(list))).toMatch(
		/3\. \[ \] Write tests \(line 11\)\n +under: +# Fares.*their text: Notes.*3 tasks to do/s,
	);
});

test("code below a task is that task's, though it is not indented", () => {
	expect(open("- [ ] A\n\n```js\none();\n```\n\n- [ ] B")).toMatchObject([
		{ text: "A\n```js\none();\n```" },
		{ text: "B", context: undefined },
	]);
});

test.for(["  ", ""])("numbered subtasks are tasks, and their group is ticked with the last (indent %j)", (indent) => {
	const list = (group, a, b) =>
		`- [${group}] 1. Models\n${indent}- [${a}] 1.1 A\n${indent}- [${b}] 1.2 B\n${indent}- [ ]* 1.3 C\n`;
	expect(open(list(" ", " ", " "))).toMatchObject([{ title: "1.1 A", context: "- [ ] 1. Models" }, { title: "1.2 B" }]);
	expect(tickFirst(list(" ", " ", " "))).toBe(list(" ", "x", " "));
	expect(tickFirst(list(" ", "x", "-"))).toBe(list("x", "x", "x"));
});

test("a tick changes only the boxes of a task and its steps, and leaves every key as it was", () => {
	const list = (box) => `\ufeffcafé\r\n\r\n- [x] P\r\n  - [${box}] Same [ ]\r\n    - [${box}] Step\r\n- [ ] Same [ ]  `;
	expect(tickFirst(list(" "))).toBe(list("x"));
	expect(open(list("x")).map(({ key }) => key)).toEqual([open(list(" "))[1].key]);
});

test("tasks are added and moved with their detail, unless that changes what a number means", () => {
	const move = { type: "move", from: 1, to: 2 };
	expect(edit("* [ ] A\n  more\n* [ ] B", move)).toBe("* [ ] B\n* [ ] A\n  more\n");
	expect(edit("1. [ ] A\r\n\r\nEnd\r\n", { type: "add", text: "Bé\ncheck: `b`" })).toBe(
		"1. [ ] A\r\n2. [ ] Bé\r\n   check: `b`\r\n\r\nEnd\r\n",
	);
	expect(titles(edit("- [ ] 1. A\n  - [ ] 1.1 B\n  - [ ]* 1.2 C", { type: "add", text: "D" }))).toEqual(["1.1 B", "D"]);
	expect(edit("\ufeff- [ ] A\n- [ ] B", move)).toBe("\ufeff- [ ] B\n- [ ] A\n");
	expect(() => edit("- [ ] A", move)).toThrow("no task 2");
	expect(() => edit("- [ ] A\n- [ ] B\n- [ ] C (needs 1)", move)).toThrow("what it waits for");
});
