import { isWithin, isWithinAny, landingOf, placeOf } from "./places.ts";

/** What commands and file tools may touch. All paths are real ones. */
export interface Policy {
	writable: string[];
	/** Read-only, even inside `writable`. */
	sealed: string[];
	hidden: string[];
	/** Exceptions inside `hidden`, as `writable` ones are too. */
	readable: string[];
}

/** A command has its own of these. A file tool would get Pi's, with its environment. */
const PER_PROCESS = ["/proc", "/dev"];

export function isHidden({ hidden, readable, writable }: Policy, path: string): boolean {
	const landing = landingOf(path);
	if (isWithinAny(landing, PER_PROCESS) || isWithin(path, "/proc")) return true;
	const exceptions = [...readable, ...writable].filter((folder) => isWithin(landing, folder));
	return hidden.some((folder) => isWithin(landing, folder) && !exceptions.some((open) => isWithin(open, folder)));
}

export function isWritable({ writable }: Policy, path: string): boolean {
	return isWithinAny(landingOf(path), writable);
}

/** Only git has any business in a `.git`, also in one that a file tool would create. */
export function isSealed({ sealed, writable }: Policy, path: string, ownPrefix: string): boolean {
	return [landingOf(path), placeOf(path)].some((place) => {
		const root = writable.find((folder) => isWithin(place, folder)) ?? place;
		const names = place.slice(root.length).toLowerCase().split("/");
		return isWithinAny(place, sealed) || names.some((name) => name === ".git" || name.startsWith(ownPrefix));
	});
}
