import { estimateTokens, type Loop, type Measurement, replyRoom, windowOf } from "@pi-tireless/core/internal";
import { type Restoration, restoreFiles } from "@pi-tireless/workspace";
import type { Admission } from "../admission.ts";
import { applyReply } from "../attempts/apply-reply.ts";
import { documentedIn } from "../attempts/documented.ts";
import { withDeadline } from "../clock.ts";
import type { Measurer } from "../measurer.ts";
import type { Ports } from "../ports.ts";
import { keepFailure } from "../report/evidence.ts";
import { describeRollback } from "../wording/checkpoints.ts";
import { DIRECT_SYSTEM_PROMPT, directPrompt } from "../wording/direct.ts";
import { warning } from "../wording/message.ts";
import type { Context, Handlers } from "./handler.ts";

/** Attempts take these in turn: a careful sample is likelier to be right, and a wild one to be new. */
const TEMPERATURES = [0.6, 1, 0.8];
/** Room for thinking too. Nothing else cuts a direct reply that runs away. */
const MAX_REPLY_TOKENS = 8192;
const DAY_SECONDS = 86_400;

export function attemptHandlers(
	{ agent, workspace, clock }: Ports,
	admission: Admission,
	measurer: Measurer,
): Handlers<"roll_back" | "ask_directly"> {
	function returnTo(label: string | undefined): Promise<Restoration> {
		const { history, reference, tracker } = admission.files;
		const target = label === undefined ? reference : history.checkpoints.get(label)?.snapshot;
		if (!target) throw new Error(`There is no checkpoint ${label}.`);
		tracker.recentFiles = [];
		return admission.returnTo(target, `before restoring ${label ?? "the start"}`, { forgets: true });
	}

	const measure = (loop: Loop, context: Context, isKnown: boolean): Promise<Measurement> =>
		measurer.measure(loop, context, { baseline: true, isKnown });

	return {
		roll_back: {
			async queued({ ticket, label }, context) {
				const { loop, signal, tell, warnOnce } = context;
				if (!loop) return undefined;
				try {
					const { files, removed } = await returnTo(label);
					// A best score of the user's own check may have been luck, so it is measured again.
					const { best } = loop.task;
					const mayBeLuck = loop.setup.settings.check && best?.label === label && best?.score !== undefined;
					const measurement = await measure(loop, context, !mayBeLuck || files.length === 0);
					if (!signal.aborted) keepFailure(workspace, loop, loop.run.iteration, measurement.check);
					// Files half restored would be worse than either state, so a stop does not end this. It only silences the loop.
					if (signal.aborted && files.length > 0) tell(warning(describeRollback(context.spell, removed)));
					return { type: "rolled_back", ticket, files, removed, measurement };
				} catch (error) {
					warnOnce(String(error), `Loop: could not roll back. ${(error as Error).message}`);
					return { type: "rolled_back", ticket };
				}
			},
		},
		ask_directly: {
			async queued({ ticket, start }, context) {
				const { loop, signal } = context;
				if (!loop) return undefined;
				const { files } = admission;
				const result = { type: "asked_directly" as const, ticket, spend: { tokens: 0, cost: 0 } };
				try {
					if (start) await returnTo(start.label);
					const subject = await measurer.subjectOf(loop, await measure(loop, context, true));
					if (!subject || signal.aborted) return result;
					const prompt = directPrompt(loop, subject.failure, subject.focus, await documentedIn(subject.focus));
					const room = replyRoom({ tokens: estimateTokens(prompt), window: windowOf(loop, agent.model, agent.window) });
					const temperature = TEMPERATURES[loop.attempt.number % TEMPERATURES.length];
					const question = { system: DIRECT_SYSTEM_PROMPT, prompt, maxTokens: Math.min(room, MAX_REPLY_TOKENS) };
					const seconds = loop.setup.settings.stallTimeoutSeconds || DAY_SECONDS;
					const { end, text, spend } = await withDeadline(clock, seconds, signal, (signal) =>
						agent.ask({ ...question, temperature, signal }),
					);
					result.spend = spend;
					if (end === "failed" || signal.aborted) return { ...result, error: text || "Empty reply" };
					const edits = await applyReply(text, subject.focus, subject.sources, end === "cut_off");
					const before = files.current;
					await restoreFiles(files, (current) =>
						files.snapshots.merge(current, files.snapshots.changes(before, files.snapshots.with(before, edits))),
					);
					files.tracker.turnStart = before;
					return result;
				} catch (error) {
					return { ...result, error: `The direct attempt failed: ${(error as Error).message}` };
				}
			},
		},
	};
}
