// What the extensions need from Pi. This suite runs on every supported Pi, so it holds only what differs between them.
import { bash, batch, failure, hasTmux, inOrder, isAlive, prose, until } from "@pi-tireless/lab";
import { describe, expect } from "vitest";
import {
	CHECK,
	endlessTurn,
	filling,
	hangingAt,
	parts,
	reading,
	SCORED,
	serverWith,
	summaries,
	test,
} from "./helpers.ts";

describe("a turn", () => {
	test("pi -p runs a loop to its end, and tells of each iteration", async ({ start }) => {
		const script = (request) => batch(request, `echo ${request.iteration + 1} > score`, "LOOP_DONE: sure");
		const lab = await start({ files: SCORED, git: true, script });
		const { code, stderr } = await lab.print(`/loop start Reach three ${CHECK} --until-done`);
		expect(code).toBe(0);
		expect(stderr).toMatch(/Iteration 1: progress; score 2.*Iteration 2: progress; score 3/s);
		expect(lab.iterations()).toEqual(["check_failed", "completed"]);
	});

	test("the user's message is answered, and the loop goes on", async ({ start }) => {
		const lab = await start({ script: (request) => (request.iteration ? batch(request) : { text: "Four." }) });
		const pi = lab.rpc();
		await pi.type("/loop start Work --max 2 --delay 600");
		await pi.untilFooter("loop", /next turn in/);
		await pi.type("What is 2 + 2?");
		await pi.until(() => lab.requests.length === 3);
		await lab.pass(600_000);
		await pi.untilLogged("max_reached");
		expect(lab.prompts()).toEqual([
			expect.stringMatching(/^\[loop 1/),
			"What is 2 + 2?",
			expect.stringMatching(/^\[loop 2/),
		]);
		expect(lab.iterations()).toEqual(["continue", "max_reached"]);
	});

	test("Pi's own retries come first, and need no recovery", async ({ start }) => {
		const lab = await start({
			settings: { retry: { enabled: true, baseDelayMs: 400 } },
			script: (request) => (request.index < 2 ? failure(503, "overloaded") : batch(request)),
		});
		await lab.print("/loop start Work --max 2");
		expect(lab.log("error")).toEqual([]);
		expect(lab.requests.map(({ iteration }) => iteration)).toEqual([1, 1, 1, 1, 2, 2]);
	});

	test("a turn that another extension breaks off to compact is no pause", async ({ start }) => {
		const compactor = `export default (pi) => { let turns = 0; pi.on("turn_start", (_event, ctx) => { if (++turns === 4) setTimeout(() => ctx.compact(), 300); }); };`;
		const lab = await start({
			files: { "../compactor.ts": compactor },
			settings: { compaction: { keepRecentTokens: 10 } },
			script: (request) =>
				request.index === 3 ? { hang: true } : request.isSummary ? { text: "Summary." } : batch(request),
		});
		const pi = lab.rpc("-e", "../compactor.ts");
		await pi.type("/loop start Work --max 2");
		expect(await pi.notice(/Loop paused/)).toContain("--max is reached");
		expect(lab.log("compact")).toHaveLength(1);
	});

	test("a model that rejects penalties does not get them again", async ({ start }) => {
		const lab = await start({
			script: ({ body }) =>
				body.frequency_penalty ? failure(400, "Unsupported parameter: frequency_penalty") : { text: "Same." },
		});
		lab.hurry();
		await lab.print("/loop start Work --max 4");
		expect(lab.requests.map(({ body }) => "frequency_penalty" in body)).toEqual([false, false, true, false, false]);
	});
});

describe("a turn is cut", () => {
	test("by a budget before its next request, and the footer shows what was spent", async ({ start }) => {
		const lab = await start({ script: endlessTurn });
		const pi = lab.rpc();
		await pi.type("/loop start Work --max-cost 0.025 --fallback-model free");
		await pi.notice(/lab\/free has no price/);
		await pi.untilLogged("budget_reached");
		await pi.untilIdle();
		expect(lab.requests).toHaveLength(3);
		expect(lab.log().at(-1)).toMatchObject({ tokens: 30_000, cost: 0.03 });
		expect(pi.footer("loop")).toContain("$0.03 · 30k tok");
	});

	test("when its request stalls, and is retried", async ({ start }) => {
		const lab = await start({
			script: (request) => (request.index === 0 ? { text: "Let me", hang: true } : batch(request)),
		});
		const pi = lab.rpc();
		await pi.type("/loop start Work --stall-timeout 20 --max 1");
		await pi.until(() => lab.requests.length === 1);
		const slowDown = lab.hurry();
		await pi.untilLogged("error");
		slowDown();
		await pi.untilLogged("max_reached");
		expect(lab.log("error")).toHaveLength(1);
	});

	test("free of a hung command and its children, and the model is told", async ({ start }) => {
		const lab = await start({ script: (request) => batch(request, "sleep 600 & echo $! > child; wait") });
		await lab.print("/loop start Work --tool-timeout 1 --max 1");
		expect(isAlive(lab.read("child"))).toBe(false);
		expect(lab.requests[1].transcript).toContain("timed out after 1 seconds");
		expect(lab.log("tool_timeout")).toHaveLength(1);
	});

	test("for runaway text, in the stream and in the history", async ({ start }) => {
		const sentence = "I will now look at the file once more. ";
		const lab = await start({
			script: (request) => (request.index === 0 ? { forever: { text: sentence } } : batch(request)),
		});
		expect((await lab.print("/loop start Work --max 2")).code).toBe(0);
		expect(lab.iterations()).toEqual(["stuck", "max_reached"]);
		expect(lab.log("stuck")[0]).toMatchObject({ reason: "runaway", tokens: expect.toSatisfy((tokens) => tokens > 0) });
		const stored = lab.sessionEntries().find(({ message }) => message?.role === "assistant").message.content[0].text;
		expect(stored.split(sentence.trim())).toHaveLength(2);
	});
});

describe("the history", () => {
	test("a large window gets Pi's summary, which counts as spending", async ({ start }) => {
		const lab = await start(filling({ text: "The model's summary." }));
		await lab.print("/loop start Work --max 3");
		expect(lab.requests.at(-1).transcript).toContain("The model's summary.");
		expect(lab.requests.at(-1).prompt).toContain("Rules of this loop");
		expect(lab.log("compact")).toMatchObject([{ reason: "model" }]);
		expect(lab.log().at(-1).tokens).toBeGreaterThan(190_010 + 5 * 110 + 1000);
	});

	test("an overflow leads to a handoff", async ({ start }) => {
		const trouble = failure(400, "This model's maximum context length is 200000 tokens");
		const lab = await start({
			script: (request) =>
				request.iteration > 1 && request.transcript.includes("[loop 1]") ? trouble : batch(request),
		});
		expect((await lab.print("/loop start Work --max 2")).code).toBe(0);
		expect(lab.iterations()).toEqual(["continue", "max_reached"]);
		expect(lab.requests.at(-1).transcript).toContain("[loop handoff]");
		expect(summaries(lab)).toEqual([]);
	});

	test("a true 8k window has no failed turn, even with an output larger than the window", async ({ start }) => {
		const files = { ...parts(16), part5: prose(5, 45_000) };
		const lab = await start({ contextWindow: 8192, files, script: serverWith(8192, reading(3)) });
		await lab.print("/loop start Work --max 4");
		expect(lab.iterations()).toEqual(["continue", "continue", "continue", "max_reached"]);
		expect(lab.requests).toHaveLength(16);
		// In so small a window, the rules are in the system prompt, once.
		for (const { body, transcript } of lab.requests) {
			expect(
				[JSON.stringify(body.messages[0]), transcript].map((text) => text.split("Rules of this loop").length),
			).toEqual([2, 2]);
		}
		expect(lab.requests[6].transcript).toContain(prose(5, 200));
	});

	test("roles alternate after an error, a cut reply and a cut turn", async ({ start }) => {
		const trouble = {
			2: failure(400, "context length exceeded"),
			5: { forever: { text: "Round and round it goes. " } },
		};
		const lab = await start({
			script: (request) => trouble[request.index] ?? (request.iteration === 4 ? bash("echo same") : batch(request)),
		});
		lab.hurry();
		await lab.print("/loop start Work --max 5");
		expect(lab.log("stuck").map(({ reason }) => reason)).toEqual(["runaway", "tool_loop"]);
		for (const { body } of lab.requests) {
			const roles = body.messages.slice(1).filter(({ role, tool_calls }) => role !== "tool" && !tool_calls);
			expect(roles.map(({ role }) => role).join(" ")).toMatch(/^user( assistant user)*$/);
		}
	});
});

describe("a session", () => {
	test("a goal survives a restart before Pi has a session file, and reaches the model as typed", async ({ start }) => {
		const lab = await start({ script: batch });
		const goal = 'Don\'t break C:\\tmp or $HOME\nmention "--max" 目标';
		expect((await lab.print(`/loop goal ${goal} --max=1 DONE WHEN: it’s green`)).code).toBe(0);
		expect(lab.requests).toEqual([]);
		expect((await lab.print("/loop run")).code).toBe(0);
		expect(lab.prompts()[0]).toContain(`\n${goal}\n\`\`\`\nDone when: it’s green`);
	});

	test("after a kill the loop resumes with its count, model, notes and totals", async ({ start }) => {
		const savedDefault = (lab) => JSON.parse(lab.read("../.pi/agent/settings.json") || "{}").defaultModel;
		const script = hangingAt(3);
		const lab = await start({ script: (request) => ({ ...script(request), usage: { input: 900, output: 100 } }) });
		const first = lab.rpc();
		await first.type("/loop goal Work --model strong --max 4");
		await first.type("/loop note Use tabs");
		await first.type("/loop run");
		await first.until(() => lab.requests.length === 6);
		await first.kill();
		expect(savedDefault(lab)).toBe("weak");

		const second = lab.rpc("-c");
		expect(await second.untilLogged("max_reached")).toMatchObject({ iteration: 4 });
		expect(lab.iterations()).toEqual(["continue", "continue", "continue", "max_reached"]);
		expect(lab.log().at(-1).tokens).toBe(9000);
		expect(new Set(lab.requests.map(({ model }) => model))).toEqual(new Set(["strong"]));
		expect(lab.prompts().every((prompt) => prompt.includes("Use tabs"))).toBe(true);
		await until(async () => (await second.call({ type: "get_state" })).model.id === "weak");
		await until(() => savedDefault(lab) === "weak");
		const sizes = lab
			.sessionEntries()
			.filter(({ customType }) => customType)
			.map((entry) => JSON.stringify(entry).length);
		expect(Math.max(...sizes)).toBeLessThan(1000);
	});
});

describe.skipIf(!hasTmux())("in a terminal", () => {
	test("Esc in Pi's retry wait pauses the loop, and no extension resumes the turn", async ({ start }) => {
		const lab = await start({
			extensions: ["loop-mode", "error-resume"],
			script: (request) => (request.iteration ? failure(500, "boom") : { text: "Four." }),
			settings: { retry: { enabled: true, baseDelayMs: 60_000 } },
		});
		const pi = await lab.terminal();
		pi.type("/loop start Work");
		await pi.shows(/Retrying/);
		pi.press("Escape");
		await until(() => lab.log("operator_abort").length > 0);
		await lab.pass(120_000);
		// Pi takes a new prompt only once its retry is over.
		pi.type("What is 2 + 2?");
		await pi.shows(/Four\./);
		expect(lab.requests.map(({ iteration }) => iteration)).toEqual([1, 0]);
	});

	test("after /reload, one loop goes on", async ({ start }) => {
		const lab = await start({ script: batch });
		const pi = await lab.terminal();
		pi.type("/loop start Work --delay 600 --max 2");
		await pi.shows(/next turn in/);
		pi.type("/reload");
		await until(() => lab.log("resume").length > 0);
		await lab.pass(600_000);
		await until(() => lab.log("max_reached").length > 0);
		expect(lab.log("resume")).toHaveLength(1);
		expect(lab.requests.map(({ iteration }) => iteration)).toEqual([1, 1, 2, 2]);
	});
});

describe("pi -p stays alive", () => {
	test("for error-resume, after Pi's own retries", async ({ start }) => {
		const boom = failure(500, "boom");
		const lab = await start({
			extensions: ["error-resume"],
			script: inOrder(boom, boom, { text: "Recovered." }),
			settings: { retry: { enabled: true, maxRetries: 1, baseDelayMs: 300 } },
		});
		lab.hurry();
		expect(await lab.print("Work")).toMatchObject({ code: 0, stdout: "Recovered.\n" });
		expect(lab.prompts()).toEqual(["Work", "Work", expect.stringContaining("partial work")]);
		expect(lab.sessionEntries().filter(({ customType }) => customType === "error-resume")).toMatchObject([
			{
				display: false,
				details: { attempt: 1, provider: "lab", model: "weak", errorMessage: expect.stringContaining("boom") },
			},
		]);
	});

	test("for grow-loop, until the agent stops calling the tool", async ({ start }) => {
		const grow = { name: "grow_loop", args: {} };
		const lab = await start({
			extensions: ["grow-loop"],
			script: inOrder({ calls: [grow, grow] }, { text: "A slice is done." }, { text: "All done." }),
		});
		lab.hurry();
		expect(await lab.print("Work")).toMatchObject({ code: 0, stdout: "All done.\n" });
		expect(lab.prompts()).toEqual(["Work", "while true | grow loop"]);
	});
});
