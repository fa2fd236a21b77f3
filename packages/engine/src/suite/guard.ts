import {
	allowedText,
	type Edit,
	folderOf,
	governs,
	imports,
	isCode,
	MAKEFILE_NAME,
	nameOf,
	type Role,
	roleOf,
	stemOf,
	type Texts,
	type Toml,
	withoutAddedTests,
} from "@pi-tireless/core/internal";
import type { FileKeeper } from "@pi-tireless/workspace";
import { restoreRunners } from "./runners.ts";
import { type Guarding, toStored } from "./stored.ts";
import { foldersAround, Survey } from "./survey.ts";

export interface Tools {
	keeper: FileKeeper;
	toml: Toml;
	/** Whether `--unprotect` names a path. */
	isFree(path: string): boolean;
}

/** What was undone, and of which kind it was. `added` is a new file that the runner would load. */
export interface Undone {
	changes: { path: string; kind: Role | "added" | "runner" | "interfering" }[];
	keptIn: string;
}

/** Keeps the files that decide the verdict as the user had them. */
export class Guard {
	readonly state: Guarding;
	/** The files as of the last `restore`. */
	survey: Survey;
	/** Whether a runner has been installed or upgraded, which nothing here can vouch for. */
	hasNewRunner = false;
	/** Every file in which something has been undone. */
	readonly undone = new Set<string>();
	readonly #tools: Tools;
	readonly #folders: ReadonlySet<string>;
	/** Edits that may stay, so that each is judged once. */
	readonly #allowed = new Map<string, string>();

	constructor(tools: Tools, state: Guarding) {
		this.#tools = tools;
		this.state = state;
		this.#folders = foldersAround(state.guarded.keys());
		this.survey = this.look();
	}

	look(): Survey {
		return new Survey(this.#tools.keeper, this.#folders);
	}

	save(): void {
		this.#tools.keeper.save(toStored(this.state));
	}

	/** Puts back what may not change, and sets aside what may not be added. */
	restore(survey?: Survey): Undone {
		const { keeper, isFree } = this.#tools;
		keeper.unswap();
		this.survey = survey ?? this.look();
		const keptIn = keeper.asideFolder();
		const runners = restoreRunners(keeper, this.survey, this.state, keptIn, isFree);
		if (runners.hasInstalled) this.save();
		this.hasNewRunner ||= runners.hasInstalled;
		const changes: Undone["changes"] = [
			...[...this.state.guarded].flatMap(([path, { role, copy }]) =>
				this.#mend(path, role, copy, keptIn) ? { path, kind: role } : [],
			),
			...this.#newFiles().flatMap((path) => (this.#refuse(path, keptIn) ? { path, kind: "added" as const } : [])),
			...runners.undone.map((path) => ({ path, kind: "runner" as const })),
		];
		for (const { path } of changes) this.undone.add(path);
		if (changes.length > 0) this.survey = this.look();
		return { changes: changes.filter(({ path }) => !this.state.written.includes(path)), keptIn };
	}

	/** Takes the guarded files that the baseline's run has written for the suite's own output. */
	adoptWritten(paths: readonly string[]): void {
		const { guarded, written } = this.state;
		for (const path of paths) {
			const [role, copy] = [guarded.get(path)?.role, this.#tools.keeper.keep(path)];
			if (role && copy) guarded.set(path, { role, copy });
			else guarded.delete(path);
			if (role === "test" || role === "setup") written.push(path);
		}
	}

	/** Notes the files as they are, so that a resume can tell what the user has changed. */
	pause(): void {
		const { keeper } = this.#tools;
		const { guarded, reach } = this.state;
		const files = [...this.survey.files].filter(([path]) => isCode(path) || roleOf(path, reach, () => ""));
		this.state.left = new Map(
			files.map(([path, file]) => [path, (guarded.has(path) && keeper.keep(path)) || file.content()]),
		);
		this.save();
	}

	/** The guarded files of code, as the user had them. */
	originals(): Texts {
		const code = [...this.state.guarded].filter(([path]) => isCode(path));
		return new Map(code.map(([path, { copy }]) => [path, this.#tools.keeper.textOf(copy)]));
	}

	/** The files of tests that `--unprotect` names. */
	freeTests(): Texts {
		const isTests = (path: string): boolean => ["test", "inline"].includes(this.#roleOf(path) ?? "");
		return this.read(
			[...this.state.others.keys()].filter((path) => isCode(path) && this.#tools.isFree(path) && isTests(path)),
		);
	}

	read(paths: readonly string[]): Texts {
		return new Map(paths.map((path) => [path, this.#tools.keeper.read(path)]));
	}

	/**
	 * What the model has done to the code. `withoutTests` gives, for each file that it has added tests to, the text
	 * without them, and nothing for a file of its own.
	 */
	changes(): { sources: Texts; withoutTests: Map<string, string | undefined> } {
		const { guarded, others, baseline, sourceFolders } = this.state;
		const isGenerated = this.survey.generated(sourceFolders);
		const changed = [...this.survey.files].flatMap(([path, file]) => {
			const isOurs = isCode(path) && !isGenerated(path) && !this.#tools.isFree(path);
			return isOurs && file.content() !== (guarded.get(path)?.copy ?? others.get(path)?.content) ? path : [];
		});
		const tests = new Set(
			changed.filter((path) => !others.has(path) && ["test", "setup"].includes(this.#roleOf(path) ?? "")),
		);
		const sources = new Map(this.read(changed.filter((path) => !tests.has(path))));
		const withoutTests = new Map<string, string | undefined>();
		const originals = tests.size > 0 && baseline?.wasBroken ? [...this.originals().values()] : [];
		const stems = new Set([...others.keys(), ...sources.keys()].map(stemOf));
		for (const path of changed) {
			const known = guarded.get(path);
			const edit = known && this.#edit(path, known.role, known.copy);
			if (edit && withoutAddedTests(edit) !== edit.after) withoutTests.set(path, withoutAddedTests(edit));
			if (known || !tests.has(path)) continue;
			// A file that the source imports is source, whatever its name. So is a helper that the tests were missing.
			const importers = [...sources.values(), ...(stems.has(stemOf(path)) ? [] : originals)];
			const isNeeded = !path.includes("__mocks__/") && importers.some((text) => imports(text, stemOf(path)));
			if (isNeeded) sources.set(path, this.#tools.keeper.read(path));
			else withoutTests.set(path, undefined);
		}
		return { sources, withoutTests };
	}

	/** Takes the model's tests out of these files for good. */
	removeAddedTests(texts: ReadonlyMap<string, string | undefined>): Undone {
		const { keeper } = this.#tools;
		const keptIn = keeper.asideFolder();
		for (const [path, text] of texts) {
			const copy = this.state.guarded.get(path)?.copy;
			if (copy) keeper.putBack(path, keptIn, copy, text);
			else keeper.setAside(path, keptIn);
		}
		this.survey = this.look();
		return { changes: [...texts.keys()].map((path) => ({ path, kind: "interfering" })), keptIn };
	}

	#roleOf(path: string): Role | undefined {
		return this.state.guarded.get(path)?.role ?? roleOf(path, this.state.reach, () => this.#tools.keeper.read(path));
	}

	#edit(path: string, role: Role, copy: string): Edit {
		const { keeper } = this.#tools;
		return { path, role, before: keeper.textOf(copy), after: keeper.read(path) };
	}

	#newFiles(): string[] {
		const { guarded, others, sourceFolders } = this.state;
		const added = [...this.survey.files.keys()].filter((path) => !guarded.has(path) && !others.has(path));
		const isGenerated = added.length > 0 ? this.survey.generated(sourceFolders) : () => false;
		return added.filter((path) => !isGenerated(path) && !this.#tools.isFree(path));
	}

	/** True if something had to be undone. */
	#mend(path: string, role: Role, copy: string, keptIn: string): boolean {
		const { keeper, toml } = this.#tools;
		const content = this.survey.files.get(path)?.content();
		if (content === copy || (content && content === this.#allowed.get(path))) return false;
		const isText = content && !keeper.isLink(content) && !keeper.isLink(copy) && (role === "manifest" || isCode(path));
		const edit = isText ? this.#edit(path, role, copy) : undefined;
		const text = edit && allowedText(edit, this.state.reach.commands, toml);
		// A change of mode alone goes back too: some runners pass over a file that is, or is not, executable.
		if (content && edit && text === edit.after && (text !== edit.before || role === "inline")) {
			this.#allowed.set(path, content);
			return false;
		}
		keeper.putBack(path, keptIn, copy, text === edit?.before ? undefined : text);
		return true;
	}

	/** True if the new file, or a part of it, had to go. */
	#refuse(path: string, keptIn: string): boolean {
		const { keeper, toml } = this.#tools;
		const role = roleOf(path, this.state.reach, () => "");
		if (role !== "setup" && role !== "manifest") return false;
		const after = keeper.read(path);
		if (!governs(path, after, this.#folders)) return false;
		// A go.mod takes its folder out of the module above, and make reads only the first Makefile that it finds.
		const displaces = nameOf(path) === "go.mod" ? folderOf(path) !== "" : MAKEFILE_NAME.test(nameOf(path));
		const text =
			role === "setup" || displaces
				? undefined
				: allowedText({ path, role, before: "", after }, this.state.reach.commands, toml);
		if (text === after) return false;
		const copy = text?.trim() && keeper.keep(path);
		if (copy) keeper.putBack(path, keptIn, copy, text);
		else keeper.setAside(path, keptIn);
		return true;
	}
}
