import { type Host, nameOf } from "@pi-tireless/host";
import type { PiAgent } from "./agent.ts";
import type { LoopView } from "./loop-view.ts";

/** What the user does besides typing `/loop`: Esc, moving in the session's tree, choosing a model. */
export function followUser({ pi, runs }: Host, loop: LoopView, agent: PiAgent): void {
	const interrupt = (): void => {
		loop.dispatch({ type: "interrupted" });
	};
	runs.on("keyPressed", (key) => key === "escape" && interrupt());
	pi.on("session_before_tree", interrupt);
	pi.on("model_select", ({ model, source }) => {
		if (source !== "restore" && !agent.isSwitchingModel) loop.dispatch({ type: "model_chosen", model: nameOf(model) });
	});
}
