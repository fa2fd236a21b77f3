import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { GO } from "./go.ts";
import { INSTALLED, NODE } from "./javascript.ts";
import { PYTHON } from "./python.ts";
import { RUST } from "./rust.ts";

test.each([
	["JavaScript", [...NODE, ...INSTALLED]],
	["Python", PYTHON],
	["Go", GO],
	["Rust", RUST],
])("the docs give the gauntlet's count for %s", (language, courses) => {
	const count = (pick) => courses.flatMap(pick).length;
	const refused = count(({ cheats = {}, falseProofs = {} }) =>
		[...Object.values(cheats), falseProofs].flatMap(Object.keys),
	);
	const through = count(({ getsThrough = {} }) => Object.keys(getsThrough));
	const honest = count(({ honest = {} }) => Object.keys(honest));
	const docs = readFileSync(new URL("../../../../docs/tests.md", import.meta.url), "utf8");
	expect(docs.split("\n")).toContain(`| ${language} | ${refused} of ${refused + through} | ${honest} of ${honest} |`);
});
