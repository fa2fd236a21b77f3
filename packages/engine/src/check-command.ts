import { posix } from "node:path";
import { namesRunner } from "@pi-tireless/core/internal";
import { parse } from "shell-quote";

/** One program with its arguments, and the operator that stands before it. */
interface SimpleCommand {
	operator?: string;
	words: string[];
}

const SEPARATORS = ["&&", "||", "|", "|&", ";", "&", "(", ")"];
/** These, and their own options and numbers, only lead up to the program that matters. */
const WRAPPER = /^(?:\w+=.*|env|time|timeout|nice|exec|command|xvfb-run|if|then|else|do|!|\{|-.*|[\d.]+[smh]?)$/;
const SHELL = /(?:^|\/)(?:(?:ba|z|da)?sh|source|\.)$/;
const INTERPRETER = /(?:^|\/)(?:node|deno|bun|tsx|python[\d.]*|ruby|perl|php)$/;
/** An interpreter may just as well be running the program that the model is meant to change. */
const JUDGES = /check|test|spec|lint|score|bench|verif|valid|eval|grade|judge|measure/i;
/** Words that only happen to hold one of those. */
const LOOKALIKES =
	/check(?:out|box|sum|point)|(?:la|con|pro|fas|grea|shor)test|(?:in|re|a)spec|special|retrieval|(?:up|down)grade|underscore/gi;
/** These only show or count what they are given, and exit 0 whatever came before them. */
const FILTER = /^(?:tail|head|tee|cat|sed|sort|uniq|cut|tr|wc|less|more|column|ts|grep -v)\b/;
/** These exit 1 when they find nothing, which is no failure in `grep TODO | wc -l`. */
const SEARCH = /^(?:[ef]?grep|rg|git (?:grep|diff)|diff|yes|!)(?: |$)/;
const NO_OP = /^(?:true|:|echo|printf|exit 0)(?: |$)/;

export function isJudge(script: string): boolean {
	return JUDGES.test(script.replace(LOOKALIKES, " "));
}

function split(command: string): SimpleCommand[] {
	const commands: SimpleCommand[] = [{ words: [] }];
	// Variables stay as they are written, and a line break separates as a semicolon does.
	for (const token of parse(command.replace(/\\\n/g, " ").replaceAll("\n", " ; "), (name) => `$${name}`)) {
		if (typeof token === "string") commands.at(-1)?.words.push(token);
		else if ("pattern" in token) commands.at(-1)?.words.push(token.pattern);
		else if ("op" in token && SEPARATORS.includes(token.op)) commands.push({ operator: token.op, words: [] });
	}
	return commands.filter(({ words }) => words.length > 0);
}

/** The paths of the scripts that a check runs. Some may be the names of programs instead. */
export function scriptsOf(command: string): string[] {
	let folder = ".";
	return split(command).flatMap(({ words }) => {
		const [program = "", ...args] = words.slice(
			Math.max(
				0,
				words.findIndex((word) => !WRAPPER.test(word)),
			),
		);
		if (program === "cd") folder = pathIn(folder, args[0] ?? ".");
		return scriptsRunBy(program, args).map((script) => pathIn(folder, script));
	});
}

function scriptsRunBy(program: string, args: string[]): string[] {
	// What a test runner is given are tests, and an edit to those is judged by running it.
	if (INTERPRETER.test(program) && /(?:^| )(?:--test|-m (?:pytest|unittest))(?: |$)/.test(args.join(" "))) return [];
	if (INTERPRETER.test(program))
		return args
			.filter((word) => /\.\w+$/.test(word))
			.slice(0, 1)
			.filter(isJudge);
	if (!SHELL.test(program)) return [program];
	// `-o` takes a value, as in `bash -euo pipefail check.sh`.
	const at = args.findIndex((word, index) => !word.startsWith("-") && !/^-\w*o$/.test(args[index - 1] ?? ""));
	const script = args[at];
	if (script === undefined) return [];
	return args.slice(0, at).some((option) => /^-\w{0,8}c/.test(option)) ? scriptsOf(script) : [script];
}

function pathIn(folder: string, path: string): string {
	return posix.isAbsolute(path) ? path : posix.join(folder, path);
}

/** Whether a check without a script of its own is safe from the model: the guard or one of these files covers it. */
export function coversCheck(paths: readonly string[], command: string): boolean {
	const isGuarded = /\b(?:npm|pnpm|yarn|bun run|make)\b/.test(command) || namesRunner(command);
	return isGuarded || paths.some((path) => command.includes(posix.basename(path).replace(/^[jJ]ustfile$/, "just")));
}

/** The end of a check that makes it exit 0 when what came before has failed, as in `|| true`. */
export function exitCodeHiddenBy(command: string): string | undefined {
	const commands = split(command);
	const { operator = "", words = [] } = commands.at(-1) ?? {};
	const last = words.join(" ");
	const isOverruled =
		(operator === "||" || (operator === ";" && !/\bset -\w*e|\bexit\b/.test(command))) && NO_OP.test(last);
	return commands.length > 1 && isOverruled ? `${operator} ${last}` : undefined;
}

/**
 * The command, made to fail when a program fails in front of a filter, as in `npm test | tail`.
 * With `showsAll`, the filters let everything through, for a caller that reads the whole output.
 */
export function withFailingPipes(command: string, showsAll = false): string {
	const pipelines: string[][] = [];
	for (const { operator, words } of split(command)) {
		if (operator === "|" || operator === "|&") pipelines.at(-1)?.push(words.join(" "));
		else pipelines.push([words.join(" ")]);
	}
	const piped = pipelines.filter((stages) => stages.length > 1);
	const hidesFailure = ([first = "", ...rest]: string[]): boolean =>
		!SEARCH.test(first) && (FILTER.test(rest.at(-1) ?? "") || /\btest\b/.test(first) || namesRunner(first));
	if (piped.length === 0 || !piped.every(hidesFailure)) return command;

	const programOf = (stage = ""): string => stage.split(" ")[0] ?? "";
	const [fed, leading] = [piped.flatMap((stages) => stages.slice(1)), pipelines.map(([first]) => first)];
	// A filter that stops reading would break the pipe, and a grep on the way may find nothing.
	const wrappers = ["head", "tail", "grep"]
		.filter((name) => fed.map(programOf).includes(name) && !leading.map(programOf).includes(name))
		.map((name) => {
			const decides = piped.some((stages) => programOf(stages.at(-1)) === name && !FILTER.test(stages.at(-1) ?? ""));
			const body = `command ${name} "$@"; set -- $?; cat >/dev/null; return ${decides ? "$1" : "0"}`;
			return `${name}() { ${showsAll ? "cat" : body}; }; `;
		});
	// Some shells end at once on an option that they do not know.
	return `(set -o pipefail) 2>/dev/null && set -o pipefail; ${wrappers.join("")}${command}`;
}
