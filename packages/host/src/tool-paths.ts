import { homedir } from "node:os";
import { isAbsolute, resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** Every absolute path that some Pi's file tools may make of an argument. The first is the usual one. */
export function pathsMeantBy(argument: string, cwd: string): [string, ...string[]] {
	// Since 1.11, Pi keeps a leading `@` and unusual spaces. Before, it did not.
	const spaced = [argument.replace(/[\u00A0\u2000-\u200A\u202F\u205F\u3000]/g, " "), argument];
	const spellings = [...spaced.map((name) => name.replace(/^@/, "")), ...spaced];
	return [...new Set(spellings.flatMap((name) => pathsOf(name, cwd)))] as [string, ...string[]];
}

function pathsOf(argument: string, cwd: string): string[] {
	const path = argument.replace(/^~(?=\/|$)/, homedir);
	const usual = resolve(cwd, path.startsWith("file://") ? fileURLToPath(path) : path);
	// The oldest Pi knows no URLs, and leaves the `..` in an absolute path to the system, which follows links first.
	const oldest = isAbsolute(path) ? path : resolve(cwd, path);
	// When a file is missing, `read` tries the ways in which macOS spells names.
	const respelt = [usual, oldest].flatMap((name) => {
		const decomposed = name.normalize("NFD");
		const curly = [name, decomposed].map((form) => form.replaceAll("'", "\u2019"));
		return [name.replace(/ (AM|PM)\./gi, "\u202F$1."), decomposed, ...curly];
	});
	return [usual, oldest, ...respelt];
}
