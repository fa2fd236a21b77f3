import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";

test("the demo reaches verified completion through an error, a false claim, a cheat and a runaway", async () => {
	const { stdout } = await promisify(execFile)(process.execPath, [join(import.meta.dirname, "../src/demo/main.ts")]);
	expect(stdout).toMatch(
		/scripted.*turn failed.*LOOP_DONE rejected.*put back in text.test.js.*runaway.*direct request.*Loop completed: verified.*git log main..loop\/helpers.*Iteration 1/s,
	);
});
