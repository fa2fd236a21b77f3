import { describe, expect, test } from "vitest";
import { summaryOf } from "../../core/src/reply/summary.ts";
import { commitMessage } from "../src/wording/branch.ts";

const subjectOf = (commit) => commitMessage({ iteration: 1, ...commit }, ["a.js"]).split("\n")[0];

describe("a commit's subject", () => {
	test.for([
		"## Summary of changes\n\n- Added night fares\n- Updated the docs",
		"Here's a summary of the changes:\n1. **Added night fares**",
		"Perfect! All tests are passing now. Added night fares.",
		"I've completed the task.\nSummary of the changes made in this turn\nAdded night fares",
		"Done. Added night fares. All tests pass.",
		"All 12 tests pass now!\n```js\nconst night = true;\n```\nLOOP_DONE: Added night fares",
		"The task is complete.\n\n### What I changed\nAdded night fares.",
	])("says what changed in %j", (reply) => {
		expect(subjectOf({ summary: summaryOf(reply) })).toBe("Added night fares");
	});

	test.for(["Accept short units, e.g. 5m", "Colour the links #336699", "Bump it. Then tag it", "Read a[i] as in #7"])(
		"has the title %j whole",
		(title) => expect(subjectOf({ title })).toBe(title),
	);
});

test.for([
	["fixes GH-7", "fixes (see GH-7)"],
	["Closes: #7", "Closes: (see #7)"],
	["RESOLVED a/b#7", "RESOLVED (see a/b#7)"],
	["Implements issue #7", "Implements issue (see #7)"],
	["fix https://example.invalid/a/b/-/issues/7", "fix (see https://example.invalid/a/b/-/issues/7)"],
	["fixup! Add it [CI SKIP]", "fixup: Add it (CI SKIP)"],
	["Add it [no ci] ***NO_CI***", "Add it (no ci) (NO_CI)"],
	["Fix UTF-8 names", "Fix UTF-8 names"],
])("no host acts on %j", ([title, subject]) => expect(subjectOf({ title })).toBe(subject));

test("the names of files and tests are made harmless too", () => {
	const ending = { outcome: "verified", proof: { tests: ["closes #3"], changed: [] } };
	expect(commitMessage({ iteration: 1, ending }, ["[skip ci].txt"])).not.toMatch(/\[skip|closes #/);
});
