/** Returns undefined if `work` fails with one of these system error codes. Any other error is thrown. */
export function unless<T>(codes: readonly string[], work: () => T): T | undefined {
	try {
		return work();
	} catch (error) {
		if (codes.includes((error as NodeJS.ErrnoException).code ?? "")) return undefined;
		throw error;
	}
}

export const DISK_FULL = ["ENOSPC", "EDQUOT"];

/** Nothing is at the path, perhaps because a folder on the way is a file. */
export const MISSING = ["ENOENT", "ENOTDIR"];

/** A folder could not get its dependencies, or be built. */
export class SetUpError extends Error {}
