import { isAbsolute, join, relative, resolve, sep } from "node:path";
import type { Checkout } from "@pi-tireless/workspace";
import type { Given } from "./arguments.ts";

/** These name files that the loop reads, and that the worktree needs whether or not they are committed. */
export const INPUT_FLAGS = ["--file", "--tasks"];
const PATH_FLAGS = [...INPUT_FLAGS, "--protect", "--unprotect", "--hide", "--allow-write", "--copy"];

/** The way from a folder to a path, with forward slashes. Undefined if the path is outside it. */
export function pathInside(folder: string, path: string): string | undefined {
	const way = relative(folder, path);
	return way.split(sep)[0] === ".." || isAbsolute(way) ? undefined : way.split(sep).join("/");
}

/** Makes paths mean the same to a loop that works in the folder `prefix` of a worktree as where they were typed. */
export function relocated(flags: readonly Given[], checkout: Checkout, prefix: string): Given[] {
	return flags.map((flag) => {
		if (!PATH_FLAGS.includes(flag.name) || /^(?:off$|[~!])/i.test(flag.text)) return flag;
		const path = resolve(checkout.top, checkout.prefix, flag.text);
		if (pathInside(checkout.top, path) === undefined) return { ...flag, text: path };
		return { ...flag, text: relative(join(checkout.top, prefix), path).split(sep).join("/") || "." };
	});
}
