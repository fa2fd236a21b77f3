export const SUBCOMMANDS = [
	"start",
	"goal",
	"prepare",
	"run",
	"resume",
	"revise",
	"finish",
	"stop",
	"end",
	"status",
	"stats",
	"note",
	"answer",
	"restore",
	"report",
	"help",
] as const;
export type Subcommand = (typeof SUBCOMMANDS)[number];

/** How the user types a subcommand: `/loop resume` in Pi, `pi-loop resume dates` in a shell. */
export type Spell = (subcommand: Subcommand) => string;
export const spellInPi: Spell = (subcommand) => `/loop ${subcommand}`;
