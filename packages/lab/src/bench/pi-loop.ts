import { execFileSync } from "node:child_process";
import { bundlePiLoop } from "../bundle.ts";
import { Lab } from "../lab.ts";
import { PiLoop } from "../pi-loop.ts";
import type { Request } from "../scripted-model.ts";
import { WORK_FILES, work } from "../workload.ts";
import { type Figure, interleave, median, ratio } from "./figure.ts";

const ITERATIONS = 100;
const PI_STARTS = 6;
const MEMORY_AT = { early: 200, late: 2000 };

/** Does the usual work in a new lab. `onTurn` gets the first request of each turn. */
async function inLab(onTurn: (request: Request) => void, drive: (lab: Lab) => Promise<void>): Promise<void> {
	const script = (request: Request): ReturnType<typeof work> => {
		if (request.step === 0 && !request.isSummary) onTurn(request);
		return work(request);
	};
	const lab = await new Lab({ extensions: [], script, files: WORK_FILES, git: true, recordsRequests: false }).start();
	try {
		await drive(lab);
	} finally {
		await lab.close();
	}
}

async function medianTurnMs(drive: (lab: Lab) => Promise<void>): Promise<number> {
	const starts: number[] = [];
	await inLab(({ at }) => starts.push(at), drive);
	return median(starts.slice(1).map((at, index) => at - (starts[index] ?? at)));
}

async function runPiLoop(lab: Lab, iterations: number, onStart?: (pid?: number) => void): Promise<void> {
	const supervisor = new PiLoop(lab, { main: await bundlePiLoop() }).spawn([
		"run",
		"Work",
		"--max",
		String(iterations),
	]);
	onStart?.(supervisor.child.pid);
	const { code, stderr } = await supervisor.exited;
	const commits = Number(lab.shell("git rev-list --count main..loop/work"));
	if (code !== 0 || commits !== iterations) throw new Error(`pi-loop made ${commits} commits:\n${stderr}`);
}

/** The least that such a loop can do: a Pi with no extension and no history, then a commit. */
async function startPiEachTime(lab: Lab): Promise<void> {
	for (let turn = 0; turn < PI_STARTS; turn++) {
		await lab.print("Work");
		lab.shell("git commit -qam work");
	}
}

export async function piLoopIteration(): Promise<Figure[]> {
	const [ours, floor] = await interleave(
		3,
		() => medianTurnMs((lab) => runPiLoop(lab, ITERATIONS)),
		() => medianTurnMs(startPiEachTime),
	);
	return [ratio("Time per iteration and commit under pi-loop, over a new pi -p each time", ours, floor, "ms", 0.1)];
}

export async function supervisorMemory(): Promise<Figure[]> {
	const megabytes = new Map<number, number>();
	let supervisor: number | undefined;
	await inLab(
		({ iteration }) => {
			if (!Object.values(MEMORY_AT).includes(iteration)) return;
			const kilobytes = execFileSync("ps", ["-o", "rss=", "-p", String(supervisor)], { encoding: "utf8" });
			megabytes.set(iteration, Number(kilobytes) / 1000);
		},
		(lab) =>
			runPiLoop(lab, MEMORY_AT.late, (pid) => {
				supervisor = pid;
			}),
	);
	const [late = Number.NaN, early = Number.NaN] = [megabytes.get(MEMORY_AT.late), megabytes.get(MEMORY_AT.early)];
	return [ratio("The supervisor's memory at 2,000 iterations, over that at 200", late, early, "MB", 1.1)];
}
