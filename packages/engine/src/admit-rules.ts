import { readFileSync, realpathSync, statSync } from "node:fs";
import { relative, resolve, sep } from "node:path";
import { type AdmitRules, looksSecret, type Settings, tracesOf } from "@pi-tireless/core/internal";
import { findFiles, MISSING, pathMatcher, type RunFiles, unless, type Workspace } from "@pi-tireless/workspace";
import { scriptsOf } from "./check-command.ts";
import { taskFilesToProtect } from "./tasks/task-file.ts";

/** The files that a run's settings protect. */
export interface Protection {
	has(path: string): boolean;
	/** Those that are there now, without the task list and its scripts. A result holds only as long as they stay the same. */
	ofCheck: string[];
	/** All that are there now. */
	paths: string[];
	/** The `--protect` globs that match no file. */
	unmatched: string[];
	/** Whether a script that the check runs is among them. */
	hasScript: boolean;
	taskList?: string;
}

const MAX_SECRET_BYTES = 100_000;
const ENV_TEMPLATES = [".env.example", ".env.sample", ".env.template"];

export async function findProtection(workspace: Workspace, settings: Settings): Promise<Protection> {
	const { cwd } = workspace;
	const matches = await Promise.all(settings.protect.map((glob) => findFiles(cwd, [glob])));
	const scripts = [settings.check, settings.finalCheck].flatMap((command) => scriptsOf(command ?? ""));
	const ofTasks = await taskFilesToProtect(workspace, settings.tasks);
	const named = new Set([...scripts, ...ofTasks].flatMap((name) => namesOf(cwd, name)));
	const isFile = (path: string): boolean => unless(MISSING, () => statSync(resolve(cwd, path)).isFile()) === true;
	const scriptFiles = scripts.flatMap((name) => namesOf(cwd, name)).filter(isFile);
	const ofCheck = [...new Set([...scriptFiles, ...matches.flat()])].sort();
	const isMatched = await pathMatcher(cwd, settings.protect);
	return {
		has: (path) => named.has(path) || isMatched(path),
		ofCheck,
		paths: [...new Set([...ofCheck, ...[...named].filter(isFile)])].sort(),
		unmatched: settings.protect.filter((glob, index) => !glob.startsWith("!") && matches[index]?.length === 0),
		hasScript: scriptFiles.length > 0,
		taskList: settings.tasks && namesOf(cwd, settings.tasks).at(-1),
	};
}

/** A file's path, and that of the file behind it if it is a link. */
function namesOf(cwd: string, name: string): string[] {
	const real = unless([...MISSING, "ENAMETOOLONG"], () =>
		relative(realpathSync(cwd), realpathSync(resolve(cwd, name))),
	);
	return [relative(cwd, resolve(cwd, name)), real ?? []].flat().map((path) => path.split(sep).join("/"));
}

export async function admitRules(
	files: RunFiles,
	protection: Pick<Protection, "has">,
	settings: Partial<Settings>,
): Promise<AdmitRules> {
	const { snapshots, folder } = files;
	const isHidden = await pathMatcher(folder.path, settings.hide ?? []);
	const read = (path: string): string => {
		const file = resolve(folder.path, path);
		const stats = statSync(file, { throwIfNoEntry: false });
		return (
			(stats?.isFile() && stats.size < MAX_SECRET_BYTES && unless(["EACCES"], () => readFileSync(file, "utf8"))) || ""
		);
	};
	const privateFiles = new Set([...(files.own?.privateFiles ?? []), ...files.usersFiles.filter(looksSecret)]);
	const templates = ENV_TEMPLATES.map((path) => snapshots.text(files.reference, path)).join("\n");
	return {
		hasBranch: settings.branch !== undefined,
		prefix: snapshots.prefix,
		secrets: [...privateFiles].flatMap((path) => tracesOf(read(path))).filter((trace) => !templates.includes(trace)),
		isProtected: (path) => protection.has(path),
		isHidden,
		isUntracked: (path) => files.isUntracked(path),
		isInInnerRepository: (path) => files.isInInnerRepository(path),
		read: (file) => snapshots.content(file).toString(),
	};
}
