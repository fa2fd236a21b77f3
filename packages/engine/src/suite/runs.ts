import type { Loop } from "@pi-tireless/core/internal";
import type { Workspace } from "@pi-tireless/workspace";
import { timeLimitOf } from "../check.ts";
import type { Swaps } from "./changes.ts";
import type { Guard } from "./guard.ts";
import { goFlagsOf, type Limits, type Outcome, runSuite } from "./run.ts";

/** The runs of the suite that one measurement takes. */
export class Runs {
	readonly guard: Guard;
	readonly signal: AbortSignal;
	readonly #workspace: Workspace;
	readonly #secondsLeft: () => number;

	constructor(workspace: Workspace, guard: Guard, loop: Loop, signal: AbortSignal) {
		this.guard = guard;
		this.signal = signal;
		this.#workspace = workspace;
		this.#secondsLeft = timeLimitOf(loop);
	}

	goFlags(): Promise<string | undefined> {
		return goFlagsOf(this.#workspace, this.#limits);
	}

	asIs(): Promise<Outcome> {
		return this.#run(false);
	}

	async with(swaps: Swaps): Promise<Outcome> {
		try {
			await this.#workspace.keeper.swap(swaps);
			return await this.#run(true);
		} finally {
			this.guard.restore();
		}
	}

	get #limits(): Limits {
		return { timeoutSeconds: this.#secondsLeft(), signal: this.signal };
	}

	async #run(isAside: boolean): Promise<Outcome> {
		const { guard } = this;
		(isAside ? guard.look() : guard.survey).dropDoubtfulBytecode(guard.lastRunEnded);
		const outcome = await runSuite(this.#workspace, guard.state, this.#limits, isAside);
		guard.lastRunEnded = Date.now();
		return outcome;
	}
}
