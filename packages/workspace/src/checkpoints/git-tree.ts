import { join } from "node:path";
import { LINK_MODE, type Repository, SUBMODULE_MODE, type TreeEntry } from "../git.ts";
import { joinNul } from "../paths.ts";
import type { Target } from "./compare.ts";
import { hashFiles, readBlobs, setEntries } from "./objects.ts";
import type { Snapshot } from "./snapshots.ts";

/** The tree that `git add --all` would make of a checkpoint's files. What a checkpoint cannot hold comes from HEAD. */
export async function toGitTree(repository: Repository, target: Target, current: Snapshot): Promise<string> {
	if (!target.manifest) return target.tree;
	const commit = await repository.head();
	const head = await repository.filesOfCommit(commit);
	const fromHead = new Set([...target.manifest.leftOut, ...current.inventory.sparse]);
	const entries = new Map<string, TreeEntry>();
	for (const [path, { id, mode }] of head) {
		if (!target.files.has(path) && mode !== SUBMODULE_MODE && !fromHead.has(path)) entries.set(path, { id, mode: "0" });
	}

	const pointers = new Set(target.manifest.pointers);
	const isIn = (files: ReadonlyMap<string, TreeEntry>, path: string, { id, mode }: TreeEntry): boolean =>
		files.get(path)?.id === id && files.get(path)?.mode === mode;
	const onDisk: string[] = [];
	for (const [path, entry] of target.files) {
		if (isIn(head, path, entry)) continue;
		if (entry.mode === LINK_MODE || pointers.has(path)) entries.set(path, entry);
		else if (isIn(current.files, path, entry)) onDisk.push(path);
		else entries.set(path, { mode: entry.mode, id: await filter(repository, path, entry.id) });
	}

	// As a rule git would store every file as it is, and the checkpoint's own tree will do.
	const isWhole =
		repository.prefix === "" && [...head.keys()].every((path) => target.files.has(path) || entries.has(path));
	const isUnfiltered = [...entries].every(([path, entry]) => entry.mode === "0" || isIn(target.files, path, entry));
	if (
		isWhole &&
		isUnfiltered &&
		target.tree === current.tree &&
		(await areStoredAsIs(repository, onDisk, target, head))
	)
		return target.tree;

	return repository.withScratchIndex(async (git) => {
		if (commit) await git(["read-tree", commit]);
		await git(...setEntries(repository, entries));
		await git(["update-index", "--add", "--replace", "-z", "--stdin"], { input: joinNul(onDisk) });
		return (await git(["write-tree"])).toString().trim();
	});
}

/** A change of mode is left to git, which knows whether the disk can be trusted with modes. */
async function areStoredAsIs(
	repository: Repository,
	paths: readonly string[],
	{ files }: Target,
	head: ReadonlyMap<string, TreeEntry>,
): Promise<boolean> {
	if (paths.some((path) => files.get(path)?.mode !== (head.get(path)?.mode ?? "100644"))) return false;
	const ids = await hashFiles(
		repository,
		paths.map((path) => join(repository.top, path)),
		[],
	);
	return paths.every((path, index) => files.get(path)?.id === ids[index]);
}

async function filter(repository: Repository, path: string, id: string): Promise<string> {
	const [input] = await readBlobs(repository, [id]);
	const config = { "core.safecrlf": "false" };
	return repository.text(["hash-object", "-w", "--stdin", `--path=${path}`], { input, config });
}
