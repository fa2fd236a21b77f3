import { join } from "node:path";
import type { FloorPlan } from "../extensions/floor.ts";
import { FLOOR } from "../workload.ts";
import { CHECK, checkOfPart, type Task } from "./tasks.ts";

export interface Terms {
	/** Tokens for one task, counted as `--max-tokens` counts them. */
	budget: number;
	/** The folder of the loop-mode package. */
	loopMode: string;
}

/** A way to run a task: what Pi loads, and the command that it is given. */
export type Variant = (
	task: Task,
	terms: Terms,
) => { extension: string; skills?: string; command: string; files?: Record<string, string> };

/** Failed requests spend no tokens, and the floor would repeat them for ever. */
const MAX_ITERATIONS = 50;

function underLoop(words: string, { budget, loopMode }: Terms): ReturnType<Variant> {
	return {
		extension: join(loopMode, "src", "index.ts"),
		skills: join(loopMode, "skills"),
		command: `/loop start ${words} --max-tokens ${budget} --max ${MAX_ITERATIONS}`,
	};
}

const oneGoal: Variant = ({ goal }, terms) =>
	underLoop(`${goal} --check "${CHECK}" --protect check.js --until-done`, terms);

/** The ways to run the backlog. A task gets about a third of the iterations that the budget pays for. */
export const BACKLOG_VARIANTS: Record<string, Variant> = {
	"one-goal": oneGoal,
	"task-list": ({ parts = [] }, terms) => ({
		...underLoop("--tasks TASKS.md --task-max 3", terms),
		files: { "TASKS.md": parts.map((part) => `- [ ] ${part.goal}\n  check: \`${checkOfPart(part)}\`\n`).join("") },
	}),
};

export const VARIANTS: Record<string, Variant> = {
	loop: oneGoal,
	floor: ({ goal }, { budget }) => {
		const plan: FloorPlan = { goal, check: CHECK, maxTokens: budget, max: MAX_ITERATIONS };
		return { extension: FLOOR, command: `/floor ${JSON.stringify(plan)}` };
	},
};
