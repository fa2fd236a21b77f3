import type { Trial } from "./trial.ts";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [640, 320, 50, 500, 20, 270];
const COLOURS = ["#777777", "#c2570c", "#0b6bcb", "#15803d", "#9333ea", "#be123c"];

/** Draws, for each arm, how many tasks were solved within so many tokens. */
export function chart(arms: ReadonlyMap<string, readonly Trial[]>, tasks: number): string {
	const maxTokens = Math.max(...[...arms.values()].flat().map(({ tokens }) => tokens));
	const x = (tokens: number): number => Math.round(LEFT + ((RIGHT - LEFT) * tokens) / maxTokens);
	const y = (solved: number): number => Math.round(BOTTOM - ((BOTTOM - TOP) * solved) / tasks);
	const ticks = (step: number, max: number): number[] =>
		Array.from({ length: Math.floor(max / step) + 1 }, (_, index) => index * step);

	const lines = [...arms].map(([name, trials], index) => {
		const costs = trials.flatMap(({ outcome, tokens }) => (outcome === "solved" ? tokens : [])).sort((a, b) => a - b);
		const steps = costs.map((tokens, before) => `H${x(tokens)}V${y(before + 1)}`).join("");
		const colour = COLOURS[index % COLOURS.length];
		return `<path d="M${LEFT} ${BOTTOM}${steps}H${RIGHT}" fill="none" stroke="${colour}" stroke-width="2"/>
<text x="${RIGHT + 12}" y="${TOP + 4 + 18 * index}" fill="${colour}">${name}: ${costs.length}</text>`;
	});
	const rows = ticks(Math.ceil(tasks / 4), tasks).map(
		(solved) => `<path d="M${LEFT} ${y(solved)}H${RIGHT}" stroke="#dddddd"/>
<text x="${LEFT - 8}" y="${y(solved) + 4}" text-anchor="end">${solved}</text>`,
	);
	const columns = ticks(Math.ceil(maxTokens / 5000) * 1000, maxTokens).map(
		(tokens) => `<text x="${x(tokens)}" y="${BOTTOM + 18}" text-anchor="middle">${tokens.toLocaleString("en")}</text>`,
	);
	return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" font-family="sans-serif" font-size="13">
<title>Tasks solved against tokens</title>
<rect width="${WIDTH}" height="${HEIGHT}" fill="white"/>
${[...rows, ...columns, ...lines].join("\n")}
<text x="${(LEFT + RIGHT) / 2}" y="${HEIGHT - 10}" text-anchor="middle">Tokens for a task, generated or read uncached</text>
<text transform="translate(16 ${(TOP + BOTTOM) / 2}) rotate(-90)" text-anchor="middle">Solved, of ${tasks}</text>
</svg>
`;
}
