import { cpSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { MISSING, unless } from "./errors.ts";
import { readText, realPathOf, statsOf } from "./files.ts";
import { git } from "./git.ts";
import { joinNul, splitNul } from "./paths.ts";

const CHECKOUT_TIMEOUT_SECONDS = 3600;
/** The settings that decide what a checked-out file holds, who commits, and where a missing object comes from. */
const COPIED_SETTINGS =
	"^(user\\.|filter\\.|diff\\..*\\.|submodule\\.|lfs\\.url|index\\.sparse|extensions\\.partialclone|" +
	"core\\.(autocrlf|eol|excludesfile|attributesfile|sparsecheckout)|remote\\..*\\.(url|fetch|promisor|partialclonefilter)$)";
const COPIED_FILES = ["shallow", "info/exclude", "info/attributes", "info/sparse-checkout", "git-crypt/keys"];
const NO_PUSH = "pushing-is-off-in-a-pi-loop-run";

async function text(cwd: string, ...args: string[]): Promise<string> {
	return (await git(cwd, args)).toString().trim();
}

const gitPath = async (top: string, name: string): Promise<string> =>
	resolve(top, await text(top, "rev-parse", "--git-path", name));
const alternatesOf = (gitFolder: string): string => join(gitFolder, "objects", "info", "alternates");

/**
 * Checks out a commit of the checkout `source` in a new repository, with the submodules that `source` has. It reads the
 * source's objects in place, LFS objects too. Unlike `git clone`, that works for a shallow or partial source.
 */
export async function clone(source: string, target: string, commit: string): Promise<void> {
	await initLike(source, target);
	// An LFS file that cannot be had stays a pointer, as it is in the source.
	const env = { GIT_LFS_SKIP_DOWNLOAD_ERRORS: "1" };
	const args = ["checkout", "--quiet", "--detach", "--no-recurse-submodules", commit];
	await git(target, args, { env, timeoutSeconds: CHECKOUT_TIMEOUT_SECONDS });
	for (const { path, id } of await submodulesOf(source, commit))
		if (existsSync(join(target, path))) await clone(join(source, path), join(target, path), id);
}

/** Undoes what `work` does to tracked files that were unchanged. An install may rewrite one, which is nobody's work. */
export async function keepingTrackedFiles(top: string, work: () => Promise<void>): Promise<void> {
	const modified = async (): Promise<string[]> => splitNul(await git(top, ["ls-files", "-z", "--modified"]));
	const before = new Set(await modified());
	await work().finally(async () => {
		const input = joinNul((await modified()).filter((path) => !before.has(path)));
		await git(top, ["checkout-index", "--force", "-z", "--stdin"], { input });
	});
}

/** What only a clone's repository has: commits on branches that are not checked out, and a stash. */
export async function unsavedInRepository(target: string): Promise<string[]> {
	// A linked worktree of the first release shows the user's own.
	if (!statsOf(join(target, ".git"))?.isDirectory()) return [];
	// The clone began with copies of the user's branches. Only one that was made or moved there has a reflog.
	const args = ["for-each-ref", "--no-merged=HEAD", "--format=%(refname:lstrip=2)", "refs/heads"];
	const moved = (await git(target, args, { accept: [128] }))
		.toString()
		.split("\n")
		.filter((name) => name && existsSync(join(target, ".git/logs/refs/heads", name)));
	const names = moved.map((name) => `the branch ${name}`);
	return (await text(target, "stash", "list")) ? [...names, "a git stash"] : names;
}

/** Tells a clone where its source is now. True if that has moved. */
export async function relink(source: string, target: string, commit: string): Promise<boolean> {
	const [file, line] = [alternatesOf(join(target, ".git")), `${await gitPath(source, "objects")}\n`];
	if ((readText(file) || line) === line) return false;
	writeFileSync(file, line);
	for (const { path, id } of await submodulesOf(source, commit))
		await relink(join(source, path), join(target, path), id);
	return true;
}

/** Gives a folder that has lost its repository, or is a linked worktree of `source`, one of its own. No file changes. */
export async function ensureRepository(source: string, target: string, commit: string): Promise<void> {
	const [gitFolder, staging] = [join(target, ".git"), join(target, ".pi-loop-new")];
	if (statsOf(gitFolder)?.isDirectory()) return;
	await initLike(source, staging);
	await git(staging, ["update-ref", "--no-deref", "HEAD", commit]);
	await git(staging, ["read-tree", commit]);
	const record = await worktreeRecordOf(source, target);
	// What the first release has stored there is imported from the new place.
	if (record)
		for (const name of readdirSync(record).filter((name) => name.startsWith("pi-loop-")))
			cpSync(join(record, name), join(staging, ".git", name), { recursive: true });
	await unlinkWorktree(source, target);
	rmSync(gitFolder, { force: true });
	renameSync(join(staging, ".git"), gitFolder);
	rmSync(staging, { recursive: true });
}

/** The first release worked in a linked worktree. This takes such a folder off the records of `source`. */
export async function unlinkWorktree(source: string, target: string): Promise<void> {
	const record = await worktreeRecordOf(source, target);
	if (record) rmSync(record, { recursive: true });
}

async function worktreeRecordOf(source: string, target: string): Promise<string | undefined> {
	const records = await gitPath(source, "worktrees");
	const link = join(realPathOf(dirname(target)), basename(target), ".git");
	return (unless(MISSING, () => readdirSync(records)) ?? [])
		.map((name) => join(records, name))
		.find((record) => readText(join(record, "gitdir")).trim() === link);
}

/** Makes an empty folder with a repository that has copies of the source's refs and settings, but no stash or hooks. */
async function initLike(source: string, target: string): Promise<void> {
	rmSync(target, { recursive: true, force: true });
	mkdirSync(target, { recursive: true });
	const gitFolder = join(target, ".git");
	const asked = ["objects", ...COPIED_FILES].flatMap((name) => ["--git-path", name]);
	const [format, objects = "", ...files] = (await text(source, "rev-parse", "--show-object-format", ...asked)).split(
		"\n",
	);
	const env = { GIT_DEFAULT_REF_FORMAT: "files" };
	await git(target, ["init", "--quiet", "--template=", `--object-format=${format}`], { env });
	writeFileSync(alternatesOf(gitFolder), `${resolve(source, objects)}\n`);
	mkdirSync(join(gitFolder, "info"));
	for (const [index, name] of COPIED_FILES.entries()) {
		const file = resolve(source, files[index] ?? "");
		if (existsSync(file)) cpSync(file, join(gitFolder, name), { recursive: true, dereference: true });
	}
	const refs = ["for-each-ref", "--format=%(objectname) %(refname)", "refs/heads", "refs/remotes", "refs/tags"];
	writeFileSync(join(gitFolder, "packed-refs"), await git(source, refs));

	for (const setting of splitNul(
		await git(source, ["config", "-z", "--get-regexp", COPIED_SETTINGS], { accept: [1] }),
	)) {
		const [key = "", value = "true"] = setting.split(/\n(.*)/s);
		const isRemote = /^remote\..*\.url$/.test(key);
		await git(target, ["config", "--add", key, isRemote && value.startsWith(".") ? resolve(source, value) : value]);
		if (isRemote) await git(target, ["config", key.replace(/url$/, "pushurl"), NO_PUSH]);
	}
}

/** The submodules of a commit that are checked out in `source`. */
async function submodulesOf(source: string, commit: string): Promise<{ path: string; id: string }[]> {
	return splitNul(await git(source, ["ls-tree", "-r", "-z", commit])).flatMap((line) => {
		const [, id = "", path] = /^160000 commit (\w+)\t(.*)/s.exec(line) ?? [];
		return path && existsSync(join(source, path, ".git")) ? { path, id } : [];
	});
}
