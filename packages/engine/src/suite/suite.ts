import type { CheckResult, Loop, Proof } from "@pi-tireless/core/internal";
import type { Edit, Snapshot } from "@pi-tireless/workspace";
import type { Context } from "../handlers/handler.ts";

/** Edits that take some of the model's changes back, and the sentences that say why. */
export interface Undo {
	edits: readonly Edit[];
	reasons?: readonly string[];
}

export class TestSuite {
	readonly id = "";
	readonly command: string | undefined;

	async begin(loop: Loop, _context: Context): Promise<void> {
		if (loop.setup.settings.tests !== undefined) throw new Error("--tests is being rebuilt");
	}

	guards(_path: string): boolean {
		return false;
	}

	admit(_reference: Snapshot, _candidate: Snapshot): Undo {
		return { edits: [] };
	}

	async measure(
		_loop: Loop,
		_options: { baseline: boolean; claim?: boolean; snapshot: Snapshot; needsCleanFolder: boolean },
		_context: Context,
	): Promise<{ check: CheckResult; proof?: Proof; undo?: Undo }> {
		throw new Error("--tests is being rebuilt");
	}
}
