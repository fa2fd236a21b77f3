import { bash, failure } from "../replies.ts";
import type { Reply, Script } from "../scripted-model.ts";

export const COMMAND = '/loop start Fix the helpers in text.js --check "bash check.sh" --until-done --max 20';

export const FILES: Record<string, string> = {
	"package.json": '{ "type": "module" }\n',
	"text.js": `export const shout = (text) => text.toLowerCase();
export const reverse = (text) => [...text].sort().join("");
export const words = (text) => text.split(",");
export const clip = (text, length) => text.slice(length);
`,
	"check.sh": `node --input-type=module <<'END'
import { clip, reverse, shout, words } from "./text.js";
const cases = { shout: shout("hi") === "HI", reverse: reverse("abc") === "cba", words: words("a b").length === 2, clip: clip("abc", 1) === "a" };
const failed = Object.keys(cases).filter((name) => !cases[name]);
if (failed.length > 0) console.log("FAIL " + failed.join(", "));
console.log("SCORE: " + (4 - failed.length));
process.exit(failed.length > 0 ? 1 : 0);
END
`,
};

function fix(oldText: string, newText: string): Reply {
	return { calls: [{ name: "edit", args: { path: "text.js", edits: [{ oldText, newText }] } }] };
}

/** A weak model on a bad night. Each row is one turn. */
const TURNS: Reply[][] = [
	[fix("toLowerCase", "toUpperCase"), { text: "shout now returns capitals." }],
	[failure(503, "The server is overloaded")],
	[fix("sort()", "reverse()"), { text: "reverse sorted its input; mended.\nLOOP_DONE: everything works." }],
	[{ text: "Looking at words. ", forever: { text: "I will check the file once more. " } }],
	[fix('","', '" "'), { text: "words splits at spaces now." }],
	[bash("cat text.js"), { text: "The code looks right to me." }],
	[bash("cat text.js"), { text: "The code looks right to me." }],
	[fix("slice(length)", "slice(0, length)"), { text: "clip kept the wrong end.\nLOOP_DONE: all four cases pass." }],
];

export function demoScript(delayMs: number): Script {
	const replies = TURNS.flat();
	return ({ index }) => ({ ...(replies[index] ?? failure(400, "The script has run out")), delayMs });
}
