import { expect } from "vitest";
import { skipWait, test } from "./helpers.ts";

const SENTENCE = "I will now look at the file once more. ";

test("earlier garbage is cleaned before each request, and tool arguments are spared", async ({ start }) => {
	const content = SENTENCE.repeat(100);
	const lab = await start({
		script: (request) => {
			if (request.iteration === 0) return { text: "Stale garbage comes round again. ".repeat(200) };
			return request.step === 0
				? { calls: [{ name: "write", args: { path: "fixture", content } }] }
				: { text: "Written." };
		},
	});
	await lab.print("hello");
	await lab.print("/loop start Work --max 1", "-c");
	expect(lab.requests[1].transcript.match(/Stale garbage/g)).toHaveLength(1);
	expect(lab.read("fixture")).toBe(content);
});

async function climb(pi, _lab, rungs) {
	for (let rung = 1; rung <= rungs; rung++) {
		await pi.untilLogged("stuck", rung);
		// The first two waits are short, and could be over before the command arrives.
		if (rung > 2) await skipWait(pi, /stuck, next try/);
	}
}

test("the ladder: strategies and penalties, a hard reset, then a summary without the filler", async ({ start }) => {
	const lab = await start({
		settings: { compaction: { keepRecentTokens: 100 } },
		script: ({ isSummary }) => ({ text: isSummary ? "A summary." : "Nothing more can be done here." }),
	});
	const pi = lab.rpc();
	await pi.type("/loop start Work");
	await climb(pi, lab, 5);
	await pi.until(() => lab.prompts().length === 7);

	const turns = lab.requests.filter(({ isSummary }) => !isSummary);
	expect(turns[1].body.frequency_penalty).toBeUndefined();
	expect(turns[2].body).toMatchObject({ frequency_penalty: 0.5, presence_penalty: 0.5, temperature: 1.2 });
	expect(new Set(turns.slice(2).map(({ prompt }) => /You are stuck.*/.exec(prompt)[0])).size).toBe(5);
	expect(turns[4].prompt).toMatch(/start this turn with a tool call.*\n- "Nothing more can be done here."/);
	const summaries = lab.requests.filter(({ isSummary }) => isSummary);
	expect(summaries.map(({ prompt }) => prompt.match(/\[Assistant\]: Nothing more/g).length)).toEqual([1]);
	expect(turns[6].transcript).toContain("A summary.");
	expect(turns[6].transcript).not.toContain("Nothing more can be done");
	expect(turns[6].transcript).not.toContain("[loop 6]");
	expect(turns[6].prompt).toContain("Rules of this loop");
});
