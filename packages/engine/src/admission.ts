import {
	type AdmitRules,
	type Admitted,
	admit,
	committable,
	haltLabel,
	isWorkingFile,
	type Loop,
	looksSecret,
	newlyNamed,
	taskStartLabel,
} from "@pi-tireless/core/internal";
import {
	type Change,
	digestOf,
	type Edit,
	importRun,
	NO_FILES,
	openFiles,
	putBack,
	type Restoration,
	type RunFiles,
	restoreFiles,
	type Snapshot,
	takePins,
	type Workspace,
	withUserEdits,
} from "@pi-tireless/workspace";
import { admitRules, findProtection, type Protection } from "./admit-rules.ts";
import type { Context } from "./handlers/handler.ts";
import { findSecrets, stampOfSecrets } from "./private-files.ts";
import type { Undo } from "./suite/guard.ts";
import type { TestSuite } from "./suite/suite.ts";
import { keepsEveryTask } from "./tasks/task-edits.ts";
import { warning } from "./wording/message.ts";
import { describeCheckWrites, describeRefusals, describeTampering } from "./wording/protection.ts";

const BYTES_BETWEEN_PRUNES = 100e6;

/** A state of the folder, as `admit` sees it. */
export interface Review extends Admitted {
	/** The reference with the changes that stay. This is what is measured, and what is committed. */
	snapshot: Snapshot;
	/** Names the model's changes, whatever the user has done around them. */
	workId: string;
	/** Whether there are any that count. */
	hasWork: boolean;
}

/** Applies a run's rules to its files: what stays, what is put back, and what is kept off. */
export class Admission {
	readonly #workspace: Workspace;
	readonly #suite: TestSuite;
	#opened: { run: string; rules: AdmitRules; protection: Protection } | undefined;
	#secretsStamp = "";
	/** Every file in which something has been put back. */
	readonly putBackPaths = new Set<string>();

	constructor(workspace: Workspace, suite: TestSuite) {
		this.#workspace = workspace;
		this.#suite = suite;
	}

	get isOpen(): boolean {
		return this.#opened !== undefined && this.#opened.run === this.#workspace.files?.id && this.#workspace.files.isOpen;
	}

	get files(): RunFiles {
		if (!this.#workspace.files) throw new Error("The run's files have not been opened.");
		return this.#workspace.files;
	}

	get rules(): AdmitRules {
		return this.#state.rules;
	}

	get protection(): Protection {
		return this.#state.protection;
	}

	get #state(): { rules: AdmitRules; protection: Protection } {
		if (!this.#opened) throw new Error("The run's files have not been opened.");
		return this.#opened;
	}

	/** Catches up with the folder, and takes the rules from the loop's settings. Call it with the folder's lock held. */
	async open(loop: Loop, context: Context): Promise<RunFiles> {
		const { settings } = loop.setup;
		const files = await this.#workspace.openRun(loop.run.id);
		const pins = takePins(`${files.oldStore}.pins.json`, files.snapshots, (text) =>
			context.tell(warning(`Loop: ${text}`)),
		);
		const isNew = !files.saved.exists;
		let protection = await findProtection(this.#workspace, settings).catch((error: Error) => {
			// The task list is read from the reference, once that is up to date.
			if (isNew && pins.length === 0) throw error;
			return findProtection(this.#workspace, { ...settings, tasks: undefined });
		});
		const isProtected = (path: string): boolean => protection.has(path) || this.#suite.guards(path, settings);
		const isUsers = ({ path, before, after }: Change): boolean =>
			path === protection.taskList &&
			!!before &&
			!!after &&
			keepsEveryTask(files.snapshots.content(before), files.snapshots.content(after));
		files.tracker.rules = { isProtected, isUsers, check: settings.check };
		if (isNew && !files.isOwn) await this.#undoLastRun(isProtected, context);
		await openFiles(files, protection.paths);
		await importIfOld(this.#workspace, files, loop, protection.has);
		const { snapshots, saved } = files;
		saved.update({ isActive: true, measured: snapshots.with(saved.state.measured, pins) });
		// A file that is protected only from now on is held as the model had left it.
		const held = snapshots.changes(files.reference, saved.state.measured).filter(({ path }) => protection.has(path));
		saved.update({ reference: snapshots.apply(files.reference, held) });
		protection = await findProtection(this.#workspace, settings);
		await files.include(protection.paths);
		this.#secretsStamp = stampOfSecrets(files);
		this.#opened = { run: files.id, protection, rules: await admitRules(this.#workspace, files, protection, settings) };
		return files;
	}

	review(all: Snapshot = this.files.current): Review {
		const { snapshots, reference } = this.files;
		const admitted = admit(this.rules, snapshots.changes(reference, all));
		const work = [...admitted.staying, ...(this.rules.hasBranch ? [] : admitted.keptOff)].filter(
			({ path }) => !isWorkingFile(path),
		);
		return {
			...admitted,
			snapshot: snapshots.apply(reference, admitted.staying),
			workId: digestOf(work.map(({ path, after }) => `${path} ${after?.id} ${after?.mode}`).join("\n")),
			hasWork: work.length > 0,
		};
	}

	/** Looks at the folder, and puts back what may not stay. */
	async admit(context: Context): Promise<Review> {
		const { files } = this;
		await files.tracker.look();
		await this.#noteNewSecrets();
		await this.#suite.watchIgnored(context);
		const review = this.review();
		const ofTests = this.#suite.admit(review.snapshot);
		const edits = review.refused.map(({ path, before }): Edit => [path, before]);
		await this.putBack({ edits, reasons: describeRefusals(review.refused) }, context);
		await this.putBack(ofTests, context);
		return edits.length + ofTests.edits.length > 0 ? this.review() : review;
	}

	/** Finds what the work may rest on although it cannot be committed, so that it is measured without that. */
	async noteUncommittable(): Promise<void> {
		const { files, rules } = this;
		await files.tracker.noteNewIgnored();
		const { staying, snapshot } = this.review();
		const isGiven = (path: string): boolean =>
			looksSecret(path) || rules.isProtected(path) || files.own?.privateFiles.includes(path) === true;
		const named = newlyNamed(files.usersFiles, staying, rules.read).filter((path) => !isGiven(path));
		const all = named.length > 0 ? committable(rules, files.snapshots.changes(NO_FILES, snapshot)) : [];
		await files.noteBorrowed(named.filter((path) => !all.some((change) => change.path === path)));
	}

	/** The model is told of what it has changed itself. What the check has changed is put back too, since that runs its code. */
	async putBack({ edits, reasons }: Undo, { loop, report, tell, warnOnce }: Context): Promise<void> {
		if (edits.length === 0) return;
		const paths = edits.map(([path]) => path);
		const blamed = paths.filter((path) => this.files.tracker.authors.isModels(path));
		const keptIn = await putBack(this.files, edits);
		for (const path of paths) this.putBackPaths.add(path);
		const others = paths.filter((path) => !blamed.includes(path));
		if (others.length > 0) warnOnce(`check wrote ${others}`, describeCheckWrites(others, keptIn));
		const tampering = { files: blamed, keptIn, reasons: reasons?.length ? reasons : undefined };
		if (blamed.length > 0 && loop) report({ type: "tampered", ...tampering });
		else if (blamed.length > 0) tell(warning(describeTampering(tampering)));
	}

	/**
	 * Brings the work back to an earlier snapshot, with all that the user has edited since.
	 * The working files hold what was tried, and stay unless `forgets`. What is kept off always stays.
	 */
	returnTo(snapshot: Snapshot, subject: string | undefined, { forgets = false } = {}): Promise<Restoration> {
		const { files } = this;
		const isReference = snapshot === files.reference;
		return restoreFiles(
			files,
			async (current) => {
				const target = isReference ? files.reference : await withUserEdits(files, snapshot);
				const spared = new Set(this.review(current).keptOff.map(({ path }) => path));
				const isSpared = (path: string): boolean => (isWorkingFile(path) ? !forgets : spared.has(path));
				const changes = files.snapshots.changes(current, target).filter(({ path }) => !isSpared(path));
				const candidate = files.snapshots.apply(current, changes);
				return files.snapshots.revert(candidate, this.review(candidate).refused);
			},
			subject,
		);
	}

	/** Now and then, frees the room of the snapshots that no run needs. Call it while no commit is being made. */
	async prune({ run, task }: Loop, { warnOnce }: Context): Promise<void> {
		if (this.files.snapshots.bytesStored < BYTES_BETWEEN_PRUNES) return;
		await this.#workspace
			.prune([run.snapshot, run.commit?.snapshot, task.best?.snapshot])
			.catch(({ message }: Error) => warnOnce("prune", `Loop: could not delete old snapshots. ${message}`));
	}

	async #noteNewSecrets(): Promise<void> {
		const { files, rules } = this;
		const stamp = stampOfSecrets(files);
		if (stamp === this.#secretsStamp) return;
		this.#secretsStamp = stamp;
		const { secrets } = await findSecrets(files, this.#workspace.shell.secretSources());
		rules.secrets = [...new Set([...rules.secrets, ...secrets])];
	}

	/** If the last run here was cut off before it had reviewed an edit to a test, this run must not start from that edit. */
	async #undoLastRun(isProtected: (path: string) => boolean, { tell }: Context): Promise<void> {
		const workspace = this.#workspace;
		const id = workspace.runs().findLast((other) => other !== workspace.files?.id);
		if (!id || (await workspace.lock.holder())) return;
		const last = await workspace.filesOf(id);
		const { snapshots, saved } = last;
		const unreviewed = (): Change[] =>
			snapshots.changes(saved.state.measured, last.current).filter(({ path, before }) => before && isProtected(path));
		if (!saved.state.activity && unreviewed().length === 0) return;
		const since = new Date(saved.aliveAt + 1000).toISOString();
		last.tracker.rules = { isProtected, isUsers: () => false };
		await openFiles(last);
		const committed = (await workspace.repository?.committed(`--since=${since}`))?.map((path) =>
			snapshots.fromGit(path),
		);
		const undone = unreviewed().filter(({ path }) => !committed?.includes(path));
		const keptIn = await putBack(
			last,
			undone.map(({ path, before }) => [path, before]),
		);
		saved.update({ isActive: false, measured: last.current });
		if (undone.length > 0) tell(warning(describeTampering({ files: undone.map(({ path }) => path), keptIn })));
	}
}

/** Finishes the import of a run that an earlier release has stored. Call it after `openFiles`. */
export async function importIfOld(
	workspace: Workspace,
	files: RunFiles,
	{ run, setup }: Loop,
	isProtected: (path: string) => boolean,
): Promise<void> {
	if (!files.saved.state.isImported) return;
	const taskStart = run.tasks?.current ? taskStartLabel(run.tasks.current.since) : "0";
	const [halt, { branch }] = [haltLabel(run.iteration), setup.settings];
	await importRun(workspace, files, { taskStart, halt, branch, isProtected });
}
