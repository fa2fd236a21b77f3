import { batch, until } from "@pi-tireless/lab";
import { expect } from "vitest";
import { CHECK, isAlive, SCORED, test } from "./helpers.ts";

test("the check alone decides: a false claim is rejected, and a drop is chased", async ({ start }) => {
	const scores = [2, 2, 1, 3];
	const lab = await start({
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
	const { code, stderr } = await lab.print(`/loop start Reach three ${CHECK} --until-done`);
	expect(code).toBe(0);
	expect(stderr).toContain("Iteration 2: progress; score 2, the check fails; LOOP_DONE rejected.");
	expect(stderr).toContain("Iteration 4: progress; score 3, the check passes.");
	expect(lab.iterations()).toEqual(["continue", "check_failed", "regression", "completed"]);
	expect(lab.log().at(-1)).toMatchObject({ by: "check", score: 3, checkPassed: true, model: "lab/weak", iteration: 4 });
	const [first, second, third, fourth] = lab.prompts();
	expect(first).toContain("Rules of this loop");
	expect(second).not.toContain("Rules of this loop");
	expect(third).toContain("LOOP_DONE is rejected");
	expect(fourth).toContain("fell from 2 to 1");
});

test("--until-done exits 2 at a limit, and a resume lifts --max", async ({ start }) => {
	const lab = await start({
		script: (request) => batch(request, undefined, request.iteration === 1 ? "" : "LOOP_DONE: yes"),
	});
	expect((await lab.print("/loop start Work --until-done --max 1")).code).toBe(2);
	expect((await lab.print("/loop resume", "-c")).code).toBe(0);
	expect(lab.log().at(-1)).toMatchObject({ event: "completed", by: "marker", iteration: 2 });
});

test("an endless loop turns to improvements after LOOP_DONE, and assumes after LOOP_BLOCKED", async ({ start }) => {
	const endings = ["I could say `LOOP_DONE:` here", "**LOOP_DONE:** all met", "LOOP_BLOCKED: which colour?", ""];
	const lab = await start({ script: (request) => batch(request, undefined, endings[request.iteration - 1]) });
	expect((await lab.print("/loop start Work --max 4")).code).toBe(0);
	expect(lab.iterations()).toEqual(["continue", "done", "blocked", "max_reached"]);
	expect(lab.prompts()[2]).toContain("IMPROVEMENTS.md");
	expect(lab.prompts()[3]).toContain("ASSUMPTIONS.md");
});

test("a baseline that passes is pointed out, and completes nothing", async ({ start }) => {
	const lab = await start({ script: batch });
	const { stderr } = await lab.print("/loop start Work --check true --until-done");
	expect(stderr).toMatch(/passes already/);
	expect(lab.log("completed")).toMatchObject([{ iteration: 1 }]);
});

test.for([
	["no-such-program", "command not found"],
	["kill -9 $$", "killed by a signal"],
	["sleep 600 & echo $! > child; wait", "timed out after 1 s"],
])("a check that cannot run is no pass: %s", async ([command, cause], { start }) => {
	const lab = await start({ script: batch });
	const { code, stderr } = await lab.print(
		`/loop start Work --check "${command}" --check-timeout 1 --until-done --max 1`,
	);
	expect(code).toBe(2);
	expect(stderr).toContain(`could not run: ${cause}`);
	expect(lab.log().at(-1)).toMatchObject({ verdict: "could_not_run", checkPassed: false });
	expect(lab.has("child") && isAlive(lab.read("child"))).toBe(false);
});

test("stop kills the check's whole process group", async ({ start }) => {
	const lab = await start({ script: batch });
	const pi = lab.rpc();
	await pi.type('/loop start Work --check "sleep 600 & echo $! > child; wait"');
	expect(isAlive(await pi.until(() => lab.read("child")))).toBe(true);
	await pi.type("/loop stop");
	await pi.until(() => !isAlive(lab.read("child")));
	expect(lab.requests).toEqual([]);
});

test("a flood of output keeps its score and its tail, and the usual prompt stays short", async ({ start }) => {
	const files = {
		"check.sh": 'printf "\\033[32mscore: -1.$(cat n)\\033[0m\\r\\n"; seq 1000000; echo the end; exit 1',
		n: "9",
	};
	const lab = await start({ files, script: (request) => batch(request, `echo ${9 - request.iteration} > n`) });
	await lab.print(`/loop start Work ${CHECK} --max 3`);
	expect(lab.log().flatMap(({ score }) => score ?? [])).toEqual([-1.9, -1.8, -1.7, -1.6]);
	const [, second, third] = lab.prompts();
	expect(second).toContain("1000000\nthe end");
	expect(second.length - "Work".length).toBeLessThanOrEqual(500);
	expect(second.split("\n").at(-1)).not.toBe(third.split("\n").at(-1));
});

test("what a check leaves running is ended", async ({ start }) => {
	const lab = await start({ script: batch });
	await lab.print(`/loop start Work --check "sleep 600 & echo $! > ../child; echo 'SCORE: 1'" --until-done`);
	expect(lab.log().at(-1)).toMatchObject({ event: "completed", score: 1 });
	await until(() => !isAlive(lab.read("../child")));
});
