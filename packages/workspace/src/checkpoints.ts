import type { Repository } from "./git.ts";
import type { OwnFiles } from "./own-files.ts";
import type { Progress } from "./progress.ts";
import { asideFolder, isPlainFile, occupantOf, setAside } from "./set-aside.ts";
import { applyChanges, diffTrees, type FileChange, snapshot } from "./snapshots.ts";

export type { FileChange };
export const MAX_UNTRACKED_MEGABYTES = 10;

export interface CheckpointName {
	run: string;
	label: string;
}

export type PruningPolicy = (all: readonly Checkpoint[], currentRun: string) => Checkpoint[];

export interface Saved {
	label: string;
	tooLarge: string[];
}

export type Obstacle =
	| { type: "operation"; operation: "merge" | "rebase" | "cherry-pick" | "revert" | "bisect" | "am" | "conflict" }
	| { type: "branch"; savedOn: string; current: string };

export class RestoreRefused extends Error {
	declare readonly obstacle: Obstacle;
}

export interface Checkpoint extends CheckpointName {
	tree: string;
	savedAt: string;
	subject: string;
}

export interface Restoration {
	files: string[];
	removed: string[];
	leftAlone: string[];
	/** The label under which the state before it was saved. Absent if nothing changed. */
	replaced?: string;
	/** Where things went that stood in the way. */
	keptIn?: string;
}

const REFS = "refs/pi-loop";
/** The user may have no git identity, and these commits are not theirs. */
const IDENTITY = {
	GIT_AUTHOR_NAME: "pi-loop",
	GIT_AUTHOR_EMAIL: "",
	GIT_COMMITTER_NAME: "pi-loop",
	GIT_COMMITTER_EMAIL: "",
};

function refOf({ run, label }: CheckpointName): string {
	return `${REFS}/${run}/${label}`;
}

/** Saved states of the working directory, under private refs. HEAD, branches, index and stash are never touched. */
export class Checkpoints {
	readonly #repository: Repository;
	readonly #isOwn: (path: string) => boolean;
	/** All worktrees and folders of a repository share its refs, so each commit says whose it is. */
	readonly #place: string;

	readonly #prefix: string;
	readonly #surplus: PruningPolicy;

	constructor({
		repository,
		own,
		surplusCheckpoints,
	}: { repository: Repository; own: OwnFiles; surplusCheckpoints: PruningPolicy; progress: Progress }) {
		this.#prefix = own.prefix;
		this.#surplus = surplusCheckpoints;
		this.#repository = repository;
		this.#isOwn = (path) => own.has(path);
		this.#place = JSON.stringify({ worktree: repository.worktree, folder: repository.prefix });
	}

	/** Those of this working directory: oldest run first, and in each run by label. */
	async list(): Promise<Checkpoint[]> {
		const fields = ["refname:lstrip=2", "tree", "committerdate:format-local:%Y-%m-%d %H:%M", "subject", "body"];
		const format = `--format=${fields.map((field) => `%(${field})`).join("%09")}`;
		const lines = (await this.#repository.run(["for-each-ref", "--sort=version:refname", format, REFS])).split("\n");
		return lines.flatMap((line) => {
			const [name = "", tree = "", savedAt = "", subject = "", body] = line.split("\t");
			const [run = "", label = ""] = name.split("/");
			return body === this.#place ? { run, label, tree, savedAt, subject } : [];
		});
	}

	async beginRun(_run: string): Promise<void> {}

	async save(name: CheckpointName, subject: string): Promise<Saved> {
		const tree = await snapshot(this.#repository, this.#prefix);
		// A resume may find the workspace changed while the count is not.
		const earlier = (await this.list()).find((checkpoint) => refOf(checkpoint) === refOf(name));
		if (earlier?.tree === tree) return { label: name.label, tooLarge: [] };
		if (earlier) await this.#keepReplaced(name.run, earlier.tree, earlier.subject);
		await this.#store(name, tree, subject);
		return { label: name.label, tooLarge: [] };
	}

	/** Brings a checkpoint back, having saved what it replaces under the label that it returns. */
	async restore(name: CheckpointName, spares: (path: string) => boolean = () => false): Promise<Restoration> {
		const repository = this.#repository;
		const target = (await repository.run(["rev-parse", "--verify", `${refOf(name)}^{tree}`])).trim();
		const current = await snapshot(repository, this.#prefix);
		const changes = (await diffTrees(repository, current, target)).filter(
			({ path }) => !this.#isOwn(path) && !spares(path),
		);
		if (changes.length === 0) return { files: [], removed: [], leftAlone: [] };

		// These are ignored now, so the snapshot lacks them, yet they are about to be overwritten.
		const atRisk = changes
			.filter(({ status, path }) => status === "A" && isPlainFile(repository.cwd, path))
			.map(({ path }) => path);
		const saved = atRisk.length > 0 ? await snapshot(repository, this.#prefix, atRisk) : current;
		const replaced = await this.#keepReplaced(name.run, saved, `before restoring ${name.label}`);
		const keptIn = this.#clearWay(changes);
		const files = await applyChanges(repository, target, changes);
		const removed = changes
			.filter(({ status, path }) => status === "D" && files.includes(path))
			.map(({ path }) => path);
		return { files, removed, leftAlone: [], replaced, keptIn };
	}

	/** How the working directory differs from a checkpoint. */
	async changesSince({ tree }: Checkpoint): Promise<FileChange[]> {
		const changes = await diffTrees(this.#repository, tree, await snapshot(this.#repository, this.#prefix));
		return changes.filter(({ path }) => !this.#isOwn(path));
	}

	async diffSince({ tree }: Checkpoint): Promise<string> {
		return this.#repository.run([
			"diff-tree",
			"-p",
			"--relative",
			tree,
			await snapshot(this.#repository, this.#prefix),
		]);
	}

	/** Git would delete a folder that stands where a file belongs, or the reverse, with all that no snapshot holds. */
	#clearWay(changes: readonly FileChange[]): string | undefined {
		const { cwd } = this.#repository;
		let keptIn: string | undefined;
		for (const { status, path } of changes) {
			const occupant = status === "D" || isPlainFile(cwd, path) ? undefined : occupantOf(cwd, path);
			if (!occupant) continue;
			keptIn ??= asideFolder(this.#prefix);
			setAside(cwd, occupant, keptIn);
		}
		return keptIn;
	}

	async #keepReplaced(run: string, tree: string, subject: string): Promise<string> {
		const last = (await this.list()).findLast((other) => other.run === run && other.label.startsWith("replaced-"));
		const label = `replaced-${Number(last?.label.split("-")[1] ?? 0) + 1}`;
		await this.#store({ run, label }, tree, subject);
		return label;
	}

	async #store(name: CheckpointName, tree: string, subject: string): Promise<void> {
		const repository = this.#repository;
		const input = `${subject}\n\n${this.#place}\n`;
		const commit = await repository.run(["commit-tree", "--no-gpg-sign", tree], { env: IDENTITY, input });
		await repository.run(["update-ref", refOf(name), commit.trim()], { env: IDENTITY });
		const deletions = this.#surplus(await this.list(), name.run).map((old) => `delete ${refOf(old)}\n`);
		if (deletions.length > 0) await repository.run(["update-ref", "--stdin"], { input: deletions.join("") });
	}
}
