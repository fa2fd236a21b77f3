import { DEFAULT_SETTINGS, type Settings } from "../settings.ts";
import { FLAG_TABLE, type FlagRow } from "./flag-table.ts";
import { CommandError } from "./problem.ts";

export type Flag = FlagRow<unknown> & { setting: keyof Settings };

export const FLAGS = Object.entries(FLAG_TABLE).map(([setting, row]) => ({ ...row, setting })) as readonly Flag[];

/** The change that one flag makes to the settings given so far. `models` are those that Pi can use. */
export function readFlag(
	{ name, setting, value }: Flag,
	text: string,
	given: Partial<Settings>,
	models: readonly string[],
): Partial<Settings> {
	if (text.toLowerCase() === "off" && value.off !== null) return { [setting]: value.off ?? DEFAULT_SETTINGS[setting] };
	const read = value.read(text, { before: given[setting], models });
	if (read === undefined) throw new CommandError({ type: "bad_value", flag: name, kind: value.kind, value: text });
	return { [setting]: read };
}
