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
});
