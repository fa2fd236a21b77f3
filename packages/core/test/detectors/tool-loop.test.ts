import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createToolLoopDetector, type ToolCall, type ToolLoop } from "../../src/detectors/tool-loop.ts";

function bash(command: string, result: string, isError = false): ToolCall {
	return { tool: "bash", args: JSON.stringify({ command }), result, isError };
}

function read(path: string, result = `contents of ${path}`): ToolCall {
	return { tool: "read", args: JSON.stringify({ path }), result, isError: false };
}

function edit(path: string, newText: string, result = "ok", isError = false): ToolCall {
	return { tool: "edit", args: JSON.stringify({ path, newText }), result, isError };
}

function rounds(count: number, make: (round: number) => ToolCall | ToolCall[]): ToolCall[] {
	return Array.from({ length: count }, (_, round) => make(round)).flat();
}

/** The first loop reported, and after how many calls. */
function firstLoop(calls: readonly ToolCall[]): (ToolLoop & { after: number }) | undefined {
	const detector = createToolLoopDetector();
	for (const [index, call] of calls.entries()) {
		const loop = detector.push(call);
		if (loop) return { ...loop, after: index + 1 };
	}
	return undefined;
}

describe("cycles", () => {
	it("reports the fifth identical call", () => {
		expect(firstLoop(rounds(9, () => read("a.ts")))).toEqual({ kind: "cycle", tool: "read", repeats: 5, after: 5 });
	});

	it("finds any period up to 13 within 40 calls, whatever came before", async () => {
		await fc.assert(
			fc.property(fc.integer({ min: 1, max: 13 }), fc.nat(100), (period, lead) => {
				const work = rounds(lead, (i) => read(`lead-${i}.ts`));
				const loop = firstLoop([...work, ...rounds(40, (i) => read(`${i % period}.ts`))]);
				expect(loop?.kind).toBe("cycle");
				expect(loop?.after).toBeGreaterThan(lead + period * 2);
			}),
			{ seed: 3 },
		);
	});

	const look = (args, lines) => ({ ...read("a.ts", "line\n".repeat(lines)), args: JSON.stringify(args) });

	it.each([
		["a limit past its end", (i) => look({ path: "a.ts", limit: 100 + i }, 20)],
		["a limit that shows more each time", (i) => look({ path: "a.ts", limit: 5 + i }, 5 + i)],
		["head", (i) => bash(`head -n ${5 + i} a.ts`, "line\n".repeat(5 + i))],
	])("reports one file that is read again and again with %s", (_name, call) => {
		expect(firstLoop(rounds(20, call))).toMatchObject({ kind: "cycle", after: 9 });
	});

	it.each([
		["pages through a file", (i) => look({ path: "a.ts", offset: i * 50, limit: 50 + i }, 50)],
		["watches a file that grows", (i) => look({ path: "a.log", limit: 2000 }, i)],
		["tries sizes of input", (i) => bash(`head -n ${i}00 rows | ./load`, `${i}00 rows loaded`)],
	])("spares a model that %s", (_name, call) => {
		expect(firstLoop(rounds(30, call))).toBeUndefined();
	});

	it("finds the same few calls in a changing order", () => {
		expect(firstLoop([..."abcacbbacabccba"].map((file) => read(file)))?.kind).toBe("cycle");
	});

	it("finds an edit that is made and undone", () => {
		expect(firstLoop(rounds(20, (i) => edit("a.ts", i % 2 ? "<" : "<=")))?.kind).toBe("cycle");
	});

	it.each<[string, (i: number) => string]>([
		["milliseconds", (i) => `3 passed (${100 + i}ms)`],
		["seconds", (i) => `Done in 1.${i} s`],
		["the shell's time", (i) => `real 0m${i}.204s`],
		["a labelled duration", (i) => `# duration_ms 41.${i}`],
		["a timestamp", (i) => `2031-04-05T10:00:${10 + i}.120Z ready`],
		["a time of day", (i) => `Start at 9:15:${10 + i}`],
		["a Unix time", (i) => `{"timestamp": ${1_900_000_000 + i}}`],
		["an address", (i) => `<Order object at 0x7f00aa${10 + i}>`],
		["a process id", (i) => `(node:${400 + i}) Warning`],
		["a spill file", (i) => `Full output: /tmp/pi-bash-9f${i}.log`],
	])("sees through %s", (_, result) => {
		expect(firstLoop(rounds(9, (i) => bash("make", result(i))))?.after).toBe(5);
	});

	it("gives a model that waits longer, but not for ever", () => {
		expect(firstLoop(rounds(40, () => bash("sleep 30; job status", "queued")))?.after).toBe(16);
	});
});

describe("calls that change and learn nothing", () => {
	const scrambled = (i: number): number => Math.imul(i + 1, 0x9e3779b1) >>> 0;
	const hex = (i: number): string => scrambled(i).toString(16).padStart(8, "0");
	const readme = "Shop 2\n1. install\n2. run 3 times";

	it.each<[string, (i: number) => ToolCall | ToolCall[]]>([
		["a numbered comment", (i) => bash(`# look ${i}\nls`, "a.ts")],
		["a reworded comment", (i) => bash(`ls # let's look ${"again ".repeat(i)}`, "a.ts")],
		["a comment with an arrow", (i) => bash(`# step ${i} > next\nls 2>&1`, "a.ts")],
		["a clock", (i) => bash("cat README.md; date +%N", `${readme}\n${scrambled(i) % 1e9}`)],
		["a clock after a last line with no end", (i) => bash("cat README.md; date +%N", `${readme}${scrambled(i)}`)],
		["a random number", (i) => bash("ls; echo $RANDOM", `a.ts\n${scrambled(i) % 32768}`)],
		["the shell's pid", (i) => bash('echo "I am $$"', `I am ${900 + i}`)],
		["an echoed counter", (i) => bash(`echo ${i}`, `${i}\n`)],
		["a counter beside a file", (i) => bash(`echo "try ${i}" && cat README.md`, `try ${i}\n${readme}`)],
		["a printed counter", (i) => bash(`python3 -c "print(${i})"`, `${i}`)],
		["a UUID", (i) => bash("./status", `ok ${hex(i)}-0000-4000-8000-0000${hex(i + 1)}`)],
		["a Unix time", (i) => bash("./status", `ok at ${1_900_000_000 + i}`)],
		["a new timeout", (i) => ({ ...bash("ls", "a.ts"), args: JSON.stringify({ command: "ls", timeout: i }) })],
		["two calls that take turns", (i) => [bash(`ls # ${i}`, "a.ts"), bash(`pwd # ${i}`, "/shop")]],
	])("are reported despite %s", (_, make) => {
		const loop = firstLoop(rounds(40, make));
		expect(loop?.kind).toBe("cycle");
		expect(loop?.after).toBeLessThanOrEqual(12);
	});
});

describe("the same failure", () => {
	const failure = "expected 3, got 4";

	it("is reported when differing edits do not change it", () => {
		const calls = rounds(20, (i) => [edit("a.ts", `try ${i}`), bash("npm test", `${failure} (${i}ms)`, true)]);
		expect(firstLoop(calls)).toEqual({ kind: "same_failure", tool: "bash", repeats: 8, after: 16 });
	});

	it("is reported within 40 calls when the model reads around between attempts", () => {
		const look = (i: number): ToolCall[] => ["a.ts", "b.ts", "c.ts"].map((path) => read(path, `${path} ${i}`));
		const calls = rounds(8, (i) => [...look(i), edit("a.ts", `try ${i}`), bash("npm test", failure, true)]);
		expect(firstLoop(calls)?.kind).toBe("same_failure");
	});

	it("is reported when the edits themselves are refused", () => {
		expect(firstLoop(rounds(20, (i) => edit("a.ts", `try ${i}`, "No match in a.ts", true)))?.after).toBe(8);
	});

	it("is reported when a pipe hides the exit code", () => {
		const calls = rounds(20, (i) => [edit("a.ts", `try ${i}`), bash("npm test | tail", "1 failed, 8 passed")]);
		expect(firstLoop(calls)?.kind).toBe("same_failure");
	});

	it.each<[string, (i: number) => ToolCall | ToolCall[]]>([
		["goes round a few files", (i) => edit(`${i % 3}.ts`, `try ${i}`)],
		["reads a new file each time", (i) => [read(`${i}.ts`), edit("a.ts", `try ${i}`)]],
		["writes one scratch file after another", (i) => edit(`debug_${i}.py`, "print(1)")],
	])("is reported when the model %s", (_, attempt) => {
		const calls = rounds(13, (i) => [attempt(i), bash("npm test", failure, true)].flat());
		expect(firstLoop(calls)?.kind).toBe("same_failure");
	});

	it("is reported when each new script runs into it", () => {
		const calls = rounds(20, (i) => [edit(`check${i}.py`, "x"), bash(`python check${i}.py`, failure, true)]);
		expect(firstLoop(calls)?.kind).toBe("same_failure");
	});

	it("is reported when a few failures take turns", () => {
		const calls = rounds(20, (i) => [edit("a.ts", `try ${i}`), bash("npm test", `case ${i % 3} broke`, true)]);
		expect(firstLoop(calls)?.kind).toBe("same_failure");
	});
});

describe("healthy work", () => {
	it.each<[string, (i: number) => ToolCall | ToolCall[]]>([
		["polling a percentage", (i) => bash("job status", `${i}% done after ${i}s`)],
		["polling a counter", (i) => bash("job status", `10:00:00 copied ${i} files`)],
		["polling a countdown", (i) => bash("job status", `ETA ${200 - i}s`)],
		["polling something slow", (i) => bash("sleep 5; job status", `stage ${Math.floor(i / 10)}`)],
		["polling that fails until it is ready", (i) => bash("job check", `${i} of 100 ready`, true)],
		["like edits to many files", (i) => edit(`${i}.ts`, "import x")],
		[
			"like edits with the same checks between them",
			(i) => [edit(`${i}.ts`, "x"), bash("npm test", "9 passed, 0 failed"), bash("lint", ""), bash("tsc", "")],
		],
		["edits to many files beside an old failure", (i) => [edit(`${i}.ts`, "x"), bash("npm test", "1 failed", true)]],
		[
			"several edits to each of many files beside an old failure",
			(i) => [edit(`${Math.floor(i / 3)}.ts`, `part ${i}`), bash("npm test", "1 failed", true)],
		],
		[
			"shell edits to many files beside an old failure",
			(i) => [bash(`sed -i 's/a/b/' src/${i}.ts`, ""), bash("npm test", "1 failed", true)],
		],
		["failures fixed one by one", (i) => [edit("a.ts", `${i}`), bash("npm test", `${50 - (i >> 2)} failed`, true)]],
		["searches that find nothing", (i) => bash(`grep x${i} .`, "(no output)\n\nCommand exited with code 1", true)],
		[
			"a refusal that is overcome each time",
			(i) => [edit(`${i}.ts`, "x", "Read the file first", true), read(`${i}.ts`), edit(`${i}.ts`, "x")],
		],
		["paging through a file", (i) => bash(`sed -n ${i}0,${i}9p data.csv # page ${i}`, "0,0,0")],
		["files with the same content", (i) => bash(`echo ${i}; cat part${i}`, `${i}\nsame`)],
		["appending to a file", (i) => bash(`echo "row ${i}" >> data.txt`, "")],
		["writing comments to a file", (i) => bash(`cat <<END >>notes.md\n# Part ${i}\nEND`, "")],
		["searching for a quoted hash sign", (i) => bash(`grep " #${i}" log`, "")],
		["a count that improves beside a clock", (i) => bash("date; npm test", `10:00:00\n${i} passed`)],
		["a file that grows", (i) => bash("sleep 5; wc -c < image.iso", `${10_000_000 + i * 4096}`)],
		["printing different prose", (i) => bash(`echo ${"la ".repeat(i)}`, "la ".repeat(i))],
		["reading every file twice", (i) => read(`${Math.floor(i / 20)}-${i % 10}.ts`)],
	])("leaves alone %s", (_, make) => {
		expect(firstLoop(rounds(100, make))).toBeUndefined();
	});
});
