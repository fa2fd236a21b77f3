import { EventEmitter, once } from "node:events";
import {
	type Effect,
	isRunning,
	type Loop,
	nextTickIn,
	statusOf,
	step,
	type UntimedEvent,
} from "@pi-tireless/core/internal";
import { Admission } from "./admission.ts";
import type { Context, Handler, Handlers, Result } from "./handlers/handler.ts";
import { createHandlers } from "./handlers/index.ts";
import { JobQueue } from "./job-queue.ts";
import { reasonToHold } from "./ownership.ts";
import type { Ports } from "./ports.ts";
import { TestSuite } from "./suite/suite.ts";
import { Turns } from "./turns.ts";
import { error, type Message, warning } from "./wording/message.ts";

interface EngineEvents {
	/** The state may have changed, and these effects have been started. */
	stepped: [effects: readonly Effect[]];
	/** What the user is to be told. The messages of one step come together. */
	messages: [messages: readonly Message[]];
}

/** A timer that is later than this has been held up by a sleeping machine, not by a busy one. */
const LATE_TICK_MS = 4000;

/** Holds the loop's state, feeds events to core's `step`, and gives each effect to its handler. */
export class Engine extends EventEmitter<EngineEvents> {
	state: Loop | undefined;
	readonly turns: Turns;
	readonly #ports: Ports;
	readonly #jobs = new JobQueue((cause) => this.#warnOnce(String(cause), `Loop: ${cause}`));
	readonly #handlers: Handlers;
	readonly #admission: Admission;
	readonly #warned = new Set<string>();
	#untold: Message[] | undefined;
	#cancelTick: (() => void) | undefined;
	#tickDueAt = Infinity;
	#isClosed = false;

	constructor(ports: Ports) {
		super();
		this.#ports = ports;
		const suite = new TestSuite(ports.workspace);
		this.#admission = new Admission(ports.workspace, suite);
		this.turns = new Turns(this, ports.workspace, this.#admission, ports.clock);
		this.#handlers = createHandlers(ports, this.turns, this.#jobs, suite, this.#admission);
	}

	get isRunning(): boolean {
		return isRunning(this.state);
	}

	/** Aborts when the loop halts. */
	get signal(): AbortSignal {
		return this.#jobs.signal;
	}

	/** Takes up the saved loop, if there is one. With `hold`, an active one does not go on by itself. */
	async open(hold?: "restart" | "branch", { atOnce = false } = {}): Promise<void> {
		const restored = this.#ports.store.load();
		if ("unreadable" in restored) {
			this.tell(error(`Loop: the saved state cannot be read, and is left as it is: ${restored.unreadable}.`));
		}
		const loop = "loop" in restored ? restored.loop : undefined;
		this.#jobs.cancel();
		const reason = loop && (await reasonToHold(this.#ports.workspace, loop, hold));
		const files = loop && statusOf(loop) === "active" ? await this.#ports.workspace.openRun(loop.run.id) : undefined;
		// The state is saved after each iteration, so a crash would take back the time of the one under way.
		if (loop && files && hold !== "branch") loop.run.elapsedMs = Math.max(loop.run.elapsedMs, files.saved.elapsedMs);
		this.dispatch({ type: "opened", loop, hold: reason, atOnce });
	}

	/** False when the event was a command, and was refused. */
	dispatch(event: UntimedEvent): boolean {
		if (this.#isClosed) return false;
		const now = this.#ports.clock.now();
		const lateMs = now - this.#tickDueAt;
		const wasRunning = this.isRunning;
		const { state, effects } = step(this.state, { ...event, now, sleptMs: lateMs > LATE_TICK_MS ? lateMs : 0 });
		this.state = state;
		this.#scheduleTick(nextTickIn(state, now));

		const messages: Message[] = [];
		this.#untold = messages;
		const results = effects.map((effect) => this.#perform(effect));
		this.#untold = undefined;
		if (wasRunning && !this.isRunning) this.#jobs.add(() => this.releaseFolderIfIdle(), { cancellable: false });
		if (messages.length > 0) this.emit("messages", messages);
		this.emit("stepped", effects);
		for (const result of results) this.#report(result);
		return !effects.some(({ type }) => type === "refuse");
	}

	tell(message: Message): void {
		if (this.#untold) this.#untold.push(message);
		else this.emit("messages", [message]);
	}

	/** Gives up the lock at once, and resolves when the sandbox has closed too. */
	async releaseFolderIfIdle(): Promise<void> {
		if (this.isRunning) return;
		this.#ports.workspace.lock.release();
		await this.#ports.workspace.shell.confine(undefined);
	}

	/** Resolves when the loop has come to rest and has nothing left to do. */
	async finished(): Promise<void> {
		while (this.isRunning) await once(this, "stepped");
		await this.#jobs.drained();
	}

	/** Saves the loop as it is, for the next process to take up. Nothing happens after this. */
	async close(): Promise<void> {
		const wasAtWork = (this.isRunning || this.#jobs.isBusy) && this.#admission.isOpen;
		const context = { ...this.#context(this.signal), loop: undefined };
		this.dispatch({ type: "closing" });
		this.#isClosed = true;
		this.#jobs.cancel();
		this.state = undefined;
		this.#cancelTick?.();
		this.emit("stepped", []);
		try {
			if (wasAtWork) await this.#admission.admit(context);
		} catch (cause) {
			this.tell(warning(`Loop: the protected files could not be put back. ${cause}`));
		}
		await this.releaseFolderIfIdle();
	}

	#perform(effect: Effect): Result {
		const handler = this.#handlers[effect.type] as Handler<Effect>;
		if ("now" in handler) return handler.now(effect, this.#context(this.signal));
		if ("background" in handler) {
			this.#jobs.addBeside(async (signal) => this.#report(await handler.background(effect, this.#context(signal))));
			return undefined;
		}
		const job = async (signal: AbortSignal): Promise<void> => {
			if (!this.#isClosed) this.#report(await handler.queued(effect, this.#context(signal)));
		};
		this.#jobs.add(job, { cancellable: "ticket" in effect });
		return undefined;
	}

	#context(signal: AbortSignal): Context {
		return {
			loop: this.state,
			signal,
			spell: this.#ports.spell,
			report: (event) => this.#report(event),
			tell: (message) => this.tell(message),
			warnOnce: (topic, text) => this.#warnOnce(topic, text),
		};
	}

	#report(result: Result): void {
		if (result) this.dispatch(result);
	}

	#warnOnce(topic: string, text: string): void {
		if (!this.#warned.has(topic)) this.tell(warning(text));
		this.#warned.add(topic);
	}

	#scheduleTick(ms: number | undefined): void {
		this.#cancelTick?.();
		this.#tickDueAt = this.#ports.clock.now() + (ms ?? Infinity);
		this.#cancelTick = ms === undefined ? undefined : this.#ports.clock.setTimer(ms, () => this.#tick());
	}

	#tick(): void {
		try {
			const { agent, workspace } = this.#ports;
			const path = this.state?.phase.type === "waiting" ? this.state.phase.wake?.path : undefined;
			const awaitedChangedAt = path === undefined ? undefined : workspace.changedAt(path);
			this.dispatch({
				type: "tick",
				busy: this.#jobs.isBusy || !agent.isIdle,
				...this.turns.durations,
				awaitedChangedAt,
			});
			if (this.state && this.#admission.isOpen) this.#admission.files.saved.noteAlive(this.state.run.elapsedMs);
		} catch (cause) {
			// Thrown from a timer, it would end the process.
			this.#warnOnce(String(cause), `Loop: ${cause}`);
		}
	}
}
