import { expect, test } from "vitest";
import { batch, CHECK, isAlive, SCORED, start } from "./harness/index.ts";

test("the check alone decides: a false claim is rejected, and a drop is chased", async () => {
	const scores = [2, 2, 1, 3];
	const run = await start({
		files: SCORED,
		git: true,
		script: (request) => {
			const { iteration } = request;
			return batch(
				request,
				`echo ${scores[iteration - 1]} > score; echo ${iteration} > n`,
				iteration === 2 ? "LOOP_DONE: sure" : "",
			);
		},
	});
	const { code, output } = await run.print(`start Reach three ${CHECK} --until-done`);
	expect(code).toBe(0);
	expect(output).toContain("Iteration 2: progress; score 2, the check fails; LOOP_DONE rejected.");
	expect(output).toContain("Iteration 4: progress; score 3, the check passes.");
	expect(run.iterations()).toEqual(["continue", "check_failed", "regression", "completed"]);
	expect(run.log().at(-1)).toMatchObject({ by: "check", score: 3, checkPassed: true, model: "lab/weak", iteration: 4 });
	const [first, second, third, fourth] = run.prompts();
	expect(first).toContain("Rules of this loop");
	expect(second).not.toContain("Rules of this loop");
	expect(third).toContain("LOOP_DONE is rejected");
	expect(fourth).toContain("fell from 2 to 1");
});

test("--until-done exits 2 at a limit, and a resume lifts --max", async () => {
	const run = await start({
		script: (request) => batch(request, undefined, request.iteration === 1 ? "" : "LOOP_DONE: yes"),
	});
	expect((await run.print("start Work --until-done --max 1")).code).toBe(2);
	expect((await run.print("resume")).code).toBe(0);
	expect(run.log().at(-1)).toMatchObject({ event: "completed", by: "marker", iteration: 2 });
});

test("an endless loop turns to improvements after LOOP_DONE, and assumes after LOOP_BLOCKED", async () => {
	const endings = ["I could say `LOOP_DONE:` here", "**LOOP_DONE:** all met", "LOOP_BLOCKED: which colour?", ""];
	const run = await start({ script: (request) => batch(request, undefined, endings[request.iteration - 1]) });
	expect((await run.print("start Work --max 4")).code).toBe(0);
	expect(run.iterations()).toEqual(["continue", "done", "blocked", "max_reached"]);
	expect(run.prompts()[2]).toContain("IMPROVEMENTS.md");
	expect(run.prompts()[3]).toContain("ASSUMPTIONS.md");
});

test.for([
	["no-such-program", "command not found"],
	["kill -9 $$", "killed by a signal"],
	["sleep 600 & echo $! > child; wait", "timed out after 0.2 s"],
])("a check that cannot run does not pass: %s", async ([command, cause]) => {
	const run = await start();
	const { code, output } = await run.print(`start Work --check "${command}" --check-timeout 0.2 --until-done --max 1`);
	expect(code).toBe(2);
	expect(output).toContain(`could not run: ${cause}`);
	expect(run.log().at(-1)).toMatchObject({ verdict: "could_not_run", checkPassed: false });
	expect(run.has("child") && isAlive(run.read("child"))).toBe(false);
});

test("stop kills the check's whole process group", async () => {
	const run = await start();
	await run.type('start Work --check "sleep 600 & echo $! > child; wait"');
	expect(isAlive(await run.until(() => run.read("child")))).toBe(true);
	await run.type("stop");
	await run.until(() => !isAlive(run.read("child")));
	expect(run.requests).toEqual([]);
});

test("a flood of output keeps its score and its tail, and the usual prompt stays short", async () => {
	const files = {
		"check.sh":
			'printf "\\033[32mscore: -1.$(cat n)\\033[0m\\r\\n"; printf "%01000d\\n" $(seq 7000); seq 999000 1000000; echo the end; exit 1',
		n: "9",
	};
	const run = await start({ files, script: (request) => batch(request, `echo ${9 - request.iteration} > n`) });
	await run.print(`start Work ${CHECK} --max 3`);
	expect(run.log().flatMap(({ score }) => score ?? [])).toEqual([-1.9, -1.8, -1.7, -1.6]);
	const [, second, third] = run.prompts();
	expect(second).toContain("1000000\nthe end");
	expect(second.length - "Work".length).toBeLessThanOrEqual(500);
	expect(second.split("\n").at(-1)).not.toBe(third.split("\n").at(-1));
});

test("what a check leaves running is ended", async () => {
	const run = await start();
	await run.print(`start Work --check "sleep 600 & echo $! > ../child; echo 'SCORE: 1'" --max 1`);
	expect(run.log().at(-1)).toMatchObject({ event: "max_reached", score: 1 });
	await run.until(() => !isAlive(run.read("../child")));
});

test("in a Go project, a check is not answered from Go's test cache", async () => {
	const run = await start({ files: { "go.mod": "module x\n" }, script: batch });
	await run.print(`start Work --check 'echo "$GOFLAGS" > ../flags' --max 1`);
	expect(run.read("../flags")).toMatch(/^-count=1 /);
});
