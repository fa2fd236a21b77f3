import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Loop, mayWatch, roleOf, runsTests, type Settings, usualTestCommand } from "@pi-tireless/core/internal";
import { MISSING, pathMatcher, type RunFiles, type Snapshot, unless, type Workspace } from "@pi-tireless/workspace";
import type { Context } from "../handlers/handler.ts";
import { tasksIn } from "../tasks/task-file.ts";
import { info, warning } from "../wording/message.ts";
import { describeDamage, describePick, describeRefusals, NO_USUAL_COMMAND } from "../wording/tests.ts";
import { Examination, type TestMemory } from "./examination.ts";
import { Guard, type GuardRules, type Undo } from "./guard.ts";
import { Installed } from "./installed.ts";
import { stopWatching } from "./run.ts";
import type { Measuring, TestCommand } from "./runs.ts";
import { importTests, TestStore } from "./stored.ts";

/** What holds from a start or resume until the loop halts. */
interface Session {
	files: RunFiles;
	store: TestStore;
	memory: TestMemory;
	rules: Omit<GuardRules, "commands">;
	/** The checks of later tasks count too, or an earlier task could weaken their tests. */
	taskChecks: string[];
	/** Under pi-loop there is none: the tests run in the clean folder, which has a runner of its own. */
	installed: Installed | undefined;
	guard?: Guard;
}

const NO_COMMAND = { commands: "", files: [], targets: [], doctests: false };

/** Guards the tests wherever the loop runs a test runner: in `--tests`, `--check`, a task's check or `--final-check`. */
export class TestSuite {
	readonly #workspace: Workspace;
	#session: Session | undefined;
	#allowWatching: (() => void) | undefined;

	constructor(workspace: Workspace) {
		this.#workspace = workspace;
	}

	/** The command that `--tests` stands for. */
	get command(): string | undefined {
		return this.#session?.rules.tests;
	}

	/** Changes when the user edits the tests, after which earlier scores no longer compare. In a list, each task does that. */
	idIn({ setup }: Loop): string {
		return `${this.command} ${setup.settings.tasks ?? this.#session?.guard?.testsId}`;
	}

	/** Whether a verdict may depend on this file. Before `begin`, its path has to tell. */
	guards(path: string, { tests, check = "" }: Settings): boolean {
		const roles = this.#session?.guard?.layout.roles;
		const role = roles ? roles.get(path) : (tests || runsTests(check)) && roleOf(path, NO_COMMAND, () => "");
		return Boolean(role) && role !== "inline";
	}

	/** Whether a file is a test by its path, as one that the model has added may be. */
	isTest(path: string): boolean {
		return this.#session?.guard?.layout.runsTests === true && roleOf(path, NO_COMMAND, () => "") === "test";
	}

	/** Call it when a run starts or resumes, once its files are open. */
	async begin(loop: Loop, files: RunFiles, { tell }: Context): Promise<void> {
		const { tests: setting, tasks, finalCheck, unprotect = [] } = loop.setup.settings;
		this.#session = undefined;
		const store = new TestStore(files);
		try {
			await importTests(files, store);
			store.load();
		} catch (error) {
			tell(warning(describeDamage((error as Error).message)));
		}
		const tests = setting === "auto" ? (store.state.picked ?? pickCommand(files)) : setting;
		if (tests && setting === "auto" && !store.state.picked) tell(info(describePick(tests)));
		// Loaded on first use, to keep it out of Pi's start-up.
		const [isFree, toml] = await Promise.all([pathMatcher(files.folder.path, unprotect), import("smol-toml")]);
		const listed = tasksIn(this.#workspace, tasks);
		const session = {
			files,
			store,
			memory: { passing: new Set<string>(), latest: new Map() },
			rules: { tests, finalCheck: finalCheck === tests ? undefined : finalCheck, isFree, toml },
			taskChecks: listed.flatMap(({ check, isDone }) => (check && !isDone ? check : [])),
			installed: files.isOwn ? undefined : new Installed(files),
		};
		this.#session = session;
		const { layout } = guardOf(session, loop);
		this.#allowWatching?.();
		this.#allowWatching = mayWatch(layout.command.commands) ? stopWatching(this.#workspace.shell) : undefined;
		if (layout.runsTests) await files.include(session.installed?.ignoredTests(layout) ?? []);
	}

	/** Call it when the loop halts. What the user does to the runner during a pause stands. */
	close(): void {
		this.#allowWatching?.();
		if (this.#session?.store.state.runner) this.#session.store.save({ runner: undefined });
	}

	/** Deals with the files that git ignores: brings tests among them into the snapshot, and puts the runner back. */
	async watchIgnored({ loop, report }: Context): Promise<void> {
		const session = this.#session;
		const layout = session && guardOf(session, loop).layout;
		if (!session?.installed || !layout?.runsTests) return;
		const { files, store, memory, installed, rules } = session;
		await files.include(installed.ignoredTests(layout), { asModels: true });
		const keptIn = files.asideFolder();
		const { runner, undone } = installed.restore(layout, store.state.runner, rules.isFree, keptIn);
		if (runner && store.state.runner) Object.assign(memory, { hasNewRunner: true, latest: new Map() });
		if (runner) store.save({ runner });
		const reasons = describeRefusals(undone.map((path) => ({ path, kind: "runner" })));
		if (undone.length > 0) report({ type: "tampered", files: undone, keptIn, reasons });
	}

	/** Refuses the changes to how the tests run. */
	admit(candidate: Snapshot): Undo {
		return this.#session ? guardOf(this.#session).admit(candidate) : { edits: [] };
	}

	examine(
		loop: Loop,
		what: Pick<Measuring, "snapshot" | "claim" | "needsCleanFolder">,
		{ signal, tell }: Context,
	): Examination {
		const session = this.#session;
		if (!session) throw new Error("The run's files have not been opened.");
		const { files, store, memory } = session;
		const guard = guardOf(session, loop);
		const commands = commandsOf(session, loop).filter(({ text }) => guard.targets.has(text));
		return new Examination(
			{ ...what, loop, signal, tell, files, store, guard, shell: this.#workspace.shell },
			commands,
			memory,
		);
	}
}

/** It reads the folder, since a virtual environment is in no snapshot. */
function pickCommand({ snapshots, reference, folder }: RunFiles): string {
	const read = (path: string): string => unless(MISSING, () => readFileSync(join(folder.path, path), "utf8")) ?? "";
	const command = usualTestCommand({ paths: [...snapshots.files(reference).keys()], read });
	if (!command) throw new Error(NO_USUAL_COMMAND);
	return command;
}

/** A command with several uses has the one that counts most, and `--tests` comes first. */
function commandsOf({ rules, taskChecks }: Session, { setup: { settings }, memory }: Loop): TestCommand[] {
	const uses = new Map<string | undefined, TestCommand["use"]>([[settings.finalCheck, "final_check"]]);
	for (const text of taskChecks) uses.set(text, "later_check");
	uses.set(memory.task?.check, "check").set(settings.check, "check").set(rules.tests, "tests");
	return [...uses].flatMap(([text, use]) => (text ? { text, use } : [])).reverse();
}

/** The guard is made anew when the reference moves, or a task brings a new check. */
function guardOf(session: Session, loop?: Loop): Guard {
	const { files, rules, guard } = session;
	const known = guard?.rules.commands ?? [];
	const commands = loop ? commandsOf(session, loop).map(({ text }) => text) : known;
	if (guard?.reference === files.reference && commands.every((text) => known.includes(text))) return guard;
	session.guard = new Guard(files.snapshots, files.reference, { ...rules, commands });
	return session.guard;
}
