import * as core from "@pi-tireless/core";
import * as internal from "@pi-tireless/core/internal";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { findMarker } from "../../core/src/loop/markers.ts";
import { findPrintedCall } from "../../core/src/reply/printed-call.ts";
import { summaryOf } from "../../core/src/reply/summary.ts";
import { exitCodeHiddenBy, scriptsOf } from "../src/check-command.ts";
import { readTaskList } from "../src/tasks/task-list.ts";

/** Each parser, with the pieces that it looks for. */
const PARSERS = {
	parseScore: [core.parseScore, ["score", "SCORE: ", ">", "|", "-"]],
	classifyError: [core.classifyError, ["try again in ", "limit ", "context ", "{", "429"]],
	readTestRun: [(text) => core.readTestRun(text, 1), ["ok ", "Tests ", " passed", "=", "<testcase ", "--- FAIL: "]],
	detectStuck: [(reply) => core.detectStuck([{ reply }, { reply: `${reply}!` }]), ["?", "*"]],
	parseCommand: [
		(text) => internal.parseCommand(`start ${text}`.slice(0, text.length / 2), []),
		["--check ", "“", "‘", "'", "done when"],
	],
	parseLog: [internal.parseLog, ["{", "\r"]],
	findMarker: [findMarker, ["LOOP_DONE: ", "```", "<think>", "</think>", "*", "not "]],
	findPrintedCall: [(text) => findPrintedCall(text, ["write"]), ["<function=", '{"name":', "```", "write(", "["]],
	readReview: [internal.readReview, ["APPROVED", "*", "verdict"]],
	readWait: [internal.readWait, ["for ", "m", "/"]],
	summaryOf: [summaryOf, ["#", "*", "LOOP_"]],
	oneLine: [(text) => internal.oneLine(text, 80), ["\u001b[", "\u001b]", ";"]],
	checkCommand: [(text) => [scriptsOf(text), exitCodeHiddenBy(text)], ["|", ";", "bash ", "cd ", "-c "]],
	readTaskList: [
		(text) => expect(() => readTaskList(Buffer.from(`- [~] a\n- [ ] a\n${text}`), "T.md")).toThrow(),
		["- [ ] ", "check: ", "`", "\n- ", "\t", "needs ", "(", "# "],
	],
};
const COMMON = [" ", "\n", "a", "1", ".", ",", '"', ":"];
const [SMALL, LARGE] = [2000, 32_000];
/** Linear growth is 16 times, and quadratic 256. */
const MOST_GROWTH = 64;
/** Below this, a ratio is noise. */
const NEGLIGIBLE_MICROSECONDS = 40_000;

/** Processor time, which other processes do not add to. */
async function work(parse, text) {
	const before = process.cpuUsage();
	await parse(text);
	const { user, system } = process.cpuUsage(before);
	return user + system;
}

async function growsLinearly(parse, inputOf, tries = 3) {
	const large = await work(parse, inputOf(LARGE));
	if (large < NEGLIGIBLE_MICROSECONDS || large < MOST_GROWTH * (await work(parse, inputOf(SMALL)))) return true;
	return tries > 1 && growsLinearly(parse, inputOf, tries - 1);
}

test("the property tells a quadratic parser from a linear one", async () => {
	expect(
		await growsLinearly(
			(text) => /\s+$/.test(text),
			(size) => `${" ".repeat(size / 2)}x`,
			1,
		),
	).toBe(false);
});

test.for(Object.keys(PARSERS))("%s stays linear on long repetitive input", async (name) => {
	const [parse, own] = PARSERS[name];
	const pieces = (minLength) =>
		fc.array(fc.constantFrom(...COMMON, ...own), { minLength, maxLength: 2 }).map((all) => all.join(""));
	const property = fc.asyncProperty(pieces(0), pieces(1), pieces(0), (start, unit, end) =>
		growsLinearly(parse, (size) => start + unit.repeat(size / unit.length) + end),
	);
	const numRuns = Number(process.env.LINEAR_RUNS ?? 12);
	await fc.assert(property, {
		seed: 1,
		numRuns,
		endOnFailure: true,
		examples: [
			["", " ", "a"],
			[own[0], " ", "a"],
		],
	});
});
