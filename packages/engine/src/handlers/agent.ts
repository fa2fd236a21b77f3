import { withDeadline } from "../clock.ts";
import type { Agent, Clock } from "../ports.ts";
import type { Turns } from "../turns.ts";
import type { EffectOf, Handlers, Result } from "./handler.ts";

const PROBE = { maxTokens: 32, timeoutSeconds: 120 };

export function agentHandlers(
	agent: Agent,
	clock: Clock,
	turns: Pick<Turns, "lastPrompt">,
): Handlers<"abort_turn" | "use_model" | "get_ready" | "compact" | "probe"> {
	return {
		abort_turn: { now: () => void agent.abort() },
		use_model: { queued: async ({ model }) => void (await agent.switchModel(model)) },
		get_ready: { queued: (effect, { signal }) => getReady(agent, effect, signal) },
		compact: {
			async queued({ ticket }, { signal }) {
				return (await agent.untilIdle(signal)) ? { type: "compacted", ticket, ok: await agent.compact() } : undefined;
			},
		},
		probe: {
			async queued({ ticket }, { loop, signal }) {
				const seconds = Math.min(loop?.setup.settings.stallTimeoutSeconds || Infinity, PROBE.timeoutSeconds);
				const { end, spend } = await withDeadline(clock, seconds, signal, (signal) =>
					agent.ask({ prompt: turns.lastPrompt, maxTokens: PROBE.maxTokens, signal }),
				);
				return { type: "probed", ticket, answered: end !== "failed", spend };
			},
		},
	};
}

async function getReady(
	agent: Agent,
	{ ticket, model, handoff }: EffectOf<"get_ready">,
	signal: AbortSignal,
): Promise<Result> {
	if (handoff && agent.isHistoryOvergrown && (await agent.untilIdle(signal))) await agent.compact();
	// The user may slip a prompt in during the switch.
	do {
		if (!(await agent.untilIdle(signal))) return undefined;
		if (!(await agent.switchModel(model))) return { type: "model_missing", ticket, model, currentModel: agent.model };
		await agent.learnWindow(signal);
	} while (!agent.isIdle);
	return { type: "ready", ticket, window: agent.window };
}
