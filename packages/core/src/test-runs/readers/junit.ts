import { shows, toLines, toMessage } from "../lines.ts";
import { clipHeading, createOutline } from "../outline.ts";
import { type NamedTest, type Reading, tally } from "../reading.ts";
import { xmlTokens } from "../xml.ts";

const START = /^\s*(?:<\?xml[^<>]*>\s*)?<testsuites?(?:[\s>/]|$)/;

export function readJUnitLines(lines: string[]): Reading | undefined {
	if (!shows(lines, START)) return undefined;
	const tests: NamedTest[] = [];
	const outline = createOutline();
	let depth = 0;
	let test: NamedTest | undefined;
	let failure: { message: string; text: string } | undefined;
	let claimsFailure = false;
	let broken = false;

	for (const token of xmlTokens(lines.slice(lines.findIndex((line) => START.test(line))).join("\n"))) {
		if (token.type === "text") {
			if (failure) failure.text += token.text;
		} else if (token.type === "close") {
			if (token.name === "testsuite" || token.name === "testsuites") depth--;
			if (token.name === "testcase") test = undefined;
			if (test && failure) test.message ??= describe(failure);
			failure = undefined;
		} else if (token.name === "testsuite" || token.name === "testsuites") {
			const { name, failures, errors } = token.attributes;
			depth++;
			if (name && token.name === "testsuite") outline.open(depth, name);
			else outline.nameAt(depth, "");
			claimsFailure ||= Number(failures) > 0 || Number(errors) > 0;
		} else if (token.name === "testcase") {
			const { name = "", classname = "", status = "" } = token.attributes;
			const suites = outline.nameAt(depth + 1, "");
			const isRepeat = classname === "" || classname === name || suites.endsWith(`${classname} > `);
			const scope = isRepeat ? suites : `${suites}${clipHeading(classname)} > `;
			test = { scope, name, status: /^(?:disabled|notrun|skipped)$/.test(status) ? "skipped" : "passed" };
			tests.push(test);
		} else if (token.name === "failure" || token.name === "error") {
			failure = { message: token.attributes.message ?? "", text: "" };
			broken ||= failure.message === "collection failure";
			if (test) test.status = "failed";
			else broken ||= depth > 0;
		} else if (token.name === "skipped" && test?.status === "passed") {
			test.status = "skipped";
		}
	}
	const counts = tally(tests);
	return { runner: "junit", ...counts, tests, broken: broken || depth !== 0 || (claimsFailure && counts.failed === 0) };
}

/** Some reporters put the assertion in the attribute, and others only a word such as "Failed". */
function describe({ message, text }: { message: string; text: string }): string | undefined {
	const isBare = !message.includes(" ") && text.trim() !== "";
	return toMessage(toLines(isBare ? text : message));
}
