/** What becomes of an armed turn when Pi settles. */
export type Next = "go" | "wait" | "resume" | "drop";

export interface SettledFacts {
	end: "answered" | "failed" | "interrupted" | "aborted" | "displaced";
	belongedToLoop: boolean;
	/** What error-resume, which has decided first, is doing. */
	resume: "absent" | "idle" | "pending";
	hasPendingMessages: boolean;
}

export function nextAfterRun({ end, belongedToLoop, resume, hasPendingMessages }: SettledFacts): Next {
	if (belongedToLoop || end === "interrupted" || end === "aborted") return "drop";
	if (resume === "pending") return "resume";
	// It has given up, or left the error to the user.
	if (end === "failed" && resume === "idle") return "drop";
	return hasPendingMessages ? "wait" : "go";
}
