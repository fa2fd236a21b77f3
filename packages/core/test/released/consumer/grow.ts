import * as grow from "@pi-tireless/core/grow";
import type { Each, Results, Same } from "./support.ts";

true satisfies Same<grow.Next, "go" | "wait" | "resume" | "drop">;

const phases: Each<grow.GrowState["phase"]> = {
	idle: { type: "idle" },
	armed: { type: "armed", behindResume: false },
	counting: { type: "counting", until: 3000 },
	sent: { type: "sent" },
};
const effects: Each<grow.GrowEffect> = { send: { type: "send" } };
const inputs: grow.GrowHappening[] = [
	{ type: "cancel" },
	{ type: "called" },
	{ type: "busy" },
	{ type: "resume_withdrawn" },
	{ type: "rested", idle: false },
	{ type: "settled", next: "go" },
];
const tick: grow.GrowEvent = { type: "tick", idle: true, now: 3000 };
const counting: grow.GrowState = { count: 1, phase: phases.counting };
const ends = ["answered", "failed", "interrupted", "aborted", "displaced"] as const;
const resumes = ["absent", "idle", "pending"] as const;
const facts = { belongedToLoop: false, hasPendingMessages: false };

export const results: Results = [
	[inputs.reduce((state, input) => grow.step(state, { ...input, now: 0 }).state, grow.initialState), counting],
	[grow.step(counting, tick).effects satisfies grow.GrowEffect[], [effects.send]],
	[
		ends.map((end): grow.Next => grow.nextAfterRun({ ...facts, end, resume: "absent" })),
		["go", "go", "drop", "drop", "go"],
	],
	[resumes.map((resume) => grow.nextAfterRun({ ...facts, end: "failed", resume })), ["go", "drop", "resume"]],
];
