import { existsSync, mkdirSync, rmSync, symlinkSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import { statsOf } from "./files.ts";
import { pathInside } from "./paths.ts";

const MANIFEST =
	/(?:^|\/)(?:package\.json|tsconfig[^/]*\.json|pyproject\.toml|requirements[^/]*\.txt|Cargo\.toml|go\.mod|go\.work|Gemfile|composer\.json)$/;
const PATH_UP = /(?:\.\.\/)+[\p{L}\p{N}_@][\p{L}\p{N}_@.-]*/gu;

/**
 * Links the folders next to a checkout that its manifests name, as in `file:../shared`, or that its links lead to,
 * next to its copy at `top`. Nothing is written outside `home`. Returns those that lie too far up to be linked.
 */
export function linkNeighbours(
	files: { paths: readonly string[]; links: readonly string[]; read(path: string): string },
	{ checkout, top }: { checkout: string; top: string },
	home: string,
): string[] {
	const named = [...files.paths.filter((path) => MANIFEST.test(path)), ...files.links].flatMap((file) =>
		(files.read(file).match(PATH_UP) ?? []).map((path) => resolve(checkout, file, "..", path)),
	);
	return [...new Set(named)].flatMap((neighbour) => {
		if (pathInside(checkout, neighbour) !== undefined || !existsSync(neighbour)) return [];
		const link = resolve(top, relative(checkout, neighbour));
		if (!pathInside(home, link) || pathInside(link, top) !== undefined) return relative(checkout, neighbour);
		if (statsOf(link)?.isDirectory()) return relative(checkout, neighbour);
		mkdirSync(dirname(link), { recursive: true });
		rmSync(link, { force: true });
		symlinkSync(neighbour, link);
		return [];
	});
}
