import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { Lab, PACKAGES } from "../lab.ts";
import { type Figure, interleave, ratio, timed } from "./figure.ts";

const EXTENSIONS = ["loop-mode", "grow-loop", "error-resume"];
const ROUNDS = 61;

/** Lays the packed tarballs out as an install from a registry would. In the checkout, core is still TypeScript. */
function install(lab: Lab): void {
	const folderOf = (name: string): string => join(lab.root, "node_modules", "@pi-tireless", name);
	for (const name of ["core", ...EXTENSIONS]) {
		const tarball = join(lab.root, `${name}.tgz`);
		execFileSync("pnpm", ["pack", "--out", tarball], { cwd: join(PACKAGES, name) });
		mkdirSync(folderOf(name), { recursive: true });
		execFileSync("tar", ["-xzf", tarball, "--strip-components=1", "-C", folderOf(name)]);
	}
	const settings = "../.pi/agent/settings.json";
	lab.write(settings, JSON.stringify({ ...JSON.parse(lab.read(settings)), packages: EXTENSIONS.map(folderOf) }));
}

/** From launch until Pi, in RPC mode, finds its input closed and exits. */
export async function startUp(): Promise<Figure[]> {
	const open = (): Promise<Lab> => new Lab({ extensions: [], script: () => ({}) }).start();
	const [ours, bare] = [await open(), await open()];
	const launch = (lab: Lab) => (): Promise<number> => timed(() => lab.spawn("--mode", "rpc").exited);
	try {
		install(ours);
		const { stderr } = await ours.print("/loop help");
		if (!stderr.includes("--until-done")) throw new Error(`The packed extensions did not load.\n${stderr}`);
		const [oursMs, bareMs] = await interleave(ROUNDS, launch(ours), launch(bare));
		for (const name of EXTENSIONS)
			ours.write(`../node_modules/@pi-tireless/${name}/dist/index.ts`, "export default () => {};");
		const [emptyMs, laterBareMs] = await interleave(ROUNDS, launch(ours), launch(bare));
		return [
			ratio("Start-up with all three, over bare Pi", oursMs, bareMs, "ms", 1.15),
			ratio("The same with their code emptied", emptyMs, laterBareMs, "ms"),
		];
	} finally {
		await Promise.all([ours.close(), bare.close()]);
	}
}
