/** Runs jobs one after another, so that a checkpoint, say, is complete before the next turn starts. */
export class JobQueue {
	readonly #onError: (error: unknown) => void;
	#tail: Promise<void> = Promise.resolve();
	#controller = new AbortController();
	#waiting = 0;
	readonly #beside = new Set<Promise<void>>();

	constructor(onError: (error: unknown) => void) {
		this.#onError = onError;
	}

	get isBusy(): boolean {
		return this.#waiting > 0;
	}

	/** Aborts at the next `cancel`. */
	get signal(): AbortSignal {
		return this.#controller.signal;
	}

	add(job: (signal: AbortSignal) => Promise<void>, { cancellable }: { cancellable: boolean }): void {
		const { signal } = cancellable ? this.#controller : new AbortController();
		this.#waiting++;
		this.#tail = this.#tail
			.then(() => (signal.aborted ? undefined : job(signal)))
			.catch(this.#onError)
			.finally(() => this.#waiting--);
	}

	/** Starts a job that the others need not wait for. It is never cancelled. */
	addBeside(job: (signal: AbortSignal) => Promise<void>): void {
		const running = job(new AbortController().signal)
			.catch(this.#onError)
			.finally(() => this.#beside.delete(running));
		this.#beside.add(running);
	}

	cancel(): void {
		this.#controller.abort();
		this.#controller = new AbortController();
	}

	async drained(): Promise<void> {
		while (this.isBusy) await this.#tail;
		await Promise.all(this.#beside);
	}
}
