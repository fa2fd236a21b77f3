import type { Checkpoints } from "./checkpoints/checkpoints.ts";
import { setEntries } from "./checkpoints/objects.ts";
import type { CheckpointName } from "./checkpoints/refs.ts";
import { type DiffOptions, type FileDiff, readDiff } from "./diff.ts";
import type { Repository } from "./git.ts";
import { splitNul } from "./paths.ts";

export interface BranchCommit {
	id: string;
	subject: string;
}

interface Parts {
	repository: Repository;
	checkpoints: Checkpoints;
	/** Whether a file that the project does not track is none of its work either. */
	staysOff(path: string): boolean;
}

const RUN_TRAILER = "Loop-Run";
const STAND_IN = { name: "pi-loop", email: "pi-loop@localhost" };

/** A branch that one run builds from its checkpoints, with plumbing: no hook runs, and HEAD and the index stay. */
export class Branch {
	readonly name: string;
	readonly #run: string;
	readonly #parts: Parts;
	#identity: Promise<NodeJS.ProcessEnv> | undefined;
	#untracked: Promise<Map<string, string>> | undefined;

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
		if (await this.#resolve(this.#baseRef)) return;
		const head = await repository.head();
		const tracked = new Set(splitNul(await repository.run(["ls-files", "-z"])));
		const start = await checkpoints.gitTree({ run: this.#run, label: "0" });
		const tree = await this.#without(start, head, (path) => !tracked.has(path));
		const tip = (await this.#commitOn(head, tree, uncommittedMessage)) ?? head;
		const input = `create ${this.#ref} ${tip}\ncreate ${this.#baseRef} ${head}\n`;
		await repository.run(["update-ref", "--stdin"], { input, env: await this.#author() });
	}

	/** Commits a checkpoint. `describe` gets the changed paths, and returns the message. False if nothing changed. */
	async commit(checkpoint: CheckpointName, describe: (paths: string[]) => string): Promise<boolean> {
		const { repository } = this.#parts;
		const tip = await this.#tip();
		// Moving it would leave that checkout's index and files behind.
		const checkouts = splitNul(await repository.run(["worktree", "list", "--porcelain", "-z"]));
		if (checkouts.includes(`branch ${this.#ref}`))
			throw new Error(`${this.name} is checked out. Switch to another branch there.`);
		const tree = await this.#treeOf(checkpoint, tip);
		const paths = (await this.#changes(tip, tree)).map(({ path }) => path);
		const commit = paths.length > 0 && (await this.#commitOn(tip, tree, describe(paths)));
		if (commit) await repository.run(["update-ref", this.#ref, commit, tip], { env: await this.#author() });
		return Boolean(commit);
	}

	/** The paths in which a checkpoint differs from the branch, as far as they would be committed. */
	async missing(checkpoint: CheckpointName): Promise<string[]> {
		const tip = await this.#tip();
		return (await this.#changes(tip, await this.#treeOf(checkpoint, tip))).map(({ path }) => path);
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
		return readDiff(this.#parts.repository, await this.#resolve(this.#baseRef), await this.#tip(), options);
	}

	/** What committing a checkpoint would change. */
	async diffTo(checkpoint: CheckpointName, options: DiffOptions): Promise<FileDiff[]> {
		const tip = await this.#tip();
		return readDiff(this.#parts.repository, tip, await this.#treeOf(checkpoint, tip), options);
	}

	/** One of its commits: the body of the message, and what it changes. */
	async show(id: string, options: DiffOptions): Promise<{ body: string; files: FileDiff[] }> {
		const { repository } = this.#parts;
		const [body, files] = await Promise.all([
			repository.text(["rev-list", "-1", "--no-commit-header", "--format=%b", id]),
			readDiff(repository, `${id}^`, id, options),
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

	async #treeOf(checkpoint: CheckpointName, tip: string): Promise<string> {
		const { repository, checkpoints, staysOff } = this.#parts;
		this.#untracked ??= checkpoints
			.gitTree({ run: this.#run, label: "0" })
			.then(async (start) => new Map([...(await repository.files(start))].map(([path, { id }]) => [path, id])));
		const [atStart, tree] = await Promise.all([this.#untracked, checkpoints.gitTree(checkpoint)]);
		const base = await repository.files(await this.#resolve(this.#baseRef));
		return this.#without(tree, tip, (path, id) => !base.has(path) && (atStart.get(path) === id || staysOff(path)));
	}

	/** A tree less those of its additions to `parent` that match. Outside the working folder it is as `parent`. */
	async #without(tree: string, parent: string, matches: (path: string, id: string) => boolean): Promise<string> {
		const { repository } = this.#parts;
		const changes = await this.#changes(parent, tree);
		const kept = changes.filter(({ status, path, id }) => status !== "A" || !matches(path, id));
		if (kept.length === changes.length && repository.prefix === "") return tree;
		return repository.withScratchIndex(async (git) => {
			await git(["read-tree", parent]);
			await git(
				...setEntries(
					repository,
					kept.map(({ path, mode, id }) => [path, { mode, id }]),
				),
			);
			return (await git(["write-tree"])).toString().trim();
		});
	}

	async #changes(from: string, to: string): Promise<{ status: string; path: string; mode: string; id: string }[]> {
		const fields = splitNul(
			await this.#parts.repository.run(["diff-tree", "-r", "-z", "--no-renames", "--relative", from, to]),
		);
		return fields.flatMap((field, index) => {
			const [, mode = "", , id = "", status = ""] = field.split(" ");
			return index % 2 === 0 ? { status, path: fields[index + 1] ?? "", mode, id } : [];
		});
	}

	async #commitOn(parent: string, tree: string, message: string): Promise<string | undefined> {
		if (tree === (await this.#resolve(`${parent}^{tree}`))) return undefined;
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
