import { join } from "node:path";
import { PACKAGES } from "../lab.ts";
import { cached, run } from "./cache.ts";
import { SOLUTION, type Task, TESTS } from "./tasks.ts";

/** Runs a program in the task's project. Once the budget is spent, the program is ended. */
export type Exec = (program: string, ...args: string[]) => Promise<{ code: number | null; output: string }>;

/** A way to work on a task. */
export interface Arm {
	work(task: Task, exec: Exec, budget: AbortSignal): Promise<void>;
	/** A command that prints the solution as the user would get it. */
	deliver: string[];
}

export const THIS_CLONE: string = join(PACKAGES, "..");
const OUTPUT_TAIL = 1000;
/** A request that fails spends no tokens, so the budget alone would not end the arm. */
const MAX_PROMPTS = 200;

/** Pi alone, prompted again with the tests' output until they pass. */
export const barePi: Arm = {
	async work({ goal }, exec, budget) {
		for (let prompts = 0; prompts < MAX_PROMPTS && !budget.aborted; prompts++) {
			const { code, output } = await exec("sh", "-c", TESTS);
			if (code === 0) return;
			await exec("pi", "--continue", "-p", `${goal}\n\nThe tests fail:\n${output.slice(-OUTPUT_TAIL)}`);
		}
	},
	deliver: ["cat", SOLUTION],
};

/** The `pi-loop` of a clone of this repository, with its default settings. */
export function piLoop(clone: string): Arm {
	const main = join(clone, "packages", "loop-mode", "src", "cli", "main.ts");
	return {
		async work({ goal }, exec) {
			await exec(process.execPath, main, "run", goal, "--name", "task", "--tests", TESTS, "--until-done");
		},
		deliver: ["git", "show", `loop/task:${SOLUTION}`],
	};
}

/** A clone of an earlier commit, with its dependencies. */
export function cloneOf(commit: string): string {
	return cached(`clone-${commit}`, (scratch) => {
		const clone = join(scratch, "clone");
		run(scratch, "git", "clone", "--no-checkout", THIS_CLONE, clone);
		run(clone, "git", "checkout", commit);
		run(clone, "npm", "run", "setup");
		return clone;
	});
}
