export type ErrorKind =
	/** A server, network or timeout failure, malformed model output, or text that nothing recognises. */
	| "transient"
	/** A limit that lifts within minutes. */
	| "rate-limit"
	/** A plan's window, such as five hours or a day, which resets by itself. */
	| "usage-limit"
	| "billing"
	| "auth"
	| "context-overflow"
	/** The model is missing, cannot be loaded, or cannot call tools as it is served. */
	| "model-unavailable"
	| "invalid-request"
	| "content-policy"
	| "aborted";
