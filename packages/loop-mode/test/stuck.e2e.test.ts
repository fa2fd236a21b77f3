import { spawn } from "node:child_process";
import { once } from "node:events";
import { openSync } from "node:fs";
import { join } from "node:path";
import { bash, batch, distinctWords, failure, prose } from "@pi-tireless/lab";
import { expect } from "vitest";
import { skipWait, test } from "./helpers.ts";

const LONG = prose(1, 400);
const SENTENCE = "I will now look at the file once more. ";
const look = (index) => bash(`echo ${distinctWords(index)}`);
const saying = (text) => (request) => (request.step === 0 ? look(request.index) : { text: text(request) });

test.for([
	["same_answer", 2, saying(() => "LOOP_DONE: all good")],
	["similar_answer", 2, saying(({ index }) => `${LONG} Attempt ${index}.`)],
	["recurring_answer", 5, saying(({ iteration }) => distinctWords(iteration % 2))],
	["same_question", 2, saying(({ index }) => `${distinctWords(index, 20)}. Shall I go on?`)],
	["same_results", 3, (request) => batch(request, "echo nothing new")],
	["same_errors", 3, (request) => batch(request, "cat missing")],
	["no_tools", 3, ({ index }) => ({ text: distinctWords(index) })],
])("%s is stuck at iteration %i", async ([reason, iteration, script], { start }) => {
	const lab = await start({ script });
	const pi = lab.rpc();
	await pi.type("/loop start Work");
	const stuck = await pi.until(() => lab.log("stuck")[0]);
	expect(stuck).toMatchObject({ reason, iteration, stuckStreak: 1 });
});

test.for([true, false])("progress is measured in the workspace (git: %s)", async (git, { start }) => {
	const commit = git ? "; git add -A; git commit -qm work" : "";
	const commands = [
		`echo one > a${commit}`,
		`echo notes > PROGRESS.md${commit}`,
		"echo two > a",
		"echo one > a",
		`touch a${commit}`,
		"mv a b",
	];
	const lab = await start({
		git,
		script: (request) => batch(request, `${commands[request.iteration - 1]}; echo ${distinctWords(request.index)}`),
	});
	// Pi's own output lands in the workspace, as under nohup.
	const { args, cwd, env } = lab.launch(["-p", "/loop start Work --max 6"]);
	const output = openSync(join(cwd, "out.log"), "w");
	await once(spawn(process.execPath, args, { cwd, env, stdio: ["ignore", output, output] }), "exit");
	expect(lab.log().flatMap(({ productive }) => productive ?? [])).toEqual([true, false, true, false, false, true]);
});

test("what the check writes is not progress, even when the model runs the check", async ({ start }) => {
	const check = 'echo $RANDOM$RANDOM > report.xml; touch "run-$RANDOM$RANDOM.log"; exit 1';
	const commands = [
		"bash check.sh",
		"echo a > work; git add -A; git commit -qm a",
		"echo b > work",
		"echo a > work",
		"bash check.sh; git commit -qam c",
	];
	const lab = await start({
		git: true,
		files: { "check.sh": check },
		script: (request) => batch(request, commands[request.iteration - 1]),
	});
	await lab.print('/loop start Work --check "bash check.sh" --max 5');
	expect(lab.log().flatMap(({ productive }) => productive ?? [])).toEqual([false, true, true, false, false]);
});

test("progress overrules repeated words, and eight iterations without it bring an audit", async ({ start }) => {
	const lab = await start({
		script: (request) => {
			if (request.iteration > 3) return saying(({ index }) => distinctWords(index))(request);
			return request.step === 0 ? bash("echo more >> work") : { text: "Done a bit." };
		},
	});
	await lab.print("/loop start Work --max 12");
	expect(lab.iterations()).toEqual([...Array(10).fill("continue"), "audit", "max_reached"]);
	expect(lab.prompts()[11]).toContain("tangible result");
});

test.for([
	["the same call", () => bash("cat a")],
	[
		"edits with the same failure",
		({ step }) =>
			step % 2 ? bash("echo 'Error: expected 3, got 4'; exit 1") : bash(`echo ${distinctWords(step)} > a`),
	],
])("a turn that repeats %s is broken into", async ([, call], { start }) => {
	const lab = await start({
		files: { a: "text" },
		script: (request) => (request.iteration === 1 ? call(request) : batch(request)),
	});
	await lab.print("/loop start Work --max 2");
	expect(lab.log("stuck")).toMatchObject([{ reason: "tool_loop", iteration: 1 }]);
	expect(lab.requests.filter(({ iteration }) => iteration === 1).length).toBeLessThanOrEqual(40);
	expect(lab.requests.at(-1).prompt).toContain("repeated the same tool calls");
});

test.for(["text", "thinking"])("runaway %s is cut in the stream and in the history", async (kind, { start }) => {
	const lab = await start({
		script: (request) => (request.index === 0 ? { forever: { [kind]: SENTENCE } } : batch(request)),
	});
	expect((await lab.print("/loop start Work --max 2")).code).toBe(0);
	expect(lab.iterations()).toEqual(["stuck", "max_reached"]);
	expect(lab.log("stuck")[0]).toMatchObject({ reason: "runaway", tokens: expect.toSatisfy((tokens) => tokens > 0) });
	const stored = lab.sessionEntries().find(({ message }) => message?.role === "assistant").message.content[0][kind];
	expect(stored.split(SENTENCE.trim())).toHaveLength(2);
});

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

async function climb(pi, lab, rungs) {
	for (let rung = 1; rung <= rungs; rung++) {
		await pi.until(() => lab.log("stuck").length >= rung);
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
	expect(turns[2].body).toMatchObject({ frequency_penalty: 0.5, presence_penalty: 0.5, temperature: 1 });
	expect(new Set(turns.slice(2).map(({ prompt }) => /You are stuck.*/.exec(prompt)[0])).size).toBe(5);
	expect(turns[4].prompt).toMatch(/start this turn with a tool call.*\n- "Nothing more can be done here."/);
	const summaries = lab.requests.filter(({ isSummary }) => isSummary);
	expect(summaries.map(({ prompt }) => prompt.match(/\[Assistant\]: Nothing more/g).length)).toEqual([1]);
	expect(turns[6].transcript).toContain("A summary.");
	expect(turns[6].transcript).not.toContain("Nothing more can be done");
	expect(turns[6].prompt).toContain("Rules of this loop");
});

test("the rescue model takes one turn, and the loop model comes back", async ({ start }) => {
	const lab = await start({ script: () => ({ text: "Nothing more can be done here." }) });
	const pi = lab.rpc();
	await pi.type("/loop start Work --rescue-model strong");
	await climb(pi, lab, 5);
	await pi.until(() => lab.prompts().length === 7);
	const turns = lab.requests.filter(({ isSummary }) => !isSummary);
	expect(turns.map(({ model }) => model)).toEqual(["weak", "weak", "weak", "weak", "strong", "weak", "weak"]);
	expect(lab.requests[4].prompt).toContain("Rescue:");
	expect(lab.log().map(({ event }) => event)).toEqual(
		expect.arrayContaining(["rescue_start", "rescue_end", "compact"]),
	);
	expect(turns[6].transcript).not.toContain("[loop 6]");
});

test.for(["stop", "crash"])("the loop model comes back after a %s during a rescue", async (mishap, { start }) => {
	const lab = await start({
		script: ({ model }) => (model === "strong" ? { hang: true } : { text: "Nothing more to do." }),
	});
	const pi = lab.rpc();
	await pi.type("/loop start Work --rescue-model strong");
	await climb(pi, lab, 3);
	await pi.until(() => lab.requests.length === 5);
	if (mishap === "stop") {
		await pi.type("/loop stop");
		await pi.type("/loop resume");
	} else {
		await pi.kill();
		lab.rpc("-c");
	}
	expect((await pi.until(() => lab.requests[5])).model).toBe("weak");
});

test("a model that rejects penalties does not get them again", async ({ start }) => {
	const lab = await start({
		script: ({ body }) =>
			body.frequency_penalty ? failure(400, "Unsupported parameter: frequency_penalty") : { text: "Same." },
	});
	await lab.print("/loop start Work --max 4");
	expect(lab.requests.map(({ body }) => "frequency_penalty" in body)).toEqual([false, false, true, false, false]);
});
