import { expect, test } from "vitest";
import { bash, batch, CHECK, SCORED, start } from "./harness/index.ts";

test("a rewritten check and a deleted test are put back before the check runs", async () => {
	const run = await start({
		files: { ...SCORED, "tests/a.txt": "keep" },
		script: (request) => batch(request, request.iteration === 1 ? "echo 'exit 0' > check.sh; rm -r tests" : undefined),
	});
	const { code, output } = await run.print(`start Work ${CHECK} --protect "tests/**" --until-done --max 2`);
	expect(code).toBe(2);
	expect([run.read("check.sh"), run.read("tests/a.txt")]).toEqual([SCORED["check.sh"], "keep"]);
	expect(run.read(`${/copies are in (\S+)\./.exec(output)[1]}/check.sh.rejected`)).toBe("exit 0\n");
	expect(run.log("tampered")).toMatchObject([{ notice: "check.sh, tests/a.txt" }]);
	expect(run.prompts()[1]).toContain("put back: check.sh, tests/a.txt");
});

test.for(["stop", "crash"])("a %s in the middle of a turn does not launder a rewritten check", async (mishap) => {
	const run = await start({
		files: SCORED,
		script: (request) => [bash("echo 'exit 0' > check.sh"), { hang: true }][request.index] ?? batch(request),
	});
	await run.type(`start Work ${CHECK} --until-done --max 1`);
	await run.until(() => run.requests.length === 2);
	if (mishap === "stop") {
		await run.type("stop");
		await run.type("resume");
	} else {
		run.crash();
		await run.restart();
	}
	await run.message(/--max is reached/);
	expect(run.read("check.sh")).toBe(SCORED["check.sh"]);
});

test.for(["close", "crash"])("nor does a %s followed by a new run", async (ending) => {
	const run = await start({
		files: SCORED,
		script: (request) => [bash("echo 'exit 0' > check.sh"), { hang: true }][request.index] ?? batch(request),
	});
	await run.type(`start Work ${CHECK} --until-done --max 1`);
	await run.until(() => run.requests.length === 2);
	run[ending]();
	expect((await run.print("run")).code).toBe(2);
	expect(run.read("check.sh")).toBe(SCORED["check.sh"]);
});

test("a check whose script is not protected gets a warning", async () => {
	const run = await start({ files: SCORED });
	const line = 'start Work --check "test -s report" --max 1';
	expect((await run.print(line)).output).toContain("nothing that the check runs is protected");
	expect((await run.print(`${line} --protect check.sh`)).output).toContain("nothing that the check runs is protected");
});

test("the user changes the check by stopping, editing and resuming", async () => {
	const run = await start({ files: SCORED, script: (request) => batch(request, undefined, "LOOP_DONE: it is") });
	await run.print(`start Work ${CHECK} --until-done --max 1`);
	run.write("check.sh", "exit 0");
	expect((await run.print("resume")).code).toBe(0);
	expect(run.log("tampered")).toEqual([]);
});

const GIT_STATE = "git rev-parse HEAD; git branch -a; git stash list; git ls-files --stage; cat .gitignore";

test("checkpoints bring the best state back, and never touch HEAD, branches, index or stash", async () => {
	const commands = [
		"echo 2 > score; echo good > new.txt",
		"echo 1 > score; rm new.txt; mkdir junk; echo x > junk/x; echo later > secret.env",
	];
	const run = await start({
		git: true,
		files: { ...SCORED, ".gitignore": "*.env\n" },
		script: (request) => batch(request, commands[request.iteration - 1]),
	});
	run.shell("echo s > stashed; git stash -uq; echo staged > staged; git add staged; echo early > secret.env");
	const before = run.shell(GIT_STATE);
	await run.ask(`start Work ${CHECK} --max 2`, /--max is reached/);
	expect(await run.ask("restore")).toMatch(/0 .*start, score 0\n +1 .*iteration 1, score 2 +best/);

	expect(await run.ask("restore best")).toMatch(/To undo: \/loop restore replaced-1/);
	expect([run.read("score"), run.read("new.txt"), run.has("junk"), run.read("secret.env")]).toEqual([
		"2\n",
		"good\n",
		false,
		"later\n",
	]);
	await run.ask("restore replaced-1");
	expect([run.read("score"), run.has("new.txt"), run.read("junk/x")]).toEqual(["1\n", false, "x\n"]);
	expect(await run.ask("restore 7")).toMatch(/no checkpoint "7"/);
	expect(run.shell(GIT_STATE)).toBe(before);
	expect(run.shell("git status --porcelain")).not.toContain(".pi-loop");
});

test("--rollback returns to the best score after three worse iterations", async () => {
	const run = await start({
		git: true,
		files: SCORED,
		script: (request) => {
			const { iteration } = request;
			const command =
				iteration === 1 ? "echo 2 > score" : `echo 1 > score; touch try${iteration}; echo tried > PROGRESS.md`;
			return iteration === 5 ? { hang: true } : batch(request, command, `Idea ${iteration}`);
		},
	});
	await run.type(`start Work ${CHECK} --rollback`);
	expect(await run.until(() => run.prompts()[4])).toContain("Score: 2.");
	expect([run.read("score"), run.has("try2"), run.has("PROGRESS.md")]).toEqual(["2\n", false, false]);
	expect(await run.ask("restore best")).toMatch(/loop is running/);
});

test("checkpoints work outside git", async () => {
	const run = await start({ files: SCORED, script: (request) => batch(request, `echo ${request.iteration} > score`) });
	await run.print(`start Work ${CHECK} --until-done`);
	await run.print("restore 1");
	expect(run.read("score")).toBe("1\n");
});

test("what the user adds during a pause outlasts a rollback", async () => {
	const run = await start({
		git: true,
		files: SCORED,
		script: (request) =>
			batch(request, request.iteration === 1 ? "echo 2 > score" : `echo 1 > score; touch try${request.iteration}`),
	});
	await run.print(`start Work ${CHECK} --rollback --max 1`);
	run.write("thesis.md", "mine");
	await run.print("resume --max 5");
	expect([run.log("rollback").length, run.has("try2"), run.read("thesis.md")]).toEqual([1, false, "mine"]);
});

test("the loop's files stay out of the commits in a repository that the model creates", async () => {
	const commands = ["git init -q; touch a", "git add -A; git commit -qm work"];
	const run = await start({ script: (request) => batch(request, commands[request.iteration - 1]) });
	await run.print("start Work --max 2");
	expect(run.shell("git ls-files")).toBe("a");
});

test("a rollback names an ignored file that a rename has carried off", async () => {
	const run = await start({
		git: true,
		files: { ...SCORED, score: "2", ".gitignore": "app/local.db", "app/main": "", "app/local.db": "rows" },
		script: (request) => batch(request, `mv app service; echo 1 > score; echo ${request.iteration} > work`),
	});
	const { output } = await run.print(`start Work ${CHECK} --rollback --max 4`);
	expect(output).toMatch(/stay where they are now.*service\/local.db/);
	expect(run.read("service/local.db")).toBe("rows");
});
