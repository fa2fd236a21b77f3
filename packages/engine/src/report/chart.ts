import { rangeOf } from "../wording/stats.ts";
import { describeResult } from "./events.ts";
import { type Entry, errors, groupBy, interventions, type Measured, measured, undone, withEvent } from "./history.ts";
import { type Html, html } from "./html.ts";

const PLOT = { top: 10, bottom: 190 };
const LANE_HEIGHT = 22;
/** Marks in one column merge, so that 10,000 iterations draw no more than a few hundred shapes. */
const COLUMNS = 80;
const TICKS = 5;

/** Each kind of event has its own row, so that none is told by colour alone. */
const LANES = [
	{ name: "Interventions", colour: "warn", select: interventions },
	{ name: "Undone", colour: "warn", select: undone },
	{ name: "Errors", colour: "bad", select: errors },
	{ name: "Switches", colour: "model", select: (all: readonly Entry[]) => withEvent(all, "model_switch") },
];

/** Across, everything is in percent, so that the chart fits any width and its text keeps its size. */
type Across = (iteration: number) => number;

const columnsOf = <T extends Entry>(entries: readonly T[], x: Across): T[][] => [
	...groupBy(entries, ({ iteration }) => Math.round((x(iteration) * COLUMNS) / 100)).values(),
];
const passes = ({ result }: Measured): boolean => result.verdict === "pass";
const scoreOf = ({ result }: Measured): number => result.score ?? 0;

/** The results by iteration, with a row of marks for each kind of event. Undefined if there is nothing to draw. */
export function renderChart(entries: readonly Entry[]): Html | undefined {
	const results = measured(entries);
	const lanes = LANES.map((lane) => ({ ...lane, marked: lane.select(entries) })).filter(({ marked }) => marked.length);
	if (results.length + lanes.length === 0) return undefined;
	const { low: first, high: last } = rangeOf(entries.map(({ iteration }) => iteration));
	const x: Across = (iteration) => Number((((iteration - first) / (last - first || 1)) * 100).toFixed(2));
	const unscored = results.filter(({ result }) => result.score === undefined);
	const hasScores = unscored.length < results.length;

	const rows = lanes.map(({ name, colour, marked }) => ({ name, draw: (y: number) => marks(marked, colour, x, y) }));
	if (unscored.length > 0)
		rows.unshift({ name: hasScores ? "No score" : "Result", draw: (y) => points(unscored, x, () => y) });
	const top = hasScores ? PLOT.bottom + 28 : 12;
	const axis = top + rows.length * LANE_HEIGHT + 4;
	return html`<figure><svg class="chart" height="${axis + 6}" role="img" aria-label="Results and events by iteration">
${hasScores && renderScores(results, x)}
${rows.map(({ name, draw }, row) => html`${gridLine(name, top + row * LANE_HEIGHT)}${draw(top + row * LANE_HEIGHT)}`)}
<text class="muted" x="-14" y="${axis}" text-anchor="end">Iteration</text>
${ticks(first, last).map((tick) => html`<text class="muted" x="${x(tick)}%" y="${axis}" text-anchor="middle">${tick}</text>`)}
</svg>${results.length > 0 && html`<figcaption><span class="good">●</span> passes <span class="bad">✕</span> does not pass</figcaption>`}</figure>`;
}

function ticks(first: number, last: number): number[] {
	const rough = Math.max(1, (last - first) / TICKS);
	const power = 10 ** Math.floor(Math.log10(rough));
	const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
	const start = Math.ceil(first / step) * step;
	return Array.from({ length: Math.floor((last - start) / step) + 1 }, (_, index) => start + index * step);
}

function gridLine(label: string | number, y: number): Html {
	return html`<line class="grid" x2="100%" y1="${y}" y2="${y}"/><text class="muted" x="-14" y="${y + 4}" text-anchor="end">${label}</text>`;
}

function renderScores(results: readonly Measured[], x: Across): Html {
	const scored = results.filter(({ result }) => result.score !== undefined);
	const { low, high } = rangeOf(scored.map(scoreOf));
	const y = (score: number): number =>
		Math.round(PLOT.bottom - (high > low ? (score - low) / (high - low) : 0.5) * (PLOT.bottom - PLOT.top));
	const line = columnsOf(scored, x)
		.flatMap(extremes)
		.map((entry) => `${x(entry.iteration)},${y(scoreOf(entry))}`);
	const middle = (low + high) / 2;
	const isWhole = Number.isInteger(low) && Number.isInteger(high);
	const grid = [...new Set([low, isWhole ? Math.round(middle) : middle, high])].map((score) =>
		gridLine(Number(score.toPrecision(8)), y(score)),
	);
	return html`${grid}<svg viewBox="0 0 100 ${PLOT.bottom}" height="${PLOT.bottom}" preserveAspectRatio="none"><polyline class="score" points="${line.join(" ")}"/></svg>
${points(scored, x, (entry) => y(scoreOf(entry)))}`;
}

/** The lowest and the highest of a column, in their order, so that no dip disappears. */
function extremes(column: readonly Measured[]): Measured[] {
	const scores = column.map(scoreOf);
	const { low, high } = rangeOf(scores);
	const kept = [scores.indexOf(low), scores.lastIndexOf(high)];
	return column.filter((_, index) => kept.includes(index));
}

/** A pass is a dot, and anything else a cross. */
function points(results: readonly Measured[], x: Across, y: (entry: Measured) => number): Html {
	const shown = [results.filter((entry) => !passes(entry)), results.filter(passes)].flatMap((kind) =>
		columnsOf(kind, x).flatMap(extremes),
	);
	return html`${shown.map((entry) => {
		const title = html`<title>Iteration ${entry.iteration}: ${entry.rejection ? "rejected" : describeResult(entry.result)}</title>`;
		return passes(entry)
			? html`<circle class="pass" cx="${x(entry.iteration)}%" cy="${y(entry)}" r="4.5">${title}</circle>`
			: html`<svg x="${x(entry.iteration)}%" y="${y(entry)}"><path class="fail" d="M-4-4l8 8m0-8l-8 8">${title}</path></svg>`;
	})}`;
}

function marks(marked: readonly Entry[], colour: string, x: Across, y: number): Html {
	return html`<g class="${colour}">${columnsOf(marked, x).map(([first, ...more]) => {
		const { iteration = 0, reason, event = "" } = first ?? {};
		const title = `Iteration ${iteration}: ${(reason ?? event).replaceAll("_", " ")}${more.length > 0 ? `, and ${more.length} more` : ""}`;
		return html`<rect x="${x(iteration)}%" y="${y - 7}" width="4" height="14"><title>${title}</title></rect>`;
	})}</g>`;
}
