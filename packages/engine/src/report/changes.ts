import { looksSecret } from "@pi-tireless/core/internal";
import type { Branch, FileDiff, RunFiles, Workspace } from "@pi-tireless/workspace";
import { quote } from "shell-quote";
import { START } from "../handlers/checkpoints.ts";
import type { Evidence } from "./evidence.ts";

export interface ShownCommit {
	id: string;
	subject: string;
	/** The first line of its body, which has its result. */
	result: string;
	files: FileDiff[];
}

export interface BranchChanges {
	name: string;
	commitCount: number;
	/** The latest ones, oldest first. */
	commits: ShownCommit[];
	commands: { review: string; merge: string };
	/** What the run left in its files and not on the branch. */
	unverified?: Evidence["unverified"] & { files: FileDiff[] };
}

export interface Changes {
	/** What `files` compares: the branch with its base, or the last measured work with the run's start. */
	source: "branch" | "folder";
	files: FileDiff[];
	branch?: BranchChanges;
	/** Why a better source could not be read. */
	problems: string[];
}

interface Wanted {
	run: string | undefined;
	branch: string | undefined;
	unverified: Evidence["unverified"] | undefined;
}

const WHOLE = { characters: 600_000 };
const PER_COMMIT = { characters: 30_000 };
const COMMITS_SHOWN = 50;
export const SHORT_ID = 10;

/** A branch that was deleted costs its part of the report, and no more. */
export async function readChanges(workspace: Workspace, wanted: Wanted): Promise<Changes> {
	const problems: string[] = [];
	const note = ({ message }: Error): undefined => void problems.push(message);
	if (!wanted.run) return { source: "folder", files: [], problems };
	const run = await workspace.filesOf(wanted.run);
	const branch = wanted.branch ? run.branch(wanted.branch) : undefined;
	const onBranch = branch?.isOpen && (await readBranch(branch, run, wanted.unverified).catch(note));
	if (onBranch) return { source: "branch", ...onBranch, problems };

	const { checkpoints } = run.history;
	const start = checkpoints.get(START)?.snapshot;
	const end = run.saved.exists ? run.work : [...checkpoints.values()].at(-1)?.snapshot;
	const includes = (path: string): boolean => !(run.isUntracked(path) && looksSecret(path)) && !run.encrypted.has(path);
	const files = start && end && (await run.snapshots.diff(start, end, { ...WHOLE, includes }).catch(note));
	return { source: "folder", files: files || [], problems };
}

async function readBranch(
	branch: Branch,
	run: RunFiles,
	left: Wanted["unverified"],
): Promise<Pick<Changes, "files" | "branch">> {
	const { base, commits: all } = await branch.history();
	const commits: ShownCommit[] = [];
	for (const { id, subject } of all.slice(-COMMITS_SHOWN)) {
		const { body, files } = await branch.show(id, PER_COMMIT);
		commits.push({ id, subject, result: body.split("\n", 1).join(""), files });
	}
	const paths = new Set(left?.paths);
	const options = {
		...WHOLE,
		includes: (path: string) => paths.has(path) && !run.isUntracked(path) && !run.encrypted.has(path),
	};
	const files = paths.size > 0 && (await run.snapshots.diff(branch.snapshot, run.work, options));
	const name = quote([branch.name]);
	return {
		files: await branch.diff(WHOLE),
		branch: {
			name: branch.name,
			commitCount: all.length,
			commits,
			commands: { review: `git log -p ${base.slice(0, SHORT_ID)}..${name}`, merge: `git merge ${name}` },
			unverified: left && { ...left, files: files || [] },
		},
	};
}
