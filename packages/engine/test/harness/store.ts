import { fromEntries, toEntries } from "@pi-tireless/core/internal";
import { LogFile, readLog } from "../../src/index.ts";

/** A `Store` on a session's entries. They are held as JSON, so a restart gets only what was really saved. */
export class MemoryStore {
	#entries;
	#project;
	#log = new LogFile();
	#savedSetup;

	constructor(entries, project) {
		this.#entries = entries;
		this.#project = project;
	}

	load() {
		this.#savedSetup = undefined;
		return fromEntries(this.#entries.map((entry) => JSON.parse(entry))) ?? { loop: undefined };
	}

	save(loop) {
		for (const entry of toEntries(loop, this.#savedSetup)) this.append(entry);
		this.#savedSetup = loop?.setup;
	}

	/** Takes a saved entry, or the `spend` of a response. */
	append(item) {
		this.#entries.push(JSON.stringify({ at: this.#project.clock.now(), ...item }));
	}

	appendLog(line) {
		this.#log.append(this.#project.cwd, line);
	}

	readLog() {
		return readLog(this.#project.cwd);
	}
}
