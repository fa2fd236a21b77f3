import { describe, expect, it } from "vitest";
import { classifyError, needsPerson } from "../../src/errors/classify-error.ts";

describe("a model or server without tool calls", () => {
	it.each([
		"400 library/tiny:1b does not support tools",
		"This model doesn’t support function calling.",
		'400 "auto" tool choice needs --enable-auto-tool-choice',
		"500 tools param requires --jinja flag",
		"500 Unsupported param: tools",
		"400 Unrecognized request argument supplied: tools",
		"No endpoints found that support tool use.",
		"400 `tool calling` is not supported here",
		"Function calling is not enabled for models/tiny",
		"422 Tools are currently unsupported",
	])("needs a person: %j", (message) => {
		expect(needsPerson(classifyError(message))).toBe(true);
	});

	it.each([
		"400 tiny does not support thinking",
		"400 tiny does not support parallel tool calls",
		"400 Parallel tool calls are not supported",
		"400 Unknown parameter: 'tools[0].strict'",
		"500 Failed to parse tool call arguments as JSON",
	])("is not the cause of %j", (message) => {
		expect(needsPerson(classifyError(message))).toBe(false);
	});
});
