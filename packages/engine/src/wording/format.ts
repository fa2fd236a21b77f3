import { isUnderWay, type Loop, oneLine, type Result, type Verdict } from "@pi-tireless/core/internal";

export const VERDICTS: Record<Verdict, string> = { pass: "passes", fail: "fails", could_not_run: "could not run" };

/** As in "the tests pass" or "the check fails". */
export function describeVerdict({ verdict, tests }: Result): string {
	if (!tests) return `the check ${VERDICTS[verdict]}`;
	if (tests.pass) return verdict === "pass" ? "the tests pass" : `the tests pass, but the check ${VERDICTS[verdict]}`;
	if (verdict === "could_not_run") return "the tests could not run";
	return isUnderWay(tests) ? "only new tests fail" : "the tests fail";
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function formatTokens(tokens: number): string {
	if (tokens >= 999_950) return `${Number((tokens / 1e6).toFixed(2))}M`;
	return tokens >= 1000 ? `${Number((tokens / 1e3).toFixed(1))}k` : String(tokens);
}

export function formatCost(dollars: number): string {
	return `$${dollars.toFixed(dollars > 0 && dollars < 0.01 ? 4 : 2)}`;
}

export function formatSpend({ tokens, cost }: { tokens: number; cost: number }): string {
	return `${formatTokens(tokens)} tokens${cost > 0 ? `, ${formatCost(cost)}` : ""}`;
}

/** The last score, with the best beside it if that is another. */
export function formatScore({ task, setup }: Loop): string | undefined {
	// A count of passing tests may rise with no gain, which would leave the "best" below it.
	const isCount = !setup.settings.check && (task.last?.score ?? 0) > (task.best?.score ?? 0);
	const [last, best] = [task.last?.score, isCount ? undefined : task.best?.score];
	if (last === undefined) return best === undefined ? undefined : `none (best ${best})`;
	return best === undefined || best === last ? `${last}` : `${last} (best ${best})`;
}

export function plural(count: number, noun: string): string {
	return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Names the first few, and counts the rest. */
export function formatList(items: readonly string[], most = 8): string {
	const shown = items.slice(0, most).map((item) => oneLine(item, 80));
	return shown.join(", ") + (items.length > most ? ` and ${items.length - most} more` : "");
}

export function joinPresent(parts: readonly (string | false | undefined)[], separator: string): string {
	return parts.filter(Boolean).join(separator);
}

/** Aligns the cells of each row in columns. */
export function formatTable(rows: readonly (readonly string[])[]): string {
	const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
	return rows
		.map((row) =>
			row
				.map((cell, column) => cell.padEnd(widths[column] ?? 0))
				.join("  ")
				.trimEnd(),
		)
		.join("\n");
}

/** The end of a text, from the start of a line where that loses little. */
export function tailOf(text: string, length: number): string {
	if (text.length <= length) return text;
	const tail = text.slice(text.length - Math.max(0, length - 1)).replace(/^[\udc00-\udfff]/, "");
	const lineStart = tail.indexOf("\n") + 1;
	return `…${lineStart < length / 2 ? tail.slice(lineStart) : tail}`;
}

/** A code block that nothing in the text can close. */
export function fenced(text: string, language = ""): string {
	const longest = Math.max(2, ...[...text.matchAll(/`+/g)].map(([run]) => run.length));
	const fence = "`".repeat(longest + 1);
	return `${fence}${language}\n${text}\n${fence}`;
}
