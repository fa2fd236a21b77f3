const TERMINAL_CODE =
	// biome-ignore lint/suspicious/noControlCharactersInRegex: terminal codes start with ESC
	/(?:\u001b\[|\u009b)[0-?]{0,64}[ -/]?[@-~]|\u001b\][^\u0007\u001b\n]*(?:\u0007|\u001b\\)|\u001b[(#)]./g;

/** Text that a terminal shows and does not obey. */
export function plainText(text: string): string {
	return text.replace(TERMINAL_CODE, "").replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, "");
}

/** Plain text on one line of at most `length` characters. */
export function oneLine(text: string, length: number): string {
	const characters = [...plainText(text).replace(/\s+/g, " ").trim()];
	return characters.length > length ? `${characters.slice(0, length - 1).join("")}…` : characters.join("");
}

const UNITS = { d: 86_400, h: 3600, m: 60, s: 1 };

/** The two largest units, as in `2h 5m`. Rounds up, so that a countdown never shows 0s early. */
export function formatDuration(ms: number): string {
	let left = Math.max(0, Math.ceil(ms / 1000));
	const parts = Object.entries(UNITS).map(([unit, seconds]) => {
		const count = Math.floor(left / seconds);
		left -= count * seconds;
		return count > 0 ? `${count}${unit}` : "";
	});
	const largest = parts.findIndex(Boolean);
	return largest < 0
		? "0s"
		: parts
				.slice(largest, largest + 2)
				.join(" ")
				.trim();
}
