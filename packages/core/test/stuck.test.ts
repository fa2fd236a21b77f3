import { describe, expect, it } from "vitest";
import { detectStuck, similarity } from "../src/index.ts";

const REPORT =
	"I looked at the parser again and found that the tokenizer drops the last character of every line, so I will fix that next";

describe("similarity", () => {
	it("is the Jaccard index of word trigrams", () => {
		expect(similarity("a b c d e", "a b c d f")).toBe(2 / 4);
	});

	it.each([
		["case and punctuation", "Fixed the parser, at last!", "fixed THE parser at last"],
		["digits", "Attempt 7 failed on line 12", "Attempt 108 failed on line 3"],
		["digits of other scripts", "المحاولة ٣ فشلت مرة أخرى", "المحاولة ١٢ فشلت مرة أخرى"],
		["how accents are encoded", "caf\u00e9 au lait", "cafe\u0301 au lait"],
		["punctuation in a single word", "Done.", "done"],
	])("ignores %s", (_, left, right) => {
		expect(similarity(left, right)).toBe(1);
	});

	it.each([
		["Chinese", "我已经检查了所有的测试文件并且发现解析器仍然存在同样的问题需要继续修复", "吧", "数据库迁移脚本写完了"],
		[
			"Japanese",
			"すべてのテストを確認しましたがパーサーにはまだ同じ問題が残っています",
			"ね",
			"移行スクリプトを書き終えた",
		],
		["Thai", "ฉันตรวจสอบไฟล์ทดสอบทั้งหมดแล้วและยังพบปัญหาเดิม", "นะ", "เขียนสคริปต์ย้ายฐานข้อมูลเสร็จ"],
	])("tells a near-duplicate from another text in %s", (_, text, ending, other) => {
		expect(similarity(text, text + ending)).toBeGreaterThanOrEqual(0.8);
		expect(similarity(text, other)).toBeLessThan(0.2);
	});

	it("finds nothing alike in different texts without words", () => {
		expect([similarity("", "text"), similarity("✅", "❌")]).toEqual([0, 0]);
	});
});

describe("detectStuck", () => {
	const saying = (...replies) => replies.map((reply) => ({ reply, toolCalls: 1 }));
	const doing = (...turns) => turns.map((turn, index) => ({ reply: "abcd"[index], toolCalls: 1, ...turn }));

	it.each([
		["same_answer", saying("Working on it.", " Working on it.\n")],
		["similar_answer", saying(`Step 1: ${REPORT}`, `Step 2: ${REPORT} time`)],
		["recurring_answer", saying("A", "B", "A", "B", "A")],
		["recurring_answer", saying("A", "b", "c", "A", "d", "e", "f", "A")],
		[
			"same_question",
			saying("Read the schema. Which database should I use?", "Nothing new here. **Which database should I use?**"),
		],
		["same_question", saying("看完了。要用哪个数据库？", "还是没有任何进展。要用哪个数据库？")],
		["same_results", doing({ results: "x" }, { results: "x" }, { results: "x" })],
		["same_errors", doing({ results: "x", errors: "e" }, { results: "y", errors: "e" }, { results: "z", errors: "e" })],
		["no_tools", doing({ toolCalls: 0 }, { toolCalls: 0 }, { toolCalls: 0 })],
	])("sees %s", (reason, turns) => {
		expect(detectStuck(turns)).toBe(reason);
	});

	it.each([
		["no turns", []],
		["a first turn", saying("Shall I start?")],
		["an answer that came back once", saying("A", "B", "A")],
		["a third answer beyond the last eight", saying("A", "b", "c", "A", "d", "e", "f", "g", "A")],
		["different questions", saying("Which database?", "Which port?")],
		["silent turns that use tools", saying("", "", "")],
		["results that came twice", doing({ results: "x" }, { results: "y" }, { results: "y" })],
		["two turns without tools", doing({}, { toolCalls: 0 }, { toolCalls: 0 })],
	])("spares %s", (_, turns) => {
		expect(detectStuck(turns)).toBeUndefined();
	});
});
