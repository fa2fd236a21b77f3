import { type Commit, committable, isWorkingFile, type Loop } from "@pi-tireless/core/internal";
import {
	applyUserEdits,
	type Branch,
	type Change,
	NO_FILES,
	originOf,
	type Snapshot,
	showsInGit,
	type Workspace,
} from "@pi-tireless/workspace";
import type { Admission } from "./admission.ts";
import { redactorOf } from "./redact.ts";
import { commitMessage, UNCOMMITTED_MESSAGE } from "./wording/branch.ts";

/** Puts measured snapshots on the run's branch, one after another, while the next turn goes ahead. */
export class Committer {
	readonly #workspace: Workspace;
	readonly #admission: Admission;
	#tail: Promise<unknown> = Promise.resolve();

	constructor(workspace: Workspace, admission: Admission) {
		this.#workspace = workspace;
		this.#admission = admission;
	}

	/** The run's branch, once all commits that were asked for have been tried. It is made if it is not there yet. */
	async branch(loop: Loop): Promise<Branch | undefined> {
		await this.#tail;
		const name = loop.setup.settings.branch;
		if (!name) return undefined;
		const { files, rules, protection } = this.#admission;
		const branch = files.branch(name);
		if (!branch) throw new Error("The git repository is gone.");
		if (branch.isOpen) return branch;
		const { base, start, tracked, uncommitted } = await originOf(files);
		// The user's code may need untracked files as much as the model's does.
		const all = files.snapshots.changes(NO_FILES, start);
		const needed = committable(rules, all, protection.taskList).filter(({ path }) => files.isUntracked(path));
		await branch.open(base, files.snapshots.apply(tracked, needed), [...uncommitted, ...needed], UNCOMMITTED_MESSAGE);
		return branch;
	}

	/** Brings what the user has committed to the branch into the files. True if the next measurement is the first with it. */
	async takeInCommits(loop: Loop): Promise<boolean> {
		const branch = await this.branch(loop);
		return (
			(await branch?.takeInCommits((changes) =>
				applyUserEdits(this.#admission.files, changes, { areTracked: true }),
			)) ?? false
		);
	}

	/** Resolves with the commit's id, unless there was nothing to commit. */
	commit(loop: Loop, commit: Commit): Promise<string | undefined> {
		const { snapshots, reference } = this.#admission.files;
		const { taskList } = this.#admission.protection;
		// The task's box was ticked after the measurement.
		const snapshot = snapshots.with(
			commit.snapshot,
			taskList ? [[taskList, snapshots.entry(reference, taskList)]] : [],
		);
		const result = this.branch(loop).then((branch) => {
			const changes = branch ? this.changes(branch, snapshot) : [];
			const message = commitMessage(
				redactorOf(this.#workspace, loop)(commit),
				changes.map(({ path }) => path),
			);
			const request = `${commit.iteration} ${commit.snapshot} ${commit.ending?.outcome}`;
			return branch?.commit(changes, message, { request, evenIfEmpty: commit.ending !== undefined });
		});
		// Its caller gets the error.
		this.#tail = result.catch(() => {});
		return result;
	}

	/** What committing a snapshot would change. */
	changes(branch: Branch, snapshot: Snapshot): Change[] {
		const { files, rules, protection } = this.#admission;
		const changes = files.snapshots.changes(branch.snapshot, snapshot).filter(showsInGit);
		return committable(rules, changes, protection.taskList);
	}

	/** The work in the folder that the branch does not have, whether it could be committed or not. */
	missing(branch: Branch): string[] {
		const { snapshot, keptOff } = this.#admission.review();
		const paths = [...this.changes(branch, snapshot), ...keptOff].map(({ path }) => path);
		return [...new Set(paths)].filter((path) => !isWorkingFile(path));
	}
}
