import { dirname, join } from "node:path";
import { stampOf, statsOf } from "../../files.ts";
import { disarm } from "./disarm.ts";
import { configurationSeals, type GitFolders, gitFoldersOf, type Setting, settingsOf } from "./git-seals.ts";
import { isWithinAny } from "./places.ts";
import type { Seal } from "./seals.ts";

/**
 * The repositories that commands can write to. The user's are sealed. One that a command makes is not, so that a test
 * can make and remove it. It loses its hooks and unusual settings when the command ends.
 */
export class Repositories {
	readonly #setAside: (path: string) => string;
	/** By the folder that holds `.git`. */
	readonly #users = new Map<string, { folders: GitFolders; stamp: string; settings: Setting[] }>();
	/** With the stamp that each had when it was last disarmed. */
	readonly #made = new Map<string, string>();

	constructor(setAside: (path: string) => string) {
		this.#setAside = setAside;
	}

	/** Call when no command is running: whatever is new then is the user's. */
	adopt(tops: readonly string[], main: string | undefined): void {
		for (const top of this.#users.keys()) if (!tops.includes(top)) this.#users.delete(top);
		for (const top of this.#made.keys()) if (!tops.includes(top) || top === main) this.#made.delete(top);
		for (const top of tops.filter((top) => !this.#made.has(top))) {
			const folders = gitFoldersOf(top);
			const stamp = stampOf(statsOf(join(folders.commonFolder, "config")));
			if (this.#users.get(top)?.stamp !== stamp)
				this.#users.set(top, { folders, stamp, settings: settingsOf(folders) });
		}
	}

	settingsOf(top: string | undefined): Setting[] {
		return this.#users.get(top ?? "")?.settings ?? [];
	}

	seals(): Seal[] {
		return [...this.#users.values()].flatMap(({ folders, settings }) => configurationSeals(folders, settings));
	}

	/** `ours` are the folders in which a new git folder may be changed. */
	disarmNew(dotGits: readonly string[], ours: readonly string[], writable: readonly string[]): void {
		const sealed = [...this.#users.values()].map(({ folders }) => folders.gitFolder);
		for (const top of dotGits.map((path) => dirname(path)).filter((top) => !this.#users.has(top))) {
			const { gitFolder, commonFolder } = gitFoldersOf(top);
			const stampNow = (): string =>
				[gitFolder, commonFolder, ...["config", "hooks"].map((name) => stampOf(statsOf(join(gitFolder, name))))].join();
			if (this.#made.get(top) === stampNow()) continue;
			const isChangeable = isWithinAny(gitFolder, writable) && !sealed.includes(gitFolder);
			const isWorktreeOfMade =
				gitFolder !== commonFolder && dotGits.includes(commonFolder) && !sealed.includes(commonFolder);
			if (isChangeable && !isWithinAny(gitFolder, ours)) this.#setAside(join(top, ".git"));
			else if (isChangeable && !isWorktreeOfMade) disarm(gitFolder, this.#setAside);
			this.#made.set(top, stampNow());
		}
	}
}
