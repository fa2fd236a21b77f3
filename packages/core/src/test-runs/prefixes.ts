const PREFIXES = [
	/^\[([^\]]{1,100})\]:?(?: |$)/, // concurrently, yarn workspaces
	/^([\w@./-]{1,100}) [\w:-]{1,50}:(?: |$)/, // pnpm, bun
	/^([a-z@][\w@./:#-]{0,150}):(?: |$)/, // turbo, lerna
	/^([a-z][\w.-]{0,100}) {1,50}\|(?: |$)/, // docker compose
];

export function splitPrefix(line: string): { label: string; rest: string } | undefined {
	for (const pattern of PREFIXES) {
		const [prefix, label] = pattern.exec(line) ?? [];
		if (prefix && label) return { label, rest: line.slice(prefix.length) };
	}
	return undefined;
}

/** Tools that run packages side by side label each line. This sorts the lines back, without their labels. */
export function linesByLabel(lines: string[]): Map<string, string[]> {
	const streams = new Map<string, string[]>();
	for (const line of lines) {
		const split = splitPrefix(line);
		if (!split) continue;
		const stream = streams.get(split.label) ?? [];
		stream.push(split.rest);
		streams.set(split.label, stream);
	}
	return streams;
}
