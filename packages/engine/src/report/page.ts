import { oneLine } from "@pi-tireless/core/internal";
import { plural, tailOf } from "../wording/format.ts";
import { renderAttempts } from "./attempts.ts";
import { renderChart } from "./chart.ts";
import { renderBranch, renderChanges } from "./diffs.ts";
import { describeEvent } from "./events.ts";
import {
	attention,
	claimed,
	failureCaption,
	figures,
	isStillFailing,
	logGap,
	outcome,
	safeguards,
	verified,
} from "./findings.ts";
import { undone } from "./history.ts";
import { aside, type Html, html, paragraph } from "./html.ts";
import type { Report } from "./report.ts";
import { present, type Statement, say } from "./statement.ts";
import { STYLE } from "./style.ts";
import { answered, spentOn, TASK_STATES } from "./tasks.ts";
import { renderTimeline } from "./timeline.ts";

/** A longer goal is folded, so that it does not push the findings off the screen. */
const GOAL_SHOWN = { characters: 400, lines: 5 };
const TASKS_SHOWN = 200;
const UNDONE_SHOWN = 25;
const ASSUMPTIONS_SHOWN = 20_000;

export function renderPage(report: Report): string {
	const { entries, changes, assumptions } = report;
	const { tone, text } = outcome(report);
	const started = new Date(entries[0]?.ts ?? 0).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
	const isConfined = report.outline.sandbox && !report.hasRunUnconfined;
	const urgent = attention(report);
	const answers = answered(report);
	const chart = renderChart(entries);
	const tiles = Object.entries(figures(report)).map(
		([name, value]) => html`<div class="card"><dt>${name}</dt><dd>${value}</dd></div>`,
	);
	return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Loop report</title>
<style>${STYLE}</style>
<h1 class="${tone}">${text}</h1>
${renderGoal(report)}
${aside([started, ...report.models, ...(isConfined ? ["confined to a sandbox"] : [])].join(" · "))}
${renderExpectations(report)}
${urgent.length > 0 && html`<section class="card attention"><h2>Needs your attention</h2>${list(urgent)}</section>`}
<div class="cards">
<section class="card findings"><h2>What was verified</h2>${verified(report).map(paragraph)}</section>
<section class="card findings"><h2>What the model claimed</h2>${claimed(report).map(paragraph)}</section>
</div>
<dl class="cards figures">${tiles}</dl>
${present(logGap(report)).map(paragraph)}
${renderTasks(report)}
${answers.length > 0 && html`<h2>Answered questions</h2>${list(answers)}`}
${chart && html`<h2>${entries.some(({ score }) => score !== undefined) ? "Score" : "Events"} by iteration</h2>${chart}`}
${changes.branch && renderBranch(changes.branch)}
${renderChanges(changes)}
${renderFailure(report)}
${renderAttempts(entries)}
<h2>Protected and undone</h2>
${safeguards(report).map(paragraph)}${renderUndone(report)}
${assumptions && html`<h2>Assumptions that the model made</h2><pre>${tailOf(assumptions, ASSUMPTIONS_SHOWN)}</pre>`}
<h2>Timeline</h2>
${renderTimeline(report)}
</html>
`.text;
}

const list = (statements: readonly Statement[]): Html =>
	html`<ul>${statements.map((statement) => html`<li>${paragraph(statement)}`)}</ul>`;

function renderGoal({ outline: { goal, criteria } }: Report): Html {
	const text = criteria ? `${goal}\nDone when: ${criteria}` : goal;
	const whole = html`<p class="goal">${text}</p>`;
	if (text.length <= GOAL_SHOWN.characters && text.split("\n").length <= GOAL_SHOWN.lines) return whole;
	return html`<details><summary>${oneLine(text, GOAL_SHOWN.characters / 2)}</summary>${whole}</details>`;
}

function renderExpectations({ proof }: Report): Html | undefined {
	if (!proof?.changed.length) return undefined;
	const changes = proof.changed.map(
		({ file, before, after }) =>
			html`<p><code>${file}</code></p><pre class="diff"><del>${before}</del><ins>${after}</ins></pre>`,
	);
	return html`<section class="card attention"><h2>Tests that now expect something else</h2>${changes}</section>`;
}

function renderTasks({ tasks }: Report): Html | undefined {
	if (tasks.length === 0) return undefined;
	const rows = tasks.slice(0, TASKS_SHOWN).map((task, index) => {
		const { word, tone } = TASK_STATES[task.state];
		return html`<tr><td>${index + 1}<td>${task.title}<td class="${tone}">${word}<td>${spentOn(task)}`;
	});
	return html`<h2>Tasks</h2><table><tr><th>No.<th>Task<th>State<th>Spent${rows}</table>
${tasks.length > rows.length && aside(`Not shown: ${plural(tasks.length - rows.length, "more task")}.`)}`;
}

function renderFailure(report: Report): Html | undefined {
	const caption = failureCaption(report);
	if (!caption) return undefined;
	const output = report.failure?.output;
	return html`<h2>Last failing output</h2>${paragraph({ ...caption, tone: "muted" })}
${output && (isStillFailing(report) ? html`<pre>${output}</pre>` : html`<details><summary>Show it</summary><pre>${output}</pre></details>`)}`;
}

function renderUndone({ entries }: Report): Html {
	const all = undone(entries);
	if (all.length === 0) return aside("Nothing had to be undone.");
	const rows = all.slice(-UNDONE_SHOWN).map((entry) => say`Iteration ${entry.iteration}: ${describeEvent(entry)}`);
	return html`${all.length > rows.length && aside(`The last ${rows.length} of ${all.length}. The log has the rest.`)}${list(rows)}`;
}
