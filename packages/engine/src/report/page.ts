import {
	formatDuration,
	HALTS,
	type HaltReason,
	type LogLine,
	type Loop,
	type RunStats,
	statusOf,
} from "@pi-tireless/core/internal";
import type { FileChange } from "@pi-tireless/workspace";
import { formatCost, formatTokens, plural, tailOf, VERDICTS } from "../wording/format.ts";
import { renderChart } from "./chart.ts";
import { type Html, html } from "./html.ts";
import { STYLE } from "./style.ts";

export interface Report {
	run: RunStats;
	/** Absent when only the log knows of the run. */
	loop: Loop | undefined;
	files: readonly FileChange[];
	assumptions: string;
}

const FILES_SHOWN = 200;
const EVENTS_SHOWN = 25;
const ASSUMPTIONS_SHOWN = 20_000;
const ROUTINE_EVENTS = ["continue", "start", "baseline", "compact"];
const CHANGES = { A: "added", M: "changed", T: "changed", D: "deleted" };
const ENDINGS = new Map<string, string>(Object.values(HALTS).map(({ logEvent, status }) => [logEvent, status]));

export function renderReport(report: Report): string {
	const { run, loop, files, assumptions } = report;
	const criteria = loop?.setup.criteria;
	const started = new Date(run.lines[0]?.ts ?? 0).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
	return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Loop report</title>
<style>${STYLE}</style>
<h1>${outcome(report)}</h1>
<p class="goal">${loop?.setup.goal ?? run.goal}${criteria && `\nDone when: ${criteria}`}</p>
<p class="muted">${started} · ${run.models.join(", ")}</p>
<div class="cards">
<section class="card"><h2>What the check verified</h2>${verified(report)}</section>
<section class="card"><h2>What the model claimed</h2>${claimed(run.lines)}</section>
</div>
${figures(report)}
<h2>${run.scores.length > 0 ? "Score over time" : "Events over time"}</h2>
<div class="chart">${renderChart(run.lines)}</div>
<h2>Files changed (${files.length})</h2>
${fileTable(files)}
<h2>Assumptions made</h2>
${assumptions ? html`<pre>${tailOf(assumptions, ASSUMPTIONS_SHOWN)}</pre>` : html`<p class="muted">None in ASSUMPTIONS.md.</p>`}
<h2>Notable events</h2>
${eventTable(run.lines)}
</html>
`.text;
}

function outcome({ run, loop }: Report): string {
	if (loop?.phase.type === "halted") return `Loop ${statusOf(loop)}: ${HALTS[loop.phase.reason].sentence}`;
	if (loop && statusOf(loop) === "active") return "Loop still running";
	const last = run.lines.findLast(({ event }) => event !== "tampered");
	const ending = ENDINGS.get(last?.event ?? "");
	if (!ending) return "Loop without an end in the log: still running, or cut off";
	const reason = last?.by ?? last?.reason ?? "";
	return `Loop ${ending}${Object.hasOwn(HALTS, reason) ? `: ${HALTS[reason as HaltReason].sentence}` : ""}`;
}

function verified({ run: { lines, scores, bestScore }, loop }: Report): Html {
	const last = lines.findLast(({ checkPassed }) => checkPassed !== undefined);
	if (!last) return html`<p class="warn"><strong>Nothing.</strong> This run had no check.</p>`;
	const verdict = last.verdict ?? (last.checkPassed ? "pass" : "fail");
	const command = loop?.setup.settings.check;
	const tampered = lines.filter(({ event }) => event === "tampered").length;
	return html`<p><strong class="${verdict === "pass" ? "good" : "bad"}">The check ${VERDICTS[verdict]}</strong> at iteration ${last.iteration}.</p>
${scores.length > 0 && html`<p>Score ${scores[0]} → ${scores.at(-1)}, best ${bestScore}.</p>`}
${tampered > 0 && html`<p class="warn">Protected files were changed and put back ${plural(tampered, "time")}.</p>`}
${command && html`<p class="muted"><code>${command}</code></p>`}`;
}

function claimed(lines: readonly LogLine[]): Html {
	const claims = lines.filter(
		({ claimedDone, event, by }) => claimedDone || event === "done" || event === "check_failed" || by === "marker",
	);
	const last = claims.at(-1);
	if (!last) return html`<p>It never claimed to be done.</p>`;
	const contradicted = claims.filter(({ checkPassed }) => checkPassed === false).length;
	return html`<p>It claimed to be done ${plural(claims.length, "time")}${contradicted > 0 && html`; <strong class="warn">${plural(contradicted, "time")} the check still failed</strong>`}.</p>
${last.notice && html`<p class="muted">At iteration ${last.iteration}: “${last.notice}”</p>`}`;
}

function figures({ run, loop }: Report): Html {
	// The state has the totals of the whole run, even when the log has been rotated.
	const totals = loop?.run ?? { ...run, iteration: run.iterations };
	const cells = {
		Iterations: totals.iteration.toLocaleString("en"),
		"Active time": formatDuration(totals.elapsedMs),
		Cost: formatCost(totals.cost),
		Tokens: formatTokens(totals.tokens),
		Interventions: totals.interventions,
		Errors: totals.errors,
	};
	const cards = Object.entries(cells).map(
		([name, value]) => html`<div class="card"><dt>${name}</dt><dd>${value}</dd></div>`,
	);
	return html`<dl class="cards figures">${cards}</dl>`;
}

function fileTable(files: readonly FileChange[]): Html {
	if (files.length === 0) return html`<p class="muted">None.</p>`;
	const rows = files
		.slice(0, FILES_SHOWN)
		.map(({ status, path }) => html`<tr><td class="muted">${CHANGES[status]}<td><code>${path}</code>`);
	return html`<table>${rows}</table>${files.length > FILES_SHOWN && html`<p class="muted">And ${files.length - FILES_SHOWN} more.</p>`}`;
}

function eventTable(lines: readonly LogLine[]): Html {
	const notable = lines.filter(({ event }) => !ROUTINE_EVENTS.includes(event));
	if (notable.length === 0) return html`<p class="muted">None.</p>`;
	const rows = notable.slice(-EVENTS_SHOWN).map(({ iteration, event, reason, notice, model }) => {
		const details = [reason?.replaceAll("_", " "), event === "model_switch" ? model : event !== "resume" && notice];
		const name = event === "check_failed" ? "claim rejected" : event.replaceAll("_", " ");
		return html`<tr><td>${iteration}<td>${name}<td>${details.filter(Boolean).join(": ")}`;
	});
	return html`${notable.length > EVENTS_SHOWN && html`<p class="muted">The last ${EVENTS_SHOWN} of ${notable.length}. The log has the rest.</p>`}
<table><tr><th>Iteration<th>Event<th>Details${rows}</table>`;
}
