import { rmSync } from "node:fs";
import { constants } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { formatDuration, oneLine } from "@pi-tireless/core/internal";
import { NO_MODEL } from "@pi-tireless/engine";
import { type Checkout, endMarkedProcesses, type FolderLock } from "@pi-tireless/workspace";
import { type PiProcess, startPi } from "./pi-process.ts";
import type { Order, Purpose, RunFolder } from "./run-folder.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const POLL_MS = 100;
const FIRST_BACKOFF_MS = 250;
const LONGEST_BACKOFF_MS = 60_000;
/** Starts in a row in which Pi ends by itself before it has taken up the loop. */
const MAX_FAILED_STARTS = 3;
/** In a row: with no iteration finished in between, and none after a healthy length of time. */
const MAX_DEATHS = 20;
const HEALTHY_MS = 10 * 60_000;
const EARLY_LINES_KEPT = 100;
const SHUTDOWN_MS = 10_000;

/** Takes the run's lock, after any errand that holds it. Undefined if the run is running. */
export async function takeCharge(run: RunFolder, purpose: Purpose): Promise<FolderLock | undefined> {
	const lock = run.lock(purpose);
	await lock.outwaitSilentHolders();
	for (;;) {
		const claim = await lock.acquire({ exclusive: true });
		if (claim.acquired) break;
		if (claim.holder.session === "work") return undefined;
		await sleep(POLL_MS);
	}
	// An earlier supervisor and its Pi may have been killed together.
	await endMarkedProcesses(run.mark);
	process.env[run.mark] = "1";
	return lock;
}

/** Keeps a Pi at work on a run. Create it with the run's lock held, and close it. */
export class Supervisor {
	/** The signal that is ending it. */
	signal: (typeof SIGNALS)[number] | undefined;
	readonly #checkout: Checkout;
	readonly #run: RunFolder;
	readonly #say: (text: string) => void;
	#pi: PiProcess | undefined;

	constructor(checkout: Checkout, run: RunFolder, say: (text: string) => void) {
		this.#checkout = checkout;
		this.#run = run;
		this.#say = say;
		for (const { path } of [run.order, run.live]) rmSync(path, { force: true });
		for (const signal of SIGNALS) process.on(signal, this.#onSignal);
	}

	close(): void {
		for (const signal of SIGNALS) process.off(signal, this.#onSignal);
		rmSync(this.#run.live.path, { force: true });
	}

	/** Starts Pi, and again whenever it dies. Returns the exit code, or throws if Pi cannot start. */
	async carryOut(program: string, { type, changes }: Pick<Order, "type" | "changes">): Promise<number> {
		const run = this.#run;
		let failedStarts = 0;
		let deaths = 0;
		while (!this.signal) {
			const before = run.loop()?.run;
			if (before) this.#checkout.unlockRefs(before.id, run.record.branch);
			run.order.write({ supervisor: process.pid, type, changes });
			const startedAt = Date.now();
			const { how, early } = await this.#runPi(program);
			const { stage, exitCode, refusal } = run.order.read() ?? {};
			if (refusal) throw new Error(refusal);
			if (exitCode !== undefined && !this.signal) return exitCode;
			if (this.signal) break;

			if (stage === "launched") [type, changes] = ["recover", []];
			// One that is killed from outside says nothing of whether Pi can start.
			failedStarts = stage ? 0 : failedStarts + (how === "SIGKILL" || how === "SIGTERM" ? 0 : 1);
			// The oldest Pi says so before it runs any command.
			if (!stage && /no models available/i.test(early.join("\n"))) throw new Error(NO_MODEL);
			if (failedStarts === MAX_FAILED_STARTS) throw new Error(describeFailedStart(how, early));
			const hasWorked = run.loop()?.run.iteration !== before?.iteration || Date.now() - startedAt > HEALTHY_MS;
			deaths = hasWorked ? 1 : deaths + 1;
			if (deaths === MAX_DEATHS)
				throw new Error(`Pi has died ${deaths} times in a row (${how}), so the run is paused.`);
			const backoffMs = Math.min(FIRST_BACKOFF_MS * 2 ** (deaths - 1), LONGEST_BACKOFF_MS);
			if (stage) this.#say(`Pi died (${how}). Starting it again in ${formatDuration(backoffMs)}.`);
			await this.#backOff(backoffMs);
		}
		return 128 + constants.signals[this.signal];
	}

	/** What Pi says is held back as `early` until it has taken the run, so that a refusal stands alone. */
	async #runPi(program: string): Promise<{ how: string; early: string[] }> {
		const early: string[] = [];
		let isAccepted = false;
		this.#pi = startPi(program, this.#run, (line) => {
			isAccepted ||= this.#run.order.read()?.stage !== undefined;
			if (isAccepted) for (const text of [...early.splice(0), line]) this.#say(text);
			else if (early.length < EARLY_LINES_KEPT) early.push(line);
		});
		const how = await this.#pi.ended;
		this.#pi = undefined;
		return { how, early };
	}

	/** A new command of the user's ends the wait. */
	async #backOff(ms: number): Promise<void> {
		const { inbox } = this.#run;
		const [until, waiting] = [Date.now() + ms, inbox.pending().length];
		while (Date.now() < until && !this.signal && inbox.pending().length <= waiting) await sleep(POLL_MS / 2);
	}

	/** Ctrl+C pauses the loop. The others leave it active, to go on at the next start. A second signal does not wait. */
	readonly #onSignal = (signal: (typeof SIGNALS)[number]): void => {
		const passedOn = signal === "SIGINT" ? signal : "SIGTERM";
		this.#pi?.signal(this.signal === signal ? "SIGKILL" : passedOn);
		this.signal = signal;
		setTimeout(() => this.#pi?.signal("SIGKILL"), SHUTDOWN_MS).unref();
	};
}

function describeFailedStart(how: string, said: readonly string[]): string {
	const gist = said.find((line) => /^\w*error\b/i.test(line)) ?? said.find((line) => line.trim() !== "");
	const ending = gist ? `, saying: ${oneLine(gist, 300)}` : ". Run pi by itself to see why.";
	return `Pi cannot start: it ended ${MAX_FAILED_STARTS} times in a row (${how})${ending}`;
}
