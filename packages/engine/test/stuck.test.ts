import { expect, test } from "vitest";
import { bash, batch, distinctWords, prose, start } from "./harness/index.ts";

const LONG = prose(1, 400);
/** A command that changes nothing. It need not really run. */
const printing = (text) => ({ calls: [{ name: "bash", args: { command: `echo ${text}` }, result: { text } }] });
const saying = (text) => (request) =>
	request.step === 0 ? printing(distinctWords(request.index)) : { text: text(request) };

test.for([
	["same_answer", 2, saying(() => "LOOP_DONE: all good")],
	["similar_answer", 2, saying(({ index }) => `${LONG} Attempt ${index}.`)],
	["recurring_answer", 5, saying(({ iteration }) => distinctWords(iteration % 2))],
	["same_question", 2, saying(({ index }) => `${distinctWords(index, 20)}. Shall I go on?`)],
	["same_results", 3, (request) => batch(request, "echo nothing new")],
	["same_errors", 3, (request) => batch(request, "cat missing")],
	["no_tools", 3, ({ index }) => ({ text: distinctWords(index) })],
])("%s is stuck at iteration %i", async ([reason, iteration, script]) => {
	const run = await start({ script });
	await run.type("start Work");
	const stuck = await run.until(() => run.log("stuck")[0]);
	expect(stuck).toMatchObject({ reason, iteration, stuckStreak: 1 });
});

test("what the check writes is not progress, even when the model runs the check", async () => {
	const check = 'echo $RANDOM$RANDOM > report.xml; touch "run-$RANDOM$RANDOM.log"; exit 1';
	const commands = [
		"bash check.sh",
		"echo a > work; git add -A; git commit -qm a",
		"echo b > work",
		"echo a > work",
		"bash check.sh; git commit -qam c",
	];
	const run = await start({
		git: true,
		files: { "check.sh": check },
		script: (request) => batch(request, commands[request.iteration - 1]),
	});
	await run.print('start Work --check "bash check.sh" --max 5');
	expect(run.log().flatMap(({ productive }) => productive ?? [])).toEqual([false, true, true, false, false]);
});

test("progress overrules repeated words, and eight iterations without it bring an audit", async () => {
	const run = await start({
		script: (request) => {
			if (request.iteration > 3) return saying(({ index }) => distinctWords(index))(request);
			return request.step === 0 ? bash("echo more >> work") : { text: "Done a bit." };
		},
	});
	await run.print("start Work --max 12");
	expect(run.iterations()).toEqual([...Array(10).fill("continue"), "audit", "max_reached"]);
	expect(run.prompts()[11]).toContain("tangible result");
});

test.for([
	["the same call", () => bash("cat a")],
	[
		"edits with the same failure",
		({ step }) =>
			step % 2 ? bash("echo 'Error: expected 3, got 4'; exit 1") : bash(`echo ${distinctWords(step)} > a`),
	],
])("a turn that repeats %s is broken into", async ([, call]) => {
	const run = await start({
		files: { a: "text" },
		script: (request) => (request.iteration === 1 ? call(request) : batch(request)),
	});
	await run.print("start Work --max 2");
	expect(run.log("stuck")).toMatchObject([{ reason: "tool_loop", iteration: 1 }]);
	expect(run.requests.filter(({ iteration }) => iteration === 1).length).toBeLessThanOrEqual(40);
	expect(run.requests.at(-1).prompt).toContain("repeated the same tool calls");
});

test("a turn that changes no file is cut after --idle-requests, and one that does is not", async () => {
	const run = await start({
		script: ({ index, step }) => bash(`echo ${distinctWords(index)}${step === 4 ? " | tee work" : ""}`),
	});
	await run.print("start Work --max 1 --idle-requests 6");
	expect(run.requests).toHaveLength(12);
	expect(run.log().at(-1)).toMatchObject({ event: "max_reached", notice: "6 requests" });
});

test("a preparation that repeats one call is cut", async () => {
	const run = await start({ script: () => bash("echo same") });
	await run.print("goal Work");
	expect(await run.print("prepare")).toMatchObject({
		code: 1,
		output: expect.stringContaining("repeated the same tool calls"),
	});
});

test("the rescue model takes one turn, and the loop model comes back", async () => {
	const run = await start({ script: () => ({ text: "Nothing more can be done here." }) });
	await run.type("start Work --rescue-model strong");
	await run.until(() => run.prompts().length >= 7);
	expect(run.requests.slice(0, 7).map(({ model }) => model)).toEqual([
		"weak",
		"weak",
		"weak",
		"weak",
		"strong",
		"weak",
		"weak",
	]);
	expect(run.requests[4].prompt).toContain("Rescue:");
	expect(run.log().map(({ event }) => event)).toEqual(
		expect.arrayContaining(["rescue_start", "rescue_end", "compact"]),
	);
	expect(run.requests[6].transcript).not.toContain("[loop 6]");
});

test.for(["stop", "crash"])("a rescue outlasts a %s, and then hands back", async (mishap) => {
	const run = await start({
		script: ({ index }) => (index === 4 ? { hang: true } : { text: "Nothing more to do." }),
	});
	await run.type("start Work --rescue-model strong");
	await run.until(() => run.requests.length === 5);
	if (mishap === "stop") {
		await run.type("stop");
		await run.type("resume");
	} else {
		run.crash();
		await run.restart();
	}
	await run.until(() => run.requests[6]);
	expect(run.requests.slice(4, 7).map(({ model }) => model)).toEqual(["strong", "strong", "weak"]);
});
