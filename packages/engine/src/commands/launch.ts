import { randomBytes } from "node:crypto";
import type { Command, Loop } from "@pi-tireless/core/internal";
import type { Agent, Ports } from "../ports.ts";
import { warning } from "../wording/message.ts";
import { describeRefusal } from "../wording/problems.ts";
import type { Controls } from "./controls.ts";

type Launch = Extract<Command, { settings: unknown }>;

/** Starts, resumes or prepares a loop. False if it was refused. */
export async function launch(loop: Controls, { agent, workspace, clock }: Ports, command: Launch): Promise<boolean> {
	const { type, settings } = command;
	const currentModel = agent.model;
	const storedModel = type === "start" || type === "prepare" ? undefined : loop.state?.setup.settings.model;
	if (!settings.model && !storedModel && !agent.models().some(({ name }) => name === currentModel)) {
		throw new Error("Pi has no model with credentials selected. Use /login or /model, or name one with --model.");
	}
	if (!(await workspace.lock.acquire({ exclusive: false })).acquired)
		throw new Error(describeRefusal({ type: "elsewhere" }));

	const goal = "goal" in command ? command.goal : undefined;
	const isAccepted = loop.dispatch(
		type === "prepare" || type === "resume"
			? { type, settings, currentModel }
			: { type: "start", goal, settings, currentModel, runId: newRunId(clock.now()) },
	);
	loop.releaseFolderIfIdle();
	for (const name of isAccepted && loop.state && type !== "prepare" ? unpricedModels(agent, loop.state) : []) {
		loop.tell(warning(`Loop: ${name} has no price, so --max-cost cannot limit it. Add --max-tokens or --max-time.`));
	}
	return isAccepted;
}

/** Sorts by time, which is how old checkpoints are found. */
function newRunId(now: number): string {
	const time = new Date(now).toISOString().slice(0, 19).replace(/[-:]/g, "").replace("T", "-");
	return `${time}-${randomBytes(2).toString("hex")}`;
}

function unpricedModels(agent: Agent, { setup: { settings }, homeModel }: Loop): string[] {
	if (settings.maxCost === undefined) return [];
	const used = [settings.model ?? homeModel, settings.rescueModel, settings.fallbackModel];
	return agent.models().flatMap(({ name, hasPrice }) => (used.includes(name) && !hasPrice ? name : []));
}
