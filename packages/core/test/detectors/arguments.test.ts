import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createArgumentsDetector } from "../../src/detectors/arguments.ts";

const scrambled = (i) => Math.imul(Math.imul(i + 1, 0x9e3779b1) ^ (i >> 3), 0x85ebca6b) >>> 8;

function fill(length, piece) {
	let text = "";
	for (let index = 0; text.length < length; index++) text += piece(index);
	return text;
}

/** The verdict on writing this content, and after how many characters it came. */
function write(content, pieceLength = 50) {
	const json = JSON.stringify({ path: "a.txt", content });
	const detector = createArgumentsDetector();
	for (let start = 0; start < json.length; start += pieceLength) {
		const verdict = detector.push(json.slice(start, start + pieceLength));
		if (verdict) return { verdict, after: start };
	}
	return undefined;
}

describe("createArgumentsDetector", () => {
	const paragraph = fill(3000, (i) => `${scrambled(i).toString(36)} `);

	it.each<[string, (i: number) => string, string, number]>([
		["a character", () => "a", "repetition", 50_000],
		["a digit", () => "0", "repetition", 50_000],
		["an emoji", () => "🙂", "repetition", 50_000],
		["a phrase", () => "and so on ", "repetition", 50_000],
		["a line with escapes", () => '\tprint("a\\b");\r\n', "repetition", 50_000],
		["a paragraph", () => `${paragraph}\n\n`, "repetition", 56_000],
		["blanks in any mix", (i) => " \n\t".charAt(scrambled(i) % 3), "whitespace", 17_000],
		["a line with a counter", (i) => `// Step ${i}: check the result again\n`, "variation", 125_000],
		["a bare counter", (i) => `${i}, `, "variation", 130_000],
		["a line with two counters", (i) => `${i}. I will check item ${i} next.\n`, "variation", 330_000],
	])("cuts %s without end", (_, piece, kind, limit) => {
		const cut = write(fill(400_000, piece));
		expect(cut?.verdict.kind).toBe(kind);
		expect(cut?.after).toBeLessThan(limit);
	});

	it("cuts a block that repeats lines within itself", async () => {
		const lines = ["alpha", "beta", "gamma"].map((word) => `${word} is one of the lines that this block is made of\n`);
		await fc.assert(
			fc.property(fc.array(fc.constantFrom(...lines), { minLength: 1, maxLength: 30, size: "max" }), (block) => {
				expect(write(fill(100_000, () => block.join("")))?.after).toBeLessThan(64_000);
			}),
			{ seed: 1, numRuns: 10 },
		);
	});

	it.each<[string, number, (i: number) => string]>([
		["numeric CSV", 400_000, (i) => `${i},${scrambled(i) % 100},${scrambled(i + 7) % 10}\n`],
		["a grid of noughts and ones", 400_000, (i) => `${(scrambled(i) >> 9) & 1}, `],
		["base64", 400_000, (i) => btoa(String(scrambled(i)).padStart(9))],
		[
			"JSON records",
			400_000,
			(i) => `${JSON.stringify({ id: i, price: scrambled(i) % 500, active: true }, null, 2)},\n`,
		],
		["generated tests", 280_000, (i) => `it("doubles ${i}", () => expect(double(${i})).toBe(${i * 2}));\n`],
		["numbered lines", 100_000, (i) => `line ${i}\n`],
		["ten thousand zeros", 30_000, () => "0, "],
		["five hundred identical lines", 40_000, () => `${"| cell ".repeat(11)}|\n`],
	])("spares %s", (_, length, piece) => {
		expect(write(fill(length, piece))).toBeUndefined();
	});

	it("keeps what came before, however the stream is split", () => {
		const content = paragraph + "again\u0001\n".repeat(9000);
		const verdict = write(content, 1)?.verdict;
		expect(verdict?.keep).toBeGreaterThan(paragraph.length);
		expect(verdict?.keep).toBeLessThan(paragraph.length + 10_000);
		expect(write(content, 4099)?.verdict).toEqual(verdict);
	});
});
