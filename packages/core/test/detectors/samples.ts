export const INTRO = "The invoice total is off by a cent, and only for orders in yen\n\n";

export function times(count: number, make: (index: number) => string, separator = ""): string {
	return Array.from({ length: count }, (_, index) => make(index)).join(separator);
}

export function fenced(code: string): string {
	return `\`\`\`\n${code}\n\`\`\`\n`;
}

let seed = 7;

/** The next number below `limit` from a fixed pseudo-random sequence. */
function draw(limit: number): number {
	seed = (seed * 48_271) % (2 ** 31 - 1);
	return seed % limit;
}

function pick(...options: string[]): string {
	return options[draw(options.length)] ?? "";
}

/** A pronounceable word that differs for every index. */
export function name(index: number): string {
	const syllables = ["ka", "lo", "mi", "nu", "pe", "ra", "so", "ti", "vu", "ze"];
	return [...String(index + 100)].map((digit) => syllables[Number(digit)]).join("");
}

export function essay(sentences: number): string {
	return times(sentences, () => `The ${name(draw(900))} calls ${name(draw(900))} before ${name(draw(900))}.`, " ");
}

const RETOLD = essay(120);
const DOUBTS = [
	"The rate may be applied before the rounding. ",
	"Then again, yen have no smaller unit at all. ",
	"I had better go through the whole sum again. ",
];

/** Each with the number of characters within which it has to be cut. */
export const RUNAWAYS: Record<string, [text: string, within: number]> = {
	"one character": ["?".repeat(9000), 600],
	"one word": ["maybe ".repeat(2000), 600],
	"a syllable without spaces": ["ha".repeat(4000), 600],
	"a phrase with ragged punctuation": [times(900, () => `so then${pick(" ", ",  ", " - ", "; ")}`), 600],
	"two sentences in turn": ["It must be the cache. No, it is the clock. ".repeat(200), 600],
	"a paragraph": [`${essay(8)}\n\n`.repeat(30), 1000],
	"a page": [`${essay(150)}\n\n`.repeat(6), 19_000],
	"a page retold with small changes": [times(9, (i) => `${RETOLD} That was take ${name(i)}.\n\n`), 20_000],
	"a few sentences in any order": [times(900, () => pick("Go on. ", "Right. ", "One moment. ", "Starting now. ")), 600],
	"a sentence with a counter": [times(300, (i) => `Attempt ${i} did not work, so I will try again. `), 600],
	"a sentence with arbitrary figures": [times(300, () => `Perhaps a limit of ${draw(9000)} would do. `), 5000],
	"a numbered list of one item": [times(400, (i) => `${i + 1}. Review the rounding\n`), 3000],
	"a numbered list of one sentence": [times(400, (i) => `${i + 1}. Review the rounding once more.\n`), 600],
	"one frame with a new word each time": [times(400, (i) => `Next I shall try to ${name(i)} it. `), 3200],
	"every word twice": [times(400, (i) => `${name(i)} ${name(i)} `), 400],
	"words stuttered unevenly": [times(400, (i) => `${name(i)} `.repeat(1 + draw(4))), 600],
	"a few long sentences in any order": [times(300, () => pick(...DOUBTS)), 900],
	"a few words in any order": [times(3000, () => name(draw(30)), " "), 4200],
	"a tool call that leaked into the text": [
		"<tool_call>\n<function=list>\n</function>\n</tool_call>\n".repeat(99),
		600,
	],
	"a few comments in any order": [`\`\`\`sh\n${times(400, () => `# ${pick(...DOUBTS)}\n`)}`, 5500],
	"bare counting": [times(3000, (i) => `${i * 3}`, ", "), 3000],
	"version numbers": [times(900, (i) => `or maybe v2.${i}.0`, " "), 3000],
	"recombined clauses": [
		times(300, () => {
			const opening = pick("Hmm", "Wait", "Then again", "Still");
			return `${opening}, ${pick("I think", "I doubt", "it seems")} the ${pick("tax", "fee", "rate")} is ${pick("rounded", "cut off")}. `;
		}),
		4000,
	],
	"a Japanese sentence": ["もう一度ファイルを確認します。".repeat(300), 100],
	"a Chinese phrase without stops": ["然后我们再看一下".repeat(600), 600],
	"a Chinese counter": [times(600, (i) => `第${i}次检查仍然失败。`), 3000],
	"a Russian sentence": ["Сейчас я снова проверю файл. ".repeat(200), 200],
	"one emoji": ["🙂".repeat(3000), 600],
	"a few emoji in any order": [times(3000, () => pick("🙂", "🐛", "✨", "🧪", "✅")), 700],
	"mixed whitespace": [times(9000, () => pick(" ", "\n", "\t", "\r\n")), 600],
	"leaked control tokens": ["<|im_end|>\n<|im_start|>\n".repeat(300), 600],
	"a line in an unclosed fence": [`\`\`\`js\n${"total += line.price;\n".repeat(600)}`, 4500],
	"a counter in an unclosed fence": [`\`\`\`js\n${times(900, (i) => `const v${i} = v${i + 1};\n`)}`, 6000],
	"ever deeper nesting": [`\`\`\`py\n${times(200, (i) => `${"  ".repeat(i)}if ready:\n`)}`, 6000],
	"one long line in an unclosed fence": [`\`\`\`json\n[${times(4000, (i) => `${i}`, ",")}`, 5000],
	"a table row": ["| yen | none | none |\n".repeat(600), 4500],
	"the same advice and code": [`Try this version instead:\n${fenced("round(total, 0);")}`.repeat(200), 600],
};

const LOG = times(600, (i) => `12:${10 + (i % 50)}:07 INFO request served in ${draw(900)} ms`, "\n");
const MAZE = times(150, () => times(70, () => pick("#", " ", ".")), "\n");
const FUNCTION = times(40, (i) => `\tconst ${name(i)} = await load("${name(i)}", options);`, "\n");
const REMARK =
	"it builds without warnings, all of its tests pass on both platforms, nothing imports the old helper any longer, and its guide is up to date.";
const NAMES = times(40, name, ", ");

export const LOOK_ALIKES: Record<string, string> = {
	"a long essay": essay(3000),
	"a sentence said five times": "I will not push to main. ".repeat(5),
	"a placeholder paragraph three times": `${essay(8)}\n\n`.repeat(3),
	"a sentence on each of forty items": times(40, (i) => `I moved ${name(i)} to the new queue. `),
	"a long list of like sentences": times(300, (i) => `- I moved ${name(i)} to the new queue.\n`),
	"progress towards a total": times(30, (i) => `Batch ${i + 1} of 30 went through without errors.\n`),
	"numbered links": times(30, (i) => `https://example.com/invoices/archive/page/${i}\n`),
	"two equal columns": times(60, (i) => `${name(i)} ${name(i)}\n`),
	"a run of coin tosses": times(60, () => pick("heads", "tails"), " "),
	"a long paragraph per item": times(60, (i) => `For ${name(i)} the result is the same as before: ${REMARK}\n\n`),
	"a page quoted once": `${RETOLD}\n\nHere it is again, as you asked:\n\n${RETOLD}`,
	"a refrain": times(200, (i) => `Moved ${name(i)} to the new queue. Nothing else had to change.\n`),
	"the same remark under each heading": times(200, (i) => `### ${name(i)}\nNothing in this package is affected.\n\n`),
	"a long template per item": times(
		100,
		(i) => `Next is ${name(i)}. It builds. Its tests pass. It has no default export. The docs are current.\n\n`,
	),
	"names, and then a line on each": `${NAMES}\n\n${times(40, (i) => `- ${name(i)} gets the new header and loses the old one\n`)}`,
	"a checklist": times(500, (i) => `- [ ] ${name(i)}: replace the date helper and run its tests again\n`),
	"a table of verdicts": times(500, (i) => `| ${name(i)} | ok | ok | ok | ${pick("ok", "ok", "todo")} |\n`),
	"a table of measurements": times(900, (i) => `| ${i} | ${draw(500)} | ${draw(90)}.${draw(10)} |\n`),
	"a table that only counts": times(100, (i) => `| ${i} | item-${i} | ${i * 7} | ok |\n`),
	"an empty form": "|      |      |      |\n".repeat(60),
	"unfenced CSV": times(900, (i) => `${i},sensor,${draw(100)},${draw(1000)}\n`),
	"a line of data": times(3000, () => `${draw(5000)}`, ", "),
	"minified JSON": `[${times(900, (i) => `{"id":${i},"size":${draw(9000)}}`, ",")}]`,
	"a short calculation": times(60, (i) => `In round ${i} we add ${draw(900)} and get ${draw(9000)}. `),
	"a fenced log": fenced(LOG),
	"an unfenced log": LOG,
	"identical log lines": "[warn] The socket was closed by the peer.\n".repeat(40),
	"identical sentences in a fence": fenced("The connection was refused.\n".repeat(40)),
	"a recursive stack trace": "    at visit (src/tree.js:12:9)\n".repeat(60),
	"similar tests": fenced(
		times(200, (i) => `it("loads ${name(i)}", () => {\n\tconst app = start();\n\texpect(app.ok).toBe(true);\n});\n`),
	),
	"six drafts of one function": times(6, (i) => `Now with ${name(i)}:\n${fenced(`${FUNCTION}\n\treturn ${name(i)};`)}`),
	"a fence within a fence": `\`\`\`\`md\n\`\`\`\n${"This line is an example.\n".repeat(20)}\`\`\`\n\`\`\`\`\n`,
	"a matrix of zeros": fenced(`[${times(32, () => "0", ", ")}],\n`.repeat(32)),
	"a bitmap": fenced(times(200, () => times(32, () => pick("0", "1"), ", "), "\n")),
	"an unfenced maze": MAZE,
	"a pyramid": times(40, (i) => `${" ".repeat(40 - i)}${"*".repeat(2 * i + 1)}\n`),
	"an emoji board": times(30, () => times(20, () => pick("🟩", "🟥", "🟦")), "\n"),
	"a wide divider": `${"─".repeat(240)}\nResults\n${"─".repeat(240)}\n`,
	"encoded blank data": `Qk02AwAAxZr7Tj9kLmp4WvuY${"A".repeat(1500)}==`,
};
