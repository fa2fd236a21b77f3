import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Lab } from "../lab.ts";
import { exchangesOf, RECORDER } from "../server/recorder.ts";
import { FENCE } from "./fence.ts";
import { measure, type Spending } from "./measure.ts";
import type { LiveModel } from "./models.ts";
import { CHECK, checkFiles, checkOfPart, type Task } from "./tasks.ts";
import { transcript } from "./transcript.ts";
import type { Variant } from "./variants.ts";

export interface Trial extends Spending {
	/** How many of the task's parts are solved. Most tasks are one part. */
	solved: number;
	interventions: number;
	seconds: number;
	timedOut: boolean;
}

/** No shell: the model is unattended, and on the user's own machine. */
const TOOLS = "read,write";
/** Whatever the user has installed, loop-mode included, would take part in both variants. */
const NOTHING_INSTALLED = ["--no-extensions", "--no-skills", "--no-prompt-templates", "--no-context-files"];
const TRIAL_TIMEOUT_MS = 600_000;
const CHECK_TIMEOUT_MS = 10_000;

/** Runs one task in one way, and leaves its transcript in `folder`. */
export async function runTrial(model: LiveModel, task: Task, way: ReturnType<Variant>, folder: string): Promise<Trial> {
	const connection = await model.connect();
	const files = { ...task.files, ...checkFiles(task), ...way.files };
	const lab = new Lab({ ...connection.lab, extensions: [way.extension, FENCE, RECORDER], files });
	try {
		await lab.start();
		lab.shell("git init -q && git add -A");
		const skills = way.skills ? ["--skill", way.skills] : [];
		const args = [...connection.args, ...NOTHING_INSTALLED, ...skills, "--tools", TOOLS];
		const start = performance.now();
		const pi = lab.spawn(...args, "--session-dir", join(lab.root, "sessions"), "-p", way.command);
		const timer = setTimeout(() => pi.kill(), TRIAL_TIMEOUT_MS);
		const { code, stderr } = await pi.exited;
		clearTimeout(timer);
		const seconds = Math.round((performance.now() - start) / 1000);

		const exchanges = exchangesOf(lab);
		mkdirSync(folder, { recursive: true });
		writeFileSync(join(folder, "transcript.txt"), transcript(exchanges));
		writeFileSync(join(folder, "exchanges.json"), JSON.stringify(exchanges, null, "\t"));
		writeFileSync(join(folder, "log.jsonl"), lab.read(".pi-loop-log.jsonl"));
		writeFileSync(join(folder, "stderr.txt"), stderr);
		if (exchanges.every(({ answer }) => answer.stopReason === "error")) {
			throw new Error(`${model.name} never answered: ${exchanges[0]?.answer.errorMessage ?? stderr.trim()}`);
		}
		const interventions = lab.log("stuck").length;
		return { ...measure(exchanges), solved: countSolved(lab, task), interventions, seconds, timedOut: code === null };
	} finally {
		await lab.close();
		await connection.close?.();
	}
}

/** The verdict comes from a fresh copy of the check, whatever the model did to it. */
function countSolved(lab: Lab, task: Task): number {
	for (const [path, text] of Object.entries(checkFiles(task))) lab.write(path, text);
	const checks = task.parts?.map(checkOfPart) ?? [CHECK];
	return checks.filter(
		(check) => spawnSync(check, { shell: true, cwd: lab.cwd, timeout: CHECK_TIMEOUT_MS }).status === 0,
	).length;
}
