import { classifyError } from "../../errors/classify-error.ts";
import type { RequestSize } from "../events.ts";
import type { ModelRole } from "../state.ts";
import { halt } from "./halt.ts";
import { proceed } from "./schedule.ts";
import { changeSettings, enter, save, type Transition, tell } from "./transition.ts";

/** Takes the window that an overflow states for the rest of the run, if it is smaller than the one in use. */
export function learnWindow(transition: Transition, error: string): void {
	const { run, memory } = transition.loop;
	const { contextWindow: window } = classifyError(error);
	const model = memory.lastModel ?? "";
	if (!window || window >= memory.contextWindow) return;
	tell(transition, { type: "window_learned", model, window, declared: memory.contextWindow, source: "error" });
	run.windows = { ...run.windows, [model]: window };
	memory.contextWindow = window;
	save(transition);
}

/** No retry can help a window that is too small for the prompt alone. A model that only stands in is given up. */
export function giveUpOnWindow(transition: Transition, role: ModelRole, request: RequestSize): void {
	const { loop, now } = transition;
	const model = loop.memory.lastModel ?? "";
	// Nothing is running, so a halt from here has nothing to abort.
	enter(transition, { type: "waiting", until: now, reason: "context-overflow" });
	loop.memory.needsRules = true;
	if (role === "loop") {
		const notice = `a request with no history takes about ${request.tokens} tokens and needs room for a reply, but the window of ${model} holds ${request.window}`;
		halt(transition, "no_room", { notice });
		return;
	}
	changeSettings(transition, role === "rescue" ? { rescueModel: undefined } : { fallbackModel: undefined });
	tell(transition, { type: "model_too_small", model, request });
	save(transition);
	proceed(transition);
}
