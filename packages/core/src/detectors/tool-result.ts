import { anyOf } from "../text/any-of.ts";

/** What differs between two runs of a command that did the same. Counters and percentages are deliberately absent. */
const NOISE = anyOf(
	[
		/\b\d{4}[-/]\d\d[-/]\d\d(?:[T ]\d\d[:_]\d\d[\d:_.,]{0,14}Z?)?/, // a date, perhaps with its time
		/\b\d{1,2}:\d\d:\d\d(?:[.,]\d{1,9})?/, // a time of day
		/\b1\d{9}(?:\d{3})?\b(?<=(?:time|timestamp|ts|_at)\W{1,3}\d+)/, // a Unix time
		// A duration, unless it is the time left: that one counts down.
		/\b(?<!eta\W{1,2}|\.)(?:\d{1,4}[hm] ?){0,2}\d{1,9}(?:\.\d{1,9})? ?(?:[nµum]?s|secs?|(?:milli)?seconds?)\b(?! left| remaining)/,
		/\b(?:duration|elapsed|took)\w{0,8}\W{1,3}\d[\d.:]*\w{0,2}/, // a duration whose unit is in its label
		/\b0x[\da-f]{6,16}\b/, // a memory address
		/\b(?:pid|seed|node:|(?:request|trace)[-_ ]?id)\W{0,4}[\w-]{0,40}\d[\w-]{0,40}/, // an id that every run draws anew
		/\bpi-(?:bash|output)-\w+\.log|\/tmp\/tmp[\w.]+|\bpytest-\d+\b/, // a temporary file
	],
	"gi",
);

/** How test runners and compilers report failure. A pipe into `tail` hides the exit code, but not these. */
const FAILURE_REPORT =
	/\b[1-9]\d{0,5} (?:failed|failing|errors?)\b|^ {0,4}(?:FAIL(?:ED)?\b|not ok \d|Traceback \(most|error(?:\[E\d+\])?: )|\berror TS\d/m;

/** A bare exit code, which is also how `grep` says that it found nothing. */
const SILENCE = /^\s*(?:\(no output\)\s*)?(?:Command exited with code \d+\s*)?$/;

export function withoutNoise(result: string): string {
	return result.replace(NOISE, "#");
}

export function reportsFailure(result: string): boolean {
	return FAILURE_REPORT.test(result);
}

export function isSilent(result: string): boolean {
	return SILENCE.test(result);
}
