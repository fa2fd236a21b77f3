import type { LogLine } from "@pi-tireless/core/internal";
import { formatDuration } from "@pi-tireless/core/internal";
import { rangeOf } from "../wording/stats.ts";
import { type Html, html } from "./html.ts";

const WIDTH = 880;
const PLOT = { left: 118, right: 866, top: 14, bottom: 214 };
const LANE_HEIGHT = 22;
/** Marks closer than this merge, so that 10,000 iterations draw no more than a few hundred shapes. */
const MARK_WIDTH = 4;
const DOTS_UP_TO = 60;

/** Each kind of event has its own row, so that none is told by colour alone. */
const LANES = [
	{ name: "Interventions", colour: "warn", events: ["stuck", "audit", "rollback", "tampered"] },
	{ name: "Errors", colour: "bad", events: ["error"] },
	{ name: "Model switches", colour: "model", events: ["model_switch"] },
];

type Scale = (line: LogLine) => number;

function groupBy(lines: readonly LogLine[], key: Scale): Map<number, LogLine[]> {
	const groups = new Map<number, LogLine[]>();
	for (const line of lines) if (!groups.get(key(line))?.push(line)) groups.set(key(line), [line]);
	return groups;
}

/** Score over time, with a row of marks for each kind of event. */
export function renderChart(lines: readonly LogLine[]): Html {
	const { low: start, high: end } = rangeOf(lines.map(({ ts }) => Date.parse(ts)));
	const x: Scale = ({ ts }) =>
		Math.round(PLOT.left + ((Date.parse(ts) - start) / (end - start || 1)) * (PLOT.right - PLOT.left));
	const scored = lines.filter(({ score }) => score !== undefined);
	const lanesTop = scored.length > 0 ? PLOT.bottom + 16 : 4;
	const axisY = lanesTop + LANES.length * LANE_HEIGHT + 16;
	const times = (end - start < 8000 ? [0, 1] : [0, 0.25, 0.5, 0.75, 1]).map((share) => {
		const at = PLOT.left + share * (PLOT.right - PLOT.left);
		const anchor = share === 1 ? "end" : "middle";
		return html`<text class="muted" x="${at}" y="${axisY}" text-anchor="${anchor}">${formatDuration(share * (end - start))}</text>`;
	});
	const lanes = LANES.map((lane, row) => renderLane(lane, lines, x, lanesTop + row * LANE_HEIGHT));
	return html`<svg viewBox="0 0 ${WIDTH} ${axisY + 8}" role="img" aria-label="Score, interventions, errors and model switches over time">
${scored.length > 0 && renderScores(scored, x)}${lanes}${times}</svg>`;
}

function renderScores(scored: LogLine[], x: Scale): Html {
	const scoresOf = (lines: LogLine[]): number[] => lines.flatMap(({ score }) => score ?? []);
	const { low, high } = rangeOf(scoresOf(scored));
	const y = (score: number): number =>
		Math.round(PLOT.bottom - (high > low ? (score - low) / (high - low) : 0.5) * (PLOT.bottom - PLOT.top));
	// One pixel column keeps its extremes, so that no dip disappears.
	const points = [...groupBy(scored, x)].flatMap(([column, lines]) => {
		const scores = scoresOf(lines);
		const range = rangeOf(scores);
		const kept = scores.length > 2 ? [range.low, range.high, ...scores.slice(-1)] : scores;
		return kept.map((score) => `${column},${y(score)}`);
	});
	const grid = [...new Set([low, (low + high) / 2, high])].map(
		(score) => html`<path class="grid" d="M${PLOT.left} ${y(score)}H${PLOT.right}"/>
<text class="muted" x="${PLOT.left - 10}" y="${y(score) + 4}" text-anchor="end">${Number(score.toPrecision(8))}</text>`,
	);
	const dots = (scored.length > DOTS_UP_TO ? [] : scored).map(
		(line) =>
			html`<circle cx="${x(line)}" cy="${y(line.score ?? low)}" r="3.5"><title>Iteration ${line.iteration}: ${line.score}</title></circle>`,
	);
	return html`${grid}<polyline class="score" points="${points.join(" ")}"/>${dots}`;
}

function renderLane(
	{ name, colour, events }: (typeof LANES)[number],
	lines: readonly LogLine[],
	x: Scale,
	top: number,
): Html {
	const marked = lines.filter(({ event }) => events.includes(event));
	const marks = [...groupBy(marked, (line) => x(line) - (x(line) % MARK_WIDTH))].map(([column, [first, ...more]]) => {
		const title = `Iteration ${first?.iteration}: ${first?.reason ?? first?.event}${more.length > 0 ? `, and ${more.length} more` : ""}`;
		return html`<rect x="${column}" y="${top + 4}" width="${MARK_WIDTH - 1}" height="14"><title>${title}</title></rect>`;
	});
	return html`<path class="grid" d="M${PLOT.left} ${top + 11}H${PLOT.right}"/>
<g class="${colour}"><text x="${PLOT.left - 10}" y="${top + 15}" text-anchor="end">${name}</text>${marks}</g>`;
}
