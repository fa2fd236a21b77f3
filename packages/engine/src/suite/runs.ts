import {
	pythonRootsOf,
	type Swaps,
	type TestLayout,
	type TestOutcome,
	type TestStart,
} from "@pi-tireless/core/internal";
import type { Edit, RunFiles, Shell, Snapshot, Snapshots } from "@pi-tireless/workspace";
import { runTests, type TestRunOptions } from "./run.ts";

/** A command that runs tests, and what the loop uses it for. */
export interface TestCommand {
	text: string;
	use: "tests" | "check" | "later_check" | "final_check";
}

export interface RunsOptions {
	files: RunFiles;
	shell: Shell;
	layout: TestLayout;
	command: TestCommand;
	/** The model's folder holds files that will not be committed. */
	needsCleanFolder?: boolean;
	/** How long a run may take. `usualSeconds` is how long the first took, once that is known. */
	secondsLeft(usualSeconds: number | undefined): number;
	signal: AbortSignal;
}

/** A file that is to be as on the other side comes from `other`. */
export function swapsAsEdits(snapshots: Snapshots, swaps: Swaps, other: Snapshot): Edit[] {
	return [...swaps].map(([path, swap]) => [path, swap === "other" ? snapshots.entry(other, path) : swap.text]);
}

/** Runs one test command on any state of the files. */
export class Runs {
	readonly files: RunFiles;
	readonly layout: TestLayout;
	readonly command: TestCommand;
	/** What the run on the starting code has shown about how to run it. */
	manner: Pick<TestStart, "isOpaque" | "needsPythonPath" | "seconds"> = {};
	/** Whether the model's files are tested where it works, and not in the clean folder. */
	readonly isInPlace: boolean;
	readonly #options: RunsOptions;

	constructor(options: RunsOptions) {
		const { files, command, needsCleanFolder } = options;
		this.files = files;
		this.layout = options.layout;
		this.command = command;
		this.isInPlace = !files.isOwn && command.use === "tests" && !needsCleanFolder;
		this.#options = options;
	}

	/** Tests the snapshot that the model's folder holds. */
	async current(snapshot: Snapshot): Promise<TestOutcome> {
		const { files } = this;
		if (this.isInPlace) return files.tracker.duringCheck(() => this.#run(files.folder.path, []));
		await files.clean.checkout(snapshot);
		return this.#runClean();
	}

	/** Tests other files than the model's folder holds, with the packages that are installed. */
	async aside(base: Snapshot, swaps: Swaps = new Map(), other = base): Promise<TestOutcome> {
		const { snapshots, clean } = this.files;
		await clean.checkout(snapshots.with(base, swapsAsEdits(snapshots, swaps, other)), { setUp: false });
		return this.#runClean();
	}

	#runClean(): Promise<TestOutcome> {
		// Under /loop the packages are the user's, and one that is installed editable leads to the model's folder.
		const needsPath = this.manner.needsPythonPath || !this.files.isOwn;
		return this.#run(this.files.clean.path, needsPath ? pythonRootsOf(this.layout) : []);
	}

	async #run(cwd: string, pythonRoots: TestRunOptions["pythonRoots"]): Promise<TestOutcome> {
		const { layout, command, manner } = this;
		const { shell, signal, secondsLeft } = this.#options;
		const role = command.use === "final_check" ? "final_check" : "check";
		const timeoutSeconds = secondsLeft(manner.seconds);
		const outcome = await runTests(shell, command.text, { cwd, layout, pythonRoots, role, timeoutSeconds, signal });
		signal.throwIfAborted();
		return manner.isOpaque ? asOneTest(outcome, command.text) : outcome;
	}
}

/** A check may keep its runner's output to itself. Then the whole of it is the one test that there is. */
export function asOneTest(outcome: TestOutcome, name: string): TestOutcome {
	const passed = Number(outcome.exitCode === 0);
	const tests = [{ name, status: passed ? ("passed" as const) : ("failed" as const) }];
	return { ...outcome, run: { runners: [], passed, failed: 1 - passed, skipped: 0, tests } };
}
