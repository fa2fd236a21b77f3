import { fullName, type NamedTest } from "./reading.ts";

// A heading is repeated in the name of each test below it, so only bounds keep the work linear.
const MAX_DEPTH = 16;
const MAX_HEADING = 300;

export function clipHeading(heading: string): string {
	return heading.slice(0, MAX_HEADING);
}

export interface Outline {
	open(indent: number, heading: string): void;
	/** The name of a test at this indent, after the headings that enclose it. */
	nameAt(indent: number, title: string): string;
}

/** Follows suites that are nested by indentation. */
export function createOutline(): Outline {
	let headings: { indent: number; text: string }[] = [];
	const above = (indent: number) => headings.filter((heading) => heading.indent < indent);
	return {
		open(indent, heading) {
			headings = [...above(indent), { indent, text: clipHeading(heading) }].slice(0, MAX_DEPTH);
		},
		nameAt(indent, title) {
			headings = above(indent);
			return [...headings.map((heading) => heading.text), title].join(" > ");
		},
	};
}

/** Marks the parents among `tests`. One that failed while nothing inside it did is a failure of its own. */
export function markGroups(tests: NamedTest[], separator: string): NamedTest[] {
	const holdsFailure = new Map<string, boolean>();
	for (const test of tests) {
		let path = test.scope ?? "";
		for (const part of test.name.split(separator, MAX_DEPTH).slice(0, -1)) {
			path += part;
			holdsFailure.set(path, holdsFailure.get(path) || test.status === "failed");
			path += separator;
		}
	}
	return tests.map((test) => {
		const failureInside = holdsFailure.get(fullName(test));
		const isGroup = test.status === "failed" ? failureInside : failureInside !== undefined;
		return isGroup ? { ...test, group: true } : test;
	});
}
