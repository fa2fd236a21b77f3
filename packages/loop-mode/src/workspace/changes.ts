import type { Measurement } from "@pi-tireless/core/loop";

/**
 * Gives the workspace's fingerprint before and after each turn.
 * It takes one only when something may have changed, and while the model is busy anyway.
 */
export class Changes {
	readonly #take: () => Promise<string>;
	#current: Promise<string> | undefined;
	#before: Promise<string> | undefined;
	#running = 0;
	#toolRan = false;

	constructor(take: () => Promise<string>) {
		this.#take = take;
	}

	reset(): void {
		this.#current = undefined;
		this.#before = undefined;
		this.#toolRan = false;
	}

	invalidate(): void {
		this.#current = undefined;
	}

	/** After a failed turn the earlier fingerprint stays, so that its work is credited to the next. */
	beginTurn(): void {
		this.#before ??= this.#fingerprint();
	}

	/** A tool must not change the workspace under the fingerprint that it is to be compared with. */
	async beforeTool(): Promise<void> {
		await this.#before;
	}

	afterTool(): void {
		this.#toolRan = true;
		this.invalidate();
	}

	/** If no further tool runs, the fingerprint is ready when the turn ends. */
	lookAhead(): void {
		if (this.#toolRan && this.#running === 0) void this.#fingerprint();
	}

	async endTurn(): Promise<Measurement["workspace"]> {
		const before = this.#toolRan ? this.#before : undefined;
		this.#before = undefined;
		this.#toolRan = false;
		return before && { before: await before, after: await this.#fingerprint() };
	}

	#fingerprint(): Promise<string> {
		if (this.#current) return this.#current;
		this.#running++;
		// A workspace that cannot be read shows no progress.
		this.#current = this.#take()
			.catch(() => "")
			.finally(() => this.#running--);
		return this.#current;
	}
}
