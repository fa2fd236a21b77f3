/** What the user allows and hides. Paths are as typed: absolute, under `~`, or relative to the working folder. */
export interface SandboxRules {
	allowWrite?: readonly string[];
	/** Globs. */
	hide?: readonly string[];
	allowHosts?: readonly string[];
	/** Commands that will run outside. The programs and scripts that they name cannot be changed. */
	outsideCommands?: readonly string[];
	/** A branch that commands cannot move. */
	branch?: string;
}

/** What the agent needs kept from its commands. Paths are absolute. */
export interface AgentSecrets {
	hidden?: readonly string[];
	/** Exceptions inside `hidden`. */
	readable?: readonly string[];
	/** Code and settings that the agent loads. */
	sealed?: readonly string[];
	/** The names of environment variables. */
	variables?: readonly string[];
}

export interface KeeperOptions {
	cwd: string;
	rules: SandboxRules;
	agent: AgentSecrets;
	ownPrefix: string;
	shell: string;
	/** Runs before each command. The agent's shell also runs it outside. */
	commandPrefix?: string;
	/** The PATH of what runs outside. */
	searchPath: string;
	/** Holds `FOLDERS`, and goes when the keeper does. */
	root: string;
	cacheFolder: string;
}

/** Inside the keeper's root. Commands can write only to the first. */
export const FOLDERS = { temporary: "tmp", control: "control", ignoreFile: "control/ignore" } as const;

export type Access = "read" | "write";

/** What the keeper can be asked. */
export interface KeeperCalls {
	start(options: KeeperOptions): Promise<void>;
	/** Returns a script that runs its argument confined. Call `leave` when that has ended. */
	enter(seesHidden: boolean): Promise<string>;
	leave(): Promise<void>;
	/** For each path, why it may not be used. Empty if it may. */
	refusals(access: Access, paths: readonly string[]): Promise<string[]>;
}

export type Request = { id: number; name: keyof KeeperCalls; args: unknown[] };
export type Reply = { id: number; value?: unknown; error?: string } | { warning: string };

export function quote(word: string): string {
	return `'${word.replaceAll("'", "'\\''")}'`;
}
