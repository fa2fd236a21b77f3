import { Lab } from "../lab.ts";
import { type Figure, interleave, ratio, timed } from "./figure.ts";
import { installPacked } from "./packed.ts";

const EXTENSIONS = ["loop-mode", "grow-loop", "error-resume"];
const ROUNDS = 61;

/** From launch until Pi, in RPC mode, finds its input closed and exits. */
export async function startUp(): Promise<Figure[]> {
	const open = (): Promise<Lab> => new Lab({ extensions: [], script: () => ({}) }).start();
	const [ours, empty] = [await open(), await open()];
	const launch = (lab: Lab) => (): Promise<number> => timed(() => lab.spawn("--mode", "rpc").exited);
	try {
		for (const lab of [ours, empty]) installPacked(lab, EXTENSIONS);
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
