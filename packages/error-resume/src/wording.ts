import type { ErrorKind } from "@pi-tireless/core";
import { formatDuration } from "@pi-tireless/core/internal/text";
import type { FailedTurn, ResumeNotice, ResumeState, Unfinished } from "@pi-tireless/core/resume";

const MODEL_ERROR = "Your last turn failed with a model error, and may have left partial work.";
const GO_ON =
	"Look at the conversation and the workspace to see where things stand, and go on from there. Do not redo work that is finished.";

/** `cause` and `advice` are for the user, and `prompt` is for the model. */
export const UNFINISHED: Record<Unfinished, { cause: string; advice: string; prompt: string }> = {
	"missing-call": {
		cause: "The reply announced a tool call but held none",
		advice: "Check the server's tool call parser and chat template.",
		prompt: "Your last reply was to call a tool, but no call arrived, so nothing ran.",
	},
	"output-limit": {
		cause: "The reply reached the output limit before it gave an answer",
		advice: "Raise the model's maxTokens, or lower the thinking level.",
		prompt: "Your last reply reached the output limit before you answered or called a tool. Keep your thinking short.",
	},
	"no-answer": {
		cause: "The reply held no answer and no tool call",
		advice: "Send a prompt to try again.",
		prompt: "Your last reply held no answer and no tool call. If the work is done, say so.",
	},
};

export function resumePrompt({ unfinished }: FailedTurn): string {
	return `${unfinished ? UNFINISHED[unfinished].prompt : MODEL_ERROR} ${GO_ON}`;
}

const ADVICE: Partial<Record<ErrorKind, string>> = {
	"usage-limit": "Wait for the limit to reset, or switch with /model.",
	billing: "Add credit with the provider, or switch with /model.",
	auth: "Use /login, or check the API key.",
	"context-overflow": "Use /compact, or a model with a larger window.",
	"model-unavailable": "Pick another model with /model, or check how the server is set up.",
	"invalid-request": "Check the model's settings, or go back with /tree.",
	"content-policy": "Reword the request, or go back with /tree.",
	aborted: "Send a prompt to go on.",
};

export function countdown({ phase, attempts, maxAttempts }: ResumeState, now: number): string | undefined {
	if (phase.type !== "waiting") return undefined;
	return `resume ${attempts}/${maxAttempts} in ${formatDuration(phase.until - now)} (${phase.kind}), Esc cancels`;
}

export function describeNotice(notice: ResumeNotice, { attempts, maxAttempts }: ResumeState): string {
	const unfinished = "unfinished" in notice && notice.unfinished ? UNFINISHED[notice.unfinished] : undefined;
	switch (notice.type) {
		case "waiting":
			return `${unfinished?.cause ?? `Model error (${notice.kind})`}: resume ${attempts}/${maxAttempts} in ${formatDuration(notice.waitMs)}.`;
		case "not_resumed":
			return `Not resumed (${notice.kind}). ${ADVICE[notice.kind]}${notice.resetKnown ? " /model-resume wait on sleeps through the next one." : ""}`;
		case "gave_up":
			return `Gave up after ${notice.attempts} attempts to resume. ${unfinished ? `${unfinished.cause}. ${unfinished.advice}` : "Send a prompt to try again."}`;
		case "not_started":
			return "Could not resume: Pi started no turn. Send a prompt to go on.";
		case "cancelled":
			return "Resume cancelled.";
	}
}

export function describeStatus(state: ResumeState, now: number): string {
	const pending = countdown(state, now);
	return [
		`Resuming after model errors is ${state.enabled ? "on" : "off"}.`,
		`Waiting for usage limits is ${state.waitsForLimits ? "on" : "off"}.`,
		pending ? `Pending: ${pending}.` : "No resume is pending.",
	].join(" ");
}
