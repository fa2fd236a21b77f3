import { spawnSync } from "node:child_process";

/** The parts of Pi's API that the lab's own extensions use. */
export interface LabApi {
	on(event: string, handler: (...args: never[]) => unknown): void;
	registerCommand(name: string, command: { handler(args: string): Promise<void> }): void;
	sendUserMessage(text: string): void;
}

export interface LabContext {
	cwd: string;
	model?: { provider: string };
	abort(): void;
}

export interface FloorPlan {
	goal: string;
	max: number;
	/** A shell command. The floor stops when it passes, and shows the model none of its output. */
	check?: string;
	maxTokens?: number;
}

const CHECK_TIMEOUT_MS = 10_000;

/**
 * The least that a loop can be: `/floor N` prompts again when Pi settles, N times.
 * In place of N it takes a `FloorPlan` as JSON. Needs `agent_settled`.
 */
export default function floor(pi: LabApi): void {
	let settled = (): void => {};
	let tokensLeft = Number.POSITIVE_INFINITY;
	pi.on("agent_settled", () => settled());
	pi.on("turn_end", ({ message }: { message: { usage?: { totalTokens: number } } }, ctx: LabContext) => {
		tokensLeft -= message.usage?.totalTokens ?? 0;
		if (tokensLeft <= 0) ctx.abort();
	});
	pi.registerCommand("floor", {
		async handler(args) {
			const plan: FloorPlan = args.startsWith("{") ? JSON.parse(args) : { goal: "Work", max: Number(args) };
			tokensLeft = plan.maxTokens ?? Number.POSITIVE_INFINITY;
			for (let iteration = 1; iteration <= plan.max && tokensLeft > 0; iteration++) {
				await new Promise<void>((resolve) => {
					settled = resolve;
					pi.sendUserMessage(`[loop ${iteration}] Goal: ${plan.goal}`);
				});
				if (plan.check && spawnSync(plan.check, { shell: true, timeout: CHECK_TIMEOUT_MS }).status === 0) return;
			}
		},
	});
}
