import { isCode, nameOf } from "../tests/roles.ts";
import { isNewEnvFile, looksSecret } from "./private-files.ts";

/** A file in a snapshot. `mode` is as `stat` gives it. */
export interface StoredFile {
	id: string;
	mode: number;
}

/** How a file differs from the reference. */
export interface FileChange {
	path: string;
	before?: StoredFile;
	after?: StoredFile;
}

export interface AdmitRules {
	hasBranch: boolean;
	/** The path from the top of the project to the working folder: empty, or ending in a slash. */
	prefix: string;
	/** The values in the user's private files. */
	secrets: readonly string[];
	/** Whether a tracked file shows this value already, as an example of a key does. */
	isPublic(secret: string): boolean;
	isProtected(path: string): boolean;
	isHidden(path: string): boolean;
	/** Whether it is a file of the user's that git does not track. */
	isUntracked(path: string): boolean;
	isInInnerRepository(path: string): boolean;
	/** The text of a file, or the path that a link points to. */
	read(file: StoredFile): string;
}

export const WORKING_FILES = ["PROGRESS.md", "IMPROVEMENTS.md", "ASSUMPTIONS.md"] as const;

const LINK_MODE = 0o120000;
const DOCUMENT = /\.(?:md|mdx|rst|adoc|html|css)$/i;

/** Models get the case wrong, but a `docs/progress.md` may well be a page of the project. */
export function isWorkingFile(path: string): boolean {
	return WORKING_FILES.some((name) => name === nameOf(path) || name.toLowerCase() === path.toLowerCase());
}

interface Row {
	/** A refused change is put back. One that is kept off stays in the folder, but is neither measured nor committed. */
	verdict: "refused" | "kept_off";
	applies(change: FileChange & { isTracked: boolean }, rules: AdmitRules): boolean;
}

/** The first row that applies decides. A change that none applies to stays. */
const ROWS = {
	protected: {
		verdict: "refused",
		applies: ({ path, before }, rules) => before !== undefined && rules.isProtected(path),
	},
	working_file: { verdict: "kept_off", applies: ({ path, isTracked }) => !isTracked && isWorkingFile(path) },
	leaks_secret: {
		verdict: "refused",
		applies: (change, rules) => rules.hasBranch && change.isTracked && holdsSecret(change, rules, change.before),
	},
	secret: {
		verdict: "kept_off",
		applies: (change, rules) =>
			!change.isTracked && ((change.before ? looksSecret : isNewEnvFile)(change.path) || holdsSecret(change, rules)),
	},
	hidden: { verdict: "kept_off", applies: ({ path, isTracked }, rules) => !isTracked && rules.isHidden(path) },
	outside_link: { verdict: "kept_off", applies: (change, rules) => rules.hasBranch && leadsOutside(change, rules) },
	inner_repository: {
		verdict: "kept_off",
		applies: ({ path }, rules) => rules.hasBranch && rules.isInInnerRepository(path),
	},
	// Nobody can tell what is private in the user's own data and settings.
	untracked: {
		verdict: "kept_off",
		applies: ({ path, before, isTracked }, { hasBranch }) =>
			hasBranch && before !== undefined && !isTracked && !isCode(path) && !DOCUMENT.test(path),
	},
} satisfies Record<string, Row>;

export type AdmitReason = keyof typeof ROWS;
export type Excluded = FileChange & { reason: AdmitReason };

export interface Admitted {
	staying: FileChange[];
	refused: Excluded[];
	keptOff: Excluded[];
}

/** Says which of the model's changes stay. */
export function admit(rules: AdmitRules, changes: readonly FileChange[]): Admitted {
	const admitted: Admitted = { staying: [], refused: [], keptOff: [] };
	for (const change of changes) {
		const isTracked = change.before !== undefined && !rules.isUntracked(change.path);
		const reason = (Object.keys(ROWS) as AdmitReason[]).find((name) =>
			(ROWS[name] as Row).applies({ ...change, isTracked }, rules),
		);
		if (reason) admitted[ROWS[reason].verdict === "refused" ? "refused" : "keptOff"].push({ ...change, reason });
		else admitted.staying.push(change);
	}
	return admitted;
}

/** Whether a change leaves a secret in its file, besides those that the version `known` has. */
export function holdsSecret(
	{ after }: FileChange,
	{ secrets, isPublic, read }: AdmitRules,
	known?: StoredFile,
): boolean {
	if (!after || secrets.length === 0) return false;
	const text = read(after);
	return secrets.some(
		(secret) => text.includes(secret) && !(known && read(known).includes(secret)) && !isPublic(secret),
	);
}

function leadsOutside({ path, after }: FileChange, { prefix, read }: AdmitRules): boolean {
	if (after?.mode !== LINK_MODE) return false;
	const target = read(after);
	let depth = 0;
	for (const name of `${prefix}${path}/../${target}`.split("/")) {
		if (name !== "" && name !== ".") depth += name === ".." ? -1 : 1;
		if (depth < 0) return true;
	}
	return /^(?:\/|[a-z]:)/i.test(target);
}
