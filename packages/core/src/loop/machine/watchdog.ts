import type { PiEvent } from "../events.ts";
import { recover } from "./failure.ts";
import { leavePreparation } from "./halt.ts";
import { proceed } from "./schedule.ts";
import { addDirective, emit, type Transition, tell } from "./transition.ts";
import { cutTurn, enforceBudgets } from "./turn.ts";

type Tick = PiEvent & { type: "tick" };

/** Other extensions may take a while over a prompt before Pi starts on it. */
const IDLE_GRACE_MS = 10_000;
/** Pi ends a shell command at the limit by itself, and the turn goes on. This is for tools that outlive that. */
const TOOL_GRACE_MS = 5_000;

export function watch(transition: Transition, tick: Tick): void {
	const { loop, now } = transition;
	const { phase } = loop;
	if (phase.type !== "preparing" && enforceBudgets(transition)) return;
	if (phase.type === "waiting") {
		const { wake } = phase;
		const isWoken = wake !== undefined && now >= wake.earliest && (tick.awaitedChangedAt ?? 0) > wake.since;
		if (isWoken) addDirective(transition, { type: "waited", path: wake.path, hasChanged: true });
		if (isWoken || now >= phase.until) proceed(transition);
		return;
	}

	loop.memory.silentMs = tick.silentMs;
	loop.memory.idleSince = tick.busy ? undefined : (loop.memory.idleSince ?? now);
	const isLost = now - (loop.memory.idleSince ?? now) >= IDLE_GRACE_MS;
	const overdue = overdueWork(transition, tick);
	if (phase.type === "preparing" && (isLost || overdue)) {
		leavePreparation(transition);
		tell(transition, { type: "prepared", ready: false, error: "The turn did not start, or stalled" });
	} else if (isLost) {
		if (phase.type === "compacting") loop.memory.context = "handoff";
		const role = phase.type === "turn" ? phase.role : "loop";
		recover(transition, { kind: "transient", message: "Pi is idle, but the turn never finished" }, role);
	} else if (overdue && phase.type === "turn" && !phase.cut) {
		cutTurn(transition, { reason: overdue });
	} else if (overdue) {
		// An abort did not take, or a turn of the user's hangs with the loop queued behind it.
		emit(transition, { type: "abort_turn" });
	}
}

function overdueWork({ loop }: Transition, tick: Tick): "stall" | "tool_timeout" | undefined {
	const { stallTimeoutSeconds, toolTimeoutSeconds } = loop.setup.settings;
	if (stallTimeoutSeconds > 0 && tick.silentMs >= stallTimeoutSeconds * 1000) return "stall";
	if (toolTimeoutSeconds > 0 && tick.toolMs >= toolTimeoutSeconds * 1000 + TOOL_GRACE_MS) return "tool_timeout";
	return undefined;
}
