import { existsSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { digestOf } from "../digest.ts";
import type { Repository, TreeEntry } from "../git.ts";
import { readJson } from "../json-file.ts";
import { type Entry, LINK_MODE } from "../snapshots/objects.ts";
import { type Edit, NO_FILES, type Snapshot, type Snapshots } from "../snapshots/snapshots.ts";
import { RUN_TRAILER } from "./base.ts";
import { History } from "./history.ts";
import { originOf } from "./origin.ts";
import type { RunFiles } from "./run-files.ts";

// Until snapshots had a repository of their own, checkpoints were commits under refs in the user's repository,
// and protected files were copied to a pins file.

/** The second line of a checkpoint's message, in version 2. Version 1 has none, and its files went through git's filters. */
interface Manifest {
	branch?: string;
	files: { usual: number; others: [path: string, mode: number][] };
	pointers: string[];
}

type Pin = [path: string, copy: { data: string; mode: number } | { link: string }];

const REFS = "refs/pi-loop";
const PRUNED_REF = "refs/pi-loop-pruned";
const BASE_REFS = "refs/pi-loop-base";
const FORMAT = "%x01%H%x00%ct%x00%s%x00%b";

/** Moves the old checkpoints that `belongs` picks out of a repository, and into the folders of their runs. */
export async function importCheckpoints(
	repository: Repository,
	openSnapshots: () => Snapshots,
	belongs: (run: string, place: { worktree: string; folder: string }) => boolean,
	folderOf: (run: string) => string,
): Promise<void> {
	const refs = (await repository.text(["for-each-ref", "--format=%(objectname) %(refname)", REFS, PRUNED_REF]))
		.split("\n")
		.filter(Boolean)
		.map((line) => line.split(" ") as [commit: string, ref: string]);
	if (refs.length === 0) return;
	const input = refs.map(([commit]) => `${commit}\n`).join("");
	const log = await repository.text(["rev-list", "--reverse", "--stdin", `--format=${FORMAT}`], { input });
	const snapshots = openSnapshots();
	const read = blobReader(repository, snapshots);
	const imported = new Set<string>();
	for (const [commit = "", time, title = "", body = ""] of log
		.split("\x01")
		.slice(1)
		.map((row) => row.split("\0"))) {
		const [place = "", manifestLine = ""] = body.split("\n");
		const named = refs.filter(([id, ref]) => id === commit && ref !== PRUNED_REF).map(([, ref]) => ref);
		// A pruned checkpoint has its name in front of its subject.
		const [, pruned, subject = title] = (named.length === 0 && /^(\S+\/\S+): (.*)/.exec(title)) || [];
		for (const name of pruned ? [pruned] : named.map((ref) => ref.slice(REFS.length + 1))) {
			const [run = "", label = ""] = name.split("/");
			if (!place.startsWith("{") || !belongs(run, JSON.parse(place))) continue;
			const manifest = manifestLine.startsWith("{") ? (JSON.parse(manifestLine) as Manifest) : undefined;
			const snapshot = await snapshotOf(await repository.files(commit), manifest, snapshots, read);
			const history = new History(folderOf(run));
			const isTaken = pruned && refs.some(([, ref]) => ref === `${REFS}/${name}`);
			const facts = { run, subject, snapshot, savedAt: Number(time) * 1000, branch: manifest?.branch };
			history.addCheckpoint({ ...facts, label: isTaken ? `${label}-pruned-${commit.slice(0, 7)}` : label });
			if (!pruned) imported.add(`${REFS}/${name}`);
		}
	}
	// All folders of a repository share the ref of the pruned ones.
	if (imported.size === refs.filter(([, ref]) => ref !== PRUNED_REF).length) imported.add(PRUNED_REF);
	await repository.run(["update-ref", "--stdin"], { input: [...imported].map((ref) => `delete ${ref}\n`).join("") });
}

type BlobReader = (path: string, file: TreeEntry, isFiltered: boolean) => Promise<string>;

function blobReader(repository: Repository, snapshots: Snapshots): BlobReader {
	const ids = new Map<string, string>();
	return async (path, file, isFiltered) => {
		if (!isFiltered && snapshots.has(file)) return file.id;
		const key = `${isFiltered} ${file.id} ${path}`;
		if (!ids.has(key)) {
			const content = await repository.readBlob(snapshots.toGit(path), file, isFiltered);
			ids.set(key, snapshots.store(content).id);
		}
		return ids.get(key) as string;
	};
}

async function snapshotOf(
	files: ReadonlyMap<string, TreeEntry>,
	manifest: Manifest | undefined,
	snapshots: Snapshots,
	read: BlobReader,
): Promise<Snapshot> {
	const [modes, pointers] = [new Map(manifest?.files.others), new Set(manifest?.pointers)];
	const edits: Edit[] = [];
	for (const [name, file] of files) {
		const [path, gitMode] = [snapshots.fromGit(name), Number.parseInt(file.mode, 8)];
		if (path === undefined || gitMode > LINK_MODE) continue;
		const permissions = gitMode === LINK_MODE ? undefined : (modes.get(path) ?? manifest?.files.usual);
		const isFiltered = manifest ? pointers.has(path) : !snapshots.has(file);
		edits.push([
			path,
			{ id: await read(path, file, isFiltered), mode: permissions ? 0o100000 | (permissions & 0o777) : gitMode },
		]);
	}
	return snapshots.with(NO_FILES, edits);
}

export interface OldRun {
	/** The labels of the checkpoints at which its current task began and at which it halted. */
	taskStart: string;
	halt: string;
	branch: string | undefined;
	isProtected(path: string): boolean;
}

/** Gives a run that an earlier release has stored its reference, its outputs and its branch. Call it after `openFiles`. */
export async function importRun(
	{ repository, project }: { repository?: Repository; project?: Repository },
	files: RunFiles,
	old: OldRun,
): Promise<void> {
	const { snapshots, saved, history } = files;
	const now = files.current;
	// The old checkpoints hold only the working folder, without its inner repositories.
	const isInScope = (path: string): boolean => !path.startsWith("../") && !files.isInInnerRepository(path);
	for (const checkpoint of [...history.checkpoints.values()]) {
		const changes = snapshots.changes(checkpoint.snapshot, now).filter(({ path }) => isInScope(path));
		history.addCheckpoint({ ...checkpoint, snapshot: snapshots.revert(now, changes) });
	}
	const whole = (label: string): Snapshot | undefined => history.checkpoints.get(label)?.snapshot;
	const start = whole("0") ?? now;
	const reference = whole(old.taskStart) ?? start;
	const wasThere = snapshots
		.changes(NO_FILES, saved.state.untracked)
		.filter(({ path }) => snapshots.entry(start, path));
	saved.update({ isImported: undefined, reference, untracked: snapshots.apply(NO_FILES, wasThere) });
	await files.tracker.addUserEdits(snapshots.changes(whole(old.halt) ?? now, now));
	// The model's edits to these had been put back, so any that are left are the user's.
	const edited = snapshots.changes(files.reference, now).filter(({ path, before }) => before && old.isProtected(path));
	files.amendReference(edited.map(({ path, after }) => [path, after]));
	if (!repository || !project) return;

	const stateFolder = join(repository.gitFolder, `pi-loop-${digestOf(repository.prefix)}`);
	const outputs = readJson<{ run: string; shapes: string[] }>(join(stateFolder, "check-outputs.json"));
	for (const shape of (outputs?.run === files.id && outputs.shapes) || []) files.tracker.leftOut.noteOutput(shape);
	const isOutput = ({ path, before }: { path: string; before?: Entry }): boolean =>
		!before && files.tracker.leftOut.isOutput(path);
	files.folder.forget(
		snapshots
			.changes(files.reference, now)
			.filter(isOutput)
			.map(({ path }) => path),
	);
	await files.tracker.look({ force: true });
	rmSync(stateFolder, { recursive: true, force: true });

	const baseRef = `${BASE_REFS}/${files.id}/${old.branch}`;
	const base = old.branch && (await project.text(["rev-parse", "-q", "--verify", baseRef], { accept: [1] }));
	if (!old.branch || !base) return;
	const search = [
		"rev-list",
		"-1",
		"--fixed-strings",
		`--grep=${RUN_TRAILER}: ${files.id}`,
		`${base}..refs/heads/${old.branch}`,
	];
	const lastOwn = await project.text(search, { accept: [128] });
	await files.branch(old.branch)?.adopt(base, (await originOf(files)).tracked, lastOwn || base);
	await project.run(["update-ref", "-d", baseRef]);
}

/** The protected files of a run that was cut off, as they should be. A damaged pins file is named and set aside. */
export function takePins(file: string, snapshots: Snapshots, onWarning: (message: string) => void): Edit[] {
	if (!existsSync(file)) return [];
	const pins = readJson<{ pins: Pin[] }>(file)?.pins;
	const isPin = (pin: Pin): boolean =>
		typeof pin?.[0] === "string" && ("data" in (pin[1] ?? {}) || "link" in (pin[1] ?? {}));
	const isWhole = Array.isArray(pins) && pins.every(isPin);
	const edits = (isWhole ? pins : []).map(([path, copy]): Edit => {
		const isLink = "link" in copy;
		return [
			path,
			snapshots.store(isLink ? copy.link : Buffer.from(copy.data, "base64"), isLink ? LINK_MODE : 0o100000 | copy.mode),
		];
	});
	renameSync(file, `${file}.${isWhole ? "imported" : "damaged"}`);
	if (!isWhole)
		onWarning(
			`${file} is damaged, and was set aside. It held the copies of the protected files, so check that the model has not changed them.`,
		);
	return edits;
}
