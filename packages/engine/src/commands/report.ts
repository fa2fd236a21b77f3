import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Loop, type Spell, spellInPi, summariseRuns } from "@pi-tireless/core/internal";
import type { Workspace } from "@pi-tireless/workspace";
import { REPORT_FILE, SUMMARY_FILE } from "../files.ts";
import type { Store } from "../ports.ts";
import { renderPage } from "../report/page.ts";
import { gatherReport, type Report } from "../report/report.ts";
import { renderSummary, renderTitle } from "../report/summary.ts";

/** Reports on this session's run, or else on the last one in the log. */
export async function writeReport(
	workspace: Workspace,
	store: Pick<Store, "readLog">,
	state: Loop | undefined,
	spell: Spell,
): Promise<string> {
	const report = await reportOn(workspace, store, state, spell);
	const page = replace(join(workspace.cwd, REPORT_FILE), renderPage(report));
	const summary = replace(join(workspace.cwd, SUMMARY_FILE), renderSummary(report));
	return `Report written: ${page}\nSummary for a pull request: ${summary}`;
}

export async function pullRequestText(
	workspace: Workspace,
	store: Pick<Store, "readLog">,
	state: Loop,
): Promise<{ title: string; body: string }> {
	const report = await reportOn(workspace, store, state, spellInPi);
	return { title: renderTitle(report), body: renderSummary(report) };
}

function reportOn(
	workspace: Workspace,
	store: Pick<Store, "readLog">,
	state: Loop | undefined,
	spell: Spell,
): Promise<Report> {
	const runs = summariseRuns(store.readLog().lines);
	const run = runs.find(({ id }) => id !== undefined && id === state?.run.id) ?? runs.at(-1);
	if (!run) throw new Error("There is no run to report on: the log in this folder holds none.");
	return gatherReport(workspace, run, state?.run.id === run.id ? state : undefined, spell);
}

function replace(path: string, text: string): string {
	// Were it a link, the text would be written over whatever that points to.
	rmSync(path, { force: true });
	writeFileSync(path, text);
	return path;
}
