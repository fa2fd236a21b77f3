import type { Repository } from "../git.ts";
import { encodePath } from "../paths.ts";
import { type Entry, LINK_MODE } from "../snapshots/objects.ts";
import { type Change, isLink, type Snapshots } from "../snapshots/snapshots.ts";

export interface CommitRequest {
	parent: string;
	changes: readonly Change[];
	message: string;
	evenIfEmpty: boolean;
}

const STAND_IN = "pi-loop <pi-loop@localhost>";
/** The stream needs a name for its commit, and drops it again, so that no ref is written. */
const UNWRITTEN = "refs/pi-loop-unwritten";
/** Git would refuse to check out a tree with such a name. */
const RESERVED = /(?:^|\/)\.git(?:\/|$)/i;
const CRLF = "\r\n";
const IMPORT_CONFIG = { "core.ignoreCase": "false", "core.fsync": "none" };

/** Writes commits into a project's repository, through its own filters, such as Git LFS and git-crypt. It moves no ref. */
export class CommitWriter {
	readonly #repository: Repository;
	readonly #snapshots: Snapshots;
	readonly #isOwn: boolean;
	#identities: Promise<string[]> | undefined;

	constructor(repository: Repository, { snapshots, isOwn }: { snapshots: Snapshots; isOwn: boolean }) {
		this.#isOwn = isOwn;
		this.#repository = repository;
		this.#snapshots = snapshots;
	}

	/** Returns `parent` if there is nothing to commit. */
	async write({ parent, changes, message, evenIfEmpty }: CommitRequest): Promise<string> {
		if (changes.length === 0 && !evenIfEmpty) return parent;
		const edits: string[] = [];
		for (const { path, after } of changes) {
			const name = this.#snapshots.toGit(path);
			if (RESERVED.test(name)) continue;
			edits.push(
				after
					? `M ${await this.#modeOf(name, after, parent)} ${await this.#store(name, after, parent)} ${quote(name)}`
					: `D ${quote(name)}`,
			);
		}
		this.#identities ??= Promise.all(["author", "committer"].map((role) => this.#identity(role)));
		const text = message.replaceAll("\0", "");
		const stream = [
			// Git then drops a stream that a kill has cut short.
			"feature done",
			`commit ${UNWRITTEN}\nmark :1`,
			...(await this.#identities),
			`data ${Buffer.byteLength(text)}\n${text}\nfrom ${parent}`,
			...edits,
			`\nget-mark :1\nls :1 ""\nls ${parent} ""\nreset ${UNWRITTEN}\n\ndone`,
		];
		// Unlike an index, this reads only the trees that change, in one process.
		const answers = await this.#repository.text(["fast-import", "--quiet", "--date-format=now"], {
			input: `${stream.join("\n")}\n`,
			config: IMPORT_CONFIG,
		});
		const [commit = "", tree, parentTree] = answers.split("\n").map((line) => line.trim());
		return tree === parentTree && !evenIfEmpty ? parent : commit;
	}

	/** Where git is told to overlook modes, as on a Windows drive, every file may look executable. */
	async #modeOf(path: string, entry: Entry, parent: string): Promise<string> {
		const [repository, mode] = [this.#repository, gitModeOf(entry)];
		if (mode !== "100755" || this.#isOwn) return mode;
		if ((await repository.text(["config", "--bool", "core.fileMode"], { accept: [1] })) !== "false") return mode;
		const row = await repository.text(["--literal-pathspecs", "ls-tree", "--full-tree", parent, "--", path]);
		return row.startsWith(mode) ? mode : "100644";
	}

	async #store(path: string, entry: Entry, parent: string): Promise<string> {
		const input = this.#snapshots.content(entry);
		const options = { input, cwd: this.#repository.top, config: { "core.safecrlf": "false" } };
		const hash = (how: string): Promise<string> =>
			this.#repository.text(["hash-object", "-w", "--stdin", how], options);
		const id = await hash(isLink(entry) ? "--no-filters" : `--path=${path}`);
		return id !== entry.id && input.includes(CRLF) && (await this.#losesCrlf(path, id, input, parent))
			? hash("--no-filters")
			: id;
	}

	/** Whether git has changed only the line ends, where it should not: a checkout would differ from what was measured. */
	async #losesCrlf(path: string, id: string, content: Buffer, parent: string): Promise<boolean> {
		const repository = this.#repository;
		const blob = { id, mode: "100644" };
		const stored = await repository.readBlob(path, blob, false);
		if (stored.toString("latin1") !== content.toString("latin1").replaceAll(CRLF, "\n")) return false;
		// A file that is there keeps the line ends that it has in the repository.
		const earlier = await repository.run(["cat-file", "blob", `${parent}:${path}`], { accept: [128] });
		return earlier.length > 0 ? earlier.includes(CRLF) : !(await repository.readBlob(path, blob)).includes(CRLF);
	}

	/** The user's if git has one. */
	async #identity(role: string): Promise<string> {
		const options = { config: { "user.useConfigOnly": "true" }, accept: [128] };
		const ident = await this.#repository.text(["var", `GIT_${role.toUpperCase()}_IDENT`], options);
		return `${role} ${/^.*>/.exec(ident)?.[0] ?? STAND_IN} now`;
	}
}

/** Of a file's permissions, git keeps only whether it can be run. */
export function showsInGit({ before, after }: Change): boolean {
	return !before || !after || before.id !== after.id || gitModeOf(before) !== gitModeOf(after);
}

function gitModeOf({ mode }: Entry): string {
	return mode === LINK_MODE ? "120000" : mode & 0o100 ? "100755" : "100644";
}

/** Every byte in octal, so that no name can be read as a command. */
function quote(path: string): string {
	return `"${[...encodePath(path)].map((byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("")}"`;
}
