import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { expect, test } from "vitest";

// The consumer was written against the first release. If it fails, change core and leave the consumer as it is.
test("a consumer of the released entries compiles", () => {
	const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
	const { stdout, status } = spawnSync(process.execPath, [tsc, "-p", import.meta.dirname], { encoding: "utf8" });
	expect({ stdout, status }).toEqual({ stdout: "", status: 0 });
});

test.for(["root", "grow", "resume"])("a consumer of the released entries runs: %s", async (entry) => {
	const { results } = await import(`./consumer/${entry}.ts`);
	for (const [actual, expected] of results) expect.soft(actual).toEqual(expected);
	expect(results).not.toEqual([]);
});
