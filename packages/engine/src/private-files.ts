import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { type AdmitRules, keysIn, liesAmongTests, looksSecret, tracesOf } from "@pi-tireless/core/internal";
import { findFiles, MISSING, type RunFiles, statsOf, unless } from "@pi-tireless/workspace";

const ENV_FILES = [".env", ".env.local"];
const MAX_BYTES = 100_000;
/** So many of the user's other files are searched for keys, from the top of the project down. */
const MAX_SEARCHED = 200;

/** What must not reach the branch. `sources` are the texts outside the project that may hold keys. */
export async function findSecrets(
	files: RunFiles,
	sources: readonly string[],
): Promise<Pick<AdmitRules, "secrets" | "isPublic">> {
	const { snapshots, folder, usersFiles, encrypted } = files;
	const read = (path: string): string => smallText(resolve(folder.path, path));
	const secretFolders = usersFiles.filter((path) => looksSecret(`${path}/`));
	const inFolders = await findFiles(folder.path, secretFolders);
	const privateFiles = [
		...(files.own?.privateFiles ?? []),
		...usersFiles.filter(looksSecret),
		...inFolders,
		...encrypted,
	];
	const others = usersFiles
		.filter((path) => !liesAmongTests(path))
		.sort((a, b) => a.split("/").length - b.split("/").length)
		.slice(0, MAX_SEARCHED);
	const secrets = new Set([
		...privateFiles.flatMap((path) => tracesOf(read(path))),
		...others.flatMap((path) => keysIn(read(path), path)),
		...sources.flatMap((text) => keysIn(text)),
	]);

	// The search reads the whole project, so it waits until a secret turns up in a change.
	const searched = new Map<string, boolean>();
	const search = (secret: string): boolean =>
		[...snapshots.files(files.saved.state.measured)].some(
			([path, file]) => !files.isUntracked(path) && !encrypted.has(path) && snapshots.content(file).includes(secret),
		);
	return {
		secrets: [...secrets],
		isPublic(secret) {
			if (!searched.has(secret)) searched.set(secret, search(secret));
			return searched.get(secret) === true;
		},
	};
}

/** Changes when the user may have brought in a new secret. */
export function stampOfSecrets(files: RunFiles): string {
	const written = ENV_FILES.flatMap((name) => statsOf(resolve(files.folder.path, name))?.ctimeMs ?? []);
	return [
		files.saved.state.untracked,
		...written.filter((time) => !files.tracker.authors.wasToolRunningAt(time)),
	].join();
}

/** Empty unless it is a small file that can be read. */
function smallText(file: string): string {
	const text = unless([...MISSING, "EACCES", "ELOOP"], () => {
		const stats = statSync(file);
		return stats.isFile() && stats.size < MAX_BYTES && readFileSync(file, "utf8");
	});
	return text || "";
}
