export interface Counts {
	passed: number;
	failed: number;
	skipped: number;
}

export type TestStatus = keyof Counts;

export interface TestResult {
	/** The same from run to run. Two tests can share a name. */
	name: string;
	status: TestStatus;
	/** A failure's first assertion message. */
	message?: string;
	/** A suite or parent test, whose status only repeats that of the tests inside it. */
	group?: true;
}

export interface NamedTest extends TestResult {
	/** The file, class or package that goes before `name`, with its separator. */
	scope?: string;
}

/** What one reader found. */
export interface Reading extends Counts {
	runner: string;
	tests: NamedTest[];
	/** Something did not load or compile, or the run ended early. */
	broken?: boolean;
	/** The output does not tell how many tests passed. */
	uncounted?: boolean;
	/** The runner finished, then failed the run for something that is not a test, such as coverage. */
	failedOutsideTests?: boolean;
}

/** Returns nothing when the lines show no trace of its runner. */
export type Reader = (lines: string[]) => Reading | undefined;

export interface Summary extends Counts {
	/** The lines around it agree that the runner printed it, not a test. */
	confirmed: boolean;
}

export function sum(all: Counts[]): Counts {
	const total = { passed: 0, failed: 0, skipped: 0 };
	for (const counts of all) {
		total.passed += counts.passed;
		total.failed += counts.failed;
		total.skipped += counts.skipped;
	}
	return total;
}

/** A false summary can stand before or after the real one, so position decides nothing and a failure always counts. */
export function sumSummaries(summaries: Summary[]): Counts {
	const believed = summaries.filter((summary) => summary.confirmed || summary.failed > 0);
	return sum(believed.length > 0 ? believed : summaries.slice(-1));
}

export function tally(tests: TestResult[]): Counts {
	const counts = { passed: 0, failed: 0, skipped: 0 };
	for (const test of tests) if (!test.group) counts[test.status]++;
	return counts;
}

export function totalOf({ passed, failed, skipped }: Counts): number {
	return passed + failed + skipped;
}

/** Adds up the numbers before any of `words`, in text such as `2 failed, 3 passed`. */
export function countOf(text: string, ...words: string[]): number {
	let count = 0;
	for (const [, number, word = ""] of text.matchAll(/\b(\d+) ([a-z]+)/g)) {
		if (words.includes(word)) count += Number(number);
	}
	return count;
}

export function fullName(test: NamedTest): string {
	return (test.scope ?? "") + test.name;
}

/** Most runners name a failure twice: as it happens, and later with its message. This makes one test of the two. */
export function withFailures(listed: NamedTest[], failures: NamedTest[]): NamedTest[] {
	const details = new Map<string, NamedTest>();
	for (const failure of failures) if (!details.has(fullName(failure))) details.set(fullName(failure), failure);
	const unlisted = new Map(details);
	const tests = listed.map((test) => {
		if (test.status !== "failed") return test;
		unlisted.delete(fullName(test));
		return { ...test, message: details.get(fullName(test))?.message ?? test.message };
	});
	return [...tests, ...unlisted.values()];
}
