import { describe, expect, it } from "vitest";
import { findCheckpoint } from "../../src/internal/index.ts";

const named = (...names) => names.map((name) => ({ run: name.split("/")[0], label: name.split("/")[1] }));

describe("findCheckpoint", () => {
	const all = named("old/0", "old/7", "new/0", "new/3", "new/replaced-1");

	it.each([
		["best", "new/3"],
		["0", "new/0"],
		["replaced-1", "new/replaced-1"],
		["old/best", "old/7"],
	])("finds %s", (name, found) => {
		expect([findCheckpoint(all, name, "new")]).toEqual(named(found));
	});

	it("does not take an iteration from another run", () => {
		expect(findCheckpoint(all, "7", "new")).toBeUndefined();
	});
});
