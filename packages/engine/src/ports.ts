import type { LogLine, Loop, Restored, Spell, Spend } from "@pi-tireless/core/internal";
import type { Workspace } from "@pi-tireless/workspace";

export interface Question {
	/** The agent's current model if absent. */
	model?: string;
	/** The agent's own system prompt if absent. */
	system?: string;
	prompt: string;
	maxTokens?: number;
	/** Used only on a self-hosted server, since some providers refuse it. */
	temperature?: number;
	signal: AbortSignal;
}

export interface Answer {
	/** `cut_off` is at the output limit. An empty reply has `failed`. */
	end: "answered" | "cut_off" | "failed";
	/** The reply, or the error. */
	text: string;
	spend: Spend;
}

export interface ModelFacts {
	/** As `provider/id`. */
	name: string;
	window: number;
	/** `none`: the user's own server runs it. `unknown`: a provider does, and Pi was given no price. */
	price: "known" | "none" | "unknown";
}

/** The coding agent. It reports what a turn does to the engine's `turns`. No method throws. */
export interface Agent {
	readonly isIdle: boolean;
	/** As `provider/id`. */
	readonly model: string;
	/** That model's context window: the declared one, or its server's if that is known to be smaller. */
	readonly window: number;
	/** Whether the history that handoffs hide has grown enough to slow the agent down. */
	readonly isHistoryOvergrown: boolean;
	/** Those that have credentials. */
	models(): ModelFacts[];
	/** False if the wait was called off. */
	untilIdle(signal: AbortSignal): Promise<boolean>;
	/** Asks a model's server for its real window. Gives 0 if there is no such model. */
	learnWindow(signal: AbortSignal, model?: string): Promise<number>;
	/** Estimates a request that holds this prompt and no history. */
	tokensWith(prompt: string): number;
	/** Starts a turn, for which `instructions` are added to the system prompt. The agent must be idle. */
	send(prompt: string, instructions?: string): void;
	abort(): void;
	/** False if the model cannot be used. */
	switchModel(model: string): Promise<boolean>;
	/** Replaces the history with a summary. False if that did not happen. */
	compact(): Promise<boolean>;
	/** Asks one question with no history and no tools. */
	ask(question: Question): Promise<Answer>;
}

/** Saved state and the log. Writes may throw. */
export interface Store {
	load(): Restored;
	save(loop: Loop | undefined): void;
	/** Whether another process has saved a later state since this one loaded. */
	isOutdated?(): boolean;
	appendLog(line: LogLine): void;
	readLog(): { lines: LogLine[]; broken: number };
}

export interface Clock {
	now(): number;
	/** Returns a function that cancels the timer. */
	setTimer(ms: number, body: () => void): () => void;
}

export interface Ports {
	agent: Agent;
	workspace: Workspace;
	store: Store;
	clock: Clock;
	spell: Spell;
}
