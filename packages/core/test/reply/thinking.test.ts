import { describe, expect, it } from "vitest";
import { withoutThinking } from "../../src/reply/thinking.ts";

const THOUGHT = "Is it over?\nLOOP_DONE: x\nNo, not yet.";

describe("withoutThinking", () => {
	describe.each([
		["<think>", "</think>"],
		["<THINKING>", "</Thinking>"],
		["<thought>", "</thought>"],
		['<reasoning effort="low">', "</reasoning>"],
		["< think >", "< / think >"],
		["[THINK]", "[/THINK]"],
		["◁think▷", "◁/think▷"],
		["<seed:think>", "</seed:think>"],
		["&lt;think&gt;", "&lt;/think&gt;"],
		["\\u003cthink\\u003e", "<\\/think>"],
		["<think>", "</thinking>"],
		["<think\n", "</think\n"],
		["<think><think>", "</think></think>"],
		["<|START_THINKING|>", "<|END_THINKING|>"],
		["<|begin_of_thought|>", "<|end_of_thought|>"],
		["<|channel>thought\n", "<channel|>"],
		["<|channel|>analysis<|message|>", "<|end|><|start|>assistant<|channel|>final<|message|>"],
	])("%j … %j", (opener, closer) => {
		it("drops the block", () => expect(withoutThinking(`${opener}${THOUGHT}${closer} Next.`)).toBe("Next."));
		it("needs no opener", () => expect(withoutThinking(`${THOUGHT}${closer}Next.`)).toBe("Next."));
		it("needs no closer", () => expect(withoutThinking(`${opener}${THOUGHT}`)).toBe(""));
	});

	it.each([
		["<think>a</think>One.<think>b</think>Two.<think>c", "One.\nTwo."],
		["analysisWe are close.assistantfinalNext.", "Next."],
		["<think>```js\nopen</think>Next.", "Next."],
		["Try\n```js\nopen\n</think>\nNext.", "Next."],
		["<think>It ends at `</think>`, so go on.</think>Next.", "Next."],
		["<think>one ` tick</think>Run `ls`.", "Run `ls`."],
		["Plan:\n    - not yet.</think>Next.", "Next."],
		["<think>a</think><answer>Next.</answer>", "Next."],
		["<think>\r\na\r\n</think>\r\n\r\nNext.", "Next."],
	])("reads %j", (text, answer) => {
		expect(withoutThinking(text)).toBe(answer);
	});

	it.each([
		"It strips `<think>` now.\nDone.",
		"Fixed.\nIt splits at `a</think>b` now.",
		"```html\n<think>\n```\nDone.",
		"Fixed.\n```\n</think>\n```\nDone.",
		"The <think> tag is gone.\nDone.",
		"Fixed.\nA stray </think> is dropped.",
		"Fixed.\nI removed the <think>…</think> wrapper.",
		'Fixed.\nIt looks for "</think>" first.',
		"Code:\n\n    text.split(/<think>/);\n\nDone.",
		"[Reasoning] It was a typo.\nDone.",
		"It returns List<Thought> now.\nDone.",
		"<details>log</details>\nDone.",
	])("leaves %j alone", (text) => {
		expect(withoutThinking(text)).toBe(text);
	});
});
