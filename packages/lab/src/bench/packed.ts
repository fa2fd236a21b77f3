import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { type Lab, PACKAGES } from "../lab.ts";

const tarballs = new Map<string, string>();

function tarballOf(name: string): string {
	const known = tarballs.get(name);
	if (known) return known;
	const folder = mkdtempSync(join(tmpdir(), "pi-packed-"));
	process.on("exit", () => rmSync(folder, { recursive: true }));
	const tarball = join(folder, `${name}.tgz`);
	execFileSync("pnpm", ["pack", "--out", tarball], { cwd: join(PACKAGES, name) });
	tarballs.set(name, tarball);
	return tarball;
}

/** Lays the packed tarballs out as an install from a registry would. In the checkout, Pi has to compile the sources. */
export function installPacked(lab: Lab, extensions: readonly string[]): void {
	const folderOf = (name: string): string => join(lab.root, "node_modules", "@pi-tireless", name);
	for (const name of ["core", ...extensions]) {
		mkdirSync(folderOf(name), { recursive: true });
		execFileSync("tar", ["-xzf", tarballOf(name), "--strip-components=1", "-C", folderOf(name)]);
		const { dependencies = {} } = JSON.parse(readFileSync(join(folderOf(name), "package.json"), "utf8"));
		for (const library of Object.keys(dependencies).filter((library) => !library.startsWith("@pi-tireless/"))) {
			const link = join(folderOf(name), "node_modules", library);
			mkdirSync(dirname(link), { recursive: true });
			symlinkSync(join(PACKAGES, name, "node_modules", library), link);
		}
	}
	const settings = "../.pi/agent/settings.json";
	lab.write(settings, JSON.stringify({ ...JSON.parse(lab.read(settings)), packages: extensions.map(folderOf) }));
}
