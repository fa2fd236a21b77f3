import { formatCost, formatTokens, plural } from "../wording/format.ts";
import { describeEvent, describeRejection, describeResult } from "./events.ts";
import { type Entry, groupBy, undone } from "./history.ts";
import { aside, type Html, html, paragraph } from "./html.ts";
import type { Report } from "./report.ts";
import { present } from "./statement.ts";

/** A long run shows its first and last iterations, and the latest of those between that gained or undid something. */
const SHOWN = { first: 20, between: 100, last: 180 };
const EVENTS_PER_ROW = 6;

interface Row {
	iteration: number;
	entries: Entry[];
	/** The line with its account and its result. A turn that was cut off has none. */
	main: Entry | undefined;
	spent: string;
}

export function renderTimeline({ entries, totals }: Report): Html {
	const isPriced = totals.cost > 0;
	const rows = rowsOf(entries, isPriced);
	const isNotable = (row: Row): boolean => Boolean(row.main?.gain || row.main?.rejection || undone(row.entries).length);
	const between = rows.slice(SHOWN.first, -SHOWN.last);
	const kept = new Set(between.length > SHOWN.between ? between.filter(isNotable).slice(-SHOWN.between) : between);
	const shown = rows.filter((row, index) => index < SHOWN.first || index >= rows.length - SHOWN.last || kept.has(row));
	const body = shown.map((row, index) => {
		const skipped = row.iteration - (shown[index - 1]?.iteration ?? row.iteration) - 1;
		return html`${skipped > 0 && html`<tr class="gap"><td colspan="4">${plural(skipped, "iteration")} not shown`}${renderRow(row)}`;
	});
	return html`${aside("The account of each iteration is the model's own. The result was measured.")}
${shown.length < rows.length && aside(`The timeline is cut to ${shown.length} rows. The log has the rest.`)}
<table class="timeline"><tr><th>No.<th>Account<th>Result<th>${isPriced ? "Cost" : "Tokens"}${body}</table>`;
}

function rowsOf(entries: readonly Entry[], isPriced: boolean): Row[] {
	// Where the log has been rotated, what was spent before its first line is not known.
	let before = entries[0]?.event === "start" ? 0 : undefined;
	const groups = [...groupBy(entries, ({ iteration }) => iteration)].sort(([a], [b]) => a - b);
	return groups.map(([iteration, own]) => {
		const main = own.findLast(({ closes }) => closes) ?? own.find(({ event }) => event === "baseline" && !iteration);
		const total = (main ?? own.at(-1))?.[isPriced ? "cost" : "tokens"];
		const spent = total === undefined || before === undefined || iteration === 0 ? undefined : total - before;
		before = total;
		const format = isPriced ? formatCost : formatTokens;
		return { iteration, entries: own, main, spent: spent === undefined ? "" : format(Math.max(0, spent)) };
	});
}

function renderRow({ iteration, entries, main, spent }: Row): Html {
	const events = entries.flatMap((entry) => present(describeRejection(entry), describeEvent(entry))).map(paragraph);
	// A night of the same error is one line.
	const times = new Map<string, number>();
	for (const { text } of events) times.set(text, (times.get(text) ?? 0) + 1);
	const distinct = [...new Map(events.map((event) => [event.text, event])).values()];
	const notes = distinct.slice(-EVENTS_PER_ROW).map((event) => {
		const count = times.get(event.text) ?? 1;
		return html`<li>${event}${count > 1 && aside(`(${count} times)`)}`;
	});
	const earlier = distinct.length - notes.length;
	const account = iteration === 0 ? aside("The start.") : main ? main.summary : aside("This turn has no result.");
	return html`<tr><td>${iteration}<td>${account}${notes.length > 0 && html`<ul>${earlier > 0 && html`<li>${aside(`Not shown: ${plural(earlier, "earlier event")}.`)}`}${notes}</ul>`}<td>${main && renderResult(main)}<td>${spent}\n`;
}

function renderResult({ result, rejection, gain, productive, by, task, event }: Entry): Html {
	if (!result && by === "verified") return html`<span class="good">● task passes</span>`;
	if (rejection) return html`<span class="bad">✕ rejected</span>`;
	if (!result && task && event === "check_failed") return html`<span class="bad">✕ task fails</span>`;
	if (!result)
		return html`<span class="muted">${productive === false ? "no progress" : task && by !== "claimed" ? "not done" : "unchecked"}</span>`;
	const [tone, mark] = result.verdict === "pass" ? ["good", "●"] : ["bad", "✕"];
	return html`<span class="${tone}">${mark} ${describeResult(result)}</span>${gain === true && html` <span class="tag">gain</span>`}`;
}
