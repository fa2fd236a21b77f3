import { bash, batch, distinctWords, failure, prose } from "@pi-tireless/lab";
import { expect } from "vitest";
import { CHECK, SCORED, test } from "./helpers.ts";

const WINDOW = 32_768;
const noisy = (request) => batch(request, `echo work >> work.txt; echo ${request.index}; cat noise`);
const files = { noise: prose(0, 6000) };
const summaries = (lab) => lab.requests.filter(({ isSummary }) => isSummary);

test("60 iterations with 6 kB of output each fit a 32k window", async ({ start }) => {
	const lab = await start({ script: noisy, files, contextWindow: WINDOW });
	expect((await lab.print("/loop start Work --max 60")).code).toBe(0);
	expect(lab.iterations()).toEqual([...Array(59).fill("continue"), "max_reached"]);
	expect(summaries(lab).length).toBeLessThanOrEqual(6);
	expect(Math.max(...lab.requests.map(({ tokens }) => tokens))).toBeLessThanOrEqual(WINDOW * 0.8);
});

test("one long turn fits a 32k window too", async ({ start }) => {
	const lab = await start({
		contextWindow: WINDOW,
		script: ({ index }) =>
			index < 30 ? bash(`echo ${distinctWords(index)}; cat part${index}`) : { text: "Read it all." },
		files: Object.fromEntries(Array.from({ length: 30 }, (_, index) => [`part${index}`, prose(index, 6000)])),
	});
	await lab.print("/loop start Work --max 1");
	expect(lab.requests).toHaveLength(31);
	expect(Math.max(...lab.requests.map(({ tokens }) => tokens))).toBeLessThanOrEqual(WINDOW * 0.8);
	expect(lab.requests.every(({ index, transcript }) => index === 0 || transcript.includes(prose(index - 1, 100)))).toBe(
		true,
	);
});

test("--fresh starts every iteration from a handoff", async ({ start }) => {
	const lab = await start({
		files: SCORED,
		script: (request) => batch(request, "echo 1 > score; echo 'tried the lexer' > PROGRESS.md; echo SECRET$((1+1))"),
	});
	await lab.print(`/loop start Work ${CHECK} --fresh --max 2`);
	const { transcript, prompt } = lab.requests[2];
	expect(lab.requests[1].transcript).toContain("SECRET2");
	expect(transcript).not.toContain("SECRET2");
	for (const fact of ["Goal: Work", "Score: 1", "SCORE: 1", "Recently changed: score", "tried the lexer"])
		expect(prompt).toContain(fact);
	expect(summaries(lab)).toEqual([]);
});

test("with --fresh, the history that Pi holds does not grow for ever", async ({ start }) => {
	const lab = await start({ script: noisy, files: { noise: prose(0, 40_000) } });
	await lab.print("/loop start Work --fresh --max 8");
	expect(lab.sessionEntries().filter(({ type }) => type === "compaction").length).toBeGreaterThan(0);
	expect(lab.iterations()).toHaveLength(8);
	expect(summaries(lab)).toEqual([]);
});

/** The second iteration reports a window so full that Pi compacts. */
function filling(summary) {
	return {
		files,
		settings: { compaction: { keepRecentTokens: 1000 } },
		script: (request) => {
			if (request.isSummary) return summary;
			const isFull = request.iteration === 2 && request.step === 1;
			return { ...noisy(request), usage: isFull ? { input: 190_000, output: 10 } : { input: 100, output: 10 } };
		},
	};
}

test("a large window gets Pi's summary, which counts as spending", async ({ start }) => {
	const lab = await start(filling({ text: "The model's summary." }));
	await lab.print("/loop start Work --max 3");
	expect(lab.requests.at(-1).transcript).toContain("The model's summary.");
	expect(lab.requests.at(-1).prompt).toContain("Rules of this loop");
	expect(lab.log("compact")).toMatchObject([{ reason: "model" }]);
	expect(lab.log().at(-1).tokens).toBeGreaterThan(190_010 + 5 * 110 + 1000);
});

test.for([
	["fails", failure(400, "no")],
	["hangs", { hang: true }],
])("a summary that %s gives way to a handoff", async ([, summary], { start }) => {
	const lab = await start(filling(summary));
	await lab.print("/loop start Work --max 3 --stall-timeout 5");
	expect(lab.log("compact")).toMatchObject([{ reason: "handoff" }]);
	expect(lab.requests.at(-1)).toMatchObject({ iteration: 3, transcript: expect.stringContaining("[loop handoff]") });
});

test.for([
	["an overflow", failure(400, "This model's maximum context length is 200000 tokens")],
	["an empty reply on a full window", { usage: { input: 170_000, output: 0 } }],
])("%s leads to a handoff", async ([, trouble], { start }) => {
	const lab = await start({
		script: (request) => (request.iteration > 1 && request.transcript.includes("[loop 1]") ? trouble : batch(request)),
	});
	expect((await lab.print("/loop start Work --max 2")).code).toBe(0);
	expect(lab.iterations()).toEqual(["continue", "max_reached"]);
	expect(lab.requests.at(-1).transcript).toContain("[loop handoff]");
	expect(summaries(lab)).toEqual([]);
});
