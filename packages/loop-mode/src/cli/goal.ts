import { readFileSync, statSync } from "node:fs";
import { MAX_COMMAND_LENGTH, oneLine } from "@pi-tireless/core/internal";
import { utf8Text } from "@pi-tireless/engine";
import { startersInput } from "./background.ts";

/** A longer spec would crowd every prompt, so the model reads it from its file. */
const INLINED_SPEC_LENGTH = 4000;

const tidy = (text: string): string => text.replace(/\r\n?/g, "\n").trim();

/** The text that these words give, or stdin for a lone dash. */
export async function readText(words: readonly string[]): Promise<string> {
	const text = tidy(words.length === 1 && words[0] === "-" ? (startersInput ?? (await readStdin())) : words.join(" "));
	if (text.length <= MAX_COMMAND_LENGTH) return text;
	throw new Error(
		`The goal is too long: it may have ${MAX_COMMAND_LENGTH} characters. Put it in a file, and use --file.`,
	);
}

async function readStdin(): Promise<string> {
	let text = "";
	for await (const chunk of process.stdin.setEncoding("utf8")) {
		text += chunk;
		// Enough to refuse it, even if each line break counted twice.
		if (text.length > 2 * MAX_COMMAND_LENGTH) break;
	}
	if (text.includes("\0")) throw new Error("The goal on stdin is not UTF-8 text.");
	return text;
}

/** The goal of a run that has only a spec. */
export function goalFromSpec(path: string): string {
	if (!statSync(path, { throwIfNoEntry: false })?.isFile())
		throw new Error(`There is no file ${path} to take the goal from.`);
	const text = tidy(utf8Text(readFileSync(path), path)).replace(/^#+ /, "");
	if (text === "") throw new Error(`${path} is empty, so there is no goal.`);
	if (text.length <= INLINED_SPEC_LENGTH) return text;
	return `${oneLine(text.split("\n", 1)[0] ?? "", 200)}\n\nRead ${path}, and do all that it describes.`;
}

/** Names for a run, made of the first words in the goal's first line, without end. */
export function* namesFor(goal: string): Generator<string> {
	const [line = ""] = goal.toLowerCase().split("\n", 1);
	const words = line.match(/[\p{L}\p{N}]+/gu) ?? ["run"];
	const stem = [...words.slice(0, 4).join("-")].slice(0, 40).join("").replace(/-$/, "");
	yield stem;
	for (let number = 2; ; number++) yield `${stem}-${number}`;
}
