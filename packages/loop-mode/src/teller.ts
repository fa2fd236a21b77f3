import type { Host, Level } from "@pi-tireless/host";

/** What the operator sees of the loop: notices and the footer. */
export class Teller {
	readonly #session: Host["session"];
	readonly #warned = new Set<string>();
	#footer: string | undefined;

	constructor({ session }: Host) {
		this.#session = session;
	}

	/** In the terminal, a plain notice replaces the one just before it, so neighbours are told as one. */
	tellAll(notices: readonly { text: string; level: Level }[]): void {
		let pending: string[] = [];
		for (const [index, { text, level }] of notices.entries()) {
			pending.push(text);
			if (level === "info" && notices[index + 1]?.level === "info") continue;
			this.#session.tell(pending.join("\n"), level);
			pending = [];
		}
	}

	warnOnce(topic: string, text: string): void {
		if (!this.#warned.has(topic)) this.#session.tell(text, "warning");
		this.#warned.add(topic);
	}

	showFooter(text: string | undefined): void {
		if (text !== this.#footer) this.#session.ctx.ui.setStatus("loop", text);
		this.#footer = text;
	}
}
