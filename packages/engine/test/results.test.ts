import { describe, expect, test } from "vitest";
import { batch, CHECK, SCORED, start } from "./harness/index.ts";

/** The check prints the first word of `state` as the score, and exits with the second. */
const STATED = { "check.sh": 'read n code < state; [ "$n" = none ] || echo "SCORE: $n"; exit $code\n' };
const stating = (first, ...states) => ({
	git: true,
	files: { ...STATED, state: `${first}\n` },
	script: (request) => batch(request, `echo ${states[request.iteration - 1]} > state; echo ${request.iteration} > n`),
});

describe("a pass beats a failure", () => {
	test("whatever their scores, so a rollback never returns to broken code", async () => {
		const run = await start(stating("-100 1", "-5 1", "-81 0", "-5 1", "-4 1", "-3 1"));
		await run.print(`start Work ${CHECK} --rollback --max 6`);
		expect(run.log("rollback")).toMatchObject([{ iteration: 5, score: -81, checkPassed: true }]);
		expect(run.checkpoints()).toContain("2");
		expect(run.messages.join("\n")).toMatch(/Iteration 3: score -5 \(best -81\), the check fails; regression\./);
	});

	test("without a score too, and the latest pass is the one to return to", async () => {
		const run = await start(stating("none 1", "none 0", "none 0", "none 1", "none 1", "none 1"));
		await run.type(`start Work ${CHECK} --rollback --delay 60`);
		await run.until(() => run.log("rollback").length > 0);
		expect([run.read("n"), run.read("state")]).toEqual(["2\n", "none 0\n"]);
		expect(run.prompts()[3]).toContain("Regression");
	});

	test("and a run that completes far below its top score says so", async () => {
		const run = await start(stating("10 1", "40 1", "2 0"));
		expect((await run.print(`start Work ${CHECK} --until-done`)).output).toMatch(/score of 2, far from .* 40/);
	});
});

test("one lucky score costs one rollback, which names what it removes", async () => {
	const run = await start({
		git: true,
		files: {
			score: "0",
			"check.sh": 'if rm ../lucky 2>/dev/null; then echo "SCORE: 100"; else echo "SCORE: $(cat score)"; fi; false',
		},
		script: (request) =>
			batch(
				request,
				`echo ${request.iteration} > score; ${["touch ../lucky", "touch theirs.txt"][request.iteration - 1] ?? ""}`,
			),
	});
	const { output } = await run.print(`start Work ${CHECK} --rollback --max 12`);
	expect(run.log("rollback")).toMatchObject([{ score: 1, notice: expect.stringContaining("theirs.txt") }]);
	expect(output).toMatch(/Removed.*theirs\.txt/);
	expect(run.read("score")).toBe("12\n");
});

test("a check that gives no score does not show the one before", async () => {
	const run = await start(stating("1 1", "2 1", "none 1"));
	expect((await run.print(`start Work ${CHECK} --max 2`)).output).toContain("Iteration 2: score none (best 2)");
});

describe("optimising", () => {
	test("--minimize makes lower better everywhere, and --target completes", async () => {
		const run = await start(stating("100 0", "90 0", "95 0", "10 1", "50 0"));
		expect((await run.print(`start Work ${CHECK} --minimize --target 50 --until-done`)).code).toBe(0);
		expect(run.iterations()).toEqual(["continue", "regression", "regression", "completed"]);
		expect(run.prompts()[0]).toContain("A lower SCORE is better, and the target is 50");
		expect(run.prompts()[2]).toContain("rose from 90 to 95");
		expect(await run.ask("stats")).toMatch(/ 50 +\S+$/);
	});

	test("--patience stops a model that makes useless changes, and a resume gives it as much again", async () => {
		const run = await start(stating("1 1", "2 1", "2 1", "2 1", "1 1", "2 1"));
		expect((await run.print(`start Work ${CHECK} --patience 2 --until-done`)).code).toBe(2);
		await run.print("resume");
		expect(run.log("budget_reached")).toMatchObject([{ iteration: 3, reason: "patience" }, { iteration: 5 }]);
	});

	test("--samples takes the median, and spares the runs that a first sample makes needless", async () => {
		const check = 'echo >> ../runs; echo "SCORE: $(sed -n "$(wc -l < ../runs)p" scores)"';
		const scores = [100, 104, 97, 50, 101, 108, 99, 130, 128, 300];
		const run = await start({ files: { "check.sh": check, scores: scores.join("\n") } });
		await run.print(`start Work ${CHECK} --samples 3 --max 3`);
		expect(run.log().flatMap(({ score, gain }) => (score ? [[score, gain]] : []))).toEqual([
			[100, undefined],
			[50, undefined],
			[101, undefined],
			[130, true],
		]);
	});

	test.for([
		["--minimize", "--check"],
		["--samples 3", "--check"],
	])("%s is refused without %s", async ([flags, missing]) => {
		const run = await start({});
		expect(await run.print(`start Work ${flags}`)).toMatchObject({ code: 1, output: expect.stringContaining(missing) });
	});
});

describe("judges", () => {
	const passingFrom = (iteration) => (request) =>
		batch(
			request,
			`echo ${request.iteration < iteration ? 1 : 3} > score; echo ${request.iteration} > n`,
			request.iteration > iteration ? "LOOP_DONE: yes" : "",
		);
	const FINAL = `--final-check 'echo SECRET; echo >> ../judged; [ $(cat n) -ge 3 ]'`;

	test("the final check runs only at the end, and the model learns only that it failed", async () => {
		const run = await start({ git: true, files: SCORED, script: passingFrom(2) });
		const { code, output } = await run.print(`start Work ${CHECK} --until-done ${FINAL}`);
		expect([code, run.iterations(), run.read("../judged")]).toEqual([0, ["continue", "rejected", "completed"], "\n\n"]);
		expect(run.prompts()[2]).toContain("a final check, which you cannot see, did not pass");
		expect(JSON.stringify([run.requests, run.log(), output])).not.toMatch(/SECRET|judged/);
		expect(run.checkpoints()).not.toContain("2");
	});

	test("one that cannot run has not approved, and three rejections pause the run", async () => {
		const run = await start({ files: SCORED, script: passingFrom(1) });
		const { code } = await run.print(`start Work ${CHECK} --until-done --final-check no-such-program`);
		expect([code, run.log().at(-1)]).toMatchObject([2, { event: "paused", reason: "rejected", iteration: 3 }]);
	});

	test("the reviewer reads the goal and the diff, gives reasons to the model, and is paid for", async () => {
		const reviews = ["REJECTED: n is hard-coded", "Fine.\n\n**APPROVED**"];
		const ask = () => ({ text: reviews.shift(), usage: { input: 100_000, output: 0 } });
		const run = await start({ git: true, files: SCORED, script: passingFrom(1), ask });
		await run.print(`start Reach three Done when: it is 3 ${CHECK} --until-done --review-model strong`);
		expect(run.requests.find(({ isQuestion }) => isQuestion)).toMatchObject({
			model: "strong",
			prompt: expect.stringMatching(/Reach three\nDone when: it is 3[\s\S]*\n-0\n\+3/),
		});
		expect(run.prompts()[1]).toContain("n is hard-coded");
		expect(run.log().at(-1)).toMatchObject({ event: "completed", cost: expect.toSatisfy((cost) => cost > 2) });
	});

	test.for([
		[3000, "completed"],
		[30_000, "max_reached"],
	])("a diff of %i lines is read in parts, or not approved", async ([lines, ending]) => {
		const script = (request) => batch(request, `echo 3 > score; seq ${lines} > data`);
		const run = await start({
			git: true,
			files: SCORED,
			script,
			ask: () => ({ text: "APPROVED" }),
			contextWindow: 8192,
		});
		await run.print(`start Work ${CHECK} --until-done --review-model strong --max 1`);
		const read = run.requests.filter(({ isQuestion }) => isQuestion).flatMap(({ prompt }) => prompt.match(/^\+\d+$/gm));
		expect([run.iterations(), read.length]).toEqual([[ending], ending === "completed" ? lines + 1 : 0]);
	});
});
