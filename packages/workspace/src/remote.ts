import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Repository } from "./git.ts";

const NETWORK = {
	env: { GIT_TERMINAL_PROMPT: "0", GCM_INTERACTIVE: "never", SSH_ASKPASS_REQUIRE: "never" },
	timeoutSeconds: 120,
};
const LFS_TIMEOUT_SECONDS = 3600;

/** The remote that the user's repository pushes to. */
export class Remote {
	readonly name: string;
	readonly #repository: Repository;

	private constructor(repository: Repository, name: string) {
		this.#repository = repository;
		this.name = name;
	}

	static async of(repository: Repository): Promise<Remote> {
		const remotes = (await repository.text(["remote"])).split("\n");
		const chosen = await repository.text(["config", "remote.pushDefault"], { accept: [1] });
		const name = chosen || (remotes.includes("origin") ? "origin" : remotes[0]);
		if (!name) throw new Error("The repository has no remote. Add one with git remote add origin URL.");
		return new Remote(repository, name);
	}

	/** As it is written, and after `insteadOf` has rewritten it. */
	async addresses(): Promise<string[]> {
		return [await this.setting("url"), await this.#repository.text(["ls-remote", "--get-url", "--", this.name])];
	}

	setting(key: string): Promise<string> {
		return this.#repository.text(["config", `remote.${this.name}.${key}`], { accept: [1] });
	}

	/** Throws if the user may not push here, or could only with a prompt. Nothing is sent. */
	async testPush(): Promise<void> {
		const args = ["push", "--dry-run", "--no-signed", "--", this.name, "HEAD:refs/heads/pi-loop-dry-run"];
		await this.#repository.run(args, NETWORK).catch(({ message }: Error) => {
			throw new Error(`The run could not push to ${this.name}, so it does not start. ${message.replace(/\s+/g, " ")}`);
		});
	}

	/** The branch that the user is on or else `usual`, if the remote's has the commit. */
	async branchWith(commit: string, usual: string): Promise<string | undefined> {
		for (const branch of new Set([await this.#repository.text(["branch", "--show-current"]), usual])) {
			const tip = branch && (await this.#fetch(branch));
			if (tip && (await this.#repository.text(["merge-base", commit, tip], { accept: [1] })) === commit) return branch;
		}
		return undefined;
	}

	async has(branch: string): Promise<boolean> {
		return (await this.#repository.text(["ls-remote", "--", this.name, `refs/heads/${branch}`], NETWORK)) !== "";
	}

	/** Pushes a branch under its own name: no force, no hook, no prompt. Returns the remote's name. */
	async push(branch: string): Promise<string> {
		const [repository, ref] = [this.#repository, `refs/heads/${branch}`];
		// A hook would upload the LFS objects. They go first, so that the remote never has a pointer to nothing.
		if (existsSync(join(repository.commonFolder, "lfs", "objects")))
			await repository.run(["lfs", "push", this.name, ref], { ...NETWORK, timeoutSeconds: LFS_TIMEOUT_SECONDS });
		const options = ["--quiet", "--no-follow-tags", "--no-signed", "--recurse-submodules=no"];
		await repository.run(["push", ...options, "--", this.name, `${ref}:${ref}`], NETWORK);
		return this.name;
	}

	/** Adds to a branch the commits that others have pushed to it, by a merge if both have moved on. */
	async takeIn(branch: string): Promise<void> {
		const repository = this.#repository;
		const [ref, theirs] = [`refs/heads/${branch}`, await this.#fetch(branch)];
		if (!theirs) return;
		const ours = await repository.text(["rev-parse", ref]);
		const base = await repository.text(["merge-base", ours, theirs]);
		if (base === theirs) return;
		const tip = base === ours ? theirs : await this.#merge(branch, ours, theirs);
		// Unlike update-ref, this moves a branch only forward, and never while it is checked out.
		await repository.run(["fetch", "--quiet", "--no-write-fetch-head", ".", `${tip}:${ref}`]);
	}

	async #merge(branch: string, ours: string, theirs: string): Promise<string> {
		const repository = this.#repository;
		// It exits 1 at a conflict, and 129 before git 2.38.
		const merged = await repository.text(["merge-tree", "--write-tree", ours, theirs], { accept: [1, 129] });
		if (!/^\w+$/.test(merged))
			throw new Error(
				`${branch} has new commits on ${this.name} that cannot be merged here. Merge ${this.name}/${branch} into it, and give the command again.`,
			);
		const [name = "", email = ""] = (await repository.text(["log", "-1", "--format=%cn%n%ce", ours])).split("\n");
		const message = `Merge ${this.name}/${branch}`;
		return repository.text(["commit-tree", "--no-gpg-sign", merged, "-p", ours, "-p", theirs, "-m", message], {
			config: { "user.name": name, "user.email": email },
		});
	}

	/** Returns the branch's tip, or undefined if the remote has no such branch. */
	async #fetch(branch: string): Promise<string | undefined> {
		if (!(await this.has(branch))) return undefined;
		const tracking = `refs/remotes/${this.name}/${branch}`;
		const options = ["--quiet", "--no-tags", "--no-write-fetch-head", "--recurse-submodules=no"];
		await this.#repository.run(["fetch", ...options, "--", this.name, `+refs/heads/${branch}:${tracking}`], NETWORK);
		return this.#repository.text(["rev-parse", tracking]);
	}
}
