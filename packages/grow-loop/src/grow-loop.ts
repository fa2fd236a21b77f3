import { createToolLoopDetector } from "@pi-tireless/core";
import { type GrowInput, initialState, nextAfterRun, step } from "@pi-tireless/core/grow";
import { type Host, textOf } from "@pi-tireless/host";
import * as words from "./wording.ts";

/** The countdown shows tenths of a second. */
const TICK_MS = 100;

/** Follows Pi from now on, and returns what the tool does: it arms the next turn if there should be one. */
export function startGrowLoop(host: Host): () => { armed: boolean; text: string } {
	const { pi, runs, claims, session } = host;
	const ticker = session.timer();
	const isFree = (): boolean => runs.isIdle && !session.ctx.hasPendingMessages();
	const cancel = (): void => dispatch({ type: "cancel" });
	let state = initialState;
	let circles = createToolLoopDetector();

	function dispatch(event: GrowInput): void {
		if (!session.isOpen) return;
		const now = Date.now();
		const next = step(state, { ...event, now });
		state = next.state;
		const status = session.ctx.hasUI ? words.statusOf(state, now) : undefined;
		session.setFooter("grow-loop", status && session.ctx.ui.theme.fg(status.colour, status.text));
		if (state.phase.type === "counting") ticker.set(TICK_MS, () => dispatch({ type: "tick", idle: isFree() }));
		else ticker.clear();
		if (next.effects.some(({ type }) => type === "send")) host.send(words.CONTINUATION, cancel);
		claims.hold(state.phase.type !== "idle");
	}

	runs.on("settled", ({ end, belongedToLoop }) => {
		const resume = !claims.isInstalled("resume") ? "absent" : claims.owner() === "resume" ? "pending" : "idle";
		const next = nextAfterRun({ end, belongedToLoop, resume, hasPendingMessages: session.ctx.hasPendingMessages() });
		dispatch({ type: "settled", next });
	});
	runs.on("rested", () => dispatch({ type: "rested", idle: isFree() }));
	claims.onChange(() => {
		const owner = claims.owner();
		if (owner === "loop") cancel();
		else if (owner !== "resume" && !runs.isUnsettled) dispatch({ type: "resume_withdrawn" });
	});
	pi.on("agent_start", () => dispatch({ type: "busy" }));
	pi.on("session_before_compact", () => dispatch({ type: "busy" }));
	pi.on("tool_result", ({ toolName: tool, input, content, isError }) => {
		if (tool !== "grow_loop") circles.push({ tool, args: JSON.stringify(input), result: textOf({ content }), isError });
	});
	pi.on("input", ({ source }) => {
		if (source === "extension") return;
		if (state.phase.type !== "idle") session.tell(words.CANCELLED_BY_PROMPT);
		circles = createToolLoopDetector();
		cancel();
	});
	pi.on("session_before_tree", cancel);
	session.onClose(cancel);

	return () => {
		if (claims.owner() === "loop") return { armed: false, text: words.LOOP_OWNS_TURN };
		// The detector spans turns, so this call closes a cycle only if the last few turns brought nothing new.
		const armed = !circles.push({ tool: "grow_loop", args: "", result: "", isError: false });
		if (!armed) session.tell(words.STOPPED_IN_CIRCLES, "warning");
		dispatch({ type: armed ? "called" : "cancel" });
		return { armed, text: armed ? words.ARMED : words.IN_CIRCLES };
	};
}
