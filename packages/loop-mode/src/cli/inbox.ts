import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "@pi-tireless/core/internal";
import { DISK_FULL, readJson, unless, writeJson } from "@pi-tireless/workspace";

export interface Reply {
	isRefused: boolean;
	text: string;
}

const REQUEST = ".request.json";

/** Carries commands to a running loop as files. Unlike a socket, they wait while the run is being set up. */
export class Inbox {
	readonly #folder: string;

	constructor(folder: string) {
		this.#folder = folder;
	}

	/** Returns the request's id. */
	post(command: Command): string {
		const id = `${Date.now()}-${process.pid}`;
		writeJson(this.#requestPath(id), { version: 1, command });
		return id;
	}

	/** Oldest first. */
	pending(): { id: string; command: Command }[] {
		const names = existsSync(this.#folder) ? readdirSync(this.#folder).filter((name) => name.endsWith(REQUEST)) : [];
		return names.sort().flatMap((name) => {
			const command = readJson<{ command: Command }>(join(this.#folder, name))?.command;
			return command ? { id: name.slice(0, -REQUEST.length), command } : [];
		});
	}

	/** On a full disk there is no reply, but the command is still carried out only once. */
	answer(id: string, reply: Reply): void {
		unless(DISK_FULL, () => writeJson(this.#replyPath(id), reply));
		this.withdraw(id);
	}

	withdraw(id: string): void {
		rmSync(this.#requestPath(id), { force: true });
	}

	takeReply(id: string): Reply | undefined {
		const reply = readJson<Reply>(this.#replyPath(id));
		if (reply) rmSync(this.#replyPath(id));
		return reply as Reply | undefined;
	}

	#requestPath(id: string): string {
		return join(this.#folder, `${id}${REQUEST}`);
	}

	#replyPath(id: string): string {
		return join(this.#folder, `${id}.reply.json`);
	}
}
