import { quote } from "shell-quote";
import { type Block, labelOf, type Remarks } from "./outline.ts";

const CHECK_LABEL = /^(?:checks?|verify|verification)(?: command| with| by)?$/;
/** These mostly head prose, and count only when nothing but plain commands follows. */
const LOOSE_LABEL = /^(?:check|verif\w+|test|validat\w+|acceptance|done when)(?:s| commands?| steps| criteria| by)?$/;
const CHECK_IN_LINE = /(?:^|[^\w ]|((?<=\w) )| )[*_]{0,2}(?:check|verify)[*_]{0,2} ?[:：][*_]{0,2} ?(.*)/i;
const CODE_SPAN = /(?<!`)(`{1,3})(?!`)(.+?)(?<!`)\1(?!`)/g;
const PROGRAM =
	/^(?:(?:\.{1,2}|(?:\S+\/)?bin)\/\S+|\S+\.sh|[![]|\w+=\S*|(?:p?np[mx]|yarn|bunx?|node|deno|tsc|vitest|jest|eslint|python[\d.]*|pytest|uvx?|poetry|tox|ruff|mypy|cargo|go|c?make|ctest|just|mvn|gradle|dotnet|swift|mix|bundle|rake|rspec|ruby|php|(?:ba|z)?sh|test(?! [a-z])|true|false|exit|echo|cd|ls|cat|wc|e?grep|rg|jq|diff|cmp|git|curl|docker))(?: |$)/;
/** Any other build tool is known by what it is told to do. */
const TOOL_CALL = /^[a-z][\w.-]* (?:run|test|build|check|lint|exec)\b/;
const SHELL_SIGN = / --?\w|&&|\||\$/;
/** As in "node version displayed", which only starts like a command. */
const PLAIN_WORDS = /^[a-z]+(?: [a-z]+){2,}$/;
const NAME = /^https?:|^\S+\.\w+$|^[\w.]+\(.*\)$|^[a-z]+[A-Z]\w*$/;
const ENGLISH =
	/(?:^| )(?:the|that|an|it|is|are|and|to|in|on|of|no|not|should|must|sure|with|whether|exists|works|shows|returns|prints|fails)(?= |$)|\w[.?]$|\w, /i;
const UNFINISHED = /`|[&|\\]$/;
const PASSES = / (?:(?:should|must) )?(?:pass(?:es)?|succeeds?|exits (?:with )?0|is green)\.?$/i;
/** Words that only say that a command succeeds. */
const SUCCESS =
	/\b(?:pass(?:es|ing)?|succeeds?|success(?:ful(?:ly)?)?|green|clean(?:ly)?|compiles|builds|completes|runs|(?:with |has |reports |shows )?(?:no|zero|0|without) (?:type |lint )?(?:errors|failures)|exits? (?:with )?(?:code )?0)\b/gi;
/** What may stand between commands without changing what they mean. */
const FILLER =
	/\b(?:run|and|then|both|all|should|must|still|is|are|(?:\d+ |existing |new )?tests?)\b|\((?![^()]*(?:\d|fail|no|print|output|return|expect|show))[^()]*\)|[-–—→>\s,;:.&+)*_✅]/gi;
/** Spec tools often write the path of their author's checkout, where a run's work is not. */
const LEAVES_FOLDER = /\bcd +["']?(?:\/(?!tmp\b)|~|\$HOME|[A-Z]:)/;
const QUOTED = String.raw`'[^']*'|"(?:\\[^]|[^"\\])*"|\\[^]`;
const STATEMENT = new RegExp(String.raw`(?:${QUOTED}|[&|]{2}\s*|\|\s*|[^;\n])+`, "g");
/** `set -e` does not end a script when one of these fails. */
const EXEMPT = /^(?:! |(?!(?:if|elif|while|until|for|then|do)\b)[\w.].*&&).*[^\s({&]\s*$/s;

const UNCLEAR =
	"It is unclear what this check runs, or what counts as a pass. Give only a command, in backticks, that exits 0 when the task is done. If it is meant for the model to read, label it Note.";

export const startsWithProgram = (text: string): boolean => PROGRAM.test(text) || TOOL_CALL.test(text);
const isCommand = (text: string): boolean => startsWithProgram(text) || / --?\w/.test(text);
const spansIn = (text: string): string[] =>
	[...text.matchAll(CODE_SPAN)].map(([, , code = ""]) => code.trim().replace(/^\$ /, ""));

/** Why a check would not do what it seems to. A word processor or a template may have left its marks in it. */
export function typingFault(command: string): string | undefined {
	if (command.includes("<<")) return undefined;
	const bare = command.replace(new RegExp(`${QUOTED}|(?<!\\S)#.*`, "g"), "_");
	const [mark] = /[“”„‘’]|(?<= )[–—]\w+|<[a-z][\w-]*>/i.exec(bare) ?? [];
	return mark && `A shell would take ${mark} as it stands. Use straight quotes, plain hyphens and real values.`;
}

/** A shell reports only its last command's result. This gives a script that fails when any of its commands does. */
export function allMustPass(script: string): string {
	const code = script.replace(new RegExp(`(${QUOTED})|(?<!\\S)#.*`, "g"), "$1");
	const statements = (code.match(STATEMENT) ?? []).map((statement) => statement.trim()).filter(Boolean);
	const syntax = code.replace(new RegExp(QUOTED, "g"), "_");
	if (statements.length < 2) return statements[0] ?? "";
	// Its author looks after the exit codes.
	if (/\$\?|\bset [-+]\w*e/.test(code)) return script;
	const isCompound = /(?:^|[\s;])(?:then|do|esac)(?:$|[\s;])|\([^()]*[;\n]|\{[^{}]*[;\n]|[^&>|]&(?![&>])/.test(syntax);
	if (syntax.includes("<<")) return `set -e\n${script}`;
	if (isCompound) return `set -e\n${code.replace(STATEMENT, (one) => (EXEMPT.test(one) ? `${one} || exit` : one))}`;
	return statements.map((statement) => (statement.includes("||") ? `{ ${statement}; }` : statement)).join(" && ");
}

/** The commands that a check's text consists of. It has none if it is in words, and is `unclear` if it is both. */
function commandsIn(value: string): string[] | "unclear" {
	const text = value.replace(PASSES, "").replace(/^["“]([^"“”]*)["”]$/, "$1");
	const spans = spansIn(text);
	if (spans.length > 0) {
		const isName = (span: string): boolean => !PROGRAM.test(span) && NAME.test(span);
		const words = text.replace(CODE_SPAN, " ");
		// When these are "clean", they print nothing. Their exit code does not show that.
		if (/\b(?:e?grep|rg|git|find) /.test(text) && /\bclean|errors|failures/i.test(value.replace(CODE_SPAN, "")))
			return "unclear";
		if (words.replace(SUCCESS, "").replace(FILLER, "") === "" && !spans.some(isName)) return spans;
		return spans.some(isCommand) ? "unclear" : [];
	}
	if (UNFINISHED.test(text)) return "unclear";
	const isEnglish = ENGLISH.test(text.replace(new RegExp(QUOTED, "g"), "_"));
	if (PROGRAM.test(text) && !/^make sure/.test(text))
		return isEnglish || (PLAIN_WORDS.test(text) && !TOOL_CALL.test(text)) ? "unclear" : [text];
	if (isEnglish || /^[^a-z./($`]|^(?:none|n\/a|manual(?:ly)?)$/.test(text)) return [];
	return SHELL_SIGN.test(text) ? [text] : "unclear";
}

function faultIn(command: string): string | undefined {
	if (!LEAVES_FOLDER.test(command)) return typingFault(command);
	return "This check leaves the folder that the work is done in. Take out its cd, or give it a relative path.";
}

function commandsInCode({ bullet: language, text }: Block): string[] {
	if (!/^(?:(?:ba|z)?sh|shell|console|text|)$/i.test(language)) return [];
	// In a transcript, the lines without a prompt are output.
	const typed = text.match(/(?<=^\$ )(?:.*\\\n)*.*/gm);
	return [typed?.join("\n") ?? text];
}

const commandsOf = (block: Block): string[] | "unclear" =>
	block.kind === "code" ? commandsInCode(block) : commandsIn(block.text);

function isPlainCommand(block: Block): boolean {
	const found = commandsOf(block);
	return found !== "unclear" && found.length > 0 && found.every(startsWithProgram);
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

function checkInLine(text: string): { index: number; value: string } | undefined {
	const match = CHECK_IN_LINE.exec(text);
	if (!match) return undefined;
	const [whole, afterWord, value = ""] = match;
	// In "Add a health check: `/healthz`", the word is part of the title.
	const isCheck = value.startsWith("`")
		? !afterWord || spansIn(value).some(isCommand)
		: !afterWord && PROGRAM.test(value);
	return isCheck ? { index: match.index, value: whole.startsWith("(") ? value.replace(/\)$/, "") : value } : undefined;
}

export function withoutCheck(title: string): string {
	return (
		title
			.slice(0, checkInLine(title)?.index)
			.trim()
			.replace(/(?:,| [-–—]{1,2})$/, "") || title
	);
}

/** One command that runs all the checks among a task's blocks, of which the first is its title. */
export function checkIn(blocks: readonly Block[], remarks: Remarks): string | undefined {
	const commands = blocks.flatMap((block, index) => {
		const { label = "", value = "" } = (block.mark === undefined || index > 0 ? labelOf(block) : undefined) ?? {};
		const isLoose = LOOSE_LABEL.test(label) && !CHECK_LABEL.test(label);
		const isLabelled = isLoose || CHECK_LABEL.test(label);
		const text = isLabelled ? value : block.kind !== "code" && checkInLine(block.text)?.value;
		if (typeof text !== "string") return [];
		const goesOn = text === "" || text.endsWith(":") || (!text.includes("`") && blocks[index + 1]?.kind === "code");
		const isMore = (next: Block): boolean =>
			(next.kind !== "item" || next.indent > block.indent) && isPlainCommand(next);
		const below = isLabelled || goesOn ? blocksUnder(blocks, index).filter((next) => goesOn || isMore(next)) : [];
		const parts = [...(text === "" ? [] : [{ ...block, text }]), ...below];
		if (isLoose && !parts.every(isPlainCommand)) return [];
		if (parts.length === 0 && !isLoose) remarks.refuse(block, "This check has no command. Give it one, in backticks.");
		return parts.flatMap((part) => {
			const found = commandsOf(part);
			const fault = found === "unclear" ? UNCLEAR : found.map(faultIn).find(Boolean);
			if (fault) remarks.refuse(part, fault);
			if (found.length === 0)
				remarks.note(part, "This check is not a command. The model reads it, and nothing is run.");
			return found === "unclear" ? [] : found;
		});
	});
	const scripts = commands.map(allMustPass).filter(Boolean);
	const unrun = blocks.find((one) =>
		(one.kind === "code" ? commandsInCode(one) : spansIn(one.text)).some(startsWithProgram),
	);
	if (scripts.length === 0 && unrun)
		remarks.note(unrun, 'This task has no check. If this command is meant as one, put "check:" before it.');
	if (scripts.length < 2) return scripts[0];
	// On the left of &&, a shell ignores `set -e`.
	const alone = (script: string): string =>
		/\n|\bset -|#|^\(/.test(script) ? quote(["bash", "-c", script]) : `(${script})`;
	return scripts.map(alone).join(" && ");
}
