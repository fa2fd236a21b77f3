import * as fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { parseCommand } from "../../src/internal/index.ts";

const parse = (line) =>
	parseCommand(line, ["local/qwen3", "cloud/Opus", "cloud/shared", "local/shared", "router/meta/llama"]);

describe("subcommands", () => {
	it.each([
		["", "help"],
		["--help", "help"],
		["  STATUS\r\n", "status"],
		["Stop", "stop"],
		["goal", "show_goal"],
		["note", "list_notes"],
		["note Clear", "clear_notes"],
		["restore", "list_checkpoints"],
	])("reads %j as %s", (line, type) => {
		expect(parse(line)).toEqual({ type });
	});

	it("takes a note as it is, flags and open quotes too", () => {
		expect(parse('note clear the "cache, never use --force')).toEqual({
			type: "note",
			text: 'clear the "cache, never use --force',
		});
	});

	it.each(["best", "12", "replaced-2", "run-1/best"])("restores %s", (checkpoint) => {
		expect(parse(`restore ${checkpoint.toUpperCase()}`)).toEqual({ type: "restore", checkpoint });
	});
});

describe("the goal", () => {
	it.each([
		"Don't break the users' API",
		"Don’t break the ’90s theme",
		"Fix the '90s theme",
		String.raw`Move C:\new\table to \\server\share\ and match \d+`,
		"Print $HOME, $1, $& and $(date)",
		"First this\n\n  - then that\n\t- and  that",
		"修复所有测试，然后更新文档 🚀",
		"أصلح الاختبارات",
		'Add a "--verbose" flag and a “--max 5” option',
		"Call `run()` and `f(--x) ` in turn",
		"Document `git push --force` and ('--dry-run')",
		'Fit a 5" screen -- or smaller — much smaller',
		'"Save" must work like "Export"',
	])("stays as typed: %j", (goal) => {
		expect(parse(`start ${goal} --max 3`)).toEqual({ type: "start", goal: { goal }, settings: { max: 3 } });
	});

	it("has plain line breaks after a paste from Windows", () => {
		expect(parse("goal\r\nOne\r\nTwo\r\n--max 3\r\n")).toEqual({
			type: "goal",
			goal: { goal: "One\nTwo" },
			settings: { max: 3 },
		});
	});

	it.each(['"Add --max to it"', "“Add --max to it”", "'Add --max to it'"])(
		"loses the quotes around all of %s",
		(typed) => {
			expect(parse(`start ${typed}`)).toEqual({ type: "start", goal: { goal: "Add --max to it" }, settings: {} });
		},
	);

	it.each([
		["Fix it. Done when: tests pass", "Fix it."],
		["Fix it\nDONE WHEN:\ntests pass", "Fix it"],
		["Fix it\n**Done when:** tests pass", "Fix it"],
		["修复测试done when：tests pass", "修复测试"],
	])("is split from its criteria in %j", (typed, goal) => {
		expect(parse(`start ${typed}`).goal).toEqual({ goal, criteria: "tests pass" });
	});

	it("has no criteria in a word that ends like them", () => {
		expect(parse("start List what is undone when: a, b").goal).toEqual({ goal: "List what is undone when: a, b" });
	});
});

describe("flags", () => {
	it.each([
		"start Fix the tests --max 5 --until-done",
		"start --until-done Fix --max=5 the tests",
		"--max 5 --until-done start Fix the tests",
		"START Fix the tests --MAX 5 --Until-Done",
		"start Fix the tests —max 5 –until-done",
		"start\u00a0Fix the tests\u3000--max\t'5'\n--until-done",
	])("may stand anywhere: %j", (line) => {
		expect(parse(line)).toEqual({
			type: "start",
			goal: { goal: "Fix the tests" },
			settings: { max: 5, untilDone: true },
		});
	});

	it.each([
		['--check "npm test -- --run"', { check: "npm test -- --run" }],
		["--check=“npm test”", { check: "npm test" }],
		["--check ‘npm test’", { check: "npm test" }],
		["--check „npm test“", { check: "npm test" }],
		['--check “npm test" --notify “say done”', { check: "npm test", notify: "say done" }],
		['--check "echo “a b” c"', { check: "echo “a b” c" }],
		[`--check 'grep -q "a b" $FILE'`, { check: 'grep -q "a b" $FILE' }],
		[String.raw`--check "echo \"a b\" c"`, { check: 'echo "a b" c' }],
		[String.raw`--file docs\GOAL.md`, { file: String.raw`docs\GOAL.md` }],
		["--check=A=1", { check: "A=1" }],
		["--protect 'test/**' --protect=*.sh", { protect: ["test/**", "*.sh"] }],
		["--delay 0 --check-timeout 5m", { delaySeconds: 0, checkTimeoutSeconds: 300 }],
		["--stall-timeout 0 --tool-timeout off", { stallTimeoutSeconds: 0, toolTimeoutSeconds: 0 }],
		["--max-cost $0.50", { maxCost: 0.5 }],
		["--max-tokens 2M", { maxTokens: 2_000_000 }],
		["--max-tokens 1.5k", { maxTokens: 1500 }],
		["--max-tokens 2,000,000", { maxTokens: 2_000_000 }],
		["--max-tokens 10_000_000", { maxTokens: 10_000_000 }],
		["--max-time 8H", { maxTimeSeconds: 28_800 }],
		["--max-time 1h30m", { maxTimeSeconds: 5400 }],
		["--max off --rollback=off --fresh", { max: undefined, rollback: false, fresh: true }],
		["--model opus --rescue-model LOCAL/shared", { model: "cloud/Opus", rescueModel: "local/shared" }],
		["--fallback-model meta/llama", { fallbackModel: "router/meta/llama" }],
	])("reads %s", (typed, settings) => {
		expect(parse(`resume ${typed}`)).toStrictEqual({ type: "resume", settings });
	});
});

describe("problems", () => {
	it.each([
		["strat Fix it", { type: "unknown_subcommand", word: "strat" }],
		["start Fix it --untildone", { type: "unknown_flag", word: "--untildone" }],
		["run --model qwen", { type: "unknown_model", word: "qwen" }],
		["run --model shared", { type: "ambiguous_model", matches: ["cloud/shared", "local/shared"] }],
		["prepare --max 3", { type: "misplaced_flag", flag: "--max", subcommand: "prepare" }],
		["run --max", { type: "missing_value", flag: "--max" }],
		['run --check ""', { type: "missing_value", flag: "--check" }],
		["run --check --until-done", { type: "missing_value", flag: "--check" }],
		["run --check —until-done", { type: "missing_value", flag: "--check" }],
		['run --check "npm test', { type: "open_quote", text: '"npm test' }],
		["start Say “hello --max 3", { type: "open_quote", text: "“hello --max 3" }],
		["run --check npm test", { type: "unexpected_text", text: "test" }],
		["restore ../main", { type: "bad_checkpoint", word: "../main" }],
		["start", { type: "empty_goal" }],
		['start "" --max 3', { type: "empty_goal" }],
		["goal Done when: it works", { type: "empty_goal" }],
		["start Fix it --check bash check.sh --max 3", { unquoted: { program: "bash", rest: "check.sh" } }],
		["start Fix it --check=/usr/bin/python3.11", { unquoted: { rest: "" } }],
		["start Fix it --check cargo test", { type: "bad_value", unquoted: { rest: "test" } }],
		["start Fix it -max 5", { type: "unknown_flag", word: "-max" }],
		["start Fix it --max-iterations 5", { type: "unknown_flag" }],
	])("names what is wrong with %j", (line, problem) => {
		expect(parse(line)).toMatchObject({ type: "problem", problem });
	});

	it.each([
		"--max=0",
		"--max=-1",
		"--max=2.5",
		"--max=ten",
		"--max=1e3",
		"--max-cost=0,500",
		"--max-cost=2,50",
		"--max-cost=$",
		"--max-tokens=2X",
		"--max-tokens=1,00,000",
		"--max-time=1h30",
		"--check-timeout=0",
		"--delay=30d",
		"--fresh=maybe",
	])("refuses to guess at %s", (typed) => {
		const [flag, value] = typed.split("=");
		expect(parse(`run ${typed}`).problem).toMatchObject({ type: "bad_value", flag, value });
	});

	it("limits the length of a command and of a note", () => {
		expect(parse(`start ${"x".repeat(20_000)}`).problem).toMatchObject({ type: "too_long", what: "command" });
		expect(parse(`note ${"x".repeat(1001)}`).problem).toMatchObject({ type: "too_long", what: "note" });
	});

	it.each(["'a ", "‘a’b ", "’a'b ", "`a ", '“a" ', '„a" ', "('a ", "(", "done ", " ", "\\", "—a "])(
		"keeps a goal of the greatest length made of %j",
		(unit) => {
			const goal = `x ${unit.repeat(19_900 / unit.length)} x`;
			expect(parse(`start ${goal} --max 3`)).toEqual({ type: "start", goal: { goal }, settings: { max: 3 } });
		},
	);

	it.each(["'a ", "‘a’b ", "('a ", '“a" ', '„a" ', '--check “a”b" '])("does linear work on a line of %j", (unit) => {
		// Patterns tried stand in for time, which a busy machine would blur.
		const work = (repeats) => {
			const exec = vi.spyOn(RegExp.prototype, "exec");
			parse(`start x ${unit.repeat(repeats)}`);
			const { length } = exec.mock.calls;
			exec.mockRestore();
			return length;
		};
		expect(work(400) / work(100)).toBeLessThan(5);
	});

	it("does not let an apostrophe pair with a later quotation and hide the flags between", () => {
		expect(parse("start Fix the ‘90s theme --max 3 --check ‘npm test’").settings).toEqual({
			max: 3,
			check: "npm test",
		});
	});

	it("answers any line with a command or a problem", async () => {
		const pieces = fc.constantFrom(..." \n\\\"'“”‘’`=—(5x", "--max", "--check", "--model", "--fresh", "Done when:");
		await fc.assert(
			fc.property(fc.array(pieces, { maxLength: 30 }), (line) => {
				expect(["start", "problem"]).toContain(parse(`start ${line.join("")}`).type);
			}),
			{ seed: 1, numRuns: 2000 },
		);
	});
});
