import { CommandError, FLAG_TABLE, FLAGS, readFlags, type Settings } from "@pi-tireless/core/internal";
import type { Given } from "./arguments.ts";

export function textsOf(flags: readonly Given[], name: string): string[] {
	return flags.flatMap((flag) => (flag.name === name ? flag.text : []));
}

export function textOf(flags: readonly Given[], name: string): string | undefined {
	return textsOf(flags, name).at(-1);
}

export function isOn(flags: readonly Given[], name: string): boolean {
	const text = textOf(flags, name) ?? "off";
	const value = FLAG_TABLE.untilDone.value.read(text, { before: undefined, models: [] });
	if (value === undefined) throw new CommandError({ type: "bad_value", flag: name, kind: "switch", value: text });
	return value;
}

/** A flag that is given again replaces all of its earlier values. */
export function overridden(earlier: readonly Given[], later: readonly Given[]): Given[] {
	return [...earlier.filter(({ name }) => textsOf(later, name).length === 0), ...later];
}

/** The loop's settings among the flags. Without Pi's `models`, the flags that name a model are passed over. */
export function settingsOf(flags: readonly Given[], models?: readonly string[]): Partial<Settings> {
	const found = flags.flatMap(({ name, text, after = "" }) => {
		const flag = FLAGS.find((known) => known.name === name);
		return flag && (models || flag.value.kind !== "model") ? { flag, value: text, after } : [];
	});
	return readFlags("start", found, models ?? []);
}
