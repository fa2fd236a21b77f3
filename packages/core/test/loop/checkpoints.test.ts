import { describe, expect, it } from "vitest";
import { findCheckpoint, surplusCheckpoints } from "../../src/internal/index.ts";

const named = (...names) => names.map((name) => ({ run: name.split("/")[0], label: name.split("/")[1] }));
const series = (count, name) => named(...Array.from({ length: count }, (_, index) => name(index)));

describe("surplusCheckpoints", () => {
	it("keeps a run's start and its twenty latest bests", () => {
		expect(
			surplusCheckpoints(
				series(21, (n) => `a/${n}`),
				"a",
			),
		).toEqual([]);
		expect(
			surplusCheckpoints(
				series(23, (n) => `a/${n}`),
				"a",
			),
		).toEqual(named("a/1", "a/2"));
	});

	it("does not let what restores replaced push out the best", () => {
		const all = [...named("a/0", "a/4"), ...series(11, (n) => `a/replaced-${n}`)];
		expect(surplusCheckpoints(all, "a")).toEqual(named("a/replaced-0"));
	});

	it("keeps ten runs, the current one among them however old it is", () => {
		expect(
			surplusCheckpoints(
				series(12, (n) => `r${n}/0`),
				"r0",
			),
		).toEqual(named("r1/0", "r2/0"));
	});
});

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
