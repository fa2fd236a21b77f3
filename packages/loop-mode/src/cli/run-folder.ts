import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fromEntries, type Goal, type Loop, type SavedEntry, type Spell } from "@pi-tireless/core/internal";
import type { Message } from "@pi-tireless/engine";
import { digestOf, FolderLock, type Holder, writeJson } from "@pi-tireless/workspace";
import type { Given } from "./arguments.ts";
import { Inbox } from "./inbox.ts";

const VERSION = 1;

/** What the user asked for, and how far the worktree has come. */
export interface RunRecord {
	goal: Goal;
	/** All that are in force, and those that `pi-loop run` was last given. */
	flags: Given[];
	line: Given[];
	branch: string;
	commit: string;
	worktree: string;
	/** The folder in the worktree where the loop works: empty, or ending in a slash. */
	prefix: string;
	createdAt: string;
	stage: "new" | "checked_out" | "set_up";
	/** What `--copy` has brought in, from the top of the worktree. */
	copies: Record<string, { size: number; digest: string }>;
}

/** What the supervisor wants of the Pi that it starts, which writes back how far it has got. */
export interface Order {
	supervisor: number;
	/** On an errand, Pi only answers the inbox. To recover is to go on only if the Pi before it would have. */
	type: "work" | "recover" | "errand";
	/** Those that change a loop that has started. */
	changes: Given[];
	stage?: "accepted" | "setting_up" | "launched";
	/** Without it, Pi has died. */
	exitCode?: number;
	/** Why Pi has not taken the run. */
	refusal?: string;
}

export function isUnderWay(order: Order | undefined): boolean {
	return order?.stage === "setting_up" || order?.stage === "launched";
}

export type Purpose = "work" | "errand";

/** The loop as it is this second. */
export interface Live {
	footer?: string;
	status: string;
}

export type Summary = Partial<Record<NonNullable<Message["part"]>, string>>;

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

/** All that is kept of one run besides its worktree and branch. Only its owner can enter the folder. */
export class RunFolder {
	readonly path: string;
	readonly name: string;
	readonly recordFile: Stored<RunRecord>;
	readonly state: Stored<{ savedAt: number; entries: SavedEntry[] }>;
	readonly order: Stored<Order>;
	readonly live: Stored<Live>;
	readonly summary: Stored<Summary>;
	readonly inbox: Inbox;
	readonly sessionPath: string;
	readonly outputPath: string;
	/** The environment variable that every process of the run inherits. */
	readonly mark: string;

	constructor(path: string) {
		this.path = path;
		this.name = basename(path);
		this.recordFile = new Stored(join(path, "run.json"));
		this.state = new Stored(join(path, "state.json"));
		this.order = new Stored(join(path, "order.json"));
		this.live = new Stored(join(path, "live.json"));
		this.summary = new Stored(join(path, "summary.json"));
		this.inbox = new Inbox(join(path, "inbox"));
		this.sessionPath = join(path, "session.jsonl");
		this.outputPath = join(path, "output.log");
		this.mark = `PI_LOOP_RUN_${digestOf(path).replace(/\W/g, "_")}`;
	}

	readonly spell: Spell = (subcommand) => `pi-loop ${subcommand} ${this.name}`;

	get exists(): boolean {
		return existsSync(this.recordFile.path);
	}

	get record(): RunRecord {
		const record = this.recordFile.read();
		if (!record) throw new Error(`The run ${this.name} has been removed.`);
		return record;
	}

	get cwd(): string {
		const { worktree, prefix } = this.record;
		return join(worktree, prefix).replace(/[\\/]$/, "");
	}

	/** As it was last saved. Undefined until it has started. */
	loop(): Loop | undefined {
		const restored = fromEntries(this.state.read()?.entries.map((entry) => ({ ...entry, at: 0 })) ?? []);
		if (restored && "unreadable" in restored)
			throw new Error(`${this.state.path} cannot be read, and is left as it is: ${restored.unreadable}.`);
		return restored?.loop;
	}

	/** Whether the loop has paused for a question, and an answer is waiting to set it going again. */
	isAnswered(): boolean {
		const phase = this.loop()?.phase;
		const isBlocked = phase?.type === "halted" && phase.reason === "blocked";
		return isBlocked && this.inbox.pending().some(({ command }) => command.type === "answer");
	}

	/** Whoever starts Pi for the run, or removes it, holds this. The holder's session says what for. */
	lock(purpose: Purpose): FolderLock {
		return new FolderLock(purpose, async () => [join(this.path, "lock")]);
	}

	async supervisor(): Promise<Holder | undefined> {
		return (await this.lock("work").holders()).find(({ session }) => session === "work");
	}
}
