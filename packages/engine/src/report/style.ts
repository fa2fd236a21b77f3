import { Html } from "./html.ts";

export const STYLE: Html = new Html(`
:root { color-scheme: light dark; --page: #fff; --card: #f5f6f8; --text: #1c2128; --muted: #59636e; --line: #d5dae0;
	--score: #8a96a3; --good: #17753a; --warn: #8a5700; --bad: #c4232e; --model: #7d48d6;
	--added: #dcf7e3; --removed: #ffe5e3; --urgent: #fff6dd; }
@media (prefers-color-scheme: dark) {
	:root { --page: #12161c; --card: #1b212a; --text: #e4e9ef; --muted: #98a3b0; --line: #333c48;
		--score: #66727f; --good: #55c472; --warn: #e0a93a; --bad: #ff7b78; --model: #bf9bff;
		--added: #173823; --removed: #431e21; --urgent: #2a2414; }
}
body { max-width: 56rem; margin: 2rem auto; padding: 0 1rem; background: var(--page); color: var(--text);
	font: 16px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { margin: 0 0 0.5rem; font-size: 1.6rem; line-height: 1.25; }
h2 { margin: 2rem 0 0.5rem; font-size: 1.1rem; }
p, ul { margin: 0.35rem 0; }
ul { padding-left: 1.2rem; }
pre, .goal { white-space: pre-wrap; }
pre, .card { margin: 0; padding: 0.75rem 1rem; border-radius: 0.5rem; background: var(--card); }
code, pre { font-family: ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace; font-size: 0.85em; }
.muted { color: var(--muted); } .good { color: var(--good); } .warn { color: var(--warn); } .bad { color: var(--bad); }
.model { color: var(--model); }

.cards { display: grid; gap: 0.75rem; margin: 0.75rem 0; grid-template-columns: repeat(auto-fit, minmax(16rem, 1fr)); }
.card h2, dt { margin: 0; color: var(--muted); font-size: 0.85rem; font-weight: 400; }
dd { margin: 0; }
.figures { grid-template-columns: repeat(6, 1fr); }
.figures dd { font-size: 1.25rem; font-weight: 600; }
.findings h2 + p { font-weight: 600; }
.attention { margin-top: 1rem; border-left: 4px solid var(--warn); background: var(--urgent); }
.attention h2 { color: var(--warn); font-size: 1rem; font-weight: 600; }
.commands { display: grid; grid-template-columns: max-content 1fr; gap: 0.25rem 1rem; align-items: baseline; margin: 0.5rem 0; }
.commands code { user-select: all; }
.tag { padding: 0 0.4rem; border: 1px solid var(--muted); border-radius: 1rem; font-size: 0.75rem; white-space: nowrap; }

summary { cursor: pointer; }
.folds > * { border-bottom: 1px solid var(--line); }
.folds .folds { margin: 0 0 0.5rem 1.2rem; }
.folds .folds > * { border: 0; }
.folds summary, .unfolded { display: flex; padding: 0.35rem 0; align-items: baseline; }
.folds summary::before, .unfolded::before { content: ""; flex: 0 0 1.2rem; color: var(--muted); }
.folds summary::before { content: "▸"; }
.folds [open] > summary::before { content: "▾"; }
.name { flex: 1; }
.name small { display: block; color: var(--muted); }
.name .muted, .counts { font-size: 0.85rem; font-weight: 400; white-space: nowrap; }
.counts { margin-left: 0.5rem; }
.diff { margin-bottom: 0.5rem; padding: 0.5rem 0; tab-size: 4; }
.diff > * { display: block; padding: 0 0.75rem; text-decoration: none; }
ins { background: var(--added); } del { background: var(--removed); } .hunk { color: var(--muted); }

table { width: 100%; border-collapse: collapse; font-size: 0.9rem; }
tr { border-bottom: 1px solid var(--line); }
th, td { padding: 0.35rem 0.75rem 0.35rem 0; text-align: left; vertical-align: top; white-space: nowrap; }
tr > :nth-child(2) { width: 100%; white-space: normal; }
tr > :last-child { padding-right: 0; text-align: right; }
tr.gap > td { color: var(--muted); text-align: center; }
td p, td ul { margin: 0; }
td ul { padding: 0; list-style: none; font-size: 0.85rem; }
td li p { display: inline; margin-right: 0.4em; }

figure { margin: 0; padding: 0 1.25rem 0 6.25rem; font-size: 13px; }
figcaption { color: var(--muted); text-align: right; }
figcaption .bad { margin-left: 0.75rem; }
svg { overflow: visible; }
.chart { display: block; width: 100%; }
svg text, svg rect { fill: currentColor; }
svg rect { transform: translateX(-2px); }
svg .grid { stroke: var(--line); }
svg .score { fill: none; stroke: var(--score); stroke-width: 1.5; stroke-linejoin: round; vector-effect: non-scaling-stroke; }
svg .pass { fill: var(--good); }
svg .fail { stroke: var(--bad); stroke-width: 2; stroke-linecap: round; }

@media (max-width: 52rem) { .figures { grid-template-columns: repeat(3, 1fr); } }
@media (max-width: 36rem) {
	body { margin: 1rem auto; }
	h1 { font-size: 1.3rem; }
	.figures { grid-template-columns: repeat(2, 1fr); }
	.figures .card { padding: 0.4rem 1rem; }
	figure { font-size: 11px; padding-left: 5.5rem; }
	tr { display: grid; grid-template-columns: 2.75rem 1fr auto; padding: 0.35rem 0; }
	tr:first-child { display: none; }
	td { padding: 0; white-space: normal; }
	tr > :nth-child(2) { grid-column: 2 / 4; width: auto; }
	tr > :nth-child(3) { grid-column: 2; }
	tr.gap { display: block; }
	tr.gap > td { display: block; }
}
`);
