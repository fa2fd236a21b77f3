import { homedir } from "node:os";
import { join } from "node:path";
import { readText, replaceFile } from "../files.ts";
import type { Git, Repository } from "../git.ts";
import { encodePath, joinNul, splitNul } from "../paths.ts";
import { type Entry, LINK_MODE } from "../snapshots/objects.ts";
import { type Change, isLink, type Snapshot, type Snapshots } from "../snapshots/snapshots.ts";

export interface CommitRequest {
	changes: readonly Change[];
	/** The files with those changes. */
	snapshot: Snapshot;
	message: string;
	evenIfEmpty: boolean;
}

const STAND_IN = "pi-loop <pi-loop@localhost>";
/** The stream needs a name for its commit, and drops it again, so that no ref is written. */
const UNWRITTEN = "refs/pi-loop-unwritten";
/** Git would refuse to check out a tree with such a name. */
const RESERVED = /(?:^|\/)\.git(?:\/|$)/i;
const ATTRIBUTES = ".gitattributes";
const FILTERING = ["filter", "ident", "working-tree-encoding"];
const CRLF = "\r\n";
const LINE_END = Buffer.from("\n");
const IMPORT_CONFIG = { "core.ignoreCase": "false", "core.fsync": "none" };

/** Writes commits into a project's repository, through its own filters, such as Git LFS and git-crypt. It moves no ref. */
export class CommitWriter {
	readonly #repository: Repository;
	readonly #snapshots: Snapshots;
	readonly #isOwn: boolean;
	readonly #attributesFile: string;
	#identities: Promise<string[]> | undefined;

	constructor(
		repository: Repository,
		{ snapshots, isOwn, path }: { snapshots: Snapshots; isOwn: boolean; path: string },
	) {
		this.#attributesFile = join(path, "attributes");
		this.#isOwn = isOwn;
		this.#repository = repository;
		this.#snapshots = snapshots;
	}

	/** Returns `parent` if there is nothing to commit. */
	async write(parent: string, { changes, snapshot, message, evenIfEmpty }: CommitRequest): Promise<string> {
		if (changes.length === 0 && !evenIfEmpty) return parent;
		const git = await this.#gitFor(snapshot);
		const files = changes
			.map(({ path, after }) => ({ name: this.#snapshots.toGit(path), after }))
			.filter(({ name }) => !RESERVED.test(name));
		const filtered = await filteredAmong(
			git,
			files.map(({ name }) => name),
		);
		const edits: (string | Buffer)[] = [];
		for (const { name, after } of files) {
			if (!after) {
				edits.push(`D ${quote(name)}`);
				continue;
			}
			const [content, mode] = [this.#snapshots.content(after), await this.#modeOf(name, after, parent)];
			const mayChange = !isLink(after) && (filtered.has(name) || content.includes(CRLF));
			// The rest go into the stream, since a formatter may change thousands of files and a process for each takes minutes.
			if (mayChange) edits.push(`M ${mode} ${await storeFiltered(git, name, after, content, parent)} ${quote(name)}`);
			else edits.push(`M ${mode} inline ${quote(name)}\ndata ${content.length}`, content);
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
			input: Buffer.concat(stream.flatMap((part) => [Buffer.from(part), LINE_END])),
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

	/**
	 * Git takes its attributes from the checkout, which may lack those that the work has added. They count here too.
	 * The checkout's come first, so that no edit of the model's can take a file out of git-crypt.
	 */
	async #gitFor(snapshot: Snapshot): Promise<Git> {
		const [repository, snapshots] = [this.#repository, this.#snapshots];
		const config: Record<string, string> = { "core.safecrlf": "false" };
		const path = snapshots.fromGit(ATTRIBUTES);
		const attributes = path && snapshots.text(snapshot, path);
		if (attributes && attributes !== readText(join(repository.top, ATTRIBUTES))) {
			const usual = join(process.env.XDG_CONFIG_HOME || join(homedir(), ".config"), "git", "attributes");
			const users = await repository.text(["config", "--path", "--default", usual, "core.attributesFile"]);
			replaceFile(this.#attributesFile, `${readText(users)}\n${attributes}`);
			config["core.attributesFile"] = this.#attributesFile;
		}
		return (args, options) => repository.run(args, { ...options, cwd: repository.top, config });
	}

	/** The user's if git has one. */
	async #identity(role: string): Promise<string> {
		const options = { config: { "user.useConfigOnly": "true" }, accept: [128] };
		const ident = await this.#repository.text(["var", `GIT_${role.toUpperCase()}_IDENT`], options);
		return `${role} ${/^.*>/.exec(ident)?.[0] ?? STAND_IN} now`;
	}
}

/** The files whose attributes have git change more than their line ends. */
async function filteredAmong(git: Git, paths: readonly string[]): Promise<Set<string>> {
	const args = ["check-attr", "-z", "--stdin", ...FILTERING];
	const fields = splitNul(await git(args, { input: joinNul(paths) }));
	// Each answer is a path, an attribute and its value, which may be empty.
	const isSet = (at: number): boolean => FILTERING.includes(fields[at + 1] ?? "") && fields[at + 2] !== "unspecified";
	return new Set(fields.filter((_, at) => isSet(at)));
}

async function storeFiltered(git: Git, path: string, entry: Entry, input: Buffer, parent: string): Promise<string> {
	const hash = async (how: string): Promise<string> =>
		String(await git(["hash-object", "-w", "--stdin", how], { input })).trim();
	const id = await hash(`--path=${path}`);
	if (id === entry.id || !input.includes(CRLF)) return id;
	const stored = await git(["cat-file", "blob", id]);
	if (stored.toString("latin1") !== input.toString("latin1").replaceAll(CRLF, "\n")) return id;
	// Git has changed only the line ends. A file that is there keeps its own, and a new one must check out as it was measured.
	const earlier = await git(["cat-file", "blob", `${parent}:${path}`], { accept: [128] });
	const needsCrlf =
		earlier.length > 0
			? earlier.includes(CRLF)
			: !(await git(["cat-file", "--filters", `--path=${path}`, id])).includes(CRLF);
	return needsCrlf ? hash("--no-filters") : id;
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
