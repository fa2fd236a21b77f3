import { indentOf, linesAfter, toMessage } from "../lines.ts";
import { clipHeading, createOutline, markGroups, type Outline } from "../outline.ts";
import { Findings, type NamedTest, type Reading, tally } from "../reading.ts";
import { addNodeSummary, toNodeReading } from "./node-test.ts";
import { PROVE_FILE } from "./prove.ts";

const VERSION = /^TAP version \d+$/;
const PLAN = /^1\.\.(\d+)(?: #.*)?$/;
const POINT = /^ *(not )?ok(?: (\d+)\b| (?=- )|$)(?: ?- | )?(.*)$/;
const SUBTEST = /^ *# Subtest: (.+)/;
const COUNT = /^# (?:(?:tests|pass|fail|skip|todo) +\d+|ok)$/;

/** How tape reports an early exit, and bats a file that does not load. */
const ABORTED = /^(?:test exited without ending|bats-gather-tests$|setup_(?:file|suite)(?: failed)?$)/;

/** One TAP stream. Output holds several when commands are chained, or when prove runs several files. */
interface Stream {
	tests: NamedTest[];
	outline: Outline;
	/** The counts that Node and tape print as comments. */
	counts: Findings;
	/** Top-level results, which are what the plan counts. */
	points: number;
	planned?: number;
	file?: string;
	versioned?: boolean;
	/** In tape a comment names the test, and the results below it are its assertions. */
	heading?: string;
	aborted?: boolean;
}

export function readTap(lines: string[]): Reading[] {
	const streams: Stream[] = [];
	const begin = (fields: Partial<Stream> = {}): Stream => {
		const next = { tests: [], outline: createOutline(), counts: new Findings(), points: 0, ...fields };
		streams.push(next);
		return next;
	};
	let stream = begin();

	for (let index = 0; index < lines.length; index++) {
		const line = lines[index] ?? "";
		const [point, not, number, description = ""] = POINT.exec(line) ?? [];
		const [, planned] = PLAN.exec(line) ?? [];
		const [, file] = PROVE_FILE.exec(line) ?? [];
		if (file) {
			stream = begin({ file: clipHeading(file) });
		} else if (VERSION.test(line)) {
			stream = begin({ versioned: true, file: stream.points === 0 ? stream.file : undefined });
		} else if (planned) {
			if (stream.planned !== undefined) stream = begin();
			stream.planned = Number(planned);
		} else if (point && (number || description || not)) {
			const indent = indentOf(line);
			if (number === "1" && stream.points > 0 && stream.points === stream.planned && indent === 0) stream = begin();
			// A pass that is numbered beyond the plan was printed by a test.
			if (!not && indent === 0 && Number(number) > (stream.planned ?? Infinity)) continue;
			if (indent === 0) stream.points++;
			const yaml = yamlAfter(lines, index);
			const notes = not && yaml.length === 0 ? commentsAfter(lines, index) : fieldsOf(yaml);
			addResult(stream, indent, Boolean(not), description || `test ${number}`, notes);
			index += yaml.length;
		} else if (/^# fail +\d/.test(line)) {
			addNodeSummary(stream.counts, lines, index);
		} else if (line.startsWith("Bail out!")) {
			stream.aborted = true;
		} else {
			readComment(stream, line);
		}
	}
	return streams.filter(isTap).map(toReading);
}

function readComment(stream: Stream, line: string): void {
	const [, subtest] = SUBTEST.exec(line) ?? [];
	if (subtest) {
		stream.outline.open(indentOf(line), unescapeTitle(subtest));
		stream.heading = undefined;
	} else if (stream.versioned && line.startsWith("# ") && !COUNT.test(line)) {
		if (stream.planned !== undefined || (stream.points > 0 && stream.heading === undefined)) return;
		stream.heading = clipHeading(line.replace(/^# (?:TODO )?/, ""));
		if (line.startsWith("# SKIP ")) stream.tests.push({ name: line.slice(7), status: "skipped" });
	}
}

function addResult(stream: Stream, indent: number, notOk: boolean, description: string, notes: string[]): void {
	const directiveAt = description.search(/(?:^| in \d+ms | )# (?:skip|todo|time=|in \d)|(?: in \d+ms)?$/i);
	const title = unescapeTitle(description.slice(0, directiveAt));
	// Bats writes a skip as "not ok", with no details. To prove, that is a failure.
	const excuse = notOk && (notes.length > 0 || stream.file) ? /^[^#]*# todo/i : /^[^#]*# (?:skip|todo)/i;
	const status = excuse.test(description.slice(directiveAt)) ? "skipped" : notOk ? "failed" : "passed";
	const name = stream.heading ?? stream.outline.nameAt(indent, title || `test ${stream.points}`);
	const message = notOk ? toMessage(stream.heading ? [title, ...notes] : notes) : undefined;
	stream.tests.push({ scope: stream.file && `${stream.file} > `, name, status, message });
	if (description.endsWith(" {")) stream.outline.open(indent, title);
	stream.aborted ||= notOk && ABORTED.test(title);
}

function unescapeTitle(title: string): string {
	return title.replace(/\\([\\#])/g, "$1");
}

/** The indented block of details below a result. It may quote other results. */
function yamlAfter(lines: string[], index: number): string[] {
	const first = lines[index + 1] ?? "";
	if (first.trim() !== "---" || indentOf(first) <= indentOf(lines[index] ?? "")) return [];
	const indent = indentOf(first);
	let end = index + 2;
	for (; end < lines.length; end++) {
		const line = lines[end] ?? "";
		if (line && (indentOf(line) < indent || line.slice(indent) === "...")) break;
	}
	return lines.slice(index + 1, end);
}

function fieldsOf(yaml: string[]): string[] {
	const indent = indentOf(yaml[1] ?? "");
	let wanted = false;
	return yaml.flatMap((line) => {
		if (line && indentOf(line) === indent) wanted = /^ *(?:error|message|expected|actual|found|wanted|got):/.test(line);
		return wanted ? line.trim().replace(/^(?:error|message):(?: '(.*)'$| [|>]-?$)?| [|>]-?$/, "$1") : [];
	});
}

function commentsAfter(lines: string[], index: number): string[] {
	const block = linesAfter(lines, index, /^ *(?:(?:not )?ok\b|1\.\.\d)|^[^# ]|^ *# Subtest|^# tests \d/);
	return block.map((line) => line.replace(/^ *#/, ""));
}

/** A stray `ok 1` in another runner's output is no TAP stream, but a stray `not ok 1` is never passed over. */
function isTap(stream: Stream): boolean {
	if (stream.versioned || stream.counts.summaries.some(({ confirmed, failed }) => confirmed || failed > 0)) return true;
	if (stream.planned !== undefined) return !stream.file || stream.points > 0;
	return stream.tests.some((test) => test.status === "failed");
}

function toReading(stream: Stream): Reading {
	const tests = markGroups(stream.tests, " > ");
	const counts = tally(tests);
	const cutShort =
		stream.planned === undefined ? stream.versioned || Boolean(stream.file) : stream.points < stream.planned;
	const broken = Boolean(stream.aborted || cutShort);
	if (stream.counts.summaries.some(({ confirmed }) => confirmed)) {
		return toNodeReading(Object.assign(stream.counts, { listed: tests, broken: Boolean(stream.versioned) && broken }));
	}
	const failed = counts.failed || (stream.counts.summaries.find((summary) => summary.failed > 0)?.failed ?? 0);
	return { runner: stream.file ? "prove" : "tap", ...counts, failed, tests, broken };
}
