import { isCode, nameOf, stemOf } from "../tests/roles.ts";
import { type AdmitRules, type FileChange, isWorkingFile } from "./admit.ts";
import { looksSecret } from "./private-files.ts";

/** In these languages a file belongs to its folder's package, and nothing has to name it. */
const UNNAMED_CODE = /\.(?:go|java|kt|cs|swift)$/;
const TEST = /(?:^|\/)(?:tests?|specs?|__tests__)\/|(?:^|\/)test_|[._](?:test|spec)\.\w+$/;
const IMPORT_LINE = /^.{0,200}\b(?:import|from|require|require_relative|include|mod|use|source)\b.{0,300}/gm;
const COMMENT = /\s(?:\/\/|#) .*/;

type Rules = Pick<AdmitRules, "isUntracked" | "isHidden" | "isInInnerRepository" | "read">;

/**
 * Those of the changes to a branch that are committed. The user's untracked files stay off it, unless the commit
 * would not pass on a fresh clone without them: their tests, and what its code imports or names.
 */
export function committable(rules: Rules, changes: readonly FileChange[], taskList?: string): FileChange[] {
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
		for (const change of optional) if (isNeeded(change.path) && optional.delete(change)) committed.push(change);
	};
	if (committed.length > 0) takeAlong((path) => isCode(path) && (TEST.test(path) || UNNAMED_CODE.test(path)));
	// The loop also reaches the files that it adds.
	for (const { path, after } of committed) {
		if (optional.size === 0 || !after || !isCode(path)) continue;
		const text = rules.read(after);
		const names = new Set(text.split(/[^\w.@-]+/));
		const imported = new Set(text.match(IMPORT_LINE)?.flatMap((line) => line.replace(COMMENT, "").split(/[^\w-]+/)));
		takeAlong((other) =>
			isCode(other) ? imported.has(moduleNameOf(other)) : TEST.test(other) && names.has(nameOf(other)),
		);
	}
	return committed;
}

function moduleNameOf(path: string): string {
	const stem = stemOf(path);
	return /^(?:index|__init__|mod)$/.test(stem) ? (path.split("/").at(-2) ?? stem) : stem;
}
