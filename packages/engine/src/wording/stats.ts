import { formatDuration, type LogLine, oneLine, type RunStats, summariseRuns } from "@pi-tireless/core/internal";
import { formatCost, formatSpend, formatTable, formatTokens, joinPresent, plural } from "./format.ts";

const BARS = "▁▂▃▄▅▆▇█";
const SPARKLINE_WIDTH = 40;
const RUNS_SHOWN = 10;

export function rangeOf(values: readonly number[]): { low: number; high: number } {
	return { low: values.reduce((a, b) => Math.min(a, b)), high: values.reduce((a, b) => Math.max(a, b)) };
}

function sparkline(scores: readonly number[]): string {
	const { low, high } = rangeOf(scores);
	const width = Math.min(SPARKLINE_WIDTH, scores.length);
	const samples = Array.from(
		{ length: width },
		(_, bar) => scores[Math.round((bar * (scores.length - 1)) / (width - 1 || 1))] ?? low,
	);
	return samples.map((score) => BARS[Math.round(((score - low) / (high - low || 1)) * (BARS.length - 1))]).join("");
}

function perHour(productive: number, elapsedMs: number): string {
	const rate = productive / (elapsedMs / 3_600_000);
	return elapsedMs > 0 ? rate.toFixed(rate < 100 ? 1 : 0) : "-";
}

function eventCounts(lines: readonly LogLine[]): string {
	const counts = new Map<string, number>();
	for (const { event } of lines) counts.set(event, (counts.get(event) ?? 0) + 1);
	return [...counts]
		.sort(([, a], [, b]) => b - a)
		.map(([event, count]) => `${oneLine(event, 24)} ${count}`)
		.join(", ");
}

function runRow(run: RunStats): string[] {
	return [
		oneLine(run.models[0] ?? "-", 20),
		oneLine(run.goal ?? "-", 20),
		String(run.iterations),
		perHour(run.productive, run.elapsedMs),
		String(run.interventions),
		String(run.bestScore ?? "-"),
		run.cost > 0 ? formatCost(run.cost) : formatTokens(run.tokens),
	];
}

export function describeStats({ lines, broken }: { lines: LogLine[]; broken: number }): string {
	const skipped = broken > 0 && `Skipped ${plural(broken, "broken line")}.`;
	if (lines.length === 0) return joinPresent(["The log holds no events yet.", skipped], " ");
	const runs = summariseRuns(lines);
	const total = (field: "iterations" | "productive" | "interventions" | "elapsedMs" | "tokens" | "cost"): number =>
		runs.reduce((sum, run) => sum + run[field], 0);
	const scores = runs.findLast((run) => run.scores.length > 0)?.scores;
	const overview = [
		["Events:", eventCounts(lines)],
		["Iterations:", `${total("iterations")} in ${plural(runs.length, "run")}, ${formatDuration(total("elapsedMs"))}`],
		["Productive:", `${total("productive")}, ${perHour(total("productive"), total("elapsedMs"))} per hour`],
		["Interventions:", String(total("interventions"))],
		["Spent:", formatSpend({ tokens: total("tokens"), cost: total("cost") })],
		...(scores ? [["Latest scores:", `${scores[0]} ${sparkline(scores)} ${scores.at(-1)}`]] : []),
	];
	const header = ["Model", "Goal", "Iter", "Prod/h", "Stuck", "Best", "Spent"];
	const hidden = runs.length > RUNS_SHOWN && `Not shown: ${plural(runs.length - RUNS_SHOWN, "earlier run")}.`;
	return joinPresent(
		[`${formatTable(overview)}\n`, formatTable([header, ...runs.slice(-RUNS_SHOWN).map(runRow)]), hidden, skipped],
		"\n",
	);
}
