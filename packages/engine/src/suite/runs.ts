import {
	asOneTest,
	DEFAULT_SETTINGS,
	type Loop,
	pythonRootsOf,
	type Swaps,
	type TestOutcome,
	type TestStart,
} from "@pi-tireless/core/internal";
import type { RunFiles, Shell, Snapshot } from "@pi-tireless/workspace";
import { timeLimitOf } from "../check.ts";
import type { Context } from "../handlers/handler.ts";
import type { Guard } from "./guard.ts";
import { runTests } from "./run.ts";
import type { TestStore } from "./stored.ts";

/** A command that runs tests, and what the loop uses it for. */
export interface TestCommand {
	text: string;
	use: "tests" | "check" | "later_check" | "final_check";
}

/** One measurement: the snapshot that the model's folder holds, and all that testing it takes. */
export interface Measuring extends Pick<Context, "signal" | "tell"> {
	loop: Loop;
	snapshot: Snapshot;
	claim?: boolean;
	/** The model's folder also holds files that will not be committed. */
	needsCleanFolder?: boolean;
	files: RunFiles;
	shell: Shell;
	guard: Guard;
	store: TestStore;
}

/** Without `--check-timeout`, the first run may take this long, and later ones this many times as long as it did. */
const PATIENCE = { firstSeconds: 900, factor: 3 };

/** Runs one test command on any state of the files. */
export class Runs {
	readonly on: Measuring;
	readonly command: TestCommand;
	/** Whether the model's files are tested where it works, and not in the clean folder. */
	readonly isInPlace: boolean;
	/** What the run on the starting code has shown. */
	start: Partial<TestStart>;
	readonly #secondsLeft: (atLeast: number) => number;

	constructor(on: Measuring, command: TestCommand) {
		this.on = on;
		this.command = command;
		this.isInPlace = !on.files.isOwn && command.use === "tests" && !on.needsCleanFolder;
		this.start = { ...on.store.state.starts[command.text] };
		this.#secondsLeft = timeLimitOf(on.loop);
	}

	/** Tests a snapshot with its own dependencies. */
	async whole(snapshot: Snapshot): Promise<TestOutcome> {
		const { files } = this.on;
		if (this.isInPlace && snapshot === this.on.snapshot)
			return files.tracker.duringCheck(() => this.#run(files.folder.path));
		await files.clean.checkout(snapshot);
		return this.#run(files.clean.path);
	}

	/** Tests the files of one side with some swaps, and with the packages that are installed. */
	async mixed(side: "before" | "after", swaps: Swaps = new Map()): Promise<TestOutcome> {
		const { files, guard, snapshot } = this.on;
		const [base, other] = side === "before" ? [guard.reference, snapshot] : [snapshot, guard.reference];
		await files.clean.checkout(files.snapshots.with(base, guard.asEdits(swaps, other)), { setUp: false });
		return this.#run(files.clean.path);
	}

	async #run(cwd: string): Promise<TestOutcome> {
		const { loop, files, shell, guard, signal } = this.on;
		const { text, use } = this.command;
		const { seconds, needsPythonPath, isOpaque } = this.start;
		const isPatient =
			use === "tests" && loop.setup.settings.checkTimeoutSeconds === DEFAULT_SETTINGS.checkTimeoutSeconds;
		const patience = seconds === undefined ? PATIENCE.firstSeconds : Math.ceil(seconds * PATIENCE.factor);
		// Under /loop the packages are the user's, and one that is installed editable leads to the model's folder.
		const needsPath = needsPythonPath || (!files.isOwn && cwd === files.clean.path);
		const outcome = await runTests(shell, text, {
			cwd,
			layout: guard.layout,
			pythonRoots: needsPath ? pythonRootsOf(guard.layout) : [],
			role: use === "final_check" ? use : "check",
			timeoutSeconds: this.#secondsLeft(isPatient ? patience : 0),
			signal,
		});
		signal.throwIfAborted();
		return isOpaque ? asOneTest(outcome, text) : outcome;
	}
}
