import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { parseLog } from "@pi-tireless/core/internal";
import { bundlePiLoop } from "../bundle.ts";
import { Lab } from "../lab.ts";
import { PiLoop } from "../pi-loop.ts";
import type { PiProcess } from "../pi-process.ts";
import { bash } from "../replies.ts";
import type { Script } from "../scripted-model.ts";
import { until } from "../until.ts";
import { work } from "../workload.ts";
import { faultyScript, seededRandom } from "./faults.ts";

const ITERATIONS_PER_KILL = 3;
/** This share of the kills comes while the worktree is made or Pi starts, or while the run recovers from the last. */
const EARLY_SHARE = 0.25;
/** Failed turns in a row make the loop wait for up to five minutes. */
const PATIENCE_MS = 10 * 60_000;
const FILES = { count: "0\n", "check.sh": 'echo "SCORE: $(cat count)"; exit 1\n' };

/** Every turn that gets to its command is a gain, and no two leave the same count. */
const gain: Script = (request) =>
	request.isSummary || request.step > 0 ? work(request) : bash(`echo ${request.index + 1} > new && mv new count`);

/** Kills Pi, the supervisor or both at random moments of a run of pi-loop. Returns each claim, and whether it holds. */
export async function surviveKills(kills: number, seed: number): Promise<[claim: string, holds: boolean][]> {
	const [random, injected] = [seededRandom(seed + 1), new Map<string, number>()];
	const faulty = faultyScript(seededRandom(seed), injected, gain);
	let iteration = 0;
	const script: Script = (request) => {
		iteration = Math.max(iteration, request.iteration);
		return faulty(request);
	};
	const lab = await new Lab({ extensions: [], script, files: FILES, git: true, recordsRequests: false }).start();
	const piLoop = new PiLoop(lab, { main: await bundlePiLoop() });
	const line = [
		"run",
		"Work",
		"--name",
		"soak",
		"--check",
		"bash check.sh",
		"--stall-timeout",
		"3",
		"--tool-timeout",
		"1",
	];
	const killed = { Pi: 0, supervisor: 0, both: 0 };
	let supervisor = piLoop.spawn(line);
	let orphans = 0;
	const advance = (by: number): Promise<unknown> => {
		const wanted = iteration + by;
		return until(
			() => iteration >= wanted || hasGivenUp(supervisor),
			() => supervisor.stderr,
			PATIENCE_MS,
		);
	};
	try {
		for (let kill = 0; kill < kills; kill++) {
			const isEarly = kill === 0 || random() < EARLY_SHARE;
			if (!isEarly) await advance(1 + Math.floor(random() * ITERATIONS_PER_KILL));
			await setTimeout(random() * (isEarly ? 1500 : 200));

			const drawn = (["Pi", "Pi", "supervisor", "both"] as const)[Math.floor(random() * 4)] ?? "Pi";
			const victim = drawn !== "supervisor" && piLoop.killPi() ? drawn : "supervisor";
			killed[victim]++;
			if ((kill + 1) % 10 === 0) console.log(`${kill + 1} kills, ${iteration} iterations`);
			if (victim === "Pi") continue;
			await supervisor.kill();
			// With both gone, it falls to the next supervisor to end what they had started.
			if (victim === "supervisor" && !(await isSoonQuiet(piLoop))) orphans++;
			supervisor = piLoop.spawn(line);
		}
		await advance(2);
		await piLoop.run("finish", "soak");
		const { code } = await supervisor.exited;
		const counts = (tally: Iterable<[string, number]>): string => [...tally].map((pair) => pair.join(" ")).join(", ");
		console.log(`Killed: ${counts(Object.entries(killed))}. Faults injected: ${counts(injected) || "none"}.`);
		return [
			["the run ended in good order", code === 0],
			...(await audit(lab, piLoop)),
			["no process outlived a killed supervisor", orphans === 0],
			["no process is left", await isSoonQuiet(piLoop)],
		];
	} finally {
		await lab.close();
	}
}

function hasGivenUp({ child, stderr }: PiProcess): false {
	if (child.exitCode !== null) throw new Error(`pi-loop exited with ${child.exitCode}:\n${stderr}`);
	return false;
}

async function isSoonQuiet(piLoop: PiLoop): Promise<boolean> {
	for (let waited = 0; waited < 20_000 && piLoop.processes().length > 0; waited += 200) await setTimeout(200);
	return piLoop.processes().length === 0;
}

async function audit(lab: Lab, piLoop: PiLoop): Promise<[string, boolean][]> {
	const [run] = await piLoop.ls();
	const log = parseLog(readFileSync(join(run?.path ?? "", ".pi-loop-log.jsonl"), "utf8")).lines;
	const commits = lab.shell("git rev-list --reverse main..loop/soak").split("\n");
	const counts = commits.map((id) => Number(lab.shell(`git show ${id}:count`)));
	const stated = commits.map((id) => Number(/score (\d+)/.exec(lab.shell(`git log -1 --format=%b ${id}`))?.[1]));
	const gains = log.flatMap(({ gain, score }) => (gain ? Number(score) : []));
	const closed = log.flatMap(({ iteration, productive }) => (productive === undefined ? [] : Number(iteration)));
	const rises = (values: number[]): boolean => values.every((value, index) => value > (values[index - 1] ?? 0));
	return [
		[
			`${run?.iteration} iterations of one run, none counted twice`,
			rises(closed) && new Set(log.map(({ run }) => run)).size === 1,
		],
		[
			`each of ${gains.length} gains is on the branch`,
			gains.length > 0 && gains.every((score) => counts.includes(score)),
		],
		[`each of ${commits.length} commits is better than the one before`, rises(counts)],
		["each commit holds the result that it states", String(stated) === String(counts)],
		["the check is as it was", lab.shell("git log --format=%h main..loop/soak -- check.sh") === ""],
		["git fsck is clean", lab.shell("git fsck --strict --no-dangling 2>&1 || echo failed") === ""],
		["the checkout is untouched", lab.shell("git status --short --branch") === "## main"],
	];
}
