import { createDegenerationDetector, type DegenerationDetector } from "@pi-tireless/core";
import { createArgumentsDetector } from "@pi-tireless/core/internal";

export type BlockKind = "prose" | "arguments";

/** Watches the blocks of a streaming response for repetition that will not end. */
export class RunawayWatch {
	/** Where the response ran away, if it did. */
	ranAwayIn: BlockKind | undefined;
	readonly #detectors = new Map<number, DegenerationDetector>();

	/** Call when a request starts. */
	reset(): void {
		this.#detectors.clear();
		this.ranAwayIn = undefined;
	}

	/** Returns a sample of the repeated text, the first time that the response runs away. */
	push(block: number, kind: BlockKind, delta: string): string | undefined {
		if (this.ranAwayIn || delta === "") return undefined;
		// Arguments are often file content, where much more repetition is normal.
		const detector =
			this.#detectors.get(block) ?? (kind === "prose" ? createDegenerationDetector() : createArgumentsDetector());
		this.#detectors.set(block, detector);
		const runaway = detector.push(delta);
		if (runaway) this.ranAwayIn = kind;
		return runaway?.sample;
	}
}
