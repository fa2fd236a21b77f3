import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fromEntries, type Goal, type Loop, type SavedEntry, type Spell } from "@pi-tireless/core/internal";
import {
	type BranchChange,
	type Checkout,
	digestOf,
	endMarkedProcesses,
	FolderLock,
	writeJson,
} from "@pi-tireless/workspace";
import type { TypedFlag } from "./arguments.ts";
import { Inbox } from "./inbox.ts";

const VERSION = 1;
export const POLL_MS = 100;

/** What the user asked for, and how far the working copy has come. */
export interface RunRecord {
	goal: Goal;
	/** All the flags that are in force, and those that `pi-loop run` was last given. */
	flags: TypedFlag[];
	line: TypedFlag[];
	branch: string;
	/** The commit that the run started from. */
	commit: string;
	/** Holds the model's working copy and the clean folder. */
	home: string;
	/** The branch that its pull request goes to. */
	base?: string;
	/** The top of the model's working copy. */
	worktree: string;
	/** The folder in the working copy where the loop works: empty, or ending in a slash. */
	prefix: string;
	createdAt: string;
	stage: "new" | "checked_out" | "set_up";
	isCleanMade?: boolean;
	/** The working copy has been made again, and has yet to get the run's files back. */
	isRemade?: boolean;
	/** The guessed set-up steps that failed in the working copy, which the clean folder leaves out too. */
	failedSteps?: string[];
	/** What `--copy` has brought in, from the top of the working copy. */
	copies: Record<string, { digest: string }>;
	/** The digest of each uncommitted file that the run needed, such as its task list. */
	brought?: Record<string, string>;
}

export interface SavedState {
	entries: SavedEntry[];
	/** How a running loop shows itself. Its entries do not say what it is doing at the moment. */
	live?: { footer?: string; activity: string };
}

/** A JSON file that carries the version of its format. */
class Stored<T extends object> {
	readonly path: string;

	constructor(path: string) {
		this.path = path;
	}

	read(): T | undefined {
		if (!existsSync(this.path)) return undefined;
		try {
			const { version, ...content } = JSON.parse(readFileSync(this.path, "utf8"));
			if (version !== VERSION) throw new Error(`Its format is not version ${VERSION}; a later release may read it.`);
			return content;
		} catch (cause) {
			throw new Error(`${this.path} cannot be read, and is left as it is. ${(cause as Error).message}`);
		}
	}

	write(content: T): void {
		writeJson(this.path, { version: VERSION, ...content });
	}

	update(changes: Partial<T>): void {
		this.write({ ...(this.read() as T), ...changes });
	}
}

/** Holds all of a run but its branch and its working copies, which can be made again. Only its owner can enter it. */
export class RunFolder {
	readonly checkout: Checkout;
	readonly path: string;
	readonly name: string;
	readonly recordFile: Stored<RunRecord>;
	readonly state: Stored<SavedState>;
	/** What the loop said when it last came to rest. */
	readonly summary: Stored<{ outcome?: string; unverified?: string }>;
	readonly inbox: Inbox;
	/** The environment variable that every process of the run inherits. */
	readonly mark: string;
	#isLocked = false;

	constructor(checkout: Checkout, path: string) {
		this.checkout = checkout;
		this.path = path;
		this.name = basename(path);
		this.recordFile = new Stored(this.file("run.json"));
		this.state = new Stored(this.file("state.json"));
		this.summary = new Stored(this.file("ending.json"));
		this.inbox = new Inbox(this.file("inbox"));
		this.mark = `PI_LOOP_RUN_${digestOf(path).replace(/\W/g, "_")}`;
	}

	readonly spell: Spell = (subcommand) => `pi-loop ${subcommand} ${this.name}`;

	get exists(): boolean {
		return existsSync(this.recordFile.path);
	}

	get record(): RunRecord {
		const record = this.recordFile.read();
		if (!record) throw new Error(`The run ${this.name} has been removed.`);
		// The first release had only the working copy. No name of a run starts with an underscore.
		return { ...record, home: record.home ?? join(record.worktree, "..", `_${this.name}`) };
	}

	/** Where the model works. */
	get cwd(): string {
		const { worktree, prefix } = this.record;
		return join(worktree, prefix, ".");
	}

	/** The top of the clean folder. It has the same name as the working copy, since some tools go by that. */
	get cleanTop(): string {
		const { home, worktree } = this.record;
		return join(home, "clean", basename(worktree));
	}

	/** The same folder in the user's checkout. */
	get checkoutCwd(): string {
		return join(this.checkout.top, this.record.prefix, ".");
	}

	file(name: string): string {
		return join(this.path, name);
	}

	/** As it was last saved. Undefined until it has started. */
	loop(): Loop | undefined {
		const restored = fromEntries(this.state.read()?.entries.map((entry) => ({ ...entry, at: 0 })) ?? []);
		if (restored && "unreadable" in restored)
			throw new Error(`${this.state.path} cannot be read, and is left as it is: ${restored.unreadable}.`);
		return restored?.loop;
	}

	/** Undefined if there is no branch. */
	change(): Promise<BranchChange | undefined> {
		const { branch, commit } = this.record;
		return this.checkout.changeOn(branch, commit, this.loop()?.run.id ?? "");
	}

	/** The id of the process that is running the loop, if one is. */
	async supervisor(): Promise<number | undefined> {
		const holder = await this.#lock("work").holder();
		return holder?.session === "work" ? holder.pid : undefined;
	}

	/** Does `action` as the only process that changes the run. Returns undefined, without waiting, if its loop is running. */
	async exclusively<T>(purpose: "work" | "command", action: () => Promise<T>): Promise<T | undefined> {
		if (this.#isLocked) return action();
		const lock = this.#lock(purpose);
		for (; ; await setTimeout(POLL_MS)) {
			const holder = await lock.acquire();
			if (!holder) break;
			if (holder.session === "work") return undefined;
		}
		try {
			// An earlier supervisor and its Pi may have been killed together.
			await endMarkedProcesses(this.mark);
			[process.env[this.mark], this.#isLocked] = ["1", true];
			return await action();
		} finally {
			delete process.env[this.mark];
			this.#isLocked = false;
			lock.release();
		}
	}

	#lock(purpose: string): FolderLock {
		return new FolderLock(purpose, async () => [this.file("lock")]);
	}
}
