import { createHash } from "node:crypto";
import { existsSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { join } from "node:path";
import {
	firstStoredTestsSchema,
	migrateTests,
	noStoredTests,
	type StoredTests,
	storedTestsSchema,
	type TestStart,
	withInlineTestsOf,
} from "@pi-tireless/core/internal";
import {
	digestOf,
	type Edit,
	type Entry,
	LINK_MODE,
	putBack,
	type RunFiles,
	readJson,
	writeJson,
} from "@pi-tireless/workspace";

/** What is known of a run's tests. It is on disk, so that a resume need not run them on the starting code again. */
export class TestStore {
	state: StoredTests = noStoredTests();
	readonly #path: string;

	constructor(files: RunFiles) {
		this.#path = join(files.path, "tests.json");
	}

	/** Throws if what is stored cannot be read. */
	load(): void {
		if (existsSync(this.#path)) this.state = storedTestsSchema.parse(JSON.parse(readFileSync(this.#path, "utf8")));
	}

	save(changes: Partial<StoredTests>): void {
		this.state = { ...this.state, ...changes };
		writeJson(this.#path, this.state);
	}

	keepStart(command: string, start: TestStart): TestStart {
		this.save({ starts: { ...this.state.starts, [command]: start } });
		return start;
	}
}

/** Takes over the folder in which version 1 kept its baseline and its copies of the tests. The copies join the reference. */
export async function importTests(files: RunFiles, store: TestStore): Promise<void> {
	const { snapshots } = files;
	const folder = `${files.oldStore}-${digestOf(realpathSync(files.folder.path))}.tests`;
	if (!existsSync(join(folder, "state.json"))) return;
	const old = firstStoredTestsSchema.parse(JSON.parse(readFileSync(join(folder, "state.json"), "utf8")));
	if (old.run !== files.id) return;
	const stored = (copy: string): Entry => {
		const [mode = "", name = ""] = copy.split(/ (.*)/);
		if (mode === "link") return snapshots.store(name, LINK_MODE);
		return snapshots.store(readFileSync(join(folder, "copies", name)), 0o100000 | Number.parseInt(mode, 8));
	};
	await files.include(old.guarded.map(([path]) => path));
	// That release renamed tests in the working folder for a moment, and may have been killed then.
	const { swaps = [] } = readJson<{ swaps: [string, string][] }>(join(folder, "swaps.json")) ?? {};
	await putBack(
		files,
		swaps.map(([path, copy]) => [path, stored(copy)]),
	);

	const left = new Map(old.left);
	const isUsersEdit = (path: string): boolean => {
		const entry = snapshots.entry(files.current, path);
		const hash = entry && createHash("sha1").update(snapshots.content(entry)).digest("hex");
		return /^\d/.test(left.get(path) ?? "") && left.get(path)?.split(" ")[1] !== hash;
	};
	files.amendReference(
		old.guarded.map(([path, { role, copy }]): Edit => {
			const entry = isUsersEdit(path) ? snapshots.entry(files.current, path) : stored(copy);
			const code = role === "inline" && snapshots.text(files.reference, path);
			return [path, code && entry ? withInlineTestsOf(path, code, snapshots.content(entry).toString()) : entry];
		}),
	);
	const hasEdits = old.guarded.some(([path]) => isUsersEdit(path));
	store.save(migrateTests(hasEdits ? { ...old, baseline: undefined } : old));
	rmSync(folder, { recursive: true });
}
