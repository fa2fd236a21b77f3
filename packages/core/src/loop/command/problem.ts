import type { Subcommand } from "./subcommands.ts";
export type ValueKind =
	| "on_blocked"
	| "number"
	| "count"
	| "seconds"
	| "timeout"
	| "dollars"
	| "tokens"
	| "duration"
	| "switch"
	| "text"
	| "model";

/** A command of which the flag got only the first word. */
export interface Unquoted {
	flag: string;
	program: string;
	rest: string;
}

/** Why a command line was not understood. */
export type Problem =
	| { type: "unknown_subcommand" | "unknown_model"; word: string; known: readonly string[] }
	| { type: "unknown_flag"; word: string; known: readonly { name: string }[] }
	| { type: "ambiguous_model"; word: string; matches: string[] }
	| { type: "misplaced_flag"; flag: string; subcommand: Subcommand }
	| { type: "missing_value"; flag: string; kind: ValueKind }
	| { type: "bad_value"; flag: string; kind: ValueKind; value: string; unquoted?: Unquoted }
	| { type: "open_quote"; text: string }
	| { type: "unexpected_text"; text: string; subcommand: Subcommand; unquoted?: Unquoted }
	| { type: "bad_checkpoint"; word: string }
	| { type: "too_long"; what: "command" | "note" | "answer"; most: number }
	| { type: "bad_answer" }
	| { type: "empty_goal" | "empty_revision" };

/** Carries a problem out of the parser, which returns it as a value. */
export class CommandError extends Error {
	readonly problem: Problem;

	constructor(problem: Problem) {
		super(problem.type);
		this.problem = problem;
	}
}
