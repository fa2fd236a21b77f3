/** Where a run lives. Paths are absolute. */
export interface Places {
	/** The working folder. Paths that the user types start here. */
	cwd: string;
	/** The run's state and snapshots, which no command may change. The other folders may lie inside it. */
	stateFolder: string;
	/** Checks may write here, and the model may not. */
	cleanFolder?: string;
	/** Set if the model works in a clone: its top, and the top of the user's checkout. */
	clone?: { top: string; checkout: string };
	/** The folders that hold the project's other runs, which have their own copies of hidden files. */
	otherRuns?: string[];
	/** In the working folder, names that start with this belong to the loop. */
	ownPrefix: string;
}

/** What the user has asked for. Paths are as typed: absolute, under `~`, or relative to the working folder. */
export interface Confinement {
	allowWrite: readonly string[];
	/** Without it, only writes are fenced. */
	strict?: StrictRules;
}

export interface StrictRules {
	/** Globs. */
	hide: readonly string[];
	allowHosts: readonly string[];
	/** Commands that will run outside. The programs and scripts that they name cannot be changed. */
	outsideCommands: readonly string[];
}

/** What must be kept from commands for the agent's sake. Paths are absolute. */
export interface AgentSecrets {
	hidden?: readonly string[];
	/** Exceptions inside `hidden`. */
	readable?: readonly string[];
	/** Code and settings that the agent loads. */
	sealed?: readonly string[];
	/** The names of environment variables. */
	variables?: readonly string[];
	/** The keys themselves. */
	keys?: readonly string[];
}

export interface SandboxOptions extends Places {
	/** What `--allow-write` names. */
	allowed: string[];
	agent: AgentSecrets;
	shell: string;
	/** The agent's shell runs this outside, before each command. */
	commandPrefix?: string;
	/** Added to the environment of what runs outside. */
	env?: NodeJS.ProcessEnv;
}

/** Whose command it is. The final check can read hidden files, and the set-up can reach package registries. */
export type Role = "model" | "check" | "final_check" | "set_up";
export type Access = "read" | "write";

/** A program with its arguments, and the variables to add for it. */
export interface Launch {
	words: string[];
	env?: Record<string, string>;
	/** Whether all that the program starts ends with it, and it ends with its parent. */
	isContained?: boolean;
}

/** The write fence, or the strict sandbox. */
export interface Sandbox {
	/** Commands can write here until the sandbox closes. */
	temporaryFolder: string;
	/** Rejects with a message that says what to do. */
	start(): Promise<unknown>;
	/** Says how to run a shell script confined. Call `leave` when it has ended. */
	enter(script: string, role: Role): Promise<Launch>;
	leave(): Promise<void>;
	/** For each absolute path, a sentence on why it may not be used. It is empty if the path may be used. */
	refusals(access: Access, paths: readonly string[], role: Role): Promise<string[]>;
	close(): Promise<void>;
}
