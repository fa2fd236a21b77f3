import { initialState, type ResumeEffect, type ResumeInput, type ResumeState, step } from "@pi-tireless/core/resume";
import type { Host, Timer } from "@pi-tireless/host";
import { countdown, describeNotice, resumePrompt } from "./wording.ts";

const TICK_MS = 1000;

/** Holds the state, feeds events to core's `step`, and carries out the effects that come back. */
export class Resumer {
	state: ResumeState = initialState;
	readonly #host: Host;
	readonly #ticker: Timer;

	constructor(host: Host) {
		this.#host = host;
		this.#ticker = host.session.timer();
		host.session.onClose(() => this.dispatch({ type: "cancel" }));
	}

	dispatch(event: ResumeInput): void {
		const { session, claims, runs } = this.#host;
		if (!session.isOpen) return;
		const now = Date.now();
		const { state, effects } = step(this.state, { ...event, now });
		const { phase } = state;
		this.state = state;
		for (const effect of effects) this.#perform(effect);
		claims.hold(phase.type !== "idle");

		session.setFooter("error-resume", countdown(state, now));
		this.#ticker.clear();
		if (phase.type !== "waiting") return;
		const untilNextSecond = phase.until > now ? (phase.until - now) % TICK_MS || TICK_MS : TICK_MS;
		this.#ticker.set(untilNextSecond, () =>
			this.dispatch(runs.userRanBashSinceReply ? { type: "cancel" } : { type: "tick", idle: runs.isIdle }),
		);
	}

	#perform(effect: ResumeEffect): void {
		const host = this.#host;
		if (effect.type === "send") {
			const details = { attempt: effect.attempt, ...effect.failed };
			host.send({ customType: "error-resume", content: resumePrompt(effect.failed), details }, () =>
				this.dispatch({ type: "not_started" }),
			);
			return;
		}
		const { notice } = effect;
		const isFailure = notice.type !== "waiting" && notice.type !== "cancelled";
		// In JSON mode, Pi exits 0 after a model error.
		if (isFailure) host.setExitCode(1);
		// With a UI, the footer shows the wait.
		if (notice.type !== "waiting" || !host.session.ctx.hasUI) {
			host.session.tell(describeNotice(notice, this.state), isFailure ? "warning" : "info");
		}
	}
}
