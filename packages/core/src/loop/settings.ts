export interface Settings {
	max?: number;
	delaySeconds: number;
	check?: string;
	checkTimeoutSeconds: number;
	untilDone: boolean;
	/** Models are written `provider/id`. */
	model?: string;
	rescueModel?: string;
	fallbackModel?: string;
	file: string;
	fresh: boolean;
	maxCost?: number;
	maxTokens?: number;
	maxTimeSeconds?: number;
	/** 0 turns a watchdog off. */
	stallTimeoutSeconds: number;
	toolTimeoutSeconds: number;
	protect: readonly string[];
	rollback: boolean;
	notify?: string;
}

export const DEFAULT_SETTINGS: Settings = {
	delaySeconds: 0,
	checkTimeoutSeconds: 120,
	untilDone: false,
	file: "GOAL.md",
	fresh: false,
	stallTimeoutSeconds: 600,
	toolTimeoutSeconds: 1800,
	protect: [],
	rollback: false,
};

/** What the operator asked for. It changes only by a command. */
export interface Setup {
	goal: string;
	criteria?: string;
	settings: Settings;
	notes: readonly string[];
}
