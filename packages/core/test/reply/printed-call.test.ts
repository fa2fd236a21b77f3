import { describe, expect, it } from "vitest";
import { findPrintedCall } from "../../src/reply/printed-call.ts";

const TOOLS = ["read", "write", "edit", "bash"];
const ARGS = '{"path": "a.txt", "content": "hi"}';
const CALL = `{"name": "write", "arguments": ${ARGS}}`;
const fenced = (language, body) => `\`\`\`${language}\n${body}\n\`\`\``;

describe("findPrintedCall", () => {
	it.each([
		"<function=write>\n<parameter=path>a.txt</parameter>\n</function>",
		"<function=write><parameter=path>a.txt</parameter></function>",
		`<function=write>${ARGS}</function>`,
		"<tool_call>\n<function=write>\n<parameter=pa",
		`<tool_call>\n${CALL}\n</tool_call>`,
		`<tool_call>{"arguments": ${ARGS}, "name": "write"}</tool_call>`,
		`<tools>${CALL}</tools>`,
		"<tool_call>write\n<arg_key>path</arg_key><arg_value>a.txt</arg_value></tool_call>",
		`[TOOL_CALLS] [${CALL}]`,
		`[TOOL_CALLS]write[ARGS]${ARGS}`,
		`<|python_tag|>{"name": "write", "parameters": ${ARGS}}`,
		`<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>function<｜tool▁sep｜>write\n${fenced("json", ARGS)}`,
		`<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>write<｜tool▁sep｜>${ARGS}`,
		'<｜DSML｜function_calls>\n<｜DSML｜invoke name="write">',
		`<|tool_calls_section_begin|><|tool_call_begin|>functions.write:0<|tool_call_argument_begin|>${ARGS}`,
		`<|channel|>commentary to=functions.write <|constrain|>json<|message|>${ARGS}<|call|>`,
		'<minimax:tool_call>\n<invoke name="write">\n<parameter name="path">a.txt',
		'<|tool_call>call:write{path:<|"|>a.txt<|"|>}<tool_call|>',
		'<|tool_call_start|>[write(path="a.txt")]<|tool_call_end|>',
		`[TOOL_REQUEST]\n${CALL}\n[END_TOOL_REQUEST]`,
		CALL,
		'[write(path="a.txt", content="hi")]',
	])("finds %j, also after a sentence", (call) => {
		for (const lead of ["", "I will save it.\r\n\r\n", "I will save it. "]) {
			expect(findPrintedCall(`${lead}${call}\nLOOP_DONE: saved`, TOOLS)).toBe("write");
		}
	});

	it.each([
		"call:write{path:a.txt}",
		'{"name": "write", "parameters": {"path": "a.t',
		`{"type": "function", "function": ${CALL}}`,
		'{"tool": "write", "path": "a.txt"}',
		`{"arguments": ${ARGS}, "name": "write"}`,
		fenced("json", JSON.stringify(JSON.parse(CALL), null, 2)),
		fenced("xml", "<function=write>\n<parameter=path>a.txt</parameter>"),
		fenced("tool_code", 'print(default_api.write(path="a.txt"))'),
		"<write>\n<path>a.txt</path>\n</write>",
		`Thought: save it\nAction: write\nAction Input: ${ARGS}`,
		`<think>Save it.</think><tool_call>${CALL}`,
		`<think>Save it.\n<tool_call>${CALL}</tool_call></think>`,
		"Now the example file. <function=write>",
	])("finds %j", (text) => {
		expect(findPrintedCall(text, TOOLS)).toBe("write");
	});

	it("names a tool that is not active when the markup is clear", () => {
		expect(findPrintedCall("<function=save>\n<parameter=a>", TOOLS)).toBe("save");
	});

	it.each(["<tool_call>", 'Saving.\n<tool_call>\n{"na', "[TOOL_CALLS]"])("has no name for %j", (text) => {
		expect(findPrintedCall(text, TOOLS)).toBe("a tool");
	});

	it.each([
		"The parser now reads `<function=write>` too.",
		`It accepts \`<tool_call>${CALL}</tool_call>\`.`,
		"Qwen wraps calls in <tool_call> tags, and Mistral uses [TOOL_CALLS].",
		"<tool_call> is the tag that it looks for.",
		`A call looks like this:\n${fenced("json", CALL)}`,
		`> <tool_call>${CALL}`,
		fenced("ts", `const sample = '<tool_call>${CALL}';`),
		fenced("python", 'write(path="a.txt")'),
		fenced("json", '{"name": "write", "version": "1.0.0"}'),
		fenced("json", '{"name": "deploy", "parameters": {"region": "eu"}}'),
		fenced("json", '{"name": "write", "description": "Saves", "parameters": {"type": "object"}}'),
		"Action: read the manual first",
		"read(fd) returned nothing.",
		"write(path=…) now creates the folder.",
		`<think>Maybe\n<tool_call>${CALL}</tool_call></think>Nothing needs saving.`,
	])("spares %j", (text) => {
		expect(findPrintedCall(text, TOOLS)).toBeUndefined();
	});
});
