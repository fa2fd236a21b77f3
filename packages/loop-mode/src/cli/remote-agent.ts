import { setTimeout as sleep } from "node:timers/promises";
import { estimateTokens, type Loop, oneLine } from "@pi-tireless/core/internal";
import { type Agent, type Answer, type Engine, type ModelFacts, NO_MODEL, type Question } from "@pi-tireless/engine";
import { endMarkedProcesses } from "@pi-tireless/workspace";
import type { BirpcReturn } from "birpc";
import type { Finding } from "../pi/examine.ts";
import type { Services } from "../pi/services.ts";
import { type PiProcess, startPi } from "./pi-process.ts";
import { openPipe, type PiCalls, type PiSetup, type PiStatus, STATUS_MS, type SupervisorCalls } from "./pipe.ts";
import type { RunFolder } from "./run-folder.ts";

type Pi = BirpcReturn<PiCalls, SupervisorCalls>;

/** Deaths in a row: before Pi has ever started, when the user is still there to see why, and after that. */
const MAX_DEATHS = { atFirst: 3, later: 20 };
const BACKOFF_MS = { first: 250, longest: 60_000 };
/** A Pi that sends no status for this long is frozen, and would not hear an abort either. */
const FROZEN_MS = 10 * 60_000;
const SHUTDOWN_MS = 5000;

/** Pi in a process of its own. When it dies its turn fails, and the next call that needs it starts another. */
export class RemoteAgent implements Agent, PiStatus {
	// These are as Pi last reported them.
	isIdle = false;
	model = "";
	window = 0;
	isHistoryOvergrown = false;
	emptyTokens = 0;
	tokenScale = 1;

	readonly #run: RunFolder;
	readonly #say: (text: string) => void;
	readonly #closing = new AbortController();
	#engine: Engine | undefined;
	#services: Services | undefined;
	#process: PiProcess | undefined;
	#pi: Pi | undefined;
	#starting: Promise<PiSetup> | undefined;
	#setup: PiSetup | undefined;
	#mirrored: Loop | undefined;
	#deaths = 0;
	#nextId = 0;

	constructor(run: RunFolder, say: (text: string) => void = () => {}) {
		this.#run = run;
		this.#say = say;
	}

	/** Starts Pi, unless it is running. Throws if it cannot start. */
	start(): Promise<PiSetup> {
		this.#starting ??= this.#startWithRetries().catch((error) => {
			this.#starting = undefined;
			throw error;
		});
		return this.#starting;
	}

	/** From now on, Pi's hooks see this engine. */
	serve(engine: Engine, services: Services): void {
		this.#engine = engine.on("stepped", () => this.#mirror());
		this.#services = services;
		Object.assign(this.#pi?.$functions ?? {}, services);
	}

	/** Ends Pi, and every other process of the run. */
	async close(): Promise<void> {
		this.#closing.abort();
		const { child, ended } = this.#process ?? {};
		if (this.#pi && child?.connected) child.disconnect();
		else child?.kill();
		const timer = setTimeout(() => child?.kill("SIGKILL"), SHUTDOWN_MS);
		await ended;
		clearTimeout(timer);
		await endMarkedProcesses(this.#run.mark);
	}

	models(): ModelFacts[] {
		return this.#setup?.models ?? [];
	}

	tokensWith(prompt: string): number {
		return this.emptyTokens + Math.ceil(estimateTokens(prompt) * this.tokenScale);
	}

	async untilIdle(signal: AbortSignal): Promise<boolean> {
		while (!signal.aborted && (await this.#restart(signal))) {
			const isIdle = await this.#call((pi, id) => pi.untilIdle(id), signal);
			if (isIdle !== undefined) return isIdle;
			await this.#process?.ended;
		}
		return false;
	}

	async learnWindow(signal: AbortSignal, model = this.model): Promise<number> {
		return (await this.#call((pi, id) => pi.learnWindow(id, model), signal)) ?? 0;
	}

	send(prompt: string, instructions?: string): void {
		void this.#call((pi) => pi.send(prompt, instructions));
	}

	abort(): void {
		void this.#call((pi) => pi.abort());
	}

	/** Without a Pi there is nothing to switch. The engine switches again before each turn. */
	async switchModel(model: string): Promise<boolean> {
		return (await this.#call((pi) => pi.switchModel(model))) ?? true;
	}

	async examine(): Promise<Finding[]> {
		const failure = { topic: "Pi", text: "It failed.", fix: "Run pi by itself to see why." };
		return (await this.#call((pi) => pi.examine())) ?? [failure];
	}

	async compact(): Promise<boolean> {
		return (await this.#call((pi) => pi.compact())) ?? false;
	}

	async ask({ signal, ...question }: Question): Promise<Answer> {
		const answer = (await this.#restart(signal)) && (await this.#call((pi, id) => pi.ask(id, question), signal));
		return answer || { end: "failed", text: "Pi died before it had answered", spend: { tokens: 0, cost: 0 } };
	}

	/** Undefined if there is no Pi, or if it dies meanwhile. */
	async #call<T>(call: (pi: Pi, id: number) => Promise<T>, signal?: AbortSignal): Promise<T | undefined> {
		const [pi, id] = [this.#pi, this.#nextId++];
		if (!pi || signal?.aborted) return undefined;
		this.#mirror();
		const cancel = (): void => void this.#pi?.cancel.asEvent(id);
		signal?.addEventListener("abort", cancel);
		try {
			return await call(pi, id);
		} catch (error) {
			if (pi.$closed) return undefined;
			// Whatever has gone wrong in this Pi, a new one starts clean.
			this.#say(`Pi has failed, and is started again. ${error}`);
			this.#process?.child.kill("SIGKILL");
			return undefined;
		} finally {
			signal?.removeEventListener("abort", cancel);
		}
	}

	#mirror(): void {
		const state = this.#engine?.state;
		if (state !== this.#mirrored) void this.#pi?.mirror.asEvent(state);
		this.#mirrored = state;
	}

	/** False if the wait was called off, or if Pi cannot start, which pauses the loop. */
	#restart(signal: AbortSignal): Promise<boolean> {
		return new Promise((resolve) => {
			const callOff = (): void => resolve(false);
			signal.addEventListener("abort", callOff);
			const pause = ({ message }: Error): void => {
				this.#engine?.dispatch({ type: "fault", ticket: this.#engine.state?.ticket ?? 0, message });
				callOff();
			};
			this.start()
				.then(() => resolve(true), pause)
				.finally(() => signal.removeEventListener("abort", callOff));
		});
	}

	async #startWithRetries(): Promise<PiSetup> {
		if (this.#deaths >= MAX_DEATHS.later) throw new Error(`Pi has died ${this.#deaths} times in a row.`);
		for (let backoffMs = BACKOFF_MS.first; ; backoffMs = Math.min(backoffMs * 2, BACKOFF_MS.longest)) {
			this.#closing.signal.throwIfAborted();
			const said: string[] = [];
			const result = await this.#startOnce(said);
			if (typeof result !== "string") return result;
			// The oldest Pi says so before it runs any command.
			if (said.some((line) => /no models available/i.test(line))) throw new Error(NO_MODEL);
			// A kill from outside says nothing about whether Pi can start. Nor does the lock that it leaves, which soon expires.
			const isPassing = result === "SIGKILL" || said.some((line) => /lock file is already being held/i.test(line));
			const most = this.#setup || isPassing ? MAX_DEATHS.later : MAX_DEATHS.atFirst;
			if (this.#deaths >= most) throw new Error(describeFailedStart(result, said));
			await sleep(backoffMs, undefined, { signal: this.#closing.signal });
		}
	}

	/** Resolves when Pi has started, or with how it ended before that. `said` gets what it prints until then. */
	#startOnce(said: string[]): Promise<PiSetup | string> {
		this.#process = startPi(this.#run, (line) => {
			if (!this.#pi) said.push(line);
			else if (!this.#closing.signal.aborted) this.#say(line);
		});
		const { child, ended } = this.#process;
		// Counted in steps, since time for which the machine slept is no silence.
		let silentMs = 0;
		const watchdog = setInterval(() => {
			silentMs += STATUS_MS;
			if (silentMs > FROZEN_MS) child.kill("SIGKILL");
		}, STATUS_MS);
		return new Promise((resolve) => {
			const pi: Pi = openPipe<PiCalls, SupervisorCalls>(child, {
				...this.#services,
				started: (setup) => {
					[this.#pi, this.#setup, this.#mirrored] = [pi, setup, undefined];
					said.forEach(this.#say);
					resolve(setup);
				},
				status: (status) => {
					Object.assign(this, status);
					silentMs = 0;
				},
				dispatch: (event) => void this.#engine?.dispatch(event),
				report: (method, ...args) => {
					if (method === "settled") this.#deaths = 0;
					return this.#engine && Reflect.apply(this.#engine.turns[method], this.#engine.turns, args);
				},
			});
			void ended.then((how) => {
				clearInterval(watchdog);
				if (this.#pi) this.#starting = undefined;
				[this.#pi, this.isIdle] = [undefined, false];
				this.#deaths++;
				pi.$close();
				this.#engine?.turns.settled({ type: "failed", message: `Pi died (${how})`, penalised: false }, "");
				resolve(how);
			});
		});
	}
}

function describeFailedStart(how: string, said: readonly string[]): string {
	const gist = said.find((line) => /^\w*error\b/i.test(line)) ?? said.find((line) => line.trim() !== "");
	return `Pi cannot start: it keeps ending (${how})${gist ? `, saying: ${oneLine(gist, 300)}` : ". Run pi by itself to see why."}`;
}
