import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { SessionEntry } from "@mariozechner/pi-coding-agent";
import {
	type BranchItem,
	fromEntries,
	type LogLine,
	type Loop,
	PROGRESS_ENTRY,
	type Restored,
	type Setup,
	statusOf,
	toEntries,
} from "@pi-tireless/core/internal";
import { LogFile, readLog, type Store } from "@pi-tireless/engine";
import { type Host, hasUnknownEntry, sideUsageOf } from "@pi-tireless/host";
import { digestOf, type Workspace, writeJson } from "@pi-tireless/workspace";
import { spendOf } from "./pi/spend.ts";

/**
 * Keeps the loop in the Pi session. Pi writes no session file until a model has answered,
 * so a goal that has not run yet is also kept in a draft file, one for each working directory.
 */
export class SessionStore implements Store {
	/** Whether the session's branch has ever held a loop. */
	hasHeldLoop = false;
	readonly #host: Host;
	readonly #workspace: Workspace;
	readonly #draftPath: string;
	readonly #log = new LogFile();
	#savedSetup: Setup | undefined;
	#ownsDraft = false;

	constructor(host: Host, stateFolder: string, workspace: Workspace) {
		this.#workspace = workspace;
		this.#host = host;
		this.#draftPath = join(stateFolder, `${digestOf(host.session.ctx.cwd)}.goal.json`);
	}

	appendLog(line: LogLine): void {
		this.#log.append(this.#workspace.cwd, line, this.#workspace.privateFolder());
	}

	readLog(): ReturnType<typeof readLog> {
		return readLog(this.#workspace.cwd, this.#workspace.privateFolder());
	}

	isOutdated(): boolean {
		return hasUnknownEntry(this.#host.session, PROGRESS_ENTRY);
	}

	load(): Restored {
		const inSession = fromEntries(this.#host.session.ctx.sessionManager.getBranch().flatMap(toItem));
		const restored = inSession ?? this.#loadDraft();
		const loop = "loop" in restored ? restored.loop : undefined;
		this.hasHeldLoop = inSession !== undefined;
		this.#ownsDraft = loop !== undefined && statusOf(loop) === "stored";
		// An imported loop has no entry of ours yet, so the first save always writes the setup.
		this.#savedSetup = undefined;
		return restored;
	}

	save(loop: Loop | undefined): void {
		const isNewSetup = loop?.setup !== this.#savedSetup;
		for (const { customType, data } of toEntries(loop, this.#savedSetup)) this.#host.pi.appendEntry(customType, data);
		this.#savedSetup = loop?.setup;
		this.hasHeldLoop = true;
		if (!isNewSetup && !this.#ownsDraft) return;

		if (!loop || !this.#needsDraft(loop)) {
			if (this.#ownsDraft) rmSync(this.#draftPath, { force: true });
			this.#ownsDraft = false;
		} else if (isNewSetup) {
			// The setup alone, which opens as a stored goal: a running loop belongs to its session.
			writeJson(this.#draftPath, toEntries(loop).slice(0, 1));
			this.#ownsDraft = true;
		}
	}

	#needsDraft(loop: Loop): boolean {
		const status = statusOf(loop);
		const file = this.#host.session.ctx.sessionManager.getSessionFile();
		return status === "stored" || status === "preparing" || (file !== undefined && !existsSync(file));
	}

	#loadDraft(): Restored {
		const path = this.#draftPath;
		try {
			return (existsSync(path) && fromEntries(JSON.parse(readFileSync(path, "utf8")))) || { loop: undefined };
		} catch (error) {
			return { unreadable: `${path}: ${(error as Error).message}` };
		}
	}
}

function toItem(entry: SessionEntry): BranchItem[] {
	if (entry.type === "custom")
		return [{ at: Date.parse(entry.timestamp), customType: entry.customType, data: entry.data }];
	const usage =
		entry.type === "message" && entry.message.role === "assistant" ? entry.message.usage : sideUsageOf(entry);
	return usage ? [{ at: Date.parse(entry.timestamp), spend: spendOf(usage) }] : [];
}
