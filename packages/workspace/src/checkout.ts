import { cpSync, existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { digestOf } from "./digest.ts";
import { MISSING, unless } from "./errors.ts";
import { findFiles, realPathOf } from "./files.ts";
import { git, Repository } from "./git.ts";
import { splitNul } from "./paths.ts";
import { Remote } from "./remote.ts";
import { baseOf } from "./run/base.ts";

const LEAST_GIT = "2.30";

export interface BranchChange {
	base: string;
	commits: number;
	size: string;
	isMerged: boolean;
}

/** The user's checkout, of which runs make copies. Only `mergeOver` changes its files, index or HEAD. */
export class Checkout {
	readonly top: string;
	/** The path from `top` to the folder that was opened: empty, or ending in a slash. */
	readonly prefix: string;
	/** The same for all worktrees of the repository. */
	readonly commonFolder: string;
	readonly #repository: Repository;

	private constructor(repository: Repository) {
		this.#repository = repository;
		this.top = repository.top;
		this.prefix = repository.prefix;
		this.commonFolder = realPathOf(repository.commonFolder);
	}

	/** Undefined outside a repository. Throws if git refuses the one that is there. */
	static async find(cwd: string): Promise<Checkout | undefined> {
		await requireGit(cwd);
		const { state, repository } = await Repository.find(cwd);
		if (state.type === "refused") throw new Error(state.message);
		return repository && new Checkout(repository);
	}

	/** Empty before the first commit. */
	head(): Promise<string> {
		return this.#repository.head();
	}

	/** Empty if there is no such branch. */
	tipOf(branch: string): Promise<string> {
		return this.#repository.text(["rev-parse", "-q", "--verify", `refs/heads/${branch}`], { accept: [1] });
	}

	/** What is not committed, and a copy lacks or has otherwise. An untracked folder stands for all that is in it. */
	async uncommittedBesides(copy: string, copied: readonly string[]): Promise<string[]> {
		const isMissed = (path: string): boolean => !copied.includes(path) && !existsSync(join(copy, path));
		const [entries, untracked] = [
			await this.#uncommitted(),
			(await this.#untracked("--exclude-standard")).filter(isMissed),
		];
		return entries.flatMap(({ path, isUntracked }) =>
			(isUntracked ? untracked.some((file) => file.startsWith(path)) : !copied.includes(path)) ? path : [],
		);
	}

	/**
	 * The uncommitted files that a command needs which names these paths. In an untracked folder that is every file,
	 * since a script seldom stands alone there. Of ignored files, which may be stale output, it is only `scripts`.
	 */
	async uncommittedAmong(named: readonly string[], scripts: readonly string[]): Promise<string[]> {
		if (named.length === 0) return [];
		const isNamed = (path: string): boolean =>
			named.some((name) => name === path || (path.endsWith("/") && `${name}/`.startsWith(path)));
		const paths = (await this.#uncommitted()).map(({ path }) => path).filter(isNamed);
		const inFolders = paths.length > 0 ? await this.#untracked("--exclude-standard", "--", ...paths) : [];
		const untrackedScripts = scripts.length > 0 ? await this.#untracked("--", ...scripts) : [];
		const isFile = (path: string): boolean => !path.endsWith("/") && existsSync(join(this.top, path));
		return [...paths, ...inFolders, ...untrackedScripts].filter(isFile);
	}

	/** Whether git tracks this file, or one in this folder. The path is from the top. */
	async tracks(path: string): Promise<boolean> {
		return (await this.#repository.text(["--literal-pathspecs", "ls-files", "--", path], { cwd: this.top })) !== "";
	}

	/** The files of HEAD, from the folder that was opened. */
	async committedFiles(): Promise<string[]> {
		return splitNul(await this.#repository.run(["ls-tree", "-r", "-z", "--name-only", "HEAD"], { accept: [128] }));
	}

	/** What a run's branch has gained, with git's own words for its size. Undefined if there is no such branch. */
	async changeOn(branch: string, start: string, run: string): Promise<BranchChange | undefined> {
		const tip = await this.tipOf(branch);
		if (!tip) return undefined;
		const base = await baseOf(this.#repository, branch, start, run);
		const count = async (from: string): Promise<number> =>
			Number(await this.#repository.text(["rev-list", "--count", `${from}..${tip}`], { accept: [128] }));
		const size = await this.#repository.text(["diff", "--shortstat", "--no-relative", base, tip], { accept: [128] });
		return { base, commits: await count(base), size, isMerged: (await count("HEAD")) === 0 };
	}

	/**
	 * Git refuses to merge over a file that is not committed. This sets aside those of which a run took a copy, for as
	 * long as `merge` takes. `taken` has their digests at that time: a file that has been edited since is put back.
	 */
	async mergeOver(branch: string, taken: Record<string, string>, backup: string, merge: () => boolean) {
		const git = (...args: string[]): Promise<Buffer> =>
			this.#repository.run(["--literal-pathspecs", ...args], { cwd: this.top, accept: [1] });
		const incoming = splitNul(await git("diff", "--name-only", "--no-renames", "-z", `HEAD...refs/heads/${branch}`));
		const paths: string[] = [];
		for (const path of incoming.filter((path) => Object.hasOwn(taken, path) && existsSync(join(this.top, path)))) {
			if ((await git("status", "--porcelain", "--ignored", "--", path)).length === 0) continue;
			cpSync(join(this.top, path), join(backup, path), { verbatimSymlinks: true });
			rmSync(join(this.top, path));
			await git("reset", "--quiet", "--", path);
			await git("checkout", "--quiet", "HEAD", "--", path);
			paths.push(path);
		}
		const isMerged = merge();
		const hasBegun = isMerged || existsSync(join(this.#repository.gitFolder, "MERGE_HEAD"));
		const edited = paths.filter((path) => !hasBegun || digestOf(readFileSync(join(backup, path))) !== taken[path]);
		for (const path of edited) cpSync(join(backup, path), join(this.top, path), { verbatimSymlinks: true });
		return { isMerged, edited: hasBegun ? edited : [] };
	}

	/** The files that match and that git does not track. Both the pattern and the paths are from the top. */
	async untrackedMatching(pattern: string): Promise<string[]> {
		const tracked = new Set(splitNul(await this.#repository.run(["ls-files", "-z"], { cwd: this.top })));
		const found = await findFiles(this.top, [pattern]);
		return found.filter((path) => !tracked.has(path) && !path.startsWith("../"));
	}

	remote(): Promise<Remote> {
		return Remote.of(this.#repository);
	}

	async #uncommitted(): Promise<{ path: string; isUntracked: boolean }[]> {
		const status = await this.#repository.run(["status", "--porcelain", "-z", "--no-renames", "-unormal"]);
		return splitNul(status).map((line) => ({ path: line.slice(3), isUntracked: line.startsWith("?") }));
	}

	async #untracked(...options: string[]): Promise<string[]> {
		const args = ["--literal-pathspecs", "ls-files", "-z", "--others", ...options];
		return splitNul(await this.#repository.run(args, { cwd: this.top }));
	}

	/** A git that was killed leaves its lock, which blocks the branch for good. Call only when no process of the run is left. */
	unlockBranch(branch: string): void {
		unless(MISSING, () => rmSync(join(this.commonFolder, "refs", "heads", `${branch}.lock`)));
	}

	/** Deletes the refs that the first release kept for a run, if they have not been imported. */
	async forgetRun(run: string): Promise<void> {
		const [cwd, prefixes] = [this.commonFolder, [`refs/pi-loop/${run}`, `refs/pi-loop-base/${run}`]];
		const input = await this.#repository.run(["for-each-ref", "--format=delete %(refname)", ...prefixes], { cwd });
		await this.#repository.run(["update-ref", "--stdin"], { cwd, input });
	}
}

async function requireGit(cwd: string): Promise<void> {
	const said = await git(cwd, ["--version"]).then(String, () => "");
	const version = /\d+\.\d+/.exec(said)?.[0];
	if (version && version.localeCompare(LEAST_GIT, "en", { numeric: true }) >= 0) return;
	throw new Error(`pi-loop needs git ${LEAST_GIT} or later, and the PATH has ${version ? `git ${version}` : "none"}.`);
}
