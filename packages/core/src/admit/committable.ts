import { isCode, nameOf, stemOf } from "../tests/roles.ts";
import { type AdmitRules, type FileChange, holdsSecret, isWorkingFile } from "./admit.ts";
import { looksSecret } from "./private-files.ts";

/** In these languages a file belongs to its folder's package, and nothing has to name it. */
const UNNAMED_CODE = /\.(?:go|java|kt|cs|swift)$/;
const TEST = /(?:^|\/)(?:tests?|specs?|__tests__)\/|(?:^|\/)test_|[._](?:test|spec)\.\w+$/;
const IMPORT_LINE = /^.{0,200}\b(?:import|from|require|require_relative|include|mod|use|source)\b.{0,300}/gm;
const COMMENT = /\s(?:\/\/|#) .*/;
const PATH_IN_QUOTES = /["'`][\w./@-]{1,300}["'`]/g;

export const liesAmongTests = (path: string): boolean => TEST.test(path);

/**
 * Those of the changes to a branch that are committed. The user's untracked files stay off it, unless the commit
 * would not pass on a fresh clone without them: their tests, and what its code imports or names.
 */
export function committable(rules: AdmitRules, changes: readonly FileChange[], taskList?: string): FileChange[] {
	const isUsers = ({ path, before }: FileChange): boolean => !before && rules.isUntracked(path);
	const isPrivate = (path: string): boolean =>
		path === taskList ||
		isWorkingFile(path) ||
		looksSecret(path) ||
		rules.isHidden(path) ||
		rules.isInInnerRepository(path);
	const optional = new Set(changes.filter((change) => isUsers(change) && !isPrivate(change.path)));
	const committed = changes.filter((change) => !isUsers(change));
	const takeAlong = (isNeeded: (path: string) => boolean): void => {
		for (const change of optional)
			if (isNeeded(change.path) && optional.delete(change) && !holdsSecret(change, rules)) committed.push(change);
	};
	if (committed.length > 0) takeAlong((path) => isCode(path) && (TEST.test(path) || UNNAMED_CODE.test(path)));
	// The loop also reaches the files that it adds.
	for (const { path, after } of committed) {
		if (optional.size === 0 || !after || !isCode(path)) continue;
		const text = rules.read(after);
		const names = new Set(text.split(/[^\w.@-]+/));
		const imported = importedBy(text);
		takeAlong((other) =>
			isCode(other) ? imported.has(moduleNameOf(other)) : TEST.test(other) && names.has(nameOf(other)),
		);
	}
	return committed;
}

/** Those of these files and folders whose names the changes bring into the code, as a path or in an import. */
export function newlyNamed(
	paths: readonly string[],
	changes: readonly FileChange[],
	read: AdmitRules["read"],
): string[] {
	const namesIn = (file: FileChange["after"]): Set<string> => {
		const text = file ? read(file) : "";
		const inPaths = text.match(PATH_IN_QUOTES)?.flatMap((path) => path.slice(1, -1).split("/")) ?? [];
		return new Set([...inPaths, ...importedBy(text)]);
	};
	const added = new Set<string>();
	for (const { path, before, after } of changes) {
		if (paths.length === 0 || !isCode(path)) continue;
		const known = namesIn(before);
		for (const name of namesIn(after)) if (!known.has(name)) added.add(name);
	}
	return paths.filter((path) => added.has(nameOf(path)) || (isCode(path) && added.has(stemOf(path))));
}

function importedBy(text: string): Set<string> {
	return new Set(text.match(IMPORT_LINE)?.flatMap((line) => line.replace(COMMENT, "").split(/[^\w-]+/)));
}

function moduleNameOf(path: string): string {
	const stem = stemOf(path);
	return /^(?:index|__init__|mod)$/.test(stem) ? (path.split("/").at(-2) ?? stem) : stem;
}
