import type { FileDiff } from "@pi-tireless/workspace";
import { plural } from "../wording/format.ts";
import { type BranchChanges, type Changes, SHORT_ID } from "./changes.ts";
import { aside, type Html, html } from "./html.ts";

const FILES_SHOWN = 300;
const FILES_SHOWN_PER_COMMIT = 50;
const STATUSES = { A: "added", M: "changed", T: "changed", D: "deleted", R: "renamed" };
const SOURCES = {
	branch: "The whole branch, against the commit that it started from.",
	folder: "The files as the run left them, against the start of the run.",
};

export function lineCounts(files: readonly FileDiff[]): { added: number; removed: number } {
	const sum = (field: "added" | "removed"): number => files.reduce((total, file) => total + file[field], 0);
	return { added: sum("added"), removed: sum("removed") };
}

function counts(files: readonly FileDiff[]): Html | false {
	const { added, removed } = lineCounts(files);
	return (
		added + removed > 0 &&
		html` <span class="counts"><span class="good">+${added}</span> <span class="bad">−${removed}</span></span>`
	);
}

export function renderChanges({ files, source, branch }: Changes): Html {
	const left = branch?.unverified;
	return html`<h2>Files changed (${files.length})${counts(files)}</h2>
${files.length > 0 ? [aside(SOURCES[source]), renderFiles(files, FILES_SHOWN)] : aside("None.")}
${
	left !== undefined &&
	left.files.length > 0 &&
	html`<h2>Left unverified (${left.files.length})${counts(left.files)}</h2>
${aside(html`These changes are not on the branch. The checkpoint <code>${left.label}</code> holds them.`)}
${renderFiles(left.files, FILES_SHOWN)}`
}`;
}

export function renderBranch({ name, commitCount, commits, commands }: BranchChanges): Html {
	const heading = html`<h2>Branch <code>${name}</code>: ${plural(commitCount, "commit")}</h2>`;
	if (commitCount === 0) return heading;
	const rows = commits.map(
		({ id, subject, result, files }) =>
			html`<details><summary><span class="name">${subject}<small><code>${id.slice(0, SHORT_ID)}</code> ${result}</small></span>${counts(files)}</summary>
${renderFiles(files, FILES_SHOWN_PER_COMMIT, true)}</details>`,
	);
	return html`${heading}
<dl class="commands"><dt>Review<dd><code>${commands.review}</code><dt>Merge<dd><code>${commands.merge}</code></dl>
${commitCount > commits.length && aside(`The last ${commits.length} commits are shown. The review command shows them all.`)}
<div class="folds">${rows}</div>`;
}

function renderFiles(files: readonly FileDiff[], most: number, isOpen = false): Html {
	return html`<div class="folds">${files.slice(0, most).map((file) => renderFile(file, isOpen))}</div>
${files.length > most && aside(`Not shown: ${plural(files.length - most, "more file")}.`)}`;
}

function renderFile(file: FileDiff, isOpen: boolean): Html {
	const { status, from, path, lines, omitted, isBinary } = file;
	const title = html`<span class="name"><code>${from && `${from} → `}${path}</code> <span class="muted">${STATUSES[status]}${isBinary && ", binary"}${omitted > 0 && ", cut"}</span></span>${counts([file])}`;
	if (lines.length + omitted === 0) return html`<div class="unfolded">${title}</div>`;
	return html`<details${isOpen && " open"}><summary>${title}</summary>${lines.length > 0 && html`<pre class="diff">${lines.map(renderLine)}</pre>`}
${omitted > 0 && html`<p class="warn">The diff is cut here. Not shown: ${plural(omitted, "more line")}.</p>`}</details>`;
}

function renderLine(line: string): Html {
	if (line.startsWith("+")) return html`<ins>${line}</ins>`;
	if (line.startsWith("-")) return html`<del>${line}</del>`;
	return line.startsWith("@@") ? html`<span class="hunk">${line}</span>` : html`<span>${line}</span>`;
}
