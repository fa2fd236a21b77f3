import type { GitOptions, Repository, TreeEntry } from "../git.ts";
import { encodePath, joinNul } from "../paths.ts";

/** The ids of files, by absolute path. Attributes and filters apply unless a flag says otherwise. */
export async function hashFiles(
	repository: Repository,
	paths: readonly string[],
	flags: readonly string[],
): Promise<string[]> {
	if (paths.length === 0) return [];
	// This input has one path on each line, so names are quoted as in C.
	const quoted = paths.map((path) => `"${path.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"\n`);
	const options = { input: Buffer.concat(quoted.map(encodePath)), config: { "core.safecrlf": "false" } };
	return (await repository.text(["hash-object", ...flags, "--stdin-paths"], options)).split("\n");
}

export async function readBlobs(repository: Repository, ids: readonly string[]): Promise<Buffer[]> {
	if (ids.length === 0) return [];
	const output = await repository.run(["cat-file", "--batch"], { input: `${ids.join("\n")}\n` });
	let end = -1;
	return ids.map((id) => {
		const start = output.indexOf("\n", end + 1) + 1;
		const [, type, size] = output.toString("latin1", end + 1, start - 1).split(" ");
		if (type !== "blob") throw new Error(`git cat-file: the object ${id} is missing`);
		end = start + Number(size);
		return output.subarray(start, end);
	});
}

/** The arguments that put entries into an index. Mode 0 removes one. */
export function setEntries(
	{ prefix }: Repository,
	entries: Iterable<readonly [string, TreeEntry]>,
): [string[], GitOptions] {
	const lines = [...entries].map(([path, { mode, id }]) => `${mode} ${id}\t${prefix}${path}`);
	return [["update-index", "-z", "--index-info"], { input: joinNul(lines) }];
}
