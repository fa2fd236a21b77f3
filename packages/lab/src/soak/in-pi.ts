import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { Lab, type LabOptions } from "../lab.ts";
import type { PiProcess } from "../pi-process.ts";
import type { Script } from "../scripted-model.ts";
import { FLOOR, WORK_FILES, work } from "../workload.ts";
import { faultyScript, seededRandom } from "./faults.ts";

const ITERATIONS = Number(process.env.SOAK_ITERATIONS ?? 2000);
const KILLS = Number(process.env.SOAK_KILLS ?? 20);
const SEED = Number(process.env.SOAK_SEED ?? 1);
const MILESTONES = [ITERATIONS / 10, ITERATIONS];
const FILES = { ...WORK_FILES, "check.sh": 'echo "SCORE: $(( $(cat work.txt) + 0 ))" | cut -c1-9; exit 1\n' };

/** Runs `drive` in a lab that notes Pi's memory and the session's size at each milestone. */
async function observe(
	name: string,
	options: Pick<LabOptions, "extensions" | "script">,
	drive: (run: Run) => Promise<void>,
): Promise<void> {
	const sizes = new Map<number, string>();
	const script: Script = (request) => {
		const { iteration } = request;
		run.iteration = iteration || run.iteration;
		if (MILESTONES.includes(iteration) && !sizes.has(iteration)) {
			const kilobytes = Number(
				execFileSync("ps", ["-o", "rss=", "-p", String(run.pi?.child.pid)], { encoding: "utf8" }),
			);
			const sessionBytes = statSync(lab.sessionFile()).size;
			sizes.set(iteration, `memory ${Math.round(kilobytes / 1000)} MB, session ${(sessionBytes / 1e6).toFixed(2)} MB`);
		}
		return options.script(request);
	};
	const lab = await new Lab({ ...options, script, files: FILES, git: true, recordsRequests: false }).start();
	const run: Run = { lab, iteration: 0 };
	try {
		await drive(run);
		for (const [iteration, size] of sizes) console.log(`${name}, at ${iteration}: ${size}`);
	} finally {
		await lab.close();
	}
}

interface Run {
	lab: Lab;
	pi?: PiProcess;
	/** The one that the model was last asked about. */
	iteration: number;
}

async function surviveKills(run: Run): Promise<void> {
	const { lab } = run;
	const random = seededRandom(SEED + 1);
	const moments = Array.from({ length: KILLS }, () => 2 + Math.floor(random() * (ITERATIONS - 20))).sort(
		(a, b) => a - b,
	);
	let pi = lab.rpc();
	run.pi = pi;
	await pi.type(`/loop start Work --check "bash check.sh" --max ${ITERATIONS} --stall-timeout 5 --tool-timeout 2`);
	const reach = async (iteration: number): Promise<void> => {
		// Each step has its own time limit, so a loop that stands still fails the soak.
		while (run.iteration < iteration) {
			const seen = run.iteration;
			await pi.until(() => run.iteration > seen);
		}
	};
	for (const moment of moments) {
		await reach(moment);
		await setTimeout(random() * 200);
		await pi.kill();
		run.iteration = 0;
		pi = lab.rpc("-c");
		run.pi = pi;
	}
	await reach(ITERATIONS);
	await pi.notice(/--max is reached/);

	const counted = lab.log().flatMap(({ iteration, productive }) => (productive === undefined ? [] : iteration));
	const resumes = lab.log("resume").length;
	const isEachOnce = counted.length === ITERATIONS && counted.every((iteration, index) => iteration === index + 1);
	console.log(
		`${counted.length} iterations in the log, ${isEachOnce ? "each once and in order" : "SOME LOST OR COUNTED TWICE"}`,
	);
	console.log(`${resumes} resumes after ${KILLS} kills`);
	if (!isEachOnce || resumes !== KILLS) process.exitCode = 1;
}

function runThrough(command: string): (run: Run) => Promise<void> {
	return async (run) => {
		run.pi = run.lab.spawn("-p", command);
		const { code, stderr } = await run.pi.exited;
		if (code !== 0) throw new Error(`${command} exited with ${code}:\n${stderr}`);
	};
}

const injected = new Map<string, number>();
await observe(
	"With faults and kills",
	{ extensions: ["loop-mode"], script: faultyScript(seededRandom(SEED), injected) },
	surviveKills,
);
console.log(`Faults injected: ${[...injected].map(([name, count]) => `${name} ${count}`).join(", ")}`);
// A restart resets Pi's memory, so growth shows only in a run without one.
await observe(
	"Undisturbed",
	{ extensions: ["loop-mode"], script: work },
	runThrough(`/loop start Work --max ${ITERATIONS}`),
);
await observe("Bare loop", { extensions: [FLOOR], script: work }, runThrough(`/floor ${ITERATIONS}`));
