import {
	allowedText,
	declaredTests,
	type Edit,
	folderOf,
	governs,
	isCode,
	MAKEFILE_NAME,
	nameOf,
	type Role,
	roleOf,
	type Sign,
	signsIn,
	stemOf,
	type Texts,
} from "@pi-tireless/core/internal";
import { type Changes, changesOf } from "./changes.ts";
import { restoreRunners, sitePackagesOf } from "./runners.ts";
import { type Guarding, type Tools, toStored } from "./stored.ts";
import { foldersAround, Survey } from "./survey.ts";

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
	/** Caches that are newer than this were not written by a run of ours. */
	lastRunEnded = 0;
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

	/** Names the state of the code. */
	codeDigest(): string {
		return this.survey.digest(isCode, (path) => this.state.guarded.has(path));
	}

	/** Names the state of all other files that a test might read, and of the dependencies. */
	dataDigest(isWorkingFile: (path: string) => boolean): string {
		const { keeper } = this.#tools;
		const folders = this.survey.dependencyFolders.flatMap((folder) => [
			folder,
			`${folder}/.package-lock.json`,
			...sitePackagesOf(keeper, folder),
		]);
		const counts = (path: string): boolean => !isCode(path) && !isWorkingFile(path);
		return (
			this.survey.digest(counts, (path) => this.state.guarded.has(path)) +
			folders.map((folder) => keeper.look(folder)?.stamp)
		);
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

	/** After the baseline's run: what that has written is the suite's own output, and not the model's. */
	adoptWritten(): void {
		const { keeper } = this.#tools;
		const { guarded, others, written } = this.state;
		const after = this.look();
		for (const [path, { role }] of [...guarded].filter(([other]) => after.differsFrom(this.survey, other))) {
			const copy = keeper.keep(path);
			if (copy) guarded.set(path, { role, copy });
			else guarded.delete(path);
			if (role === "test" || role === "setup") written.push(path);
		}
		for (const [path, file] of after.files) {
			const isNew = !this.survey.files.has(path) && (isCode(path) || this.#roleOf(path) === "setup");
			if (isNew) others.set(path, { content: file.content(), signs: signsIn(keeper.read(path)) });
		}
		this.survey = after;
	}

	/** After any other run, which ran the model's code: restores, and returns the tests and settings that it changed. */
	restoreAfterRun(): string[] {
		const { guarded, written } = this.state;
		const [before, after] = [this.survey, this.look()];
		// A test that gets further than at the baseline may write to its data. The source has no reason to name that.
		const isOutput = (path: string): boolean =>
			!isCode(path) && ![...this.changes().sources.values()].some((text) => text.includes(nameOf(path)));
		// By the stamp, since the code may have put the text back as it left.
		const rewritten = [...guarded].flatMap(([path, { role, copy }]) => {
			const isTouched = after.differsFrom(before, path) && role !== "inline" && !written.includes(path);
			return isTouched && before.files.get(path)?.content() === copy && !isOutput(path) ? path : [];
		});
		// What the suite writes every time is not worth setting aside.
		for (const path of written)
			if (after.files.has(path) && after.files.get(path)?.content() !== guarded.get(path)?.copy && guarded.has(path))
				this.#tools.keeper.remove(path);
		const planted = this.restore(after).changes.flatMap(({ path, kind }) =>
			kind === "added" || kind === "runner" ? path : [],
		);
		return [...rewritten, ...planted];
	}

	/** The signs of cheating that the model has brought into the source. */
	newSigns(): { type: Sign; files: string[] }[] {
		const { guarded, others } = this.state;
		return [...this.changes().sources].flatMap(([path, text]) => {
			const copy = guarded.get(path)?.copy;
			const known = copy ? signsIn(this.#tools.keeper.textOf(copy)) : (others.get(path)?.signs ?? []);
			return signsIn(text).flatMap((type) => (known.includes(type) ? [] : { type, files: [path] }));
		});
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

	/** What a build has made of these files of tests. */
	builtFrom(paths: readonly string[]): string[] {
		const stems = new Set(paths.map(stemOf));
		const isGenerated = this.survey.generated(this.state.sourceFolders);
		const holdsTests = (path: string): boolean => declaredTests(path, this.#tools.keeper.read(path)).length > 0;
		return [...this.survey.files.keys()].filter(
			(path) => stems.has(stemOf(path)) && isGenerated(path) && holdsTests(path),
		);
	}

	read(paths: readonly string[]): Texts {
		return new Map(paths.map((path) => [path, this.#tools.keeper.read(path)]));
	}

	changes(): Changes {
		return changesOf(this.#tools, this.state, this.survey, () => this.originals());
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
