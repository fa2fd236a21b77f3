import { join } from "node:path";
import { Lab, PACKAGES } from "../lab.ts";
import { type Figure, interleave, ratio, timed } from "./figure.ts";

const EXTENSIONS = ["loop-mode", "grow-loop", "error-resume"];

/** From launch until Pi, in RPC mode, finds its input closed and exits, with the built packages and their skills. */
export async function startUp(): Promise<Figure[]> {
	const open = (packages: string[]): Promise<Lab> =>
		new Lab({ extensions: [], script: () => ({}), settings: { packages } }).start();
	const [ours, bare] = [await open(EXTENSIONS.map((name) => join(PACKAGES, name))), await open([])];
	const launch = (lab: Lab): Promise<number> => timed(() => lab.spawn("--mode", "rpc").exited);
	try {
		const { stderr } = await ours.print("/loop help");
		if (!stderr.includes("--until-done"))
			throw new Error(`The built extensions did not load. Run npm run build.\n${stderr}`);
		const [oursMs, bareMs] = await interleave(
			31,
			() => launch(ours),
			() => launch(bare),
		);
		return [ratio("Start-up with all three, over bare Pi", oursMs, bareMs, "ms", 1.15)];
	} finally {
		await Promise.all([ours.close(), bare.close()]);
	}
}
