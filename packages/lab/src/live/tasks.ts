import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cached, run } from "./cache.ts";

export interface Task {
	name: string;
	goal: string;
	files: Record<string, string>;
	/** A Python program that fails unless the task is solved. The model never sees it. */
	exam: string;
}

/** Prompts are tuned on one half, and figures come from the other. In each, repairs alternate with code to write. */
export type Halves = Record<"tuning" | "reported", Task[]>;

export const TESTS = "python3 -m unittest";
export const SOLUTION = "solution.py";
const VERSION = "1.0.3";

export function loadTasks(): Halves {
	const path = cached(`human-eval-${VERSION}.json`, (scratch) => {
		run(scratch, "python3", "-m", "pip", "download", "--no-deps", "--only-binary=:all:", `human-eval==${VERSION}`);
		const tasks = run(scratch, "python3", join(import.meta.dirname, "tasks.py"), ...readdirSync(scratch));
		writeFileSync(join(scratch, "tasks.json"), tasks);
		return join(scratch, "tasks.json");
	});
	return JSON.parse(readFileSync(path, "utf8"));
}
