import type { Loop } from "@pi-tireless/core/internal";
import type { Excerpt, Failure, Focus } from "../attempts/focus.ts";
import { languageOf } from "../source/parse.ts";
import { fenced, joinPresent, tailOf } from "./format.ts";
import { goalLines } from "./prompts.ts";

const FAILURE_LENGTH = 600;

export const DIRECT_SYSTEM_PROMPT = "You are a careful programmer.";

const excerpt = ({ path, text }: Excerpt): string => `${path}:\n${fenced(text, languageOf(path))}`;

/** The part of a turn's prompt that spares the model from looking for the failure. */
export function focusLines({ test, code }: Focus): string {
	return joinPresent(
		[
			test && `One failing test, in ${excerpt(test)}`,
			...code.map((file) => `Code that it bears on, in ${excerpt(file)}`),
		],
		"\n",
	);
}

/** A whole request, for a model that has no tools and no history. */
export function directPrompt({ setup, memory }: Loop, failure: Failure, { test, code }: Focus): string {
	return joinPresent(
		[
			goalLines(setup),
			memory.task && `Task: ${memory.task.text}`,
			...code.map(excerpt),
			test && `This test fails:\n${fenced(test.text, languageOf(test.path))}`,
			tailOf(failure.output, FAILURE_LENGTH),
			"Reply with the corrected code in one code block, without docstrings, tests or explanation.",
		],
		"\n\n",
	);
}

/** The same, for code from which a function's body has been taken out. */
export function rewritePrompt({ setup }: Loop, { test, code }: Focus): string {
	const example = test && `It has to pass this test:\n${fenced(test.text, languageOf(test.path))}`;
	const ask =
		"Complete the function that has no body. Reply with that function in one code block, without explanation.";
	return joinPresent([goalLines({ ...setup, goal: "" }), ...code.map(excerpt), example, ask], "\n\n");
}
