import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { Lab, PACKAGES } from "../lab.ts";
import { type Figure, interleave, ratio, timed } from "./figure.ts";

const EXTENSIONS = ["loop-mode", "grow-loop", "error-resume"];
const PACKED = ["core", ...EXTENSIONS];
const ROUNDS = 61;

/** Lays the packed tarballs out as an install from a registry would. In the checkout, core is still TypeScript. */
function install(labs: [Lab, ...Lab[]]): void {
	const tarballOf = (name: string): string => join(labs[0].root, `${name}.tgz`);
	for (const name of PACKED) execFileSync("pnpm", ["pack", "--out", tarballOf(name)], { cwd: join(PACKAGES, name) });
	for (const lab of labs) {
		const folderOf = (name: string): string => join(lab.root, "node_modules", "@pi-tireless", name);
		for (const name of PACKED) {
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
		lab.write(settings, JSON.stringify({ ...JSON.parse(lab.read(settings)), packages: EXTENSIONS.map(folderOf) }));
	}
}

/** From launch until Pi, in RPC mode, finds its input closed and exits. */
export async function startUp(): Promise<Figure[]> {
	const open = (): Promise<Lab> => new Lab({ extensions: [], script: () => ({}) }).start();
	const [ours, empty] = [await open(), await open()];
	const launch = (lab: Lab) => (): Promise<number> => timed(() => lab.spawn("--mode", "rpc").exited);
	try {
		install([ours, empty]);
		const { stderr } = await ours.print("/loop help");
		if (!stderr.includes("--until-done")) throw new Error(`The packed extensions did not load.\n${stderr}`);
		// Any package costs Pi its loader, and the reading of its skills.
		for (const name of EXTENSIONS)
			empty.write(`../node_modules/@pi-tireless/${name}/dist/index.ts`, "export default () => {};");
		const [oursMs, emptyMs] = await interleave(ROUNDS, launch(ours), launch(empty));
		return [ratio("Start-up with all three, over three empty packages", oursMs, emptyMs, "ms", 1.06)];
	} finally {
		await Promise.all([ours.close(), empty.close()]);
	}
}
