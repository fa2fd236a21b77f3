import type { Repository } from "../git.ts";
import type { OwnFiles } from "../own-files.ts";
import { BackgroundWriters } from "./background-writers.ts";
import { CheckOutputs, type OutputsMemory } from "./check-outputs.ts";
import { Periods } from "./periods.ts";
import { type Change, Scanner, shareOf } from "./scanner.ts";
import { ToolCalls } from "./tool-calls.ts";

/** They differ if the turn changed a file. Going back to an earlier state gives that state's fingerprint again. */
export interface TurnFingerprints {
	before: string;
	after: string;
}

interface Parts {
	cwd: string;
	own: OwnFiles;
	repository(): Repository | undefined;
	/** Files whose changes are never progress. */
	ignores(path: string): boolean;
}

interface Turn {
	/** Resolves once the files are known as they were before the first tool. */
	before: Promise<bigint>;
	lastAsked?: bigint;
	toolRan: boolean;
}

const RECENT_FILES = 12;

/**
 * Tells what the model's turn changed from what the check, the user or a background process did.
 * It looks at the files only when something may have changed, and while the model is busy anyway.
 */
export class Progress {
	readonly #parts: Parts;
	readonly #tools = new Periods();
	readonly #checks = new Periods();
	#scanner: Scanner;
	#background: BackgroundWriters;
	#outputs = new CheckOutputs();
	#calls = new ToolCalls();
	#check: string | undefined;
	#turn: Turn | undefined;
	#recentFiles: string[] = [];

	/** The files as the model has left them: those of the first scan, and its own changes since. */
	#fingerprint: bigint | undefined;
	/** The content that the fingerprint has, for files that others have changed since. */
	readonly #credited = new Map<string, string | undefined>();
	/** Changes that have been seen, and not yet judged. */
	readonly #pending = new Map<string, Change>();

	#queue: Promise<void> = Promise.resolve();
	#queued = 0;
	#isUpToDate = false;

	constructor(parts: Parts) {
		this.#parts = parts;
		this.#scanner = new Scanner(parts.cwd, parts.own);
		this.#background = new BackgroundWriters(parts.cwd);
	}

	/** The files that the model changed last, oldest first. */
	get recentFiles(): readonly string[] {
		return this.#recentFiles;
	}

	/** Forgets the turn under way and all that was learned: a new run may have another check. */
	reset(memory?: OutputsMemory): void {
		const { cwd, own } = this.#parts;
		this.#turn = undefined;
		this.#check = undefined;
		this.#tools.endAll();
		this.invalidate();
		void this.#enqueue(async () => {
			this.#scanner = new Scanner(cwd, own);
			this.#background = new BackgroundWriters(cwd);
			this.#outputs = new CheckOutputs(memory);
			this.#fingerprint = undefined;
			this.#credited.clear();
			this.#pending.clear();
		});
	}

	invalidate(): void {
		this.#isUpToDate = false;
	}

	/** After a failed turn the earlier one goes on, so that its work is credited to the next. */
	beginTurn(): void {
		this.#tools.endAll();
		if (this.#turn) return;
		this.#calls = new ToolCalls();
		const before = this.#update().then(() => {
			this.#creditNobody();
			return this.#fingerprint ?? 0n;
		});
		this.#turn = { before, toolRan: false };
	}

	/** Await it before a tool that may write. `input` is the tool's arguments. */
	async beforeTool(input: unknown): Promise<void> {
		await this.#turn?.before;
		this.#calls.add(input, this.#check);
		this.#tools.begin();
	}

	afterTool(): void {
		this.#tools.end();
		if (this.#turn) this.#turn.toolRan = true;
		this.invalidate();
	}

	/** The model has written this file with a tool made for that. */
	noteEdit(path: string): void {
		this.#calls.addText(path);
		this.#remember(path);
	}

	/** If no further tool runs, the files are known when the turn ends. */
	lookAhead(): void {
		if (this.#turn?.toolRan && this.#queued === 0) void this.#update();
	}

	/** Whether the model has changed a file since the last call in this turn, or since the turn began. */
	async hasChanged(): Promise<boolean> {
		const turn = this.#turn;
		if (!turn?.toolRan) return false;
		const earlier = turn.lastAsked ?? (await turn.before);
		turn.lastAsked = await this.#creditModel();
		return turn.lastAsked !== earlier;
	}

	/** Undefined if no tool ran that may write. */
	async endTurn(): Promise<TurnFingerprints | undefined> {
		const turn = this.#turn;
		this.#turn = undefined;
		this.#tools.endAll();
		if (!turn?.toolRan) return undefined;
		return { before: (await turn.before).toString(36), after: (await this.#creditModel()).toString(36) };
	}

	/** Names the content of all files that git does not ignore, whoever wrote them. */
	async digest(): Promise<string> {
		this.invalidate();
		await this.#update();
		return this.#scanner.digest.toString(36);
	}

	/** Runs the check, and learns what it writes. */
	async aroundCheck<T>(command: string, check: () => Promise<T>): Promise<T> {
		this.#check = command;
		await this.#update();
		this.#checks.begin();
		try {
			return await check();
		} finally {
			this.#checks.end();
			this.#isUpToDate = true;
			void this.#enqueue(async () => {
				const changes = await this.#scan();
				this.#outputs.noteCheck(changes);
				for (const change of changes) this.#passOver(change);
			});
		}
	}

	/** Resolves when no look at the files is under way. */
	idle(): Promise<void> {
		return this.#queue;
	}

	/** Whether a tool or the check was running. */
	wasWorkingAt(time: number): boolean {
		return this.#tools.includes(time) || this.#checks.includes(time);
	}

	isCheckOutput(path: string, writtenAt: number): boolean {
		return this.#outputs.isCertain(path) || (this.#checks.includes(writtenAt) && !this.#tools.includes(writtenAt));
	}

	/** Whether a tool call of the latest turn names the file, other than to read it. */
	isNamed(path: string): boolean {
		return this.#calls.names(path);
	}

	async #creditModel(): Promise<bigint> {
		await this.#update();
		await this.#enqueue(async () => {
			const changes = [...this.#pending.values()].filter(({ from, to }) => from !== to);
			this.#pending.clear();
			// An untracked file that changes although no call names it may be some process's log.
			const doubtful = changes.filter(
				(change) => this.#isModels(change) && !this.isNamed(change.path) && change.from && change.to,
			);
			await this.#background.examine(
				doubtful.map(({ path }) => path).filter((path) => !this.#scanner.isCommitted(path)),
			);
			for (const change of changes) {
				if (this.#isModels(change)) this.#credit(change);
				else this.#passOver(change);
			}
		});
		return this.#fingerprint ?? 0n;
	}

	#isModels({ path, writtenAt }: Change): boolean {
		if (this.#parts.ignores(path)) return false;
		if (this.isNamed(path)) return true;
		if (this.#background.writes(path) || this.#outputs.isCertain(path)) return false;
		if (this.#outputs.isLikely(path) && this.#calls.mayHaveChecked) return false;
		return writtenAt === undefined || this.#tools.includes(writtenAt);
	}

	#credit({ path, from, to }: Change): void {
		const earlier = this.#credited.has(path) ? this.#credited.get(path) : from;
		this.#fingerprint = (this.#fingerprint ?? 0n) ^ shareOf(path, earlier) ^ shareOf(path, to);
		this.#credited.delete(path);
		this.#background.forget(path);
		if (to !== undefined) this.#remember(path);
	}

	#passOver({ path, from, to, writtenAt }: Change): void {
		if (!this.#credited.has(path)) this.#credited.set(path, from);
		if (this.#credited.get(path) === to) this.#credited.delete(path);
		if (writtenAt !== undefined && !this.wasWorkingAt(writtenAt)) this.#background.noteIdleWrite(path);
	}

	/** What changes between turns, by a rollback for one, is not the model's work, and says nothing about who writes a file. */
	#creditNobody(): void {
		for (const change of this.#pending.values()) this.#passOver({ ...change, writtenAt: undefined });
		this.#pending.clear();
	}

	#remember(path: string): void {
		this.#recentFiles = [...this.#recentFiles.filter((other) => other !== path), path].slice(-RECENT_FILES);
	}

	#update(): Promise<void> {
		if (this.#isUpToDate) return this.#queue;
		this.#isUpToDate = true;
		return this.#enqueue(async () => {
			const changes = await this.#scan();
			this.#outputs.noteOtherChanges(changes);
			for (const change of changes)
				this.#pending.set(change.path, { ...change, from: (this.#pending.get(change.path) ?? change).from });
		});
	}

	async #scan(): Promise<Change[]> {
		const changes = await this.#scanner.scan(this.#parts.repository());
		if (this.#fingerprint !== undefined) return changes;
		const counted = changes.filter(({ path }) => !this.#parts.ignores(path));
		this.#fingerprint = counted.reduce((sum, { path, to }) => sum ^ shareOf(path, to), 0n);
		return [];
	}

	#enqueue(work: () => Promise<void>): Promise<void> {
		this.#queued++;
		this.#queue = this.#queue
			.then(work)
			// A folder that cannot be read shows no progress.
			.catch(() => {})
			.finally(() => this.#queued--);
		return this.#queue;
	}
}
