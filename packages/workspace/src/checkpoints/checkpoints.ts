import { join } from "node:path";
import { type DiffOptions, type FileDiff, readDiff } from "../diff.ts";
import { stampOf, statsOf } from "../files.ts";
import { type Repository, SUBMODULE_MODE } from "../git.ts";
import type { OwnFiles } from "../own-files.ts";
import { filesOpenForWriting } from "../process/processes.ts";
import type { Progress } from "../progress/progress.ts";
import { Restorer } from "./apply.ts";
import { compare, type Target } from "./compare.ts";
import { Excluded } from "./excluded.ts";
import { toGitTree } from "./git-tree.ts";
import { findObstacle, RestoreRefused } from "./obstacles.ts";
import { type Checkpoint, type CheckpointName, CheckpointRefs, refOf, type StoredCheckpoint } from "./refs.ts";
import { type Snapshot, Snapshots } from "./snapshots.ts";

/** Gets all checkpoints, each run's by label, and returns those to prune. */
export type PruningPolicy = (all: readonly Checkpoint[], currentRun: string) => Checkpoint[];

export interface Saved {
	label: string;
	/** Untracked files that were left out for their size. */
	tooLarge: string[];
}

export interface Restoration {
	/** All that was written or removed. */
	files: string[];
	removed: string[];
	/** Files that were not touched, because no checkpoint holds them or a process is writing them. */
	leftAlone: string[];
	/** The label under which the state before it was saved. Absent if nothing changed. */
	replaced?: string;
	/** Where things went that stood in the way. */
	keptIn?: string;
}

export interface FileChange {
	status: "A" | "M" | "D" | "T";
	path: string;
}

interface Parts {
	repository: Repository;
	own: OwnFiles;
	progress: Progress;
	surplusCheckpoints: PruningPolicy;
}

const START = "0";

/** Saved states of the working folder. HEAD, branches, index and stash are never touched. */
export class Checkpoints {
	readonly #parts: Parts;
	readonly #refs: CheckpointRefs;
	readonly #snapshots: Snapshots;
	/** What `save` last stored. The commit that follows it need not look at the folder again. */
	#latest: { checkpoint: StoredCheckpoint; snapshot: Snapshot } | undefined;
	#current: { run: string; excluded: Excluded } | undefined;

	constructor(parts: Parts) {
		this.#parts = parts;
		this.#refs = new CheckpointRefs(parts.repository);
		this.#snapshots = new Snapshots(parts.repository, parts.own);
	}

	/** Records what is outside the run's checkpoints, so that it stays so. */
	async beginRun(run: string): Promise<void> {
		this.#current = { run, excluded: await Excluded.record(this.#parts.repository, this.#parts.own, run) };
	}

	/** Those of this working folder: oldest run first, and in each run by label. */
	async list(): Promise<Checkpoint[]> {
		return (await this.#refs.list()).map(({ manifest: _, ...checkpoint }) => checkpoint);
	}

	async has(name: CheckpointName): Promise<boolean> {
		const isIt = (other: CheckpointName): boolean => refOf(other) === refOf(name);
		return (this.#latest !== undefined && isIt(this.#latest.checkpoint)) || (await this.#refs.list()).some(isIt);
	}

	/** The start, labelled 0, is written once. A different state under that label becomes the next `resumed-N`. */
	async save({ run, label }: CheckpointName, subject: string): Promise<Saved> {
		// The repository may be younger than the run.
		if (this.#current?.run !== run) await this.beginRun(run);
		const [all, snapshot] = await Promise.all([this.#refs.list(), this.#snapshots.take(this.#exclusions([run]))]);
		const checkpoint = checkpointOf({ run, label }, subject, snapshot);
		const earlier = all.find((other) => refOf(other) === refOf(checkpoint));
		const written = [checkpoint];
		if (earlier && !isSameState(earlier, checkpoint)) {
			if (label === START) checkpoint.label = nextLabel(all, run, "resumed");
			else written.push({ ...earlier, label: nextLabel(all, run, "replaced") });
		} else if (earlier?.subject === subject) written.pop();
		if (written.length > 0) await this.#store(all, run, written);
		this.#latest = { checkpoint, snapshot };
		return { label: checkpoint.label, tooLarge: snapshot.inventory.tooLarge };
	}

	/** Brings a checkpoint back, having saved what it replaces. Throws `RestoreRefused` when that would do harm. */
	async restore(name: CheckpointName, spares: (path: string) => boolean = () => false): Promise<Restoration> {
		const { repository, own, progress } = this.#parts;
		const { all, target, current } = await this.#open(name);
		const savedOn = target.manifest?.branch ?? this.#exclusions([name.run])[0]?.branch;
		const { hasConflicts } = current.inventory;
		const obstacle = findObstacle(repository, { savedOn, current: current.manifest.branch, hasConflicts });
		if (obstacle) throw new RestoreRefused(obstacle);

		const differences = await compare(repository, target, current);
		// What a process such as `tee` goes on to write into a replaced file would be lost.
		const open = filesOpenForWriting();
		const isOpen = (path: string): boolean => open.has(join(repository.top, repository.prefix, path));
		const outdated = differences.outdated.filter((path) => !spares(path) && !isOpen(path));
		const added = differences.added.filter((path) => !spares(path) && !isOpen(path));
		const inUse = [...differences.outdated, ...differences.added].filter(isOpen);
		const leftAlone = [...differences.leftAlone, ...inUse].sort();
		if (outdated.length + added.length === 0) return { files: [], removed: [], leftAlone };

		const replaced = nextLabel(all, name.run, "replaced");
		const writeTimes = [...outdated, ...added].flatMap((path) => current.files.get(path)?.stats.ctimeMs ?? []);
		if (writeTimes.some((time) => !progress.wasWorkingAt(time))) current.manifest.keep = true;
		const subject = `before restoring ${name.label}`;
		await this.#store(all, name.run, [checkpointOf({ run: name.run, label: replaced }, subject, current)]);

		// Or the restored files could be taken for the last check's output.
		await progress.idle();
		const restorer = new Restorer(repository, own.prefix, target, current);
		try {
			const removed = (await restorer.apply({ outdated, added })).sort();
			return { files: [...outdated, ...removed], removed, leftAlone, replaced, keptIn: restorer.keptIn };
		} catch (cause) {
			const message = `The restore stopped halfway. The files as they were are in the checkpoint ${replaced}.`;
			throw new Error(`${message} ${(cause as Error).message}`, { cause });
		} finally {
			progress.invalidate();
		}
	}

	/** How the working folder differs from a checkpoint. */
	async changesSince(name: CheckpointName): Promise<FileChange[]> {
		const { target, current } = await this.#open(name);
		const { outdated, added } = await compare(this.#parts.repository, target, current);
		const statusOf = (path: string): FileChange["status"] => {
			const [then, now] = [target, current].map(({ files }) => files.get(path)?.mode.slice(0, 2));
			if (!then || !now) return now ? "A" : "D";
			return then === now ? "M" : "T";
		};
		return [...outdated, ...added].sort().map((path) => ({ status: statusOf(path), path }));
	}

	/** Changes what a checkpoint says of itself, and not what it holds. False if there is none of that name. */
	async describe(name: CheckpointName, subject: string): Promise<boolean> {
		const checkpoint = (await this.#refs.list()).find((other) => refOf(other) === refOf(name));
		if (checkpoint && checkpoint.subject !== subject) await this.#refs.update([{ ...checkpoint, subject }], []);
		return checkpoint !== undefined;
	}

	/** How the working folder differs from a checkpoint, as a patch. Git's attributes cannot hide a text file's lines from it. */
	async diffSince(name: CheckpointName): Promise<string> {
		const { target, current } = await this.#open(name);
		const { repository } = this.#parts;
		const diff = (...args: string[]): Promise<string> =>
			repository.text([
				"diff-tree",
				"-r",
				"--relative",
				"--no-ext-diff",
				"--no-textconv",
				...args,
				target.tree,
				current.tree,
			]);
		const [usual, whole] = await Promise.all([diff("-p"), diff("-p", "--text")]);
		const files = (patch: string): string[] => patch.split(/^(?=diff --git )/m);
		const usualFiles = files(usual);
		return files(whole)
			.map((file, index) => (file.includes("\0") ? usualFiles[index] : file))
			.join("");
	}

	/** How the working folder differs from a checkpoint, file by file and cut to a length. */
	async readDiffSince(name: CheckpointName, { characters }: Pick<DiffOptions, "characters">): Promise<FileDiff[]> {
		const { repository } = this.#parts;
		const { target, current } = await this.#open(name);
		const { outdated, added } = await compare(repository, target, current);
		const changed = new Set([...outdated, ...added]);
		return readDiff(
			repository.run.bind(repository),
			target.tree,
			current.tree,
			{ characters, includes: (path) => changed.has(path) },
			(path) => path.slice(repository.prefix.length),
		);
	}

	/** The checkpoint as a tree for a commit: with line endings and filters applied, and the whole repository in it. */
	async gitTree(name: CheckpointName): Promise<string> {
		const { repository } = this.#parts;
		const latest = this.#latest;
		this.#latest = undefined;
		if (latest && refOf(latest.checkpoint) === refOf(name) && isStillOnDisk(repository, latest.snapshot))
			return toGitTree(repository, { ...latest.checkpoint, files: latest.snapshot.files }, latest.snapshot);
		const { target, current } = await this.#open(name);
		return toGitTree(repository, target, current);
	}

	async #open(name: CheckpointName): Promise<{ all: StoredCheckpoint[]; target: Target; current: Snapshot }> {
		const { repository, own } = this.#parts;
		const all = await this.#refs.list();
		const checkpoint = all.find((other) => refOf(other) === refOf(name));
		if (!checkpoint) throw new Error(`There is no checkpoint ${name.run}/${name.label}.`);
		const entries = [...(await repository.files(checkpoint.tree))];
		const files = new Map(entries.filter(([path, { mode }]) => mode !== SUBMODULE_MODE && !own.has(path)));
		const exclusions = this.#exclusions([name.run, this.#current?.run ?? all.at(-1)?.run ?? name.run]);
		// The checkpoint's files may be ignored by now, and must still be saved before they are overwritten.
		const current = await this.#snapshots.take(exclusions, [...files.keys()]);
		return { all, target: { ...checkpoint, files }, current };
	}

	#exclusions(runs: readonly string[]): Excluded[] {
		return [...new Set(runs)].flatMap((run) =>
			run === this.#current?.run ? this.#current.excluded : (Excluded.load(this.#parts.repository, run) ?? []),
		);
	}

	async #store(before: readonly StoredCheckpoint[], run: string, written: readonly StoredCheckpoint[]): Promise<void> {
		const { repository, surplusCheckpoints } = this.#parts;
		const writtenRefs = new Set(written.map(refOf));
		const others = before.filter((other) => !writtenRefs.has(refOf(other)));
		const ofRun = [...others.filter((other) => other.run === run), ...written];
		ofRun.sort((a, b) => kindOf(a).localeCompare(kindOf(b)) || numberOf(a) - numberOf(b));
		const surplus = new Set(
			surplusCheckpoints([...others.filter((other) => other.run !== run), ...ofRun], run).map(refOf),
		);
		// While an older run's checkpoint is restored, the policy takes the run under way for an old one.
		const isKept = (other: StoredCheckpoint): boolean =>
			other.manifest?.keep ?? (other.run !== run && other.run === this.#current?.run);
		const pruned = others.filter((other) => surplus.has(refOf(other)) && !isKept(other));
		try {
			await this.#refs.update(written, pruned);
		} catch (error) {
			// Pruning can wait for the next time.
			if (pruned.length === 0) throw error;
			return this.#refs.update(written, []);
		}
		const remaining = new Set([run, ...others.filter((other) => !pruned.includes(other)).map((other) => other.run)]);
		for (const old of pruned) if (!remaining.has(old.run)) Excluded.forget(repository, old.run);
	}
}

function checkpointOf({ run, label }: CheckpointName, subject: string, { tree, manifest }: Snapshot): StoredCheckpoint {
	return { run, label, subject, tree, manifest, savedAt: "" };
}

function isStillOnDisk({ cwd }: Repository, { files }: Snapshot): boolean {
	return [...files].every(([path, { stats }]) => stampOf(statsOf(join(cwd, path))) === stampOf(stats));
}

function isSameState(a: StoredCheckpoint, b: StoredCheckpoint): boolean {
	return a.tree === b.tree && JSON.stringify(a.manifest) === JSON.stringify(b.manifest);
}

/** The two parts of a label such as `replaced-3`. */
const kindOf = ({ label }: CheckpointName): string => label.replace(/-?\d+$/, "");
const numberOf = ({ label }: CheckpointName): number => Number(/\d+$/.exec(label)?.[0] ?? 0);

function nextLabel(all: readonly CheckpointName[], run: string, kind: string): string {
	const numbers = all.filter((other) => other.run === run && kindOf(other) === kind).map(numberOf);
	return `${kind}-${Math.max(0, ...numbers) + 1}`;
}
