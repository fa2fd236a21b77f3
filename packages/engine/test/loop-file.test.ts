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
	["check: ! grep -q TODO main.js", "! grep -q TODO main.js"],
	["check: |\n  npm run lint\n  npm test", "npm run lint && npm test"],
	["check: >\n  npm test\n  --silent", "npm test --silent"],
	["check: >\n  npm test &&\n  npm run lint", "npm test && npm run lint"],
	["check: npm test # all of them", "npm test"],
])("a check arrives as it was meant: %j", async ([line, check]) => {
	expect((await read(`---\n${line}\n---\nGoal`)).flags).toEqual([{ name: "--check", text: check }]);
});

test("a title above the flags belongs to the goal, and a rule below a title is no front matter", async () => {
	expect(await read("# Fares\n\n---\nmax: 3\n---\nFix it")).toEqual({
		goal: "# Fares\n\nFix it",
		flags: [{ name: "--max", text: "3" }],
	});
	expect((await read("# Fares\n\n---\nFix it")).flags).toEqual([]);
});

test.for([
	["Fares\n---\nmax: 3\n---\nGoal", "line 3: this flag would be read as a part of the goal"],
	["# Fares\n```yaml\nMax-time: 1h\n```\nGoal", "line 3: this flag would be read"],
	["+++\nmax_cost = 5\n+++\nGoal", "line 2: this flag would be read"],
	["---\nmax: 3\n---\nmax-time: 2h\nGoal", "line 4: this flag would be read"],
	["max: 3\n---\nGoal", "line 1: this flag would be read"],
	["—\nmax: 3\n—\nGoal", "line 2: this flag would be read"],
	["---\ncheck: npm run lint\n  npm test\n---\nGoal", "line 2: YAML would change"],
	['---\ncheck: grep -q "a #b" f\n---\nGoal', "line 2: YAML would change"],
	["---\ncheck: >\n  npm test\n  npm run lint\n---\nGoal", "line 2: YAML would change"],
	['---\ncheck: "grep a\\b f"\n---\nGoal', "line 2: YAML would change"],
	["---\ncheck: !grep -q a f\n---\nGoal", "line 2: YAML would change"],
	[Buffer.from("---\ncheck: grep café f\n---\nGoal", "latin1"), "not UTF-8"],
	["\n---\nmax: 3\nmax_time: 8h\n---\nGoal", 'loop.md, line 4: unknown key "max_time". Did you mean max-time?'],
	["---\ncheck: npm test –silent\n---\nGoal", "line 2: A shell would take –silent"],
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
