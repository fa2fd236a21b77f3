import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { exitCodeHiddenBy, scriptsOf, withFailingPipes } from "../src/check-command.ts";
import { LogFile, readLog } from "../src/log-file.ts";
import { batch, CHECK, failure, SCORED, start } from "./harness/index.ts";

describe("a check's command", () => {
	test.for([
		["bash lint.sh && bash test.sh", ["lint.sh", "test.sh"]],
		["./a.sh; sh -e b.sh || ./c.sh | ./d.sh", ["a.sh", "b.sh", "c.sh", "d.sh"]],
		["cd 'my app' && CI=1 timeout 60 bash -euo pipefail check.sh > out", ["my app/check.sh"]],
		[`bash -c "./a.sh\n./b.sh"`, ["a.sh", "b.sh"]],
		["node --permission check.js && python3 -u tools/score.py", ["check.js", "tools/score.py"]],
		["python3 solution.py < input.txt", []],
	])("%j runs %j", ([command, scripts]) => {
		expect(scriptsOf(command).filter((path) => path.includes("."))).toEqual(scripts);
	});

	test.for([
		["make test || true", "|| true"],
		["./check.sh; echo done", "; echo done"],
		["set -o pipefail; npm test | tail", undefined],
		["./app | grep -q ready", undefined],
		["./app | diff - expected", undefined],
		["grep 'a | tail' file", undefined],
	])("%j hides its exit code behind %j", ([command, end]) => {
		expect(exitCodeHiddenBy(command)).toBe(end);
	});

	test.for([
		["false 2>&1 | tail -5", 1],
		["false | tee /dev/null && echo done", 1],
		["false npm test | grep -v noise | head", 1],
		["seq 200000 | head -1", 0],
		["echo fine | grep error | tail", 0],
		["grep TODO /dev/null | wc -l", 0],
		["sh -c 'echo usage; exit 2' | grep -q usage", 0],
		["echo npm test | grep -q absent", 1],
	])("%j exits with %i once its pipes can fail", ([command, code]) => {
		expect(spawnSync("bash", ["-c", withFailingPipes(command)]).status).toBe(code);
	});

	test("has each of its scripts put back", async () => {
		const files = { "lint.sh": "true", "test.sh": "false" };
		const run = await start({ files, script: (request) => batch(request, "echo true > test.sh") });
		expect((await run.print('start Work --check "bash lint.sh && bash test.sh" --until-done --max 1')).code).toBe(2);
	});

	test("is warned about when its end hides a failure, and not when the guard or --protect covers it", async () => {
		const run = await start({ files: { "package.json": "{}" } });
		const { output } = await run.print('start Work --check "false || true" --max 1');
		expect(output).toContain('"|| true" hides');
		const warns = async (flags) =>
			(await run.print(`start Work --max 1 ${flags}`)).output.includes("nothing that the check");
		expect(await warns('--check "false npm test"')).toBe(false);
		expect(await warns('--check "false package.json" --protect package.json')).toBe(false);
		expect(await warns('--check "false package.json" --protect work.txt')).toBe(true);
	});

	test("is refused when it has lost its quotes", async () => {
		const run = await start({});
		expect(await run.print("start Work --check bash check.sh --until-done")).toMatchObject({
			code: 1,
			output: expect.stringContaining('--check "bash check.sh"'),
		});
	});
});

describe("two loops in one folder", () => {
	async function running() {
		const run = await start({ git: true, files: SCORED });
		await run.type(`start Work ${CHECK} --delay 1h`);
		await run.until(() => run.iterations().length > 0);
		return run;
	}

	test("are refused, with the first one's process id, until that has stopped", async () => {
		const first = await running();
		const second = await first.second();
		expect(await second.ask("start Other", /Another loop/)).toContain(`process ${process.pid}`);
		expect(second.engine.isRunning).toBe(false);
		await first.type("stop");
		await first.finished();
		expect(await second.type(`start Other ${CHECK} --max 1`)).toBe("done");
	});

	test("never run one session twice, and the second Pi calls it active", async () => {
		const second = await (await running()).second({ sameSession: true });
		expect(await second.ask("status", /State/)).toMatch(/State: +active: running in another Pi/);
		expect(await second.type("resume")).toBe("refused");
	});
});

test("stop, prepare and resume keep the run", async () => {
	const run = await start({});
	await run.print("start Work --max 2");
	await run.print("prepare");
	await run.print("resume --max 3");
	expect(new Set(run.log().map((line) => line.run)).size).toBe(1);
	expect(run.log().at(-1).iteration).toBe(3);
});

test("the log outlasts git clean -x", async () => {
	const run = await start({});
	const copy = run.workspace.privateFolder();
	const log = new LogFile();
	const append = (iteration) => log.append(run.cwd, { ts: "2026-01-01", iteration, event: "continue" }, copy);
	append(1);
	run.shell("rm .pi-loop-log.jsonl");
	expect(readLog(run.cwd, copy).lines).toHaveLength(1);
	append(2);
	expect(readLog(run.cwd).lines).toHaveLength(2);
});

test("a change of branch is pointed out", async () => {
	const run = await start({ git: true, script: (request) => batch(request, "git checkout -qb other") });
	expect((await run.print("start Work --max 1")).output).toMatch(/branch has changed .* from main to other/);
});

describe("time", () => {
	test("that the machine slept is not active time", async () => {
		const run = await start({});
		await run.type("start Work --delay 60 --max-time 1h --max 2");
		await run.until(() => run.iterations().length > 0);
		run.clock.jump(8 * 3_600_000);
		await run.finished();
		expect(run.log().at(-1)).toMatchObject({ event: "max_reached", elapsedMs: expect.toSatisfy((ms) => ms < 60_000) });
	});

	test("that a server asks for is capped", async () => {
		const run = await start({ script: () => ({ ...failure(429, "Too many requests"), retryAfterMs: 9e11 }) });
		expect(await run.ask("start Work", /trying again/)).toContain("in 1d 1h");
	});
});
