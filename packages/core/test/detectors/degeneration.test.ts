import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createDegenerationDetector, type Degeneration } from "../../src/detectors/degeneration.ts";
import { essay, fenced, INTRO, LOOK_ALIKES, name, RUNAWAYS, times } from "./samples.ts";

const SENTENCE = "I will now check the file again.";

function detect(text: string, deltaLength = text.length): Degeneration | undefined {
	const detector = createDegenerationDetector();
	for (let start = 0; start < text.length; start += deltaLength) {
		const verdict = detector.push(text.slice(start, start + deltaLength));
		if (verdict) return verdict;
	}
	return undefined;
}

function kept(text: string): string {
	return text.slice(0, detect(text)?.keep);
}

function expectSoundVerdict(text: string, deltaLength: number): void {
	const verdict = detect(text);
	expect(detect(text, deltaLength)).toEqual(verdict);
	if (!verdict) return;
	const remainder = text.slice(0, verdict.keep);
	expect(detect(remainder)).toBeUndefined();
	expect(remainder + verdict.sample).not.toMatch(/\p{Surrogate}/u);
	expect(verdict.sample.length).toBeLessThanOrEqual(80);
}

describe("a dominant sentence", () => {
	it.each([" ", "\n", "\n\n", "\r\n"])("is cut at its sixth copy when separated by %j", (separator) => {
		expect(detect(INTRO + times(6, () => SENTENCE, separator))).toEqual({
			kind: "sentence",
			keep: INTRO.length + SENTENCE.length,
			sample: SENTENCE,
		});
	});

	it.each([
		"Let me see.",
		"I should open config.json once more.",
		"Some inputs, e.g. empty ones, still fail!",
		"The tests still FAIL on version 2.1.",
		"我需要再检查一遍。",
		`${times(25, name, " and ")}.`,
	])("is cut by its sixth copy when it reads %j", (sentence) => {
		expect(kept(INTRO + times(6, () => sentence, " ")).trimEnd()).toBe(INTRO + sentence);
	});

	it("is seen through interjections and changes of case", () => {
		const text = times(6, (i) => `${i % 2 ? SENTENCE.toUpperCase() : SENTENCE} ${["Hm.", "OK.", "So."][i % 3]} `);
		expect(kept(text)).toBe(SENTENCE);
	});

	it("is cut after a long healthy answer, all of which is kept", () => {
		const answer = `${essay(2000)}\n${fenced("round(total);")}`;
		expect(kept(answer + times(6, () => SENTENCE, " "))).toBe(answer + SENTENCE);
	});
});

describe("runaways", () => {
	it.each(Object.entries(RUNAWAYS))("cuts %s", (_, [text, within]) => {
		expect(detect(INTRO + text.slice(0, within))?.keep).toBeGreaterThanOrEqual(INTRO.trimEnd().length);
		expectSoundVerdict(INTRO + text, 1);
	});

	it("keeps one copy of a repeated phrase", () => {
		expect(kept(`It goes:${" on and".repeat(200)}`)).toBe("It goes: on and");
	});

	it("keeps the whole first copy when the text before it ends in the same way", () => {
		const paragraph = `${essay(8)} That needs a test.`;
		expect(kept(`Write a test.\n${`${paragraph}\n`.repeat(5)}`)).toBe(`Write a test.\n${paragraph}`);
	});

	it("keeps a long table that ends in a loop, up to the first copy of the row", () => {
		const table = times(300, (i) => `| ${name(i)} | ok |\n`);
		expect(kept(table + "| same | ok |\n".repeat(900))).toBe(`${table}| same | ok |\n`);
	});

	it("keeps none of a run of whitespace", () => {
		expect(detect(`Done${"\n".repeat(900)}`)).toEqual({ kind: "whitespace", keep: 4, sample: "" });
	});

	it("stands by its verdict", () => {
		const detector = createDegenerationDetector();
		const verdict = detector.push("no ".repeat(400));
		expect(verdict).toBeDefined();
		expect(detector.push(essay(20))).toEqual(verdict);
	});

	it("finds a loop at the end of a line far longer than the detector remembers", () => {
		const line = times(20_000, name, " ");
		expect(kept(`${line}${"!".repeat(600)}`)).toHaveLength(line.length + 1);
	});
});

describe("look-alikes", () => {
	it.each(Object.entries(LOOK_ALIKES))("spares %s", (_, text) => {
		expect(detect(INTRO + text)).toBeUndefined();
	});
});

describe("any text", () => {
	it("gets the same verdict however it is split, and what is kept passes", async () => {
		const piece = fc.oneof(
			fc.string({ unit: "grapheme", maxLength: 12 }),
			fc.constantFrom("\n", " ", ". ", "```\n", "| ", "😀", "😁", "。", "17", SENTENCE),
		);
		const run = fc.tuple(fc.array(piece, { maxLength: 6 }), fc.nat(300)).map(([unit, n]) => unit.join("").repeat(n));
		await fc.assert(
			fc.property(fc.array(fc.oneof(piece, run), { maxLength: 8 }), fc.integer({ min: 1, max: 40 }), (parts, size) =>
				expectSoundVerdict(parts.join(""), size),
			),
			{ seed: 11, numRuns: 200 },
		);
	});
});
