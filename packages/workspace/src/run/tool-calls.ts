import { posix } from "node:path";

const WORD_BREAK = /[^\p{L}\p{N}._+@-]+/u;
const PATH_BREAK = /[\s"'`;&|<>()=,]+/;
/** Commands that name a file without giving it new content, except after a `>`. */
const READER = /^\s*(?:cat|tail|head|less|grep|rg|wc|ls|stat|test|diff|jq|git|rm|echo|printf|sed -n)\s/;
const CHECKING = /test|check|spec|lint|build|make|bench|verify|cargo|gradle|mvn|npm|yarn|tox/i;
const BACKGROUND = /(?<![&>|])&(?![&>])|\b(?:nohup|setsid|disown|tmux|screen|crontab|systemd-run|detached|Popen)\b/;
const CHANGE_OF_FOLDER = /^[\s(]*(?:cd|pushd)\s+["']?([^\s"']+)/;
const SHELLS = ["bash", "sh"];
const LONGEST_PATH = 300;

const wordsOf = (text: string): string[] => text.split(WORD_BREAK).filter(Boolean);

/** What the tool calls of one turn say about the files that they write. */
export class ToolCalls {
	/** Whether one of them may have run the check, or a part of it. */
	mayHaveChecked = false;
	/** Whether one of them may have left a process running. */
	mayStillRun = false;
	/** The words that could be the path of a file that they wrote. */
	readonly paths = new Set<string>();
	readonly #written = new Set<string>();
	readonly #mentioned = new Set<string>();

	/** Returns the `paths` that are new with this call. */
	add(input: unknown, check = ""): string[] {
		const known = this.paths.size;
		const { command, path } = (input ?? {}) as { command?: unknown; path?: unknown };
		const text = typeof command === "string" ? command : (JSON.stringify(input) ?? "");
		for (const word of wordsOf(text)) this.#mentioned.add(word);
		if (typeof command === "string") this.#addCommand(command, check);
		else if (typeof path === "string") this.#addWritten(path, [path]);
		else {
			this.mayHaveChecked = true;
			this.#addWritten(text);
		}
		return [...this.paths].slice(known);
	}

	/** Whether a call names the file, other than to read it. */
	writes(path: string): boolean {
		return isAmong(path, this.#written);
	}

	mentions(path: string): boolean {
		return isAmong(path, this.#mentioned);
	}

	#addCommand(command: string, check: string): void {
		const [program, ...args] = wordsOf(check).filter((word) => !SHELLS.includes(word));
		const checkWords = new Set([program, ...args.filter((word) => word.includes("."))]);
		this.mayHaveChecked ||= CHECKING.test(command) || wordsOf(command).some((word) => checkWords.has(word));
		this.mayStillRun ||= BACKGROUND.test(command);
		let folder = ".";
		// The check's own command line may name its outputs.
		for (const part of (check ? command.replaceAll(check, "") : command).split(/[;|&\n]/)) {
			const text = READER.test(part) ? part.split(">").slice(1).join(" ") : part;
			const words = text.split(PATH_BREAK).filter(Boolean);
			const from = (path: string): string => (posix.isAbsolute(path) ? path : posix.join(folder, path));
			// A subshell or a failure may have undone the `cd`, so both readings count.
			this.#addWritten(text, folder === "." ? words : [...words, ...words.map(from)]);
			folder = from(CHANGE_OF_FOLDER.exec(part)?.[1] ?? ".").slice(0, LONGEST_PATH);
		}
	}

	#addWritten(text: string, paths = text.split(PATH_BREAK)): void {
		for (const word of wordsOf(text)) this.#written.add(word);
		for (const path of paths) if (path && path.length < LONGEST_PATH) this.paths.add(path);
	}
}

function isAmong(path: string, words: ReadonlySet<string>): boolean {
	const name = wordsOf(path.slice(path.lastIndexOf("/") + 1));
	return name.length > 0 && name.every((word) => words.has(word));
}
