const WORD_BREAK = /[^\p{L}\p{N}._+@-]+/u;
/** Commands that name a file without giving it new content, except after a `>`. */
const READER = /^\s*(?:cat|tail|head|less|grep|rg|wc|ls|stat|test|diff|jq|git|rm|echo|printf|sed -n)\s/;
const CHECKING = /test|check|spec|lint|build|make|bench|verify|cargo|gradle|mvn|npm|yarn|tox/i;
const SHELLS = ["bash", "sh"];

const wordsOf = (text: string): string[] => text.split(WORD_BREAK).filter(Boolean);

/** What the tool calls of one turn say about the files that they write. */
export class ToolCalls {
	/** Whether one of them may have run the check, or a part of it. */
	mayHaveChecked = false;
	readonly #words = new Set<string>();

	add(input: unknown, check: string | undefined): void {
		const { command, path } = (input ?? {}) as { command?: unknown; path?: unknown };
		if (typeof command === "string") this.#addCommand(command, check);
		else if (typeof path === "string") this.addText(path);
		else {
			this.mayHaveChecked = true;
			this.addText(JSON.stringify(input) ?? "");
		}
	}

	addText(text: string): void {
		for (const word of wordsOf(text)) this.#words.add(word);
	}

	/** Whether a call names the file, other than to read it. */
	names(path: string): boolean {
		const words = wordsOf(path.slice(path.lastIndexOf("/") + 1));
		return words.length > 0 && words.every((word) => this.#words.has(word));
	}

	#addCommand(command: string, check: string | undefined): void {
		const [program, ...args] = wordsOf(check ?? "").filter((word) => !SHELLS.includes(word));
		const checkWords = new Set([program, ...args.filter((word) => word.includes("."))]);
		this.mayHaveChecked ||= CHECKING.test(command) || wordsOf(command).some((word) => checkWords.has(word));
		// The check's own command line may name its outputs.
		for (const part of (check ? command.replaceAll(check, "") : command).split(/[;|&\n]/)) {
			this.addText(READER.test(part) ? part.split(">").slice(1).join(" ") : part);
		}
	}
}
