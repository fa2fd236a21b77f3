import type { Loop } from "@pi-tireless/core/internal";
import type { Documented } from "../attempts/documented.ts";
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
			...code.map((file) => file.text && `Code that ${test ? "it" : "the failure"} bears on, in ${excerpt(file)}`),
		],
		"\n",
	);
}

/**
 * A whole request, for a model that has no tools and no history. A small model copies what it is shown: a docstring,
 * which costs most of its tokens, and wrong code. So a description stands apart, and every second request is to write anew.
 */
export function directPrompt(loop: Loop, failure: Failure, focus: Focus, documented?: Documented): string {
	const { setup, memory, attempt } = loop;
	if (documented && (attempt.number % 2 === 0) !== documented.isStub) return writeAnew(loop, focus, documented);
	const apart = documented?.isStub ? undefined : documented;
	const { test, code } = focus;
	return joinPresent(
		[
			goalLines(setup),
			memory.task && `Task: ${memory.task.text}`,
			apart && `What ${apart.name} should do:\n${apart.description}`,
			...(apart?.bare ?? code).map(excerpt),
			test && `This test fails:\n${fenced(test.text, languageOf(test.path))}`,
			tailOf(failure.output, FAILURE_LENGTH),
			"Reply with the corrected code in one code block, without docstrings, tests or explanation.",
		],
		"\n\n",
	);
}

function writeAnew({ setup }: Loop, { test }: Focus, { signature, description, rest }: Documented): string {
	return joinPresent(
		[
			goalLines({ ...setup, goal: "" }),
			...rest.map(excerpt),
			`Write the function \`${signature}\`.`,
			description,
			test && `It has to pass this test:\n${fenced(test.text, languageOf(test.path))}`,
			"Reply with the code in one code block, without comments, tests or explanation.",
		],
		"\n\n",
	);
}
