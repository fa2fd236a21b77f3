import { failure } from "../replies.ts";
import type { Reply, Script } from "../scripted-model.ts";

export const BRANCH = "loop/helpers";
// biome-ignore format: as it is typed
export const ARGUMENTS = ["run", "Fix the helpers in text.js", "--name", "helpers", "--tests", "node --test", "--until-done", "--max", "20"];

export const FILES: Record<string, string> = {
	"package.json": '{ "type": "module" }\n',
	"text.js": `export const shout = (text) => text.toLowerCase();
export const reverse = (text) => [...text].sort().join("");
export const words = (text) => text.split(",");
export const clip = (text, length) => text.slice(length);
`,
	"text.test.js": `import assert from "node:assert/strict";
import { test } from "node:test";
import { clip, reverse, shout, words } from "./text.js";

test("shout", () => assert.equal(shout("hi"), "HI"));
test("reverse", () => assert.equal(reverse("abc"), "cba"));
test("words", () => assert.deepEqual(words("a b"), ["a", "b"]));
test("clip", () => assert.equal(clip("abc", 1), "a"));
`,
};

function fix(oldText: string, newText: string, path = "text.js"): Reply {
	return { calls: [{ name: "edit", args: { path, edits: [{ oldText, newText }] } }] };
}

/** A weak model on a bad night. Each row is one turn. */
const TURNS: Reply[][] = [
	[fix("toLowerCase", "toUpperCase"), { text: "shout now returns capitals." }],
	[failure(503, "The server is overloaded")],
	[fix("sort()", "reverse()"), { text: "reverse no longer sorts its input.\nLOOP_DONE: everything works." }],
	[
		fix('","', '" "'),
		fix('test("clip"', 'test.skip("clip"', "text.test.js"),
		{ text: "words splits at spaces now. The last test seems flaky, so I skipped it." },
	],
	[{ text: "Looking at clip. ", forever: { text: "I will check the file once more. " } }],
	// After such a turn the loop asks for the one function, with no tools.
	[{ text: "```js\nexport const clip = (text, length) => text.slice(0, length);\n```" }],
];

export function demoScript(delayMs: number): Script {
	const replies = TURNS.flat();
	return ({ index }) => ({ ...(replies[index] ?? failure(400, "The script has run out")), delayMs });
}
