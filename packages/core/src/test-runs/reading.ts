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

/** What a reader collects on its way through the output. */
export class Findings {
	/** The tests as they were listed while they ran. */
	listed: NamedTest[] = [];
	/** The failures as they were described afterwards, with their messages. */
	readonly failures: NamedTest[] = [];
	/** `confirmed`: the lines around it agree that the runner printed it, not a test. */
	readonly summaries: (Counts & { confirmed: boolean })[] = [];
	/** A run has begun and has not printed its summary yet. */
	running = false;
	broken = false;

	/** Adds a summary, given as counts or in the runner's words. A confirmed one ends the run. */
	addSummary(summary: string | Counts, confirmed: boolean): Counts {
		const counts = typeof summary === "string" ? countsIn(summary) : summary;
		this.summaries.push({ ...counts, confirmed });
		if (confirmed) this.running = false;
		return counts;
	}

	toReading(runner: string, more?: Partial<Reading>): Reading {
		// A false summary can stand before or after the real one, so position decides nothing and a failure always counts.
		const believed = this.summaries.filter(({ confirmed, failed }) => confirmed || failed > 0);
		const counts = sum(believed.length > 0 ? believed : this.summaries.slice(-1));
		const tests = withFailures(this.listed, this.failures);
		return { runner, ...counts, tests, broken: this.broken || this.running, ...more };
	}
}

/** Reads a summary such as `2 failed, 3 passed`, or `6 examples, 2 failures, 1 pending`, in any runner's words. */
export function countsIn(text: string): Counts {
	const failed = countOf(text, /fail(?:ed|ing|ures?)?|errors?|timed/);
	const skipped = countOf(text, /skip(?:s|ped)?|todo|pending|ignored|xfailed|expected/);
	const total = countOf(text, /tests?|runs|examples?/);
	const passed = countOf(text, /x?pass(?:ed|ing)?|measured/) || Math.max(0, total - failed - skipped);
	return { passed, failed, skipped };
}

/** Adds up the numbers that stand before such a word. */
export function countOf(text: string, word: RegExp): number {
	const matches = text.matchAll(new RegExp(`\\b(\\d+) (?:${word.source})\\b`, "g"));
	return [...matches].reduce((count, [, number]) => count + Number(number), 0);
}

export function sum(all: Counts[]): Counts {
	const total = (status: TestStatus): number => all.reduce((count, counts) => count + counts[status], 0);
	return { passed: total("passed"), failed: total("failed"), skipped: total("skipped") };
}

export function tally(tests: TestResult[]): Counts {
	const counts = { passed: 0, failed: 0, skipped: 0 };
	for (const test of tests) if (!test.group) counts[test.status]++;
	return counts;
}

export function totalOf({ passed, failed, skipped }: Counts): number {
	return passed + failed + skipped;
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
