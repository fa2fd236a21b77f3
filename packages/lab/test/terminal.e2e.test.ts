import { expect } from "vitest";
import { hasTmux } from "../src/index.ts";
import { testWith } from "../src/testing.ts";

const test = testWith();

const SLOW_TO_START = `
import { writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
export default (pi) => pi.on("session_start", async () => {
	await setTimeout(2000);
	writeFileSync("started", "");
});
`;

test.skipIf(!hasTmux())("a terminal is handed over only when Pi takes a prompt", async ({ start }) => {
	const lab = await start({ script: () => ({ text: "Heard you." }), files: { "slow.js": SLOW_TO_START } });
	const pi = await lab.terminal(["-e", "./slow.js"]);
	expect(lab.has("started")).toBe(true);
	pi.type("Work");
	await pi.shows(/Heard you/);
});
