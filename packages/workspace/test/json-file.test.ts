import { appendFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readLatest, writeLatest } from "../src/json-file.ts";
import { folder } from "./helpers.ts";

test("the latest value outlasts a line that was cut short, and its file stays small", () => {
	const path = join(folder().root, "state.jsonl");
	expect(readLatest(path)).toBeUndefined();
	for (let count = 1; count <= 1000; count++) writeLatest(path, { count, padding: "x".repeat(500) });
	appendFileSync(path, '\n{"count":10');
	expect(readLatest(path).count).toBe(1000);
	writeLatest(path, { count: 0 });
	expect(readLatest(path)).toEqual({ count: 0 });
	expect(statSync(path).size).toBeLessThan(110_000);
});
