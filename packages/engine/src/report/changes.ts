import type { Branch, FileDiff, Workspace } from "@pi-tireless/workspace";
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
	/** What `files` compares: the branch with its base, the folder with the run's start, or only times. */
	source: "branch" | "folder" | "times";
	files: FileDiff[];
	branch?: BranchChanges;
	/** Why a better source could not be read. */
	problems: string[];
}

interface Wanted {
	run: string | undefined;
	startedAt: number;
	branch: string | undefined;
	unverified: Evidence["unverified"] | undefined;
}

const WHOLE = { characters: 600_000 };
const PER_COMMIT = { characters: 30_000 };
const COMMITS_SHOWN = 50;
export const SHORT_ID = 10;

/** A branch that was deleted or a checkpoint that was pruned costs its part of the report, and no more. */
export async function readChanges(workspace: Workspace, wanted: Wanted): Promise<Changes> {
	const { run = "", startedAt } = wanted;
	const problems: string[] = [];
	const note = ({ message }: Error): undefined => void problems.push(message);
	await workspace.open();

	const branch = wanted.branch && workspace.runBranch(wanted.branch, run);
	const onBranch = branch && (await readBranch(branch, run, wanted.unverified).catch(note));
	if (onBranch) return { source: "branch", ...onBranch, problems };

	const { checkpoints } = workspace;
	const start = (await checkpoints?.list())?.find((saved) => saved.run === run && saved.label === START);
	const files = start && (await checkpoints?.readDiffSince(start, WHOLE).catch(note));
	if (files) return { source: "folder", files, problems };

	const unread = { status: "M" as const, added: 0, removed: 0, isBinary: false, lines: [], omitted: 0 };
	const paths = await workspace.filesModifiedSince(startedAt);
	return { source: "times", files: paths.map((path) => ({ ...unread, path })), problems };
}

async function readBranch(
	branch: Branch,
	run: string,
	left: Wanted["unverified"],
): Promise<Pick<Changes, "files" | "branch">> {
	const { base, commits: all } = await branch.history();
	const commits: ShownCommit[] = [];
	for (const { id, subject } of all.slice(-COMMITS_SHOWN)) {
		const { body, files } = await branch.show(id, PER_COMMIT);
		commits.push({ id, subject, result: body.split("\n", 1).join(""), files });
	}
	const paths = new Set(left?.paths);
	const options = { ...WHOLE, includes: (path: string) => paths.has(path) };
	// The names are still worth showing when their checkpoint has been pruned.
	const files = left && paths.size > 0 && (await branch.diffTo({ run, label: left.label }, options).catch(() => []));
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
