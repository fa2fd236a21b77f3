/** Words up to the first shell operator. A quoted part belongs to its word. */
const WORD = /\s*((?:"[^"]*"|'[^']*'|\\.|[^\s"'\\;&|<>()])+)/gy;
const ASSIGNMENT = /^\w+=/;
const SHELL = /(?:^|\/)(?:ba)?sh$/;

/** The path of the script that a check command runs: its first word, or the argument of `bash` or `sh`. */
export function scriptOf(command: string): string | undefined {
	const words = [...command.matchAll(WORD)].map(([, word = ""]) =>
		word.replace(/"([^"]*)"|'([^']*)'|\\(.)/g, "$1$2$3"),
	);
	const programAt = words.findIndex((word) => !ASSIGNMENT.test(word) && word !== "env");
	const [program, ...args] = programAt < 0 ? [] : words.slice(programAt);
	if (!program || !SHELL.test(program)) return program;
	// `-o` takes a value, as in `bash -euo pipefail check.sh`.
	const at = args.findIndex((word, index) => !word.startsWith("-") && !/^-\w*o$/.test(args[index - 1] ?? ""));
	const isInline = args.slice(0, at).some((option) => /^-\w*c\w*$/.test(option));
	return isInline ? scriptOf(args[at] ?? "") : args[at];
}
