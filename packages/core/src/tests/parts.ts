/** A stretch of a file. Its `key` finds it again in another version of that file. */
export interface Part {
	key: string;
	text: string;
	guarded: boolean;
}

/** Cuts a text before each line for which `keyOf` gives a key. */
export function splitAtLines(
	text: string,
	keyOf: (line: string) => string | undefined,
	isGuarded: (key: string) => boolean,
): Part[] {
	const parts: Part[] = [];
	for (const line of text.split(/(?<=\n)/)) {
		const last = parts.at(-1);
		const key = last?.text.endsWith("\\\n") ? undefined : keyOf(line);
		if (key === undefined && last) last.text += line;
		else parts.push({ key: key ?? "", text: line, guarded: key !== undefined && isGuarded(key) });
	}
	return parts;
}

/** Tells parts with the same key apart by their order. */
export function byKey(parts: readonly Part[]): Map<string, Part> {
	const counts = new Map<string, number>();
	return new Map(
		parts.map((part) => {
			counts.set(part.key, (counts.get(part.key) ?? 0) + 1);
			return [`${counts.get(part.key)} ${part.key}`, part];
		}),
	);
}

const isSameText = (a: string, b: string): boolean => a.replaceAll("\r", "").trim() === b.replaceAll("\r", "").trim();

/** The text of `after` with the guarded parts of `before`, and no others. */
export function withGuardedParts(before: readonly Part[], after: readonly Part[]): string {
	const [old, now] = [byKey(before), byKey(after)];
	const kept = [...now].map(([key, part]) => {
		const original = old.get(key);
		if (!original) return part.guarded ? "" : part.text;
		if (!original.guarded || isSameText(original.text, part.text)) return part.text;
		return part.text.endsWith("\n") ? endLine(original.text) : original.text;
	});
	const lost = [...old].filter(([key, { guarded }]) => guarded && !now.has(key));
	return lost.reduce((text, [, part]) => endLine(text) + part.text, kept.join(""));
}

export const endLine = (text: string): string => (text === "" || text.endsWith("\n") ? text : `${text}\n`);
