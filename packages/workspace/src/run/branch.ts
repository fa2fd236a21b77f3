import { existsSync } from "node:fs";
import { join } from "node:path";
import { type DiffOptions, type FileDiff, readDiff } from "../diff.ts";
import { digestOf } from "../digest.ts";
import { readText } from "../files.ts";
import type { Repository } from "../git.ts";
import { readLatest, writeLatest } from "../json-file.ts";
import { splitNul } from "../paths.ts";
import type { Change, Snapshot, Snapshots } from "../snapshots/snapshots.ts";
import { baseOf, RUN_TRAILER } from "./base.ts";
import { type CommitRequest, CommitWriter } from "./commit.ts";

export interface BranchCommit {
	id: string;
	subject: string;
}

/** A commit, and the snapshot that stands for it. */
interface Tip {
	commit: string;
	snapshot: Snapshot;
	/** Names the request that made it, so that a repeat after a crash does nothing. */
	request?: string;
}

interface Stored extends Tip {
	version: 1;
	/** Where the run's own commits begin. */
	base: string;
	/** Saved before the branch is moved there. */
	next?: Tip;
	/** The user's commits have been taken in, and nothing has been measured since. */
	isAhead?: boolean;
}

/**
 * A branch that one run builds from its snapshots, in the user's repository and with that repository's filters.
 * It uses plumbing alone: no hook runs, and HEAD, the index and the files stay as they are.
 */
export class Branch {
	readonly name: string;
	readonly #run: string;
	readonly #repository: Repository;
	readonly #snapshots: Snapshots;
	readonly #writer: CommitWriter;
	readonly #file: string;
	#stored: Stored | undefined;

	constructor(
		name: string,
		run: { id: string; path: string; snapshots: Snapshots; isOwn: boolean },
		repository: Repository,
	) {
		this.name = name;
		this.#run = run.id;
		this.#repository = repository;
		this.#snapshots = run.snapshots;
		this.#writer = new CommitWriter(repository, run);
		this.#file = join(run.path, `branch-${digestOf(name)}.jsonl`);
		this.#stored = readLatest<Stored>(this.#file) as Stored | undefined;
	}

	/** Whether the run has made it. */
	get isOpen(): boolean {
		return this.#stored !== undefined;
	}

	/** The files as its last commit has them. */
	get snapshot(): Snapshot {
		return this.#state.snapshot;
	}

	get #state(): Stored {
		if (!this.#stored) throw new Error(`The run has not made the branch ${this.name}.`);
		return this.#stored;
	}

	get #ref(): string {
		return `refs/heads/${this.name}`;
	}

	/** Makes the branch at `base`. `uncommitted` become a first commit with this message, and `snapshot` has them. */
	async open(base: string, snapshot: Snapshot, uncommitted: readonly Change[], message: string): Promise<void> {
		const commit = await this.#commitOn(base, { changes: uncommitted, snapshot, message, evenIfEmpty: false });
		this.#save({ version: 1, base, commit: "", snapshot, next: { commit, snapshot } });
		await this.#tip();
	}

	/** Whether any branch has its last commit, as after a merge and the deletion of this one. */
	async isKept(): Promise<boolean> {
		const search = ["for-each-ref", "--count=1", `--contains=${this.#state.commit}`, "refs/heads"];
		// Git exits with 129 once it has collected the commit as garbage.
		return (await this.#repository.text(search, { accept: [129] })) !== "";
	}

	/** Takes over a branch that is there, up to this commit. `snapshot` stands for `base`. */
	async adopt(base: string, snapshot: Snapshot, commit: string): Promise<void> {
		const changes = await this.#changesBetween(base, commit, snapshot);
		this.#save({ version: 1, base, commit, snapshot: this.#snapshots.apply(snapshot, changes) });
	}

	/** Commits these changes to its `snapshot`, once for each `request`. Returns the commit, if one was made. */
	async commit(
		changes: readonly Change[],
		message: string,
		{ request = "", evenIfEmpty = false },
	): Promise<string | undefined> {
		const tip = await this.#tip();
		const state = this.#state;
		if (state.request === request || (changes.length === 0 && !evenIfEmpty)) return undefined;
		if (tip.commit !== state.commit || state.isAhead)
			throw new Error(`Someone else has committed to ${this.name}, and the work has not been measured with that.`);
		// Moving it would leave that checkout's index and files behind.
		if (tip.checkout)
			throw new Error(`${this.name} is checked out in ${tip.checkout}. Switch to another branch there.`);
		const snapshot = this.#snapshots.apply(state.snapshot, changes);
		const commit = await this.#commitOn(tip.commit, { changes, snapshot, message, evenIfEmpty });
		const next = { commit, snapshot, request };
		this.#save({ ...state, next });
		await this.#move(commit, tip.commit);
		this.#save({ ...state, ...next });
		return commit === tip.commit ? undefined : commit;
	}

	/** Hands `apply` what others have committed to the branch. True if anything has come in since `noteMeasured`. */
	async takeInCommits(apply: (changes: readonly Change[]) => Promise<void>): Promise<boolean> {
		const { commit } = await this.#tip();
		const state = this.#state;
		if (commit === state.commit) return state.isAhead === true;
		const changes = await this.#changesBetween(state.commit, commit, state.snapshot);
		await apply(changes);
		this.#save({ ...state, commit, snapshot: this.#snapshots.apply(state.snapshot, changes), isAhead: true });
		return true;
	}

	noteMeasured(): void {
		if (this.#stored?.isAhead) this.#save({ ...this.#stored, isAhead: undefined });
	}

	/** The commit that the branch started from, and those on top of it, oldest first. */
	async history(): Promise<{ base: string; commits: BranchCommit[] }> {
		const base = await this.#base();
		if (!(await this.#repository.text(["for-each-ref", this.#ref])))
			throw new Error(`The branch ${this.name} is gone.`);
		const lines = await this.#repository.text(["rev-list", "--reverse", "--format=%H %s", `${base}..${this.#ref}`]);
		const commits = [...lines.matchAll(/^(\w{40,64}) (.*)$/gm)].map(([, id = "", subject = ""]) => ({ id, subject }));
		return { base, commits };
	}

	/** All that the branch changes. */
	async diff(options: DiffOptions): Promise<FileDiff[]> {
		return this.#diff(await this.#base(), this.#ref, options);
	}

	/** One of its commits: the body of the message, and what it changes. */
	async show(id: string, options: DiffOptions): Promise<{ body: string; files: FileDiff[] }> {
		const [text, files] = await Promise.all([
			this.#repository.text(["rev-list", "-1", "--format=%b", id]),
			this.#diff(`${id}^`, id, options),
		]);
		return { body: text.replace(/^commit \w+\n?/, ""), files };
	}

	#base(): Promise<string> {
		return baseOf(this.#repository, this.name, this.#state.base, this.#run);
	}

	#diff(from: string, to: string, options: DiffOptions): Promise<FileDiff[]> {
		const git = this.#repository.run.bind(this.#repository);
		return readDiff(git, from, to, options, (path) => this.#snapshots.fromGit(path) ?? path);
	}

	/** Where the branch is, and where it is checked out. It finishes what a crash has cut short, and remakes a deleted branch. */
	async #tip(): Promise<{ commit: string; checkout: string }> {
		if (await this.#isAsLeft()) return { commit: this.#state.commit, checkout: "" };
		const line = await this.#repository.text(["for-each-ref", "--format=%(objectname) %(worktreepath)", this.#ref]);
		const [, found = "", checkout = ""] = /^(\w+) ?(.*)/.exec(line) ?? [];
		const { next, ...state } = this.#state;
		const isDone = next && (found === next.commit || state.commit === "");
		if (next) this.#save({ ...state, ...(isDone && next) });
		if (found !== this.#state.commit) await this.#requireLastCommit();
		if (!found) await this.#move(this.#state.commit, "");
		return { commit: found || this.#state.commit, checkout };
	}

	async #requireLastCommit(): Promise<void> {
		const last = `${this.#state.commit}^{commit}`;
		if (await this.#repository.text(["rev-parse", "-q", "--verify", last], { accept: [1] })) return;
		throw new Error(
			`${this.name} has been rewritten or deleted, and git has since dropped the run's last commit. Start a new run from the branch that has the work.`,
		);
	}

	/** Whether nobody has moved the branch or checked it out. That is the usual case, and takes no git process to see. */
	async #isAsLeft(): Promise<boolean> {
		const { commonFolder } = this.#repository;
		if (this.#state.next || readText(join(commonFolder, this.#ref)).trim() !== this.#state.commit) return false;
		return !existsSync(join(commonFolder, "worktrees")) && (await this.#repository.branch()) !== this.name;
	}

	async #move(to: string, from: string): Promise<void> {
		await this.#repository.run(["update-ref", this.#ref, to, from]);
	}

	#commitOn(parent: string, request: CommitRequest): Promise<string> {
		return this.#writer.write(parent, {
			...request,
			message: `${request.message.trim()}\n\n${RUN_TRAILER}: ${this.#run}\n`,
		});
	}

	/** What two commits differ in, as changes to `snapshot`. */
	async #changesBetween(from: string, to: string, snapshot: Snapshot): Promise<Change[]> {
		const [repository, snapshots] = [this.#repository, this.#snapshots];
		const fields = splitNul(
			await repository.run(["diff-tree", "-r", "-z", "--no-renames", "--ignore-submodules", from, to]),
		);
		const changes: Change[] = [];
		for (let at = 0; at < fields.length; at += 2) {
			const [[, mode = "", , id = ""], name] = [String(fields[at]).split(" "), String(fields[at + 1])];
			const path = snapshots.fromGit(name);
			if (path === undefined) continue;
			const after =
				Number(mode) === 0
					? undefined
					: snapshots.store(await repository.readBlob(name, { id, mode }), Number.parseInt(mode, 8));
			changes.push({ path, before: snapshots.entry(snapshot, path), after });
		}
		return changes;
	}

	#save(stored: Stored): void {
		writeLatest(this.#file, stored);
		this.#stored = stored;
	}
}

/** Why a run cannot make a branch of this name, as a sentence. */
export async function obstacleToBranch(
	repository: Repository,
	name: string,
	run?: string,
): Promise<string | undefined> {
	const normal = await repository.text(["check-ref-format", "--normalize", `refs/heads/${name}`], { accept: [1] });
	if (normal !== `refs/heads/${name}` || /^-|^HEAD$/.test(name))
		return `"${name}" is not a valid name for a git branch.`;
	if (!(await repository.head()))
		return "A branch needs a commit to start from, and this repository has none. Commit first.";
	// An earlier release has marked it as this run's, and `importRun` will take it over.
	if (run && (await repository.text(["for-each-ref", `refs/pi-loop-base/${run}/${name}`]))) return undefined;
	const names = (await repository.text(["for-each-ref", "--format=%(refname:lstrip=2)", "refs/heads"])).split("\n");
	const taken = names.find((other) => `${other}/`.startsWith(`${name}/`) || name.startsWith(`${other}/`));
	return taken && `The branch ${taken} exists already, and is not this run's. Choose another name.`;
}
