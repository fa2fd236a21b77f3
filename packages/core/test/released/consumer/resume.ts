import * as resume from "@pi-tireless/core/resume";
import type { Each, Results } from "./support.ts";

const failed = { errorMessage: "503 overloaded", provider: "p", model: "m" };
const phases: Each<resume.ResumeState["phase"]> = {
	idle: { type: "idle" },
	waiting: { type: "waiting", until: 3000, kind: "transient", failed },
	resuming: { type: "resuming" },
};
const notices: Each<resume.ResumeNotice> = {
	waiting: { type: "waiting", kind: "transient", waitMs: 3000 },
	not_resumed: { type: "not_resumed", kind: "auth", resetKnown: false },
	gave_up: { type: "gave_up", attempts: 3 },
	not_started: { type: "not_started" },
	cancelled: { type: "cancelled" },
};
const effects: Each<resume.ResumeEffect> = {
	send: { type: "send", attempt: 1, failed },
	tell: { type: "tell", notice: notices.cancelled },
};
const inputs: resume.ResumeHappening[] = [
	{ type: "configure", enabled: true, waitsForLimits: false },
	{ type: "answered" },
	{ type: "settled" },
	{ type: "not_started" },
	{ type: "cancel" },
	{ type: "failed", failed, retryAfterMs: 1000 },
];
const tick: resume.ResumeEvent = { type: "tick", idle: true, now: 3000 };
const waiting: resume.ResumeState = {
	enabled: true,
	waitsForLimits: false,
	attempts: 1,
	maxAttempts: 3,
	phase: phases.waiting,
};
const fail = (state: resume.ResumeState, errorMessage: string): resume.ResumeEffect[] =>
	resume.step(state, { type: "failed", failed: { ...failed, errorMessage }, now: 0 }).effects;

export const results: Results = [
	[inputs.reduce((state, input) => resume.step(state, { ...input, now: 0 }).state, resume.initialState), waiting],
	[resume.step(waiting, tick).effects, [effects.send]],
	[resume.step(waiting, { type: "cancel", now: 0 }).effects, [effects.tell]],
	[resume.step({ ...waiting, attempts: 3 }, { type: "answered", now: 0 }).state.attempts, 0],
	[fail(resume.initialState, "503"), [{ type: "tell", notice: notices.waiting }]],
	[fail(resume.initialState, "401 Invalid API key"), [{ type: "tell", notice: notices.not_resumed }]],
	[fail({ ...waiting, attempts: 3 }, "503"), [{ type: "tell", notice: notices.gave_up }]],
];
