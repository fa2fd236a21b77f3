import { Lab, type LabOptions } from "../lab.ts";
import { prose } from "../prose.ts";
import { bash } from "../replies.ts";
import type { Reply, Request } from "../scripted-model.ts";
import { FLOOR } from "../workload.ts";
import { type Figure, ratio } from "./figure.ts";

interface Shape extends Pick<LabOptions, "contextWindow" | "settings"> {
	name: string;
	turns: number;
	calls: number;
}

const OUTPUT_BYTES = 6000;
const SHAPES: Shape[] = [
	{ name: "50 calls a turn on 64k", turns: 3, calls: 50, contextWindow: 65_536 },
	{
		name: "40 calls a turn on 32k",
		turns: 3,
		calls: 40,
		contextWindow: 32_768,
		settings: { compaction: { reserveTokens: 6000, keepRecentTokens: 6000 } },
	},
	{ name: "one call a turn on 32k", turns: 60, calls: 1, contextWindow: 32_768 },
	{ name: "one call a turn on 200k", turns: 60, calls: 1, contextWindow: 200_000 },
];

/** Counts what a server with one slot has to read: each request, less the prefix that it shares with the one before. */
export function createCacheMeter(): (request: Request) => number {
	let cached = "";
	return ({ body }) => {
		const text = JSON.stringify([body.tools, body.messages]);
		let shared = 0;
		while (shared < text.length && text[shared] === cached[shared]) shared++;
		cached = text;
		return text.length - shared;
	};
}

async function uncachedBytes({ turns, calls, ...options }: Shape, extension: string, command: string): Promise<number> {
	const meter = createCacheMeter();
	let bytes = 0;
	let [made, inTurn] = [0, 0];
	// A summary in mid-turn hides earlier steps, so the script keeps its own count.
	const script = (request: Request): Reply => {
		bytes += meter(request);
		if (request.isSummary) return { text: prose(request.index, 1500) };
		inTurn = (inTurn + 1) % (calls + 1);
		return inTurn === 0 ? { text: prose(request.index, 200) } : bash(`echo ${made} > work.txt; cat part${made++}`);
	};
	const parts = Array.from({ length: turns * calls }, (_, part) => [`part${part}`, prose(part, OUTPUT_BYTES)]);
	const files = Object.fromEntries(parts);
	const lab = await new Lab({ extensions: [extension], script, files, recordsRequests: false, ...options }).start();
	try {
		const { stderr } = await lab.print(command);
		if (made !== turns * calls) throw new Error(`${command} made ${made} of ${turns * calls} calls:\n${stderr}`);
		return bytes;
	} finally {
		await lab.close();
	}
}

export async function promptCache(): Promise<Figure[]> {
	const figures: Figure[] = [];
	for (const shape of SHAPES) {
		const ours = await uncachedBytes(shape, "loop-mode", `/loop start Work --max ${shape.turns}`);
		const floor = await uncachedBytes(shape, FLOOR, `/floor ${shape.turns}`);
		figures.push(ratio(`Uncached bytes with ${shape.name}, over the floor`, ours, floor, "bytes", 1.2));
	}
	return figures;
}
