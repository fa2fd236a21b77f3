import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
	DEFAULT_SETTINGS,
	isGreen,
	type Loop,
	noStoredTests,
	roleOf,
	runsTests,
	type Settings,
	type StoredTests,
	type TestOutcome,
	type TestStart,
	usualTestCommand,
} from "@pi-tireless/core/internal";
import { MISSING, pathMatcher, type RunFiles, type Snapshot, unless, type Workspace } from "@pi-tireless/workspace";
import { timeLimitOf } from "../check.ts";
import type { Context } from "../handlers/handler.ts";
import { TaskFile } from "../tasks/task-file.ts";
import { info, warning } from "../wording/message.ts";
import { describeDamage, describePick, describeRefusals, NO_USUAL_COMMAND } from "../wording/tests.ts";
import { runAtStart, startOf, vetStart } from "./baseline.ts";
import { Examination, type Reviewed } from "./examination.ts";
import { Guard, type GuardRules, listingOf, type Undo } from "./guard.ts";
import { Installed } from "./installed.ts";
import { review } from "./review.ts";
import { Runs, type TestCommand } from "./runs.ts";
import { importTests, loadTests, saveTests } from "./stored.ts";

export interface ExamineOptions {
	snapshot: Snapshot;
	claim?: boolean;
	needsCleanFolder?: boolean;
}

/** Without `--check-timeout`, the first run may take this long, and later ones this many times as long as it did. */
const PATIENCE = { firstSeconds: 900, factor: 3 };

/** Guards the tests wherever the loop runs a test runner: in `--tests`, `--check`, a task's check or `--final-check`. */
export class TestSuite {
	/** The command that `--tests` stands for. */
	command: string | undefined;
	/** The tests that have passed in this run of the loop. */
	readonly passing = new Set<string>();
	readonly #workspace: Workspace;
	#open: { loop: Loop; files: RunFiles; rules: Omit<GuardRules, "commands">; taskChecks: string[] } | undefined;
	#stored: StoredTests = noStoredTests();
	#guard: Guard | undefined;
	#installed: Installed | undefined;
	#hasNewRunner = false;
	/** Each command's last review, and how often its failure has been seen on that snapshot. */
	readonly #latest = new Map<string, { key: string; snapshot: Snapshot; reviewed: Reviewed; times: number }>();

	constructor(workspace: Workspace) {
		this.#workspace = workspace;
	}

	/** Changes when the scores of before no longer compare. */
	get id(): string {
		return `${this.command} ${this.#stored.edition?.number ?? 0}`;
	}

	/** Whether a verdict may depend on this file. Before `begin`, its path has to tell. */
	guards(path: string, { tests, check = "" }: Settings): boolean {
		if (!this.#guard && tests === undefined && !runsTests(check)) return false;
		const role = this.#guard
			? this.#guard.layout.roles.get(path)
			: roleOf(path, { commands: "", files: [], targets: [], doctests: false }, () => "");
		return role !== undefined && role !== "inline";
	}

	/** Call it when a run starts or resumes, once its files are open. */
	async begin(loop: Loop, files: RunFiles, context: Context): Promise<void> {
		const { tests, tasks, finalCheck, unprotect = [] } = loop.setup.settings;
		this.#latest.clear();
		this.passing.clear();
		this.#guard = undefined;
		this.#open = undefined;
		try {
			await importTests(files);
			this.#stored = loadTests(files);
		} catch (error) {
			this.#stored = noStoredTests();
			context.tell(warning(describeDamage((error as Error).message)));
		}
		if (tests === "auto") {
			// A virtual environment is in no snapshot.
			const { paths } = listingOf(files.snapshots, files.reference);
			const read = (path: string): string =>
				unless(MISSING, () => readFileSync(join(files.folder.path, path), "utf8")) ?? "";
			this.command = this.#stored.picked ?? usualTestCommand({ paths, read });
			if (!this.command) throw new Error(NO_USUAL_COMMAND);
			context.tell(info(describePick(this.command)));
		} else this.command = tests;

		// Loaded on first use, to keep it out of Pi's start-up.
		const [isFree, toml] = await Promise.all([pathMatcher(files.folder.path, unprotect), import("smol-toml")]);
		const listed = tasks ? await new TaskFile(this.#workspace, tasks).read() : [];
		const taskChecks = listed.flatMap(({ check, isDone }) => (check && !isDone ? check : []));
		this.#open = {
			loop,
			files,
			rules: { tests: this.command, finalCheck: finalCheck === this.command ? undefined : finalCheck, isFree, toml },
			taskChecks,
		};
		await files.include(this.#guardFor(loop).installed?.ignoredTests() ?? []);
	}

	/** Call it when the loop halts. What the user does to the runner during a pause stands. */
	close(): void {
		if (this.#stored.runner) this.#save({ runner: undefined });
	}

	/** Deals with the files that git ignores: brings tests among them into the snapshot, and puts the runner back. */
	async watchIgnored({ loop, report }: Context): Promise<void> {
		if (!this.#open) return;
		const { files, guard, installed } = this.#guardFor(loop);
		if (!installed) return;
		await files.include(installed.ignoredTests(), { asModels: true });
		if (!this.#stored.runner) return this.#save({ runner: installed.capture() });
		const keptIn = files.asideFolder();
		const undone: string[] = [];
		const { hasInstalled } = installed.restore(this.#stored.runner, guard.rules.isFree, (path) => {
			unless(MISSING, () => files.folder.moveAside(path, keptIn));
			files.tracker.leftOut.noteIncluded(path);
			undone.push(path);
		});
		if (hasInstalled) this.#save({});
		if (hasInstalled) this.#latest.clear();
		this.#hasNewRunner ||= hasInstalled;
		const reasons = describeRefusals(undone.map((path) => ({ path, kind: "runner" })));
		if (undone.length > 0) report({ type: "tampered", files: undone, keptIn, reasons });
	}

	/** Refuses the changes to how the tests run. */
	admit(candidate: Snapshot): Undo {
		return this.#open ? this.#guardFor().guard.admit(candidate) : { edits: [] };
	}

	examine(loop: Loop, options: ExamineOptions, context: Context): Examination {
		const { guard } = this.#guardFor(loop);
		const commands = this.#commandsOf(loop).filter(({ text }) => guard.targets.has(text));
		return new Examination(guard, options.snapshot, commands, (command) =>
			this.#review(loop, command, options, context),
		);
	}

	async #review(loop: Loop, command: TestCommand, options: ExamineOptions, context: Context): Promise<Reviewed> {
		const { snapshot, claim, needsCleanFolder } = options;
		const { files, guard } = this.#guardFor(loop);
		const { checkTimeoutSeconds, allowFailing } = loop.setup.settings;
		const limit = timeLimitOf(loop);
		const secondsLeft = (usual: number | undefined): number => {
			if (checkTimeoutSeconds !== DEFAULT_SETTINGS.checkTimeoutSeconds || command.use !== "tests") return limit();
			return limit(usual === undefined ? PATIENCE.firstSeconds : Math.ceil(usual * PATIENCE.factor));
		};
		const { shell } = this.#workspace;
		const runs = new Runs({
			files,
			shell,
			layout: guard.layout,
			command,
			needsCleanFolder,
			secondsLeft,
			signal: context.signal,
		});
		const { start, now } = await this.#startOf(loop, runs, snapshot, context);

		// A failure may be chance, so it is believed only when it repeats, and never at a claim.
		const key = `${start.key} ${snapshot} ${needsCleanFolder}`;
		const latest = this.#latest.get(command.text);
		const isSame = latest?.key === key;
		const earlier = isSame && !("kind" in latest.reviewed.found) && latest.reviewed.found;
		if (earlier && (earlier.standing.pass || (latest.times > 1 && !claim))) return { ...latest.reviewed, runs };

		const { baseline } = start;
		const mayTrade = start.wasGreen || this.#stored.beganGreen === true || allowFailing === true;
		const work = {
			...guard.sort(snapshot, baseline.written),
			snapshot,
			baseline,
			mayTrade,
			hasNewRunner: this.#hasNewRunner,
		};
		const reviewed = { runs, start, found: await review(runs, work, now) };
		// Edits that weaken the tests go back, and the files may then be as they were at the last review.
		if ("standing" in reviewed.found)
			this.#latest.set(command.text, { key, snapshot, reviewed, times: isSame || now ? 2 : 1 });
		return reviewed;
	}

	/** What the command does on the starting code. If that had to be found out on `snapshot`, `now` is the run. */
	async #startOf(
		loop: Loop,
		runs: Runs,
		snapshot: Snapshot,
		{ tell }: Context,
	): Promise<{ start: TestStart; now?: TestOutcome }> {
		const { guard } = this.#guardFor(loop);
		const { text, use } = runs.command;
		const key = `${taskOf(loop)} ${guard.codeId}`;
		const known = this.#stored.starts[text];
		const keep = (start: TestStart): TestStart => {
			const { beganGreen = use === "tests" ? start.wasGreen : undefined, starts } = this.#stored;
			const picked = use === "tests" && loop.setup.settings.tests === "auto" ? text : this.#stored.picked;
			this.#save({ beganGreen, picked, starts: { ...starts, [text]: start } });
			return start;
		};
		runs.manner = { needsPythonPath: known?.needsPythonPath, seconds: known?.seconds };
		if (known && (known.key ?? key) === key) {
			runs.manner.isOpaque = known.isOpaque;
			return { start: known.key ? known : keep({ ...known, key }) };
		}
		// A task starts where the one before it ended.
		const { snapshot: last, reviewed } = this.#latest.get(text) ?? {};
		const ending =
			last === guard.reference &&
			reviewed &&
			!("kind" in reviewed.found) &&
			!known?.isOpaque &&
			reviewed.found.trial.now;
		const isCurrent = snapshot === guard.reference;
		const outcome = ending && isGreen(ending) ? ending : await runAtStart(runs, isCurrent);
		const { tests, unprotect } = loop.setup.settings;
		const message =
			use === "tests" &&
			!known &&
			loop.run.iteration === 0 &&
			vetStart(runs, outcome, guard.listing, tests === "auto" || !!unprotect?.length);
		if (message) tell(message);
		return {
			start: keep({ ...startOf(runs, outcome, guard.rules.isFree), key }),
			now: isCurrent ? outcome : undefined,
		};
	}

	/** The checks of later tasks count too, or an earlier task could weaken their tests. */
	#commandsOf({ setup: { settings }, memory }: Loop): TestCommand[] {
		const all = [
			{ text: this.command, use: "tests" },
			...[settings.check, memory.task?.check].map((text) => ({ text, use: "check" })),
			...(this.#open?.taskChecks ?? []).map((text) => ({ text, use: "later_check" })),
			{ text: settings.finalCheck, use: "final_check" },
		];
		return all.filter(
			({ text }, index) => text && all.findIndex((other) => other.text === text) === index,
		) as TestCommand[];
	}

	#guardFor(latest?: Loop): { files: RunFiles; guard: Guard; installed: Installed | undefined } {
		if (!this.#open) throw new Error("The run's files have not been opened.");
		this.#open.loop = latest ?? this.#open.loop;
		const { loop, files, rules } = this.#open;
		const commands = this.#commandsOf(loop).map(({ text }) => text);
		if (
			this.#guard?.reference !== files.reference ||
			commands.some((text) => !this.#guard?.rules.commands.includes(text))
		) {
			this.#guard = new Guard(files.snapshots, files.reference, { ...rules, commands });
			const { layout, testsId } = this.#guard;
			// Under pi-loop the tests run in the clean folder, which has a runner of its own.
			this.#installed = layout.runsTests && !files.isOwn ? new Installed(files, layout) : undefined;
			const { number = 0, task, tests } = this.#stored.edition ?? {};
			const isUsersEdit = task === taskOf(loop) && tests !== testsId;
			if (layout.runsTests)
				this.#save({ edition: { number: number + Number(isUsersEdit), task: taskOf(loop), tests: testsId } });
		}
		return { files, guard: this.#guard, installed: this.#installed };
	}

	#save(changes: Partial<StoredTests>): void {
		this.#stored = { ...this.#stored, ...changes };
		if (this.#open) saveTests(this.#open.files, this.#stored);
	}
}

/** Tasks are told apart by the iteration at which they began. */
const taskOf = ({ run }: Loop): number => run.tasks?.current?.since ?? 0;
