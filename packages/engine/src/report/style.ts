import { Html } from "./html.ts";

export const STYLE: Html = new Html(`
:root { color-scheme: light dark; --page: #fff; --card: #f5f6f8; --text: #1c2128; --muted: #59636e; --line: #d5dae0;
	--score: #0b62d6; --good: #17753a; --warn: #9a6200; --bad: #c4232e; --model: #7d48d6; }
@media (prefers-color-scheme: dark) {
	:root { --page: #12161c; --card: #1b212a; --text: #e4e9ef; --muted: #98a3b0; --line: #333c48;
		--score: #62a8ff; --good: #55c472; --warn: #e0a93a; --bad: #ff7b78; --model: #bf9bff; }
}
body { max-width: 56rem; margin: 2rem auto; padding: 0 1rem; background: var(--page); color: var(--text);
	font: 16px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 1.6rem; line-height: 1.25; }
h2 { margin: 1.75rem 0 0.5rem; font-size: 1.1rem; }
p { margin: 0.35rem 0; }
pre, .goal { white-space: pre-wrap; }
pre, .card { margin: 0; padding: 0.75rem 1rem; border-radius: 0.5rem; background: var(--card); }
code, pre { font-size: 0.85rem; }
.cards { display: grid; gap: 0.75rem; margin-top: 0.75rem; grid-template-columns: repeat(auto-fit, minmax(16rem, 1fr)); }
.figures { grid-template-columns: repeat(auto-fit, minmax(7.5rem, 1fr)); }
.card h2, dt { margin: 0; color: var(--muted); font-size: 0.85rem; font-weight: 400; }
dd { margin: 0; font-size: 1.25rem; font-weight: 600; }
.muted { color: var(--muted); } .good { color: var(--good); } .warn { color: var(--warn); } .bad { color: var(--bad); }
.model { color: var(--model); }
table { width: 100%; border-collapse: collapse; font-size: 0.9rem; }
th, td { padding: 0.25rem 0.75rem 0.25rem 0; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
th, td:not(:last-child) { white-space: nowrap; }
td:last-child { width: 100%; }
.chart { overflow-x: auto; }
svg { display: block; width: 100%; min-width: 36rem; font-size: 13px; }
svg text { fill: currentColor; }
svg .grid { stroke: var(--line); }
svg .score { fill: none; stroke: var(--score); stroke-width: 2; stroke-linejoin: round; }
svg circle { fill: var(--score); }
svg rect { fill: currentColor; }
`);
