import { join } from "node:path";
import type { FloorPlan } from "../extensions/floor.ts";
import { FLOOR } from "../workload.ts";
import { CHECK, type Task } from "./tasks.ts";

export interface Terms {
	/** Tokens for one task, counted as `--max-tokens` counts them. */
	budget: number;
	/** The folder of the loop-mode package. */
	loopMode: string;
}

/** A way to run a task: what Pi loads, and the command that it is given. */
export type Variant = (task: Task, terms: Terms) => { extension: string; skills?: string; command: string };

/** Failed requests spend no tokens, and the floor would repeat them for ever. */
const MAX_ITERATIONS = 50;

export const VARIANTS: Record<string, Variant> = {
	loop: ({ goal }, { budget, loopMode }) => ({
		extension: join(loopMode, "src", "index.ts"),
		skills: join(loopMode, "skills"),
		command: `/loop start ${goal} --check "${CHECK}" --protect check.js --until-done --max-tokens ${budget} --max ${MAX_ITERATIONS}`,
	}),
	floor: ({ goal }, { budget }) => {
		const plan: FloorPlan = { goal, check: CHECK, maxTokens: budget, max: MAX_ITERATIONS };
		return { extension: FLOOR, command: `/floor ${JSON.stringify(plan)}` };
	},
};
