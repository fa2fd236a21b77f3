import type { Checkpoints } from "./checkpoints/checkpoints.ts";
import { setEntries } from "./checkpoints/objects.ts";
import type { CheckpointName } from "./checkpoints/refs.ts";
import { type DiffOptions, type FileDiff, readDiff } from "./diff.ts";
import type { Repository, TreeEntry } from "./git.ts";
import { splitNul } from "./paths.ts";

export interface BranchCommit {
	id: string;
	subject: string;
}

interface Parts {
	repository: Repository;
	checkpoints: Checkpoints;
	/** Whether a file that the project does not track is none of its work either. `isNew`: the run did not start with it. */
	staysOff(path: string, isNew: boolean): boolean;
	/** Resolves when `staysOff` knows of the last check. */
	settled(): Promise<void>;
}

type Change = TreeEntry & { status: string; path: string };

const RUN_TRAILER = "Loop-Run";
const STAND_IN = { name: "pi-loop", email: "pi-loop@localhost" };

/** A branch that one run builds from its checkpoints, with plumbing: no hook runs, and HEAD and the index stay. */
export class Branch {
	readonly name: string;
	readonly #run: string;
	readonly #parts: Parts;
	#identity: Promise<NodeJS.ProcessEnv> | undefined;
	/** The files of the commit that it started from, and those in the folder then. */
	#origins: { base: Map<string, TreeEntry>; atStart: Map<string, TreeEntry> } | undefined;
	#isOpen = false;

	constructor(name: string, run: string, parts: Parts) {
		this.name = name;
		this.#run = run;
		this.#parts = parts;
	}

	get #ref(): string {
		return `refs/heads/${this.name}`;
	}

	/** Where the run's own commits begin. It also says whose the branch is. */
	get #baseRef(): string {
		return `refs/pi-loop-base/${this.#run}/${this.name}`;
	}

	/** Why the run cannot have this branch, as a sentence. */
	async obstacle(): Promise<string | undefined> {
		const { repository } = this.#parts;
		const isValid = await repository.run(["check-ref-format", this.#ref]).then(
			() => !/^-|^HEAD$/.test(this.name),
			() => false,
		);
		if (!isValid) return `"${this.name}" is not a valid name for a git branch.`;
		if (!(await repository.head()))
			return "A branch needs a commit to start from, and this repository has none. Commit first.";
		if (await this.#resolve(this.#baseRef)) return undefined;
		const names = (await repository.text(["for-each-ref", "--format=%(refname:lstrip=2)", "refs/heads"])).split("\n");
		const taken = names.find((name) => `${name}/`.startsWith(`${this.name}/`) || this.name.startsWith(`${name}/`));
		return taken && `The branch ${taken} exists already, and is not this run's. Choose another name.`;
	}

	/** Creates the branch at HEAD, unless this run has it. Uncommitted changes become a first commit with this message. */
	async open(uncommittedMessage: string): Promise<void> {
		const { repository, checkpoints } = this.#parts;
		this.#isOpen ||= (await this.#resolve(this.#baseRef)) !== "";
		if (this.#isOpen) return;
		const head = await repository.head();
		const tracked = new Set(splitNul(await repository.run(["ls-files", "-z"])));
		const start = await checkpoints.gitTree({ run: this.#run, label: "0" });
		const { tree, changes } = await this.#without(start, head, (path) => !tracked.has(path));
		const tip = changes.length > 0 ? await this.#commitOn(head, tree, uncommittedMessage) : head;
		const input = `create ${this.#ref} ${tip}\ncreate ${this.#baseRef} ${head}\n`;
		await repository.run(["update-ref", "--stdin"], { input, env: await this.#author() });
	}

	/** Commits a checkpoint. `describe` gets the changed paths, and returns the message. False if nothing changed. */
	async commit(checkpoint: CheckpointName, describe: (paths: string[]) => string): Promise<boolean> {
		const { repository } = this.#parts;
		const { tip, tree, changes, isCheckedOut } = await this.#next(checkpoint);
		// Moving it would leave that checkout's index and files behind.
		if (isCheckedOut) throw new Error(`${this.name} is checked out. Switch to another branch there.`);
		if (changes.length === 0) return false;
		const commit = await this.#commitOn(tip, tree, describe(changes.map(({ path }) => path)));
		await repository.run(["update-ref", this.#ref, commit, tip], { env: await this.#author() });
		return true;
	}

	/** The paths in which a checkpoint differs from the branch, as far as they would be committed. */
	async missing(checkpoint: CheckpointName): Promise<string[]> {
		return (await this.#next(checkpoint)).changes.map(({ path }) => path);
	}

	/** The commit that the branch started from, and those on top of it, oldest first. */
	async history(): Promise<{ base: string; commits: BranchCommit[] }> {
		const base = await this.#resolve(this.#baseRef);
		const range = `${base}..${await this.#tip()}`;
		const lines = await this.#parts.repository.text([
			"rev-list",
			"--reverse",
			"--no-commit-header",
			"--format=%H %s",
			range,
		]);
		const commits = lines
			.split("\n")
			.filter(Boolean)
			.map((line) => ({ id: line.slice(0, line.indexOf(" ")), subject: line.slice(line.indexOf(" ") + 1) }));
		return { base, commits };
	}

	/** All that the branch changes. */
	async diff(options: DiffOptions): Promise<FileDiff[]> {
		return readDiff(
			this.#parts.repository.run.bind(this.#parts.repository),
			await this.#resolve(this.#baseRef),
			await this.#tip(),
			options,
			(path) => path.slice(this.#parts.repository.prefix.length),
		);
	}

	/** What committing a checkpoint would change. */
	async diffTo(checkpoint: CheckpointName, options: DiffOptions): Promise<FileDiff[]> {
		const { tip, tree } = await this.#next(checkpoint);
		return readDiff(this.#parts.repository.run.bind(this.#parts.repository), tip, tree, options, (path) =>
			path.slice(this.#parts.repository.prefix.length),
		);
	}

	/** One of its commits: the body of the message, and what it changes. */
	async show(id: string, options: DiffOptions): Promise<{ body: string; files: FileDiff[] }> {
		const { repository } = this.#parts;
		const [body, files] = await Promise.all([
			repository.text(["rev-list", "-1", "--no-commit-header", "--format=%b", id]),
			readDiff(repository.run.bind(repository), `${id}^`, id, options, (path) => path.slice(repository.prefix.length)),
		]);
		return { body, files };
	}

	async #tip(): Promise<string> {
		const tip = await this.#resolve(this.#ref);
		if (!tip) throw new Error(`The branch ${this.name} is gone.`);
		return tip;
	}

	#resolve(name: string): Promise<string> {
		return this.#parts.repository.text(["rev-parse", "-q", "--verify", name], { accept: [1] });
	}

	/** What committing a checkpoint would make of the branch. */
	async #next(
		checkpoint: CheckpointName,
	): Promise<{ tip: string; tree: string; changes: Change[]; isCheckedOut: boolean }> {
		const { repository, checkpoints, staysOff, settled } = this.#parts;
		const [state, whole] = await Promise.all([
			repository.text(["for-each-ref", "--format=%(objectname) %(worktreepath)", this.#ref]),
			checkpoints.gitTree(checkpoint),
			settled(),
		]);
		const [tip, checkout] = state.split(" ", 2);
		if (!tip) throw new Error(`The branch ${this.name} is gone.`);
		this.#origins ??= {
			base: await repository.files(await this.#resolve(this.#baseRef)),
			atStart: await repository.files(await checkpoints.gitTree({ run: this.#run, label: "0" })),
		};
		const { base, atStart } = this.#origins;
		const isNoWork = (path: string, id: string): boolean =>
			!base.has(path) && (atStart.get(path)?.id === id || staysOff(path, !atStart.has(path)));
		return { tip, isCheckedOut: checkout !== undefined, ...(await this.#without(whole, tip, isNoWork)) };
	}

	/** A tree less those of its additions to `parent` that match. Outside the working folder it is as `parent`. */
	async #without(
		tree: string,
		parent: string,
		matches: (path: string, id: string) => boolean,
	): Promise<{ tree: string; changes: Change[] }> {
		const { repository } = this.#parts;
		const changes = await this.#changes(parent, tree);
		const kept = changes.filter(({ status, path, id }) => status !== "A" || !matches(path, id));
		if (kept.length === changes.length && repository.prefix === "") return { tree, changes };
		return repository.withScratchIndex(async (git) => {
			await git(["read-tree", parent]);
			await git(
				...setEntries(
					repository,
					kept.map(({ path, mode, id }) => [path, { mode, id }]),
				),
			);
			return { tree: (await git(["write-tree"])).toString().trim(), changes: kept };
		});
	}

	async #changes(from: string, to: string): Promise<Change[]> {
		const fields = splitNul(
			await this.#parts.repository.run(["diff-tree", "-r", "-z", "--no-renames", "--relative", from, to]),
		);
		return fields.flatMap((field, index) => {
			const [, mode = "", , id = "", status = ""] = field.split(" ");
			return index % 2 === 0 ? { status, path: fields[index + 1] ?? "", mode, id } : [];
		});
	}

	async #commitOn(parent: string, tree: string, message: string): Promise<string> {
		const input = `${message.trim()}\n\n${RUN_TRAILER}: ${this.#run}\n`;
		return this.#parts.repository.text(["commit-tree", "--no-gpg-sign", "-p", parent, tree], {
			input,
			env: await this.#author(),
		});
	}

	/** The user's identity if git has one. */
	#author(): Promise<NodeJS.ProcessEnv> {
		const { name, email } = STAND_IN;
		const standIn = {
			GIT_AUTHOR_NAME: name,
			GIT_AUTHOR_EMAIL: email,
			GIT_COMMITTER_NAME: name,
			GIT_COMMITTER_EMAIL: email,
		};
		const ask = (role: string): Promise<string> =>
			this.#parts.repository.text(["var", `GIT_${role}_IDENT`], { config: { "user.useConfigOnly": "true" } });
		this.#identity ??= Promise.all([ask("AUTHOR"), ask("COMMITTER")]).then(
			() => ({}),
			() => standIn,
		);
		return this.#identity;
	}
}
