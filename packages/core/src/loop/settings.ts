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
	/** 0 turns it off. */
	idleRequests?: number;
}

/** State saved by an earlier release lacks these settings, so they get their defaults where they are read. */
const OPTIONAL_DEFAULTS = { idleRequests: 150 };

export function optionalSetting(settings: Settings, name: keyof typeof OPTIONAL_DEFAULTS): number {
	return settings[name] ?? OPTIONAL_DEFAULTS[name];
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
