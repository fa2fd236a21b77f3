import { quote } from "shell-quote";
import { type Block, labelOf, type Remarks } from "./outline.ts";

const CHECK_LABEL = /^(?:checks?|verify|verification)(?: command| with| by)?$/;
/** These mostly head prose, and count only when a plain command follows. */
const LOOSE_LABEL = /^(?:tests?|test command|validate|validation|acceptance|done when)$/;
/** In "Add a health check: `/healthz`", the word is part of the title. */
const CHECK_IN_LINE =
	/(?:^|[^\w ]|(?<!\b(?:an?|the|health|sanity|null|bounds)) )[*_]{0,2}(?:check|verify)[*_]{0,2} ?[:：][*_]{0,2} ?(`.*)/i;
const CODE_SPAN = /(?<!`)(`{1,3})(?!`)(.+?)(?<!`)\1(?!`)/g;
const PROGRAM =
	/^(?:\.{1,2}\/\S+|\S+\.sh|[![]|\w+=\S*|(?:p?np[mx]|yarn|bunx?|node|deno|tsc|vitest|jest|eslint|python[\d.]*|pytest|uvx?|poetry|tox|ruff|mypy|cargo|go|c?make|ctest|just|mvn|gradle|dotnet|swift|mix|bundle|rake|rspec|ruby|php|(?:ba|z)?sh|test|true|false|exit|echo|cd|ls|cat|wc|e?grep|rg|jq|diff|cmp|git|curl|docker))(?: |$)/;
const SHELL_SIGN = / --?\w|&&|\||\$|^\S*\//;
const ENGLISH =
	/(?:^| )(?:the|that|an|it|is|are|and|no|not|should|must|sure|with|whether|exists|works|shows|returns|prints|fails)(?= |$)|\w[.?]$/i;
const PASSES = / (?:(?:should|must) )?(?:pass(?:es)?|succeeds?|exits (?:with )?0|is (?:green|clean))\.?$/i;
/** What may stand between commands without changing what they mean. */
const FILLER =
	/\b(?:run|and|then|both|all)\b|\((?![^()]*(?:\d|fail|no|print|output|return|expect|show))[^()]*\)|[\s,;.&+)*_]/gi;
/** Spec tools often write the path of their author's checkout, where a run's work is not. */
const LEAVES_FOLDER = /\bcd +["']?(?:\/(?!tmp\b)|~|\$HOME|[A-Z]:)/;
const QUOTED = String.raw`'[^']*'|"(?:\\[^]|[^"\\])*"|\\[^]`;
const STATEMENT = new RegExp(String.raw`(?:${QUOTED}|[&|]{2}\s*|\|\s*|[^;\n])+`, "g");

/** A shell reports only its last command's result. This gives a script that fails when any of its commands does. */
export function allMustPass(script: string): string {
	const code = script.replace(new RegExp(`(${QUOTED})|(?<!\\S)#.*`, "g"), "$1");
	const statements = (code.match(STATEMENT) ?? []).map((statement) => statement.trim()).filter(Boolean);
	const syntax = code.replace(new RegExp(QUOTED, "g"), "_");
	if (statements.length < 2) return statements[0] ?? "";
	// Its author looks after the exit codes.
	if (/\$\?|\bset [-+]\w*e/.test(code)) return script;
	const isCompound = /(?:^|[\s;])(?:then|do|esac)(?:$|[\s;])|<<|\([^()]*[;\n]|\{[^{}]*[;\n]|[^&>|]&(?![&>])/.test(
		syntax,
	);
	if (isCompound) return `set -e\n${script}`;
	return statements.map((statement) => (statement.includes("||") ? `{ ${statement}; }` : statement)).join(" && ");
}

/** The commands that a check's text consists of. It has none if it is in words, and is `unclear` if it is both. */
function commandsIn(value: string): string[] | "unclear" {
	const text = value.replace(PASSES, "").replace(/^["“]([^"“”]*)["”]$/, "$1");
	const spans = [...text.matchAll(CODE_SPAN)].map(([, , code = ""]) => code.trim().replace(/^\$ /, ""));
	if (spans.length > 0) {
		const isName = (span: string): boolean => !PROGRAM.test(span) && /^https?:|^\S+\.\w+$/.test(span);
		if (text.replace(CODE_SPAN, " ").replace(FILLER, "") === "" && !spans.some(isName)) return spans;
		return spans.some((span) => PROGRAM.test(span) || / --?\w/.test(span)) ? "unclear" : [];
	}
	const isEnglish = ENGLISH.test(text.replace(new RegExp(QUOTED, "g"), "_"));
	if (PROGRAM.test(text) && !/^make sure/.test(text)) return isEnglish ? "unclear" : [text];
	if (isEnglish || /^[^a-z./($`]|^(?:none|n\/a|manual(?:ly)?)$/.test(text)) return [];
	return SHELL_SIGN.test(text) ? [text] : "unclear";
}

function commandsInCode({ bullet: language, text }: Block): string[] {
	if (!/^(?:(?:ba|z)?sh|shell|console|text|)$/i.test(language)) return [];
	// In a transcript, the lines without a prompt are output.
	const typed = text.match(/(?<=^\$ ).*/gm);
	return [typed?.join("\n") ?? text];
}

/** What stands under a label, as far as the next label. */
export function blocksUnder(blocks: readonly Block[], index: number): Block[] {
	const [label, first] = [blocks[index], blocks[index + 1]];
	if (!label || !first) return [];
	const depth = first.indent > label.indent ? label.indent + 1 : label.indent;
	const under = [];
	for (let block: Block | undefined = first; block && block.indent >= depth; block = blocks[index + 1 + under.length]) {
		if (labelOf(block) && block.kind !== "code") break;
		if (block !== first && depth === label.indent && block.kind !== first.kind) break;
		under.push(block);
	}
	return under;
}

export function withoutCheck(title: string): string {
	return title.slice(0, CHECK_IN_LINE.exec(title)?.index).trim() || title;
}

/** One command that runs all the checks among a task's blocks, of which the first is its title. */
export function checkIn(blocks: readonly Block[], remarks: Remarks): string | undefined {
	const commands = blocks.flatMap((block, index) => {
		const { label = "", value = "" } = (block.mark === undefined || index > 0 ? labelOf(block) : undefined) ?? {};
		const isLoose = LOOSE_LABEL.test(label);
		const isLabelled = isLoose || CHECK_LABEL.test(label);
		const text = isLabelled ? value : block.kind !== "code" && CHECK_IN_LINE.exec(block.text)?.[1];
		if (typeof text !== "string") return [];
		const goesOn = text === "" || text.endsWith(":") || (!text.includes("`") && blocks[index + 1]?.kind === "code");
		const parts = [...(text === "" ? [] : [{ ...block, text }]), ...(goesOn ? blocksUnder(blocks, index) : [])];
		if (parts.length === 0 && !isLoose) remarks.refuse(block, "This check has no command. Give it one, in backticks.");
		return parts.flatMap((part) => {
			const found = part.kind === "code" ? commandsInCode(part) : commandsIn(part.text);
			if (found !== "unclear" && found.some((command) => LEAVES_FOLDER.test(command)))
				remarks.refuse(
					part,
					"This check leaves the folder that the work is done in. Take out its cd, or give it a relative path.",
				);
			if (isLoose) return found !== "unclear" && found.every((command) => PROGRAM.test(command)) ? found : [];
			if (found === "unclear") {
				remarks.refuse(
					part,
					"It is unclear what this check runs, or what counts as a pass. Give only a command, in backticks, that exits 0 when the task is done. If it is meant for the model to read, label it Note.",
				);
				return [];
			}
			if (found.length === 0)
				remarks.note(part, "This check is not a command. The model reads it, and nothing is run.");
			return found;
		});
	});
	const scripts = commands.map(allMustPass).filter(Boolean);
	if (scripts.length < 2) return scripts[0];
	// On the left of &&, a shell ignores `set -e`.
	const alone = (script: string): string =>
		/\n|\bset -|#|^\(/.test(script) ? quote(["bash", "-c", script]) : `(${script})`;
	return scripts.map(alone).join(" && ");
}
