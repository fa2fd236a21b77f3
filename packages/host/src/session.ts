import { stripVTControlCharacters } from "node:util";
import type { ExtensionAPI, ExtensionContext } from "@mariozechner/pi-coding-agent";

export type Level = "info" | "warning" | "error";

/** Holds at most one pending call. */
export interface Timer {
	set(ms: number, body: () => void): void;
	clear(): void;
	readonly pending: boolean;
}

/** The Pi session that an extension instance lives in. After it has closed, nothing here acts. */
export class Session {
	readonly #pi: ExtensionAPI;
	readonly #cleanups = new Set<() => unknown>();
	#footer: string | undefined;
	#ctx: ExtensionContext | undefined;
	#closed = false;

	constructor(pi: ExtensionAPI) {
		this.#pi = pi;
		pi.on("session_start", (_event, ctx) => {
			this.#ctx = ctx;
			this.#closed = false;
			// When the reader of stderr goes away, the run must go on.
			if (!ctx.hasUI) process.stderr.on("error", () => {});
		});
		pi.on("session_shutdown", async () => {
			const pending = [...this.#cleanups].map((cleanup) => cleanup());
			this.#closed = true;
			await Promise.all(pending);
		});
	}

	get ctx(): ExtensionContext {
		if (!this.#ctx) throw new Error("Pi has not started a session yet");
		return this.#ctx;
	}

	/** Using a stale `pi` or `ctx` throws, so work that outlives an await asks this first. */
	get isOpen(): boolean {
		return this.#ctx !== undefined && !this.#closed;
	}

	/** Starts while `pi` and `ctx` can still be used. Pi waits for the promise that it returns. */
	onClose(cleanup: () => unknown): void {
		this.#cleanups.add(cleanup);
	}

	/** Listens to other extensions. After `/reload`, older Pis would keep the listener of the old instance alive. */
	listen<T>(channel: string, listener: (data: T) => void): void {
		this.onClose(this.#pi.events.on(channel, (data) => this.isOpen && listener(data as T)));
	}

	/** The timer dies with the session, and a body that throws does not take Pi down. It keeps `pi -p` alive. */
	timer(): Timer {
		let handle: NodeJS.Timeout | undefined;
		const clear = (): void => {
			clearTimeout(handle);
			handle = undefined;
		};
		this.onClose(clear);
		return {
			clear,
			get pending() {
				return handle !== undefined;
			},
			set: (ms, body) => {
				clear();
				if (!this.isOpen) return;
				handle = setTimeout(() => {
					handle = undefined;
					try {
						body();
					} catch (error) {
						this.#report(error);
					}
				}, ms);
			},
		};
	}

	/** Shows this extension's part of the footer. Pi redraws on every call, so only a change is passed on. */
	setFooter(key: string, text: string | undefined): void {
		if (text !== this.#footer) this.ctx.ui.setStatus(key, text);
		this.#footer = text;
	}

	tell(text: string, level: Level = "info"): void {
		if (!this.isOpen) return;
		// The text may come from a model or a check, so the terminal must not obey anything in it.
		const plain = stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, "");
		if (this.ctx.hasUI) this.ctx.ui.notify(plain, level);
		else process.stderr.write(`${plain}\n`);
	}

	#report(error: unknown): void {
		try {
			this.tell(`pi-tireless: ${error}`, "error");
		} catch {
			// The ctx has gone stale, so the session that could be told is gone too.
		}
	}
}
