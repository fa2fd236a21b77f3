import { Lab } from "../lab.ts";
import { WORK_FILES, work } from "../workload.ts";
import { type Figure, interleave, ratio, timed } from "./figure.ts";

const FULL_BYTES = 5 * 1024 * 1024;

/** `/loop stats` on both log files at their limit, beside only parsing their lines as JSON. */
export async function statsTime(): Promise<Figure[]> {
	const lab = await new Lab({ extensions: ["loop-mode"], script: work, files: WORK_FILES }).start();
	try {
		await lab.print("/loop start Work --max 2");
		const [line] = lab.log("continue");
		const count = Math.floor(FULL_BYTES / JSON.stringify({ ...line, iteration: 99_999, score: 999 }).length);
		const text = Array.from({ length: count }, (_, iteration) =>
			JSON.stringify({ ...line, iteration, score: iteration % 1000 }),
		).join("\n");
		const names = [".pi-loop-log.jsonl", ".pi-loop-log.jsonl.1"];
		for (const name of names) lab.write(name, text);
		const pi = lab.rpc();
		await pi.ask("/loop help");
		const parse = (): unknown =>
			names.map((name) =>
				lab
					.read(name)
					.split("\n")
					.map((row) => JSON.parse(row)),
			);
		const [ours, floor] = await interleave(
			5,
			() => timed(() => pi.ask("/loop stats", /Events/)),
			() => timed(parse),
		);
		return [ratio("stats on a full log, over parsing its JSON", ours, floor, "ms")];
	} finally {
		await lab.close();
	}
}
