import { expect, test } from "vitest";
import { batch, CHECK, SCORED, start } from "./harness/index.ts";

test("the report keeps the check's word apart from the model's, and text stays text", async () => {
	const run = await start({
		git: true,
		files: SCORED,
		script: (request) =>
			batch(
				request,
				`echo ${request.iteration} > score; echo '<b>blue</b>' > ASSUMPTIONS.md; touch '<i>.txt'`,
				"LOOP_DONE: it shows <img src=x>",
			),
	});
	await run.print(`start Fix <script>it</script> ${CHECK} --until-done`);
	// From another session, only the log and the checkpoints know of the run.
	for (const session of [run, await run.second()]) {
		expect((await session.print("report")).code).toBe(0);
		const page = run.read(".pi-loop-report.html");
		expect(page).toMatch(
			/Loop completed: (verified. T|t)he check passes.*Score 0 → 3.*claimed to be done 3 times.*2 times the check still failed/s,
		);
		expect(page).toMatch(/<polyline.*Files changed \(2\).*&#60;b&#62;blue/s);
		expect(page).not.toMatch(/<(script|img|b>|i>)|https?:/);
	}
});

test("--notify gets the facts in its environment, never in its command", async () => {
	const run = await start();
	const notify = `sleep 0.1; printf "%s|" "$PI_LOOP_EVENT" "$PI_LOOP_REASON" "$PI_LOOP_ITERATION" "$PI_LOOP_GOAL" >> ../told`;
	await run.print(`start Mind $(touch ran) --max 1 --notify '${notify}'`);
	await run.print('resume --check "grep -c work work.txt | grep 2" --until-done');
	expect(run.read("../told")).toBe("paused|max|1|Mind $(touch ran)|completed|check|2|Mind $(touch ran)|");
	expect(run.has("ran")).toBe(false);
});

test("a note steers every later prompt, through a handoff too, until it is cleared", async () => {
	const run = await start();
	await run.ask("start Work --fresh --max 1", /--max is reached/);
	await run.type("note Don't use --force");
	expect(await run.ask("note")).toContain("1. Don't use --force");
	await run.ask("resume --max 3", /--max is reached/);
	await run.type("note clear");
	await run.ask("resume --max 4", /--max is reached/);
	expect(run.prompts().map((prompt) => prompt.includes("Don't use --force"))).toEqual([false, true, true, false]);
});
