import type { ErrorKind } from "@pi-tireless/core";
import type { ResumeNotice, ResumeState } from "@pi-tireless/core/resume";
import { formatDuration } from "@pi-tireless/host";

export const RESUME_PROMPT =
	"Your last turn failed with a model error, and may have left partial work. Look at the conversation and the workspace to see where things stand, and go on from there. Do not redo work that is finished.";

const ADVICE: Partial<Record<ErrorKind, string>> = {
	"usage-limit": "Wait for the limit to reset, or switch with /model.",
	billing: "Add credit with the provider, or switch with /model.",
	auth: "Use /login, or check the API key.",
	"context-overflow": "Use /compact, or a model with a larger window.",
	"model-unavailable": "Pick another model with /model.",
	"invalid-request": "Check the model's settings, or go back with /tree.",
	"content-policy": "Reword the request, or go back with /tree.",
	aborted: "Send a prompt to go on.",
};

export function countdown({ phase, attempts, maxAttempts }: ResumeState, now: number): string | undefined {
	if (phase.type !== "waiting") return undefined;
	return `resume ${attempts}/${maxAttempts} in ${formatDuration(phase.until - now)} (${phase.kind}), Esc cancels`;
}

export function describeNotice(notice: ResumeNotice, { attempts, maxAttempts }: ResumeState): string {
	switch (notice.type) {
		case "waiting":
			return `Model error (${notice.kind}): resume ${attempts}/${maxAttempts} in ${formatDuration(notice.waitMs)}.`;
		case "not_resumed":
			return `Not resumed (${notice.kind}). ${ADVICE[notice.kind]}${notice.resetKnown ? " /model-resume wait on sleeps through the next one." : ""}`;
		case "gave_up":
			return `Gave up after ${notice.attempts} attempts to resume. Send a prompt to try again.`;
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
