import { type CheckpointName, surplusCheckpoints } from "@pi-tireless/core/loop";
import type { Repository } from "./git.ts";
import { applyChanges, diffTrees, type FileChange, isPlainFile, snapshot } from "./snapshots.ts";

export interface Checkpoint extends CheckpointName {
	tree: string;
	savedAt: string;
	subject: string;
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

	constructor(repository: Repository, isOwn: (path: string) => boolean) {
		this.#repository = repository;
		this.#isOwn = isOwn;
	}

	/** Oldest run first, and in each run by iteration. */
	async list(): Promise<Checkpoint[]> {
		const format = "--format=%(refname:lstrip=2)%09%(tree)%09%(committerdate:format-local:%Y-%m-%d %H:%M)%09%(subject)";
		const lines = (await this.#repository.run(["for-each-ref", "--sort=version:refname", format, REFS])).split("\n");
		return lines.filter(Boolean).map((line) => {
			const [name = "", tree = "", savedAt = "", subject = ""] = line.split("\t");
			const [run = "", label = ""] = name.split("/");
			return { run, label, tree, savedAt, subject };
		});
	}

	async save(run: string, iteration: number, score: number | undefined): Promise<void> {
		const name = { run, label: String(iteration) };
		const tree = await snapshot(this.#repository);
		// A resume may find the workspace changed while the count is not.
		const earlier = (await this.list()).find((checkpoint) => refOf(checkpoint) === refOf(name));
		if (earlier && earlier.tree !== tree) await this.#keepReplaced(run, earlier.tree, earlier.subject);
		const when = iteration === 0 ? "start" : `iteration ${iteration}`;
		await this.#store(name, tree, score === undefined ? when : `${when}, score ${score}`);
	}

	/** Brings a checkpoint back, having saved what it replaces under the label that it returns. */
	async restore(
		name: CheckpointName,
		spares: (path: string) => boolean = () => false,
	): Promise<{ files: string[]; replaced?: string }> {
		const repository = this.#repository;
		const target = (await repository.run(["rev-parse", "--verify", `${refOf(name)}^{tree}`])).trim();
		const current = await snapshot(repository);
		const changes = (await diffTrees(repository, current, target)).filter(
			({ path }) => !this.#isOwn(path) && !spares(path),
		);
		if (changes.length === 0) return { files: [] };

		// These are ignored now, so the snapshot lacks them, yet they are about to be overwritten.
		const atRisk = changes
			.filter(({ status, path }) => status === "A" && isPlainFile(repository.cwd, path))
			.map(({ path }) => path);
		const saved = atRisk.length > 0 ? await snapshot(repository, atRisk) : current;
		const replaced = await this.#keepReplaced(name.run, saved, `before restoring ${name.label}`);
		return { files: await applyChanges(repository, target, changes), replaced };
	}

	/** How the working directory differs from a checkpoint. */
	async changesSince({ tree }: Checkpoint): Promise<FileChange[]> {
		const changes = await diffTrees(this.#repository, tree, await snapshot(this.#repository));
		return changes.filter(({ path }) => !this.#isOwn(path));
	}

	async #keepReplaced(run: string, tree: string, subject: string): Promise<string> {
		const last = (await this.list()).findLast((other) => other.run === run && other.label.startsWith("replaced-"));
		const label = `replaced-${Number(last?.label.split("-")[1] ?? 0) + 1}`;
		await this.#store({ run, label }, tree, subject);
		return label;
	}

	async #store(name: CheckpointName, tree: string, subject: string): Promise<void> {
		const repository = this.#repository;
		const commit = await repository.run(["commit-tree", "--no-gpg-sign", "-m", subject, tree], { env: IDENTITY });
		await repository.run(["update-ref", refOf(name), commit.trim()], { env: IDENTITY });
		const deletions = surplusCheckpoints(await this.list(), name.run).map((old) => `delete ${refOf(old)}\n`);
		if (deletions.length > 0) await repository.run(["update-ref", "--stdin"], { input: deletions.join("") });
	}
}
