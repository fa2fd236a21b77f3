import { type UntimedEvent, windowOf } from "@pi-tireless/core/internal";
import type { Agent, Engine } from "@pi-tireless/engine";

/** The methods by which the hooks report a turn. */
export type TurnReports = Omit<Engine["turns"], "lastPrompt" | "ranAwayIn" | "durations" | "begin">;

/** What Pi's hooks need of the engine. Under pi-loop it is in another process, so an event takes effect a little later. */
export interface LoopView extends Pick<Engine, "state" | "isRunning" | "signal"> {
	readonly turns: TurnReports & Pick<Engine["turns"], "ranAwayIn">;
	dispatch(event: UntimedEvent): void;
	on(event: "stepped", listener: () => void): void;
}

/** The window that requests really have to fit in. */
export function realWindow({ state }: LoopView, agent: Agent): number {
	return windowOf(state, agent.model, agent.window);
}
