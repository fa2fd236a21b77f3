import { shows, toLines, toMessage } from "../lines.ts";
import { clipHeading, markGroups } from "../outline.ts";
import { type NamedTest, type Reading, type TestStatus, tally } from "../reading.ts";

const EVENT = /^=== (RUN|CONT|NAME) +(\S+)$/;
// Not anchored: a test may print without ending its line.
const RESULT = /--- (PASS|FAIL|SKIP): (\S+) \([\d.]+s\)$/;
const PACKAGE =
	/^(ok {2}|FAIL|\? {3})\s+(\S+)\s+(?:\(cached\)|[\d.]+s\b|\[(?:no test files|build failed|setup failed)\])/;
const BROKEN = /^FAIL\s+\S+ \[(?:build|setup) failed\]|^goroutine \d+ (?:gp=.*)?\[running/;
const LOG_LINES = 40;
const STATUS: Record<string, TestStatus> = { PASS: "passed", FAIL: "failed", SKIP: "skipped" };

export function readGo(output: string[]): Reading | undefined {
	const lines = unwrapJson(output);
	const verbose = shows(lines, EVENT);
	if (!verbose && !shows(lines, PACKAGE, RESULT)) return undefined;
	const tests: NamedTest[] = [];
	const running = new Set<string>();
	const logs = new Map<string, string[]>();
	let results: NamedTest[] = [];
	let log: string[] = [];
	let broken = false;
	let uncounted = false;

	const follow = (name: string) => {
		log = logs.get(name) ?? [];
		logs.set(name, log);
	};
	const endPackage = (scope: string) => {
		for (const test of results) tests.push({ ...test, scope, message: toMessage(logs.get(test.name) ?? []) });
		broken ||= running.size > 0;
		results = [];
		running.clear();
		logs.clear();
	};
	for (const line of lines) {
		const [, event, started] = EVENT.exec(line) ?? [];
		const [, word = "", name] = RESULT.exec(line) ?? [];
		const [, verdict = "", path] = PACKAGE.exec(line) ?? [];
		if (started) {
			if (event === "RUN") running.add(started);
			follow(started);
		} else if (name) {
			// A pass for a test that never started was printed by another test.
			if (running.delete(name) || !verbose || word === "FAIL") results.push({ name, status: STATUS[word] ?? "failed" });
			follow(name);
		} else if (path && (verdict === "FAIL" || running.size === 0)) {
			if (verdict === "FAIL") broken ||= !results.some((test) => test.status === "failed");
			// Only -v names the tests that passed. Under -v, a package that names none has exited in TestMain.
			if (!line.includes("[no test")) uncounted ||= !verbose || results.length === 0;
			endPackage(`${clipHeading(path)} > `);
		} else if (log.length < LOG_LINES && /^(?: {4}|panic: )/.test(line)) {
			log.push(line);
		}
	}
	endPackage("");
	const marked = markGroups(tests, "/");
	const counts = tally(marked);
	// A passing test may log a stack, so one only counts beside a failure.
	broken ||= shows(lines, /^FAIL\b/) && (shows(lines, BROKEN) || (counts.failed === 0 && lines.includes("FAIL")));
	return { runner: "go", ...counts, tests: marked, broken, uncounted };
}

/** Turns the events of `go test -json` back into the text of `-v`, one package after another. */
function unwrapJson(lines: string[]): string[] {
	const plain: string[] = [];
	const packages = new Map<unknown, string>();
	for (const line of lines) {
		const event = /^\{"(?:Time|Action|ImportPath)":/.test(line) ? parseEvent(line) : undefined;
		if (!event) plain.push(line);
		else if (typeof event.Output === "string")
			packages.set(event.Package, (packages.get(event.Package) ?? "") + event.Output);
	}
	return packages.size === 0 ? plain : plain.concat([...packages.values()].flatMap(toLines));
}

function parseEvent(line: string): { Package?: unknown; Output?: unknown } | undefined {
	try {
		return JSON.parse(line);
	} catch {
		return undefined;
	}
}
