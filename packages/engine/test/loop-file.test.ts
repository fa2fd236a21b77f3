import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { readLoopFile } from "../src/loop-file.ts";

const folder = mkdtempSync(join(tmpdir(), "loop-file-"));
afterAll(() => rmSync(folder, { recursive: true }));

function read(content) {
	writeFileSync(join(folder, "loop.md"), content);
	return readLoopFile(folder, "loop.md");
}

const CLEAN =
	"---\ncheck: npm test\nuntil-done: true\nmax-cost: 0.50\nprotect: [a.js, b.js]\n---\nFix it\n\n---\n\nAll of it\n";

test.for([
	["as it is", CLEAN],
	["from Windows", `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`],
	["with blank lines and spaces", `\n\n${CLEAN.replace("---\n", "--- \n\n# the flags\n")}`],
	["with dashes, capitals and curly quotes", CLEAN.replace("check: npm test", "--Check: “npm test”")],
])("a loop file gives its flags and its goal %s", async ([, content]) => {
	const { goal, flags } = await read(content);
	expect(goal).toBe("Fix it\n\n---\n\nAll of it");
	expect(flags.map(({ name, text }) => `${name}=${text}`).join(" ")).toBe(
		"--check=npm test --until-done=true --max-cost=0.50 --protect=a.js --protect=b.js",
	);
});

test.for([
	["\n---\nmax: 3\nmax_time: 8h\n---\nGoal", 'loop.md, line 4: unknown key "max_time". Did you mean max-time?'],
	["---\nmax: many\n---\nGoal", "line 2: --max needs a whole number"],
	["---\ncheck: bash\n---\nGoal", "line 2: --check would run a bare bash"],
	["---\nmax: 1\ncheck:\n---\nGoal", "line 3: --check needs a value"],
	["---\nmax: 1\nMax: 2\n---\nGoal", "line 3: Max is given twice"],
	["---\ncheck: [ -f done ]\n---\nGoal", "line 2: check takes one value"],
	["---\ncopy: *.env\n---\nGoal", "line 2: put the value of copy in quotes"],
	["---\ncheck: echo SCORE: 1\n---\nGoal", /line 2: .* quote a value/],
	["---\nmax: 3\nGoal", "line 1: no second line of ---"],
	["x".repeat(20_001), "too long"],
	[Buffer.from(CLEAN, "utf16le"), "not UTF-8"],
])("a faulty loop file is refused with the place and the cause: %#", async ([content, message]) => {
	await expect(read(content)).rejects.toThrow(message);
});
