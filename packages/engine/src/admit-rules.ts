import { realpathSync, statSync } from "node:fs";
import { relative, resolve, sep } from "node:path";
import type { AdmitRules, Settings } from "@pi-tireless/core/internal";
import { findFiles, MISSING, pathMatcher, type RunFiles, unless, type Workspace } from "@pi-tireless/workspace";
import { scriptsOf } from "./check-command.ts";
import { findSecrets } from "./private-files.ts";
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

export async function findProtection(workspace: Workspace, settings: Settings): Promise<Protection> {
	const { cwd } = workspace;
	const matches = await Promise.all(settings.protect.map((glob) => findFiles(cwd, [glob])));
	const scripts = [settings.check, settings.finalCheck].flatMap((command) => scriptsOf(command ?? ""));
	const ofTasks = taskFilesToProtect(workspace, settings.tasks);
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
	workspace: Workspace,
	files: RunFiles,
	protection: Pick<Protection, "has">,
	settings: Partial<Settings>,
): Promise<AdmitRules> {
	const { snapshots, folder } = files;
	const isHidden = await pathMatcher(folder.path, settings.hide ?? []);
	return {
		hasBranch: settings.branch !== undefined,
		prefix: snapshots.prefix,
		...(await findSecrets(files, workspace.shell.secretSources())),
		isProtected: (path) => protection.has(path),
		isHidden,
		isUntracked: (path) => files.isUntracked(path),
		isInInnerRepository: (path) => files.isInInnerRepository(path),
		read: (file) => snapshots.content(file).toString(),
	};
}
