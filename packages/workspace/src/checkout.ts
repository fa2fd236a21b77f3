import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { digestOf } from "./digest.ts";
import { attempt, findFiles } from "./files.ts";
import { Repository } from "./git.ts";
import { realPathOf } from "./own-files.ts";
import { splitNul } from "./paths.ts";

const CHECKOUT_TIMEOUT_SECONDS = 3600;
const PUSH_TIMEOUT_SECONDS = 120;
const NO_PROMPTS = { GIT_TERMINAL_PROMPT: "0", GCM_INTERACTIVE: "never", SSH_ASKPASS_REQUIRE: "never" };

/** The user's checkout, from which worktrees are made. Its files, index and HEAD are only ever read. */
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

	/** The paths that differ from HEAD, from the top. An untracked folder stands for all that is in it. */
	async uncommitted(): Promise<string[]> {
		const status = await this.#repository.run(["status", "--porcelain", "-z", "--no-renames", "-unormal"]);
		return splitNul(status).map((line) => line.slice(3));
	}

	/** The files of HEAD, from the folder that was opened. */
	async committedFiles(): Promise<string[]> {
		return splitNul(await this.#repository.run(["ls-tree", "-r", "-z", "--name-only", "HEAD"], { accept: [128] }));
	}

	/** What a branch has gained since `base`, with git's own words for its size. Undefined if there is no such branch. */
	async changeOn(
		branch: string,
		base: string,
	): Promise<{ commits: number; size: string; isMerged: boolean } | undefined> {
		const tip = await this.tipOf(branch);
		if (!tip) return undefined;
		const count = async (from: string): Promise<number> =>
			Number(await this.#repository.text(["rev-list", "--count", `${from}..${tip}`], { accept: [128] }));
		const size = await this.#repository.text(["diff", "--shortstat", "--no-relative", base, tip], { accept: [128] });
		return { commits: await count(base), size, isMerged: (await count("HEAD")) === 0 };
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

	/** Checks a commit out with a detached HEAD, in place of whatever an interrupted attempt has left. */
	async addWorktree(path: string, commit: string, folder: string): Promise<void> {
		rmSync(path, { recursive: true, force: true });
		mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
		const args = ["worktree", "add", "--quiet", "--force", "--force", "--detach", path, commit];
		await this.#repository.run(args, { timeoutSeconds: CHECKOUT_TIMEOUT_SECONDS });
		// Git makes no folder that holds no tracked file.
		mkdirSync(join(path, folder), { recursive: true });
	}

	/** Unlike `git worktree prune`, this leaves the user's own missing worktrees on record. */
	async removeWorktree(path: string): Promise<void> {
		rmSync(path, { recursive: true, force: true, maxRetries: 3 });
		const cwd = this.commonFolder;
		await this.#repository.run(["worktree", "remove", "--force", "--force", path], { cwd, accept: [128] });
	}

	/** The files that match and that git does not track. Both the pattern and the paths are from the top. */
	async untrackedMatching(pattern: string): Promise<string[]> {
		const tracked = new Set(splitNul(await this.#repository.run(["ls-files", "-z"], { cwd: this.top })));
		const found = await findFiles(this.top, [pattern]);
		return found.filter((path) => !tracked.has(path) && !path.startsWith("../"));
	}

	/** Copies a file, named from the top, to the same place in a worktree. */
	copyInto(worktree: string, path: string): void {
		const target = join(worktree, path);
		// Were it a link, the copy would be written to whatever that points to.
		rmSync(target, { force: true });
		cpSync(join(this.top, path), target, { dereference: true, preserveTimestamps: true });
	}

	/** Pushes a branch under its own name: no force, no hook, no prompt. Returns the remote's name. */
	async push(branch: string): Promise<string> {
		const repository = this.#repository;
		const remotes = (await repository.text(["remote"])).split("\n");
		const chosen = await repository.text(["config", "remote.pushDefault"], { accept: [1] });
		const remote = chosen || (remotes.includes("origin") ? "origin" : remotes[0]);
		if (!remote) throw new Error("The repository has no remote.");
		const options = ["--quiet", "--no-follow-tags", "--no-signed", "--recurse-submodules=no"];
		await repository.run(["push", ...options, "--", remote, `refs/heads/${branch}:refs/heads/${branch}`], {
			env: NO_PROMPTS,
			timeoutSeconds: PUSH_TIMEOUT_SECONDS,
		});
		return remote;
	}

	/** A git that was killed leaves its locks, which block those refs for good. Call only when no process of the run is left. */
	unlockRefs(run: string, branch: string): void {
		const refs = join(this.commonFolder, "refs");
		const inFolder = (folder: string): string[] =>
			(attempt(() => readdirSync(folder, { recursive: true, encoding: "utf8" })) ?? []).map((name) =>
				join(folder, name),
			);
		const paths = [
			join(refs, "heads", `${branch}.lock`),
			...privateRefsOf(run).flatMap((ref) => inFolder(join(refs, ref))),
		];
		for (const path of paths) if (path.endsWith(".lock") && existsSync(path)) rmSync(path);
	}

	/** Deletes a run's checkpoints, and its claim on its branch. */
	async forgetRun(run: string): Promise<void> {
		const [cwd, prefixes] = [this.commonFolder, privateRefsOf(run).map((ref) => `refs/${ref}`)];
		const input = await this.#repository.run(["for-each-ref", "--format=delete %(refname)", ...prefixes], { cwd });
		await this.#repository.run(["update-ref", "--stdin"], { cwd, input });
	}
}

function privateRefsOf(run: string): string[] {
	return [`pi-loop/${run}`, `pi-loop-base/${run}`];
}
