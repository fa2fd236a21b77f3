import { describe, expect, it } from "vitest";
import { findMarker } from "../../src/loop/markers.ts";

describe("findMarker", () => {
	it.each([
		"LOOP_DONE: all green",
		"Fixed it.\r\nLOOP_DONE: all green\r\n",
		"**LOOP_DONE:** all green",
		"**LOOP_DONE**: all green",
		"**LOOP_DONE: all green**",
		"## _LOOP\\_DONE:_ all green",
		"LOOP_DONE：all green",
		"**LOOP_DONE** - all green",
		"```\ncode\n```\nLOOP_DONE: all green",
		"```npm test``` passes.\nLOOP_DONE: all green",
		"```\n~~~~~~ here\n```\nLOOP_DONE: all green",
		"LOOP_BLOCKED: no key\nFound it.\nLOOP_DONE: all green",
	])("counts %j", (reply) => {
		expect(findMarker(reply)).toEqual({ marker: "LOOP_DONE", text: "all green" });
	});

	it.each([
		"I will say LOOP_DONE: when it works",
		"`LOOP_DONE:` comes later",
		'"LOOP_DONE: x" is the marker',
		"> LOOP_DONE: x",
		"    LOOP_DONE: x",
		"```\nLOOP_DONE: x\n```",
		"````md\n```\nLOOP_DONE: x\n```\n````",
		"LOOP_DONE is not true yet",
	])("takes %j as a mere mention", (reply) => {
		expect(findMarker(reply)).toBeUndefined();
	});

	it("ignores a marker in thinking, and counts one right after it", () => {
		expect(findMarker("<think>Hm.\nLOOP_DONE: x\nNo, not yet.</think> The glass is next.")).toBeUndefined();
		expect(findMarker("Fixed.<think>Hm.</think> LOOP_DONE: x")).toEqual({ marker: "LOOP_DONE", text: "x" });
	});

	it.each([
		...["not yet, one part is missing", "false", "No.", "**No** - two remain", "N/A", "(not yet)", "❌ not done", "❌"],
		...[
			"partially",
			"partially implemented",
			"almost",
			"almost there",
			"pending",
			"in progress",
			"80% done",
			"TBD",
			"once the tests pass",
			"3 tests fail",
		],
		...[
			"I fixed the parser, but the goal is not met yet",
			"Parser fixed. The task isn’t complete.",
			"added the flag; not finished yet",
			"added the flag (not done)",
			"Added the flag, but it doesn't work yet",
			"Fixed it, but the requirements are not satisfied",
			"The lexer is done; the parser is still to come",
			"Added parsing. Remaining: formatting and docs",
			"I was unable to complete the task.",
			"added a test, but couldn't fix the bug",
			"the parser works, although the overall goal has not been met",
			"parser done, but the printer is still missing",
			"step 1 of 3, more work is needed",
			"tests added, I still need to write the code",
			"fixed one case, the implementation is incomplete",
			"fixed the parser but I'm not done",
		],
		...["still failing", "2 tests still fail", "the goal isn’t met", "I cannot claim this yet", "\nNot yet."],
		...[
			"<evidence>",
			"`<evidence>`",
			"[evidence]",
			"...",
			"noch nicht",
			"pas encore",
			"todavía no",
			"нет",
			"还没有完成",
		],
	])("takes LOOP_DONE: %j as no claim", (text) => {
		expect(findMarker(`LOOP_DONE: ${text}`)).toBeUndefined();
	});

	it.each([
		...["", "yes", "no failures remain", "nothing is left to do", "not a single test fails", "none of the tests fail"],
		...["0 failures", "100%", "false positives are gone", "pending orders are saved", "partial refunds work"],
		...[
			"no-op writes are skipped",
			"still green",
			"no test still fails",
			"<b> is escaped in <pre>",
			"failing test fixed",
		],
		...[
			"the goal is met, and no work remains",
			'it prints "the goal is not met yet" for an open goal',
			"warns when a task is not done",
			"Added parsing, but it is not released yet. Remaining: nothing",
			"fares work, but I could not fix the unrelated lint warning",
			"fixed the parser, but did not touch the printer",
			"the loop waits, and it is not finished until the job ends",
		],
		...["not found errors now give 404", "not-null checks added", "when the list is empty it returns 0"],
	])("takes LOOP_DONE: %j as a claim", (text) => {
		expect(findMarker(`LOOP_DONE: ${text}`)).toEqual({ marker: "LOOP_DONE", text });
	});

	it.each(["no", "None.", "N/A", "-", "nothing", "not blocked", "no blockers", "<the decision you lack>"])(
		"takes LOOP_BLOCKED: %j as no block",
		(text) => expect(findMarker(`LOOP_BLOCKED: ${text}`)).toBeUndefined(),
	);

	it.each(["no API key", "none of the mirrors answer", "not allowed to push", "pending approval"])(
		"takes LOOP_BLOCKED: %j as a block",
		(text) => expect(findMarker(`LOOP_BLOCKED: ${text}`)?.marker).toBe("LOOP_BLOCKED"),
	);

	it("lets a no take back only the marker of its name", () => {
		expect(findMarker("GOAL_READY: a plan\nGOAL_READY: not yet")).toBeUndefined();
		expect(findMarker("LOOP_DONE: x\nLOOP_BLOCKED: none")).toEqual({ marker: "LOOP_DONE", text: "x" });
		expect(findMarker("LOOP_BLOCKED: no key\nLOOP_DONE: no")?.marker).toBe("LOOP_BLOCKED");
	});
});
