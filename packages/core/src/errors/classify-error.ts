export type ErrorKind =
	| "transient"
	| "rate-limit"
	| "usage-limit"
	| "billing"
	| "auth"
	| "context-overflow"
	| "model-unavailable"
	| "invalid-request"
	| "content-policy"
	| "aborted";

export interface ClassifiedError {
	kind: ErrorKind;
	resume: boolean;
	retryAfterMs?: number;
	resetAt?: number;
}

export function classifyError(_message: string): ClassifiedError {
	return { kind: "transient", resume: true };
}
