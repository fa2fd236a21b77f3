import { type GrowInput, type GrowState, initialState, step } from "@pi-tireless/core/grow";
import type { Host, Timer } from "@pi-tireless/host";
import { CONTINUATION, statusOf } from "./wording.ts";

/** The countdown shows tenths of a second. */
const TICK_MS = 100;

/** Holds the state, feeds events to core's `step`, and sends the turn when it says so. */
export class Scheduler {
	readonly #host: Host;
	readonly #ticker: Timer;
	#state: GrowState = initialState;
	#status: string | undefined;

	constructor(host: Host) {
		this.#host = host;
		this.#ticker = host.session.timer();
		host.session.onClose(() => this.dispatch({ type: "cancel" }));
	}

	get isDue(): boolean {
		return this.#state.phase.type !== "idle";
	}

	get isFree(): boolean {
		return this.#host.runs.isIdle && !this.#host.session.ctx.hasPendingMessages();
	}

	dispatch(event: GrowInput): void {
		const host = this.#host;
		if (!host.session.isOpen) return;
		const now = Date.now();
		const { state, effects } = step(this.#state, { ...event, now });
		this.#state = state;
		this.#show(now);
		if (state.phase.type === "counting")
			this.#ticker.set(TICK_MS, () => this.dispatch({ type: "tick", idle: this.isFree }));
		else this.#ticker.clear();
		if (effects.some(({ type }) => type === "send")) host.send(CONTINUATION, () => this.dispatch({ type: "cancel" }));
		host.claims.hold(state.phase.type !== "idle");
	}

	#show(now: number): void {
		const { ui, hasUI } = this.#host.session.ctx;
		const status = hasUI ? statusOf(this.#state, now) : undefined;
		const text = status && ui.theme.fg(status.colour, status.text);
		if (text !== this.#status) ui.setStatus("grow-loop", text);
		this.#status = text;
	}
}
