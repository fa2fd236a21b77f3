import { attempt } from "../files.ts";
import type { Repository } from "../git.ts";
import type { Manifest } from "./snapshots.ts";

export interface CheckpointName {
	run: string;
	label: string;
}

export interface Checkpoint extends CheckpointName {
	tree: string;
	savedAt: string;
	subject: string;
}

export interface StoredCheckpoint extends Checkpoint {
	/** Absent in the first format, whose trees were made by `git add`. */
	manifest?: Manifest;
}

const REFS = "refs/pi-loop";
/** Nobody can tell for certain who wrote a file, so a pruned checkpoint loses its name and stays in this ref's history. */
const PRUNED_REF = "refs/pi-loop-pruned";
/** The user may have no git identity, and these commits are not theirs. */
const IDENTITY = {
	GIT_AUTHOR_NAME: "pi-loop",
	GIT_AUTHOR_EMAIL: "",
	GIT_COMMITTER_NAME: "pi-loop",
	GIT_COMMITTER_EMAIL: "",
};
const FIELDS = ["refname", "objectname", "tree", "committerdate:format-local:%Y-%m-%d %H:%M", "subject", "body"];

export function refOf({ run, label }: CheckpointName): string {
	return `${REFS}/${run}/${label}`;
}

/** The checkpoints of one working folder, as commits under private refs. */
export class CheckpointRefs {
	readonly #repository: Repository;
	/** All worktrees and folders of a repository share its refs, so each commit says whose it is. */
	readonly #place: string;
	#lastPruned: string | undefined;

	constructor(repository: Repository) {
		this.#repository = repository;
		this.#place = JSON.stringify({ worktree: repository.worktree, folder: repository.prefix });
	}

	/** Oldest run first, and in each run by label. */
	async list(): Promise<StoredCheckpoint[]> {
		const format = `--format=${FIELDS.map((field) => `%(${field})%00`).join("")}`;
		const output = await this.#repository.run(["for-each-ref", "--sort=version:refname", format, REFS, PRUNED_REF]);
		const rows = output
			.toString()
			.split("\0\n")
			.map((row) => row.split("\0"));
		this.#lastPruned = rows.find(([ref]) => ref === PRUNED_REF)?.[1];
		return rows.flatMap(([ref = "", , tree = "", savedAt = "", subject = "", body = ""]) => {
			const [place, manifest = ""] = body.split("\n");
			const [run = "", label = ""] = ref.split("/").slice(2);
			if (ref === PRUNED_REF || place !== this.#place) return [];
			return { run, label, tree, savedAt, subject, manifest: attempt(() => JSON.parse(manifest)) };
		});
	}

	/** Writes and prunes in one transaction. Call `list` first. */
	async update(written: readonly StoredCheckpoint[], pruned: readonly StoredCheckpoint[]): Promise<void> {
		const before = this.#lastPruned;
		const [last, ...updates] = await Promise.all([
			this.#archive(pruned, before),
			...written.map(async (checkpoint) => `update ${refOf(checkpoint)} ${await this.#commit(checkpoint)}`),
		]);
		const commands = [...updates, ...pruned.map((checkpoint) => `delete ${refOf(checkpoint)}`)];
		// This fails if a run in another worktree has pruned meanwhile, and then nothing is deleted.
		if (last !== before)
			commands.push(before ? `update ${PRUNED_REF} ${last} ${before}` : `create ${PRUNED_REF} ${last}`);
		await this.#repository.run(["update-ref", "--stdin"], { env: IDENTITY, input: `${commands.join("\n")}\n` });
	}

	/** Returns the last of a chain of commits, one for each checkpoint. */
	async #archive(checkpoints: readonly StoredCheckpoint[], parent: string | undefined): Promise<string | undefined> {
		let last = parent;
		for (const checkpoint of checkpoints) {
			const { run, label, subject } = checkpoint;
			last = await this.#commit({ ...checkpoint, subject: `${run}/${label}: ${subject}` }, last);
		}
		return last;
	}

	#commit({ tree, subject, manifest }: StoredCheckpoint, parent?: string): Promise<string> {
		const input = `${subject.replace(/\s+/g, " ").trim() || "checkpoint"}\n\n${this.#place}\n${JSON.stringify(manifest) ?? ""}\n`;
		const parents = parent ? ["-p", parent] : [];
		return this.#repository.text(["commit-tree", "--no-gpg-sign", ...parents, tree], { env: IDENTITY, input });
	}
}
