import {
	type Brief,
	type Effect,
	type Happening,
	hasRoom,
	isRunning,
	type Loop,
	nextTickIn,
	step,
	windowOf,
} from "@pi-tireless/core/internal";
import { createSignal, type Host, nameOf, plainText, type Timer } from "@pi-tireless/host";
import { JobQueue } from "./job-queue.ts";
import { restorePins, runJob } from "./jobs.ts";
import { notify } from "./notify.ts";
import { Activity } from "./pi/activity.ts";
import { RequestMeter } from "./pi/request-meter.ts";
import { Lease } from "./store/lease.ts";
import { LogFile } from "./store/log-file.ts";
import { SessionStore } from "./store/session-store.ts";
import { Teller } from "./teller.ts";
import { footer } from "./wording/footer.ts";
import { handoffPrompt } from "./wording/handoff.ts";
import { describeNotice } from "./wording/notices.ts";
import { describeRefusal } from "./wording/problems.ts";
import { preparationPrompt, turnPrompt } from "./wording/prompts.ts";
import { Workspace } from "./workspace/workspace.ts";

/** Holds the loop's state, feeds events to core's `step`, and carries out the effects that come back. */
export class Runner {
	readonly host: Host;
	readonly store: SessionStore;
	readonly lease: Lease;
	readonly teller: Teller;
	readonly jobs: JobQueue;
	readonly meter: RequestMeter;
	readonly activity: Activity = new Activity();
	state: Loop | undefined;

	readonly #ticker: Timer;
	readonly #log = new LogFile();
	readonly #notifications = new Set<Promise<void>>();
	readonly #stepped = createSignal();
	#workspace: Workspace | undefined;

	constructor(host: Host) {
		this.host = host;
		this.store = new SessionStore(host);
		this.meter = new RequestMeter(host);
		this.lease = new Lease(host);
		this.teller = new Teller(host);
		this.jobs = new JobQueue((error) => this.teller.warnOnce(String(error), `Loop: ${error}`));
		this.#ticker = host.session.timer();
		host.session.onClose(() => this.#close());
	}

	get isRunning(): boolean {
		return isRunning(this.state);
	}

	/** The context window of the model that Pi is on. */
	get window(): number {
		const { model } = this.host.session.ctx;
		return windowOf(this.state, nameOf(model), model?.contextWindow ?? 0);
	}

	get workspace(): Workspace {
		this.#workspace ??= new Workspace(this.host.session.ctx);
		return this.#workspace;
	}

	/** False when the event was a command, and was refused. */
	dispatch(happening: Happening): boolean {
		const { session, claims } = this.host;
		if (!session.isOpen) return false;
		const now = Date.now();
		const { state, effects } = step(this.state, { ...happening, now });
		this.state = state;
		claims.hold(this.isRunning);
		this.#scheduleTick(nextTickIn(state, now));
		this.#write("lease", () => this.lease.hold(this.isRunning));

		const { hasUI } = session.ctx;
		for (const effect of effects) this.#perform(effect);
		const notices = effects.flatMap((effect) => (effect.type === "tell" ? effect.notice : []));
		this.teller.tellAll(notices.flatMap((notice) => describeNotice(notice, state, hasUI) ?? []));
		if (hasUI) this.teller.showFooter(state && footer(state, now));
		this.#stepped.fire();
		return !effects.some(({ type }) => type === "refuse");
	}

	/** Resolves when the loop has come to rest and has nothing left to do. */
	async finished(): Promise<void> {
		while (this.isRunning) await this.#stepped.next();
		await this.jobs.drained();
		await Promise.all(this.#notifications);
	}

	#scheduleTick(ms: number | undefined): void {
		if (ms === undefined) this.#ticker.clear();
		else this.#ticker.set(ms, () => this.#tick());
	}

	#tick(): void {
		const busy = this.jobs.isBusy || !this.host.runs.isIdle;
		this.dispatch({ type: "tick", busy, ...this.activity.durations(Date.now()) });
	}

	#perform(effect: Effect): void {
		const { host, state } = this;
		switch (effect.type) {
			case "save":
				this.#write("state", () => this.store.save(state));
				break;
			case "log":
				this.#write("log", () => this.#log.append(this.workspace.cwd, effect.line));
				break;
			case "tell":
				// The notices of one step are told together. A preparation leaves no state to read an exit code from.
				if (effect.notice.type === "prepared" && !effect.notice.ready) host.setExitCode(1);
				break;
			case "refuse":
				host.session.tell(describeRefusal(effect.refusal), "error");
				break;
			case "abort_turn":
				host.runs.abort();
				break;
			case "cancel_jobs":
				this.jobs.cancel();
				break;
			case "send_preparation":
				if (state) host.send(preparationPrompt(state.setup));
				break;
			case "send":
				if (state) this.#send(state, effect.brief);
				break;
			case "notify":
				if (state) this.#track(notify(this, state, effect));
				break;
			default:
				this.jobs.add((signal) => runJob(this, effect, signal), { cancellable: "ticket" in effect });
		}
	}

	#send(loop: Loop, brief: Brief): void {
		const { workspace } = this;
		const prompt = turnPrompt(loop, brief, workspace.has(loop.setup.settings.file));
		this.activity.beginTurn();
		// Pi shows the prompt, and parts of it come from the model.
		const text = plainText(brief.handoff ? handoffPrompt(workspace.memo(), prompt) : prompt);
		const request = { tokens: this.meter.fixedTokens + this.meter.ofText(text), window: this.window };
		if (!hasRoom(request)) {
			queueMicrotask(() => this.dispatch({ type: "no_room", request }));
			return;
		}
		this.activity.lastPrompt = text;
		this.host.send(text);
		workspace.changes.beginTurn();
	}

	/** A slow `--notify` command must not hold up the queue, yet `pi -p` has to wait for it. */
	#track(notification: Promise<void>): void {
		this.#notifications.add(notification);
		void notification.finally(() => this.#notifications.delete(notification));
	}

	/** A full disk stops nothing. */
	#write(what: string, write: () => void): void {
		try {
			write();
		} catch (error) {
			this.teller.warnOnce(what, `Loop: the ${what} cannot be written, and the loop goes on without it. ${error}`);
		}
	}

	#close(): void {
		if (this.isRunning || this.jobs.isBusy) this.#write("pinned files", () => restorePins(this));
		this.dispatch({ type: "closing" });
		this.jobs.cancel();
		this.state = undefined;
		this.#ticker.clear();
		this.#write("lease", () => this.lease.hold(false));
		this.#stepped.fire();
	}
}
