import { attemptLabel } from "@pi-tireless/core/internal";
import { plural } from "../wording/format.ts";
import { describeResult } from "./events.ts";
import { type Entry, groupBy } from "./history.ts";
import { aside, type Html, html } from "./html.ts";

const ATTEMPTS_SHOWN = 100;

/** Each attempt stands under the one whose files it started from. */
export function renderAttempts(entries: readonly Entry[]): Html | undefined {
	const closing = entries.filter(({ attempt }) => attempt);
	const all = [...groupBy(closing, ({ attempt }) => attempt?.number ?? 0)];
	if (!all.some(([, [first]]) => first?.attempt?.kind !== "repair")) return undefined;
	const shown = new Map(all.slice(-ATTEMPTS_SHOWN));
	const children = groupBy(
		[...shown],
		([, [first]]) => (shown.has(first?.attempt?.from ?? 0) && first?.attempt?.from) || 0,
	);
	const branch = (from: number): Html | undefined => {
		const items = children.get(from)?.map(([number, lines]) => html`<li>${describe(number, lines)}${branch(number)}`);
		return items && html`<ul>${items}</ul>`;
	};
	return html`<h2>Attempts</h2>${aside(`Each stands under the one that it started from. One that failed is the checkpoint ${attemptLabel("N")}, if it changed anything.`)}
${all.length > shown.size && aside(`Not shown: ${plural(all.length - shown.size, "earlier attempt")}.`)}${branch(0)}`;
}

function describe(number: number, lines: readonly Entry[]): Html {
	const { attempt, result, event } = lines.at(-1) as Entry;
	const hasPassed = event === "completed" || event === "task_done";
	const hasGained = lines.some(({ gain }) => gain);
	const facts = [plural(lines.length, "iteration"), result && describeResult(result), hasGained && "a gain"];
	const text = `${number}. ${attempt?.kind}: ${facts.filter(Boolean).join(", ")}`;
	return hasPassed
		? html`<b class="good">${text}. This one passed.</b>`
		: html`<span class="${hasGained ? "good" : "muted"}">${text}</span>`;
}
