import type { FlagRow } from "./flag-table.ts";
import * as values from "./values.ts";

/** A flag that is no setting of the loop. */
export type OtherFlag = Pick<FlagRow<unknown>, "name" | "value" | "help">;

/** The parser takes it off the line before it reads the settings. */
export const FROM_FLAG: FlagRow<unknown> = {
	name: "--from",
	value: values.text,
	group: "Other",
	help: ["FILE", "Take the goal and the flags from a loop file"],
};

/** Those of `pi-loop run` alone. A loop file may hold them too. */
export const RUN_FLAGS: readonly OtherFlag[] = [
	{ name: "--name", value: values.text, help: ["NAME", "Names the run and its branch, loop/NAME"] },
	{ name: "--detach", value: values.toggle, help: ["", "Run in the background"] },
	{ name: "--setup", value: values.text, help: ["CMD", "Installs the dependencies; else it is guessed"] },
	{ name: "--copy", value: values.texts, help: ["GLOB", "Bring in ignored files, such as .env; repeatable"] },
	{ name: "--push", value: values.toggle, help: ["", "Push the branch after each gain"] },
	{ name: "--issue", value: values.texts, help: ["N", "Take the goal from a GitHub or GitLab issue"] },
	{ name: "--label", value: values.texts, help: ["L", "Take each open issue with this label in turn"] },
	{ name: "--pr", value: values.toggle, help: ["", "Push, and open or update a draft pull request"] },
];
