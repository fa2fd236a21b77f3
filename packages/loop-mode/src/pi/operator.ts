import { nameOf } from "@pi-tireless/host";
import type { Runner } from "../runner.ts";

/** What the operator does besides typing `/loop`: opening a session, moving in its tree, Esc, choosing a model. */
export function followOperator(runner: Runner): void {
	const { pi, runs, session } = runner.host;

	function open(isCopy: boolean): void {
		const restored = runner.store.load();
		if ("unreadable" in restored) {
			session.tell(`Loop: the saved state cannot be read, and is left as it is: ${restored.unreadable}.`, "error");
		}
		const loop = "loop" in restored ? restored.loop : undefined;
		runner.jobs.cancel();
		runner.dispatch({ type: "opened", loop, hold: loop && reasonToHold(isCopy) });
	}

	function reasonToHold(isCopy: boolean): "elsewhere" | "branch" | "restart" | undefined {
		if (runner.lease.isHeldElsewhere()) return "elsewhere";
		if (isCopy) return "branch";
		// `pi -c -p "/loop status"` must not set days of work going.
		return session.ctx.hasUI ? undefined : "restart";
	}

	let isOpened = false;
	pi.on("session_start", ({ reason }) => {
		// Older Pis fire this twice in RPC mode.
		if (!isOpened) open(reason === "fork");
		isOpened = true;
	});
	pi.on("session_before_tree", () => {
		runner.dispatch({ type: "interrupted" });
	});
	pi.on("session_tree", () => open(true));
	pi.on("model_select", ({ model, source }) => {
		if (source !== "restore" && !runner.activity.isSwitchingModel)
			runner.dispatch({ type: "model_chosen", model: nameOf(model) });
	});
	runs.keyPressed.on((key) => {
		if (key !== "escape" || !runner.isRunning) return;
		runner.dispatch({ type: "interrupted" });
	});
}
