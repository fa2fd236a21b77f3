import type { ExtensionAPI } from "@mariozechner/pi-coding-agent";
import type { Session } from "./session.ts";

/** In order of precedence. */
export const CLAIMANTS = ["loop", "resume", "grow"] as const;
export type Claimant = (typeof CLAIMANTS)[number];

// Extensions of different releases meet on these channels: add to the payloads, never change them.
const POLL = "pi-tireless:claims";
const CHANGED = "pi-tireless:claims-changed";

/** An installed extension has an entry, which says whether it wants the next turn. */
type Poll = Partial<Record<Claimant, boolean>>;

/** Gives the next turn one owner among extensions that share nothing but Pi's event bus. */
export class Claims {
	readonly #pi: ExtensionAPI;
	readonly #session: Session;
	readonly #self: Claimant;
	#held = false;

	constructor(pi: ExtensionAPI, session: Session, self: Claimant) {
		this.#pi = pi;
		this.#session = session;
		this.#self = self;
		this.answerLast();
	}

	/** The last answer to a poll counts. Call it again where another copy of the extension may have been loaded since. */
	answerLast(): void {
		this.#session.listen<Poll>(POLL, (poll) => {
			poll[this.#self] = this.#held;
		});
	}

	hold(held: boolean): void {
		if (held === this.#held) return;
		this.#held = held;
		this.#pi.events.emit(CHANGED, undefined);
	}

	onChange(listener: () => void): void {
		this.#session.listen(CHANGED, listener);
	}

	owner(): Claimant | undefined {
		const poll = this.#poll();
		return CLAIMANTS.find((claimant) => poll[claimant]);
	}

	isInstalled(claimant: Claimant): boolean {
		return claimant in this.#poll();
	}

	#poll(): Poll {
		const poll: Poll = {};
		this.#pi.events.emit(POLL, poll);
		return poll;
	}
}
