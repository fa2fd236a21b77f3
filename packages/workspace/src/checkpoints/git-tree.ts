import { LINK_MODE, type Repository, SUBMODULE_MODE, type TreeEntry } from "../git.ts";
import { joinNul } from "../paths.ts";
import type { Target } from "./compare.ts";
import { readBlobs, setEntries } from "./objects.ts";
import type { Snapshot } from "./snapshots.ts";

/** The tree that `git add --all` would make of a checkpoint's files. What a checkpoint cannot hold comes from HEAD. */
export async function toGitTree(repository: Repository, target: Target, current: Snapshot): Promise<string> {
	if (!target.manifest) return target.tree;
	const commit = await repository.head();
	const head = await repository.files(commit);
	const fromHead = new Set([...target.manifest.leftOut, ...current.inventory.sparse]);
	const entries = new Map<string, TreeEntry>();
	for (const [path, { id, mode }] of head) {
		if (!target.files.has(path) && mode !== SUBMODULE_MODE && !fromHead.has(path)) entries.set(path, { id, mode: "0" });
	}

	const pointers = new Set(target.manifest.pointers);
	const isIn = (files: Map<string, TreeEntry>, path: string, { id, mode }: TreeEntry): boolean =>
		files.get(path)?.id === id && files.get(path)?.mode === mode;
	const onDisk: string[] = [];
	for (const [path, entry] of target.files) {
		if (isIn(head, path, entry)) continue;
		if (entry.mode === LINK_MODE || pointers.has(path)) entries.set(path, entry);
		else if (isIn(current.files, path, entry)) onDisk.push(path);
		else entries.set(path, { mode: entry.mode, id: await filter(repository, path, entry.id) });
	}

	return repository.withScratchIndex(async (git) => {
		if (commit) await git(["read-tree", commit]);
		await git(...setEntries(repository, entries));
		await git(["update-index", "--add", "--replace", "-z", "--stdin"], { input: joinNul(onDisk) });
		return (await git(["write-tree"])).toString().trim();
	});
}

async function filter(repository: Repository, path: string, id: string): Promise<string> {
	const [input] = await readBlobs(repository, [id]);
	const config = { "core.safecrlf": "false" };
	return repository.text(["hash-object", "-w", "--stdin", `--path=${path}`], { input, config });
}
