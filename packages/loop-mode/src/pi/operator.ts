import { nameOf } from "@pi-tireless/host";
import type { Runner } from "../runner.ts";

/** Takes up the loop that the session's active branch holds, if any. */
export function openBranch(runner: Runner, isCopy: boolean): void {
	const restored = runner.store.load();
	if ("unreadable" in restored) {
		const text = `Loop: the saved state cannot be read, and is left as it is: ${restored.unreadable}.`;
		runner.host.session.tell(text, "error");
	}
	const loop = "loop" in restored ? restored.loop : undefined;
	runner.jobs.cancel();
	runner.dispatch({ type: "opened", loop, hold: loop && reasonToHold(runner, isCopy) });
}

function reasonToHold({ lease, host }: Runner, isCopy: boolean): "elsewhere" | "branch" | "restart" | undefined {
	if (lease.isHeldElsewhere()) return "elsewhere";
	if (isCopy) return "branch";
	// `pi -c -p "/loop status"` must not set days of work going.
	return host.session.ctx.hasUI ? undefined : "restart";
}

/** What the operator does besides typing `/loop`: Esc, moving in the session's tree, choosing a model. */
export function followOperator(runner: Runner): void {
	const { pi, runs } = runner.host;
	const interrupt = (): void => {
		runner.dispatch({ type: "interrupted" });
	};
	runs.keyPressed.on((key) => key === "escape" && interrupt());
	pi.on("session_before_tree", interrupt);
	pi.on("model_select", ({ model, source }) => {
		if (source === "restore" || runner.activity.isSwitchingModel) return;
		runner.dispatch({ type: "model_chosen", model: nameOf(model) });
	});
}
