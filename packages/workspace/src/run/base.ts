import type { Repository } from "../git.ts";

export const RUN_TRAILER = "Loop-Run";

/**
 * The commit that a run's branch is to be compared with. That is `start`, until someone rebases the branch or merges
 * another into it: the newest commit that it has got from there takes its place.
 */
export async function baseOf(repository: Repository, branch: string, start: string, run: string): Promise<string> {
	const list = async (...args: string[]): Promise<string[]> =>
		(await repository.text(["rev-list", "--topo-order", ...args], { accept: [128] })).match(/\w+/g) ?? [];
	const tip = `refs/heads/${branch}`;
	const all = await list(`${start}..${tip}`);
	const own = await list("--fixed-strings", `--grep=${RUN_TRAILER}: ${run}`, `${start}..${tip}`);
	if (own.length === 0 || own.length === all.length) return start;
	const onTop = await list("--ancestry-path", `${own.at(-1)}..${tip}`);
	const onlyHere = await list(tip, "--not", `--exclude=${branch}`, "--branches", `--exclude=*/${branch}`, "--remotes");
	const ofBranch = new Set([...own, ...onTop, ...onlyHere]);
	return all.find((commit) => !ofBranch.has(commit)) ?? start;
}
