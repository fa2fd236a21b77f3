import { windowOf } from "@pi-tireless/core/internal";
import type { Agent, Engine } from "@pi-tireless/engine";

/** What Pi's hooks need of the engine. */
export type LoopView = Pick<Engine, "state" | "isRunning" | "dispatch" | "turns" | "signal" | "on">;

/** The window that requests really have to fit in. */
export function realWindow({ state }: LoopView, agent: Agent): number {
	return windowOf(state, agent.model, agent.window);
}
