import { anyOf } from "../text/any-of.ts";
import { withoutNoise } from "./tool-result.ts";
import { changesFiles } from "./tool-target.ts";

/** What a call asked and what it learned, without the parts that differ even when it does the same again. */
export interface Gist {
	request: string;
	answer: string;
}

/** Arguments that describe a call or limit its time, and do not change what it does. */
const ASIDES: ReadonlySet<string> = new Set(["description", "explanation", "reason", "comment", "timeout"]);
/** Quoted text is matched too, so that a `#` inside it is passed over. */
const QUOTE_OR_COMMENT = /('[^']*'|"[^"]*"|\\.)|(?<=^|[\s;&|])#.*/g;
/** A command that does nothing but print its arguments or pass the time. */
const FILLER =
	/(?<=^|[;&|\n(] ?)(?:echo|printf|sleep|true|:|\w+=(?=\d)|(?:python3? -c|node -e) ["'](?:print|console\.log)(?=\((?:\d+|["'][^()]{0,200})\)))[^;&|\n]*/g;
const DRAWS_VALUE =
	/\b(?:date|uptime|uuidgen|mktemp|shuf|ps|u?random|rand(?:int)?|getpid|Date|datetime|time\.time)\b|\$\{?(?:\$|!|S?RANDOM|SECONDS|BASHPID|EPOCH)|\$\(\(/;
/** How many lines a call asks to see: a tool's argument, or that of a `head`, `tail` or `sed` that feeds no pipe. */
const VIEW_SIZE =
	/(?<="(?:limit|max_?(?:lines|results)|end_?line)": ?"?)\d+|(?<=\b(?:head|tail) -(?:n ?)?|\bsed -n ['"\\]{0,2}\d{1,9},)\d+\b(?![^|]{0,200}\|)/gi;

const RANDOM_ID = anyOf(
	[
		/\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/,
		/(?<![\da-z.])(?=[a-f]{0,63}\d)[\da-f]{7,64}(?:\.\d{1,9})?(?![\da-z]|\s?(?:bytes|of\b|\/))/, // a hash or a clock
		/\b(?:mon|tue|wed|thu|fri|sat|sun)\b,? [\w ]{5,12}#/, // what `date` prints before the time
		/\b(?:process|job|session|nonce|token|run[-_ ]?id)\W{1,4}(?=[a-z_-]{0,40}\d)[\w-]{4,40}/,
		/\/tmp\/[\w-]{1,40}[.-]\w{6,12}\b/,
	],
	"gi",
);
/** Any word with a digit in it, except a count such as "3 passed", "4/9" or "80%". */
const DRAWN_VALUE = /(?<![\w/+])(?:[\w+/]{16,}=*|(?!\d{1,4}(?:%|\/\d| [a-z]))[a-z_]*\d\w*)/gi;

export function gistOf(tool: string, args: string, result: string): Gist {
	const answer = withoutNoise(result);
	const { command, rest } = splitArguments(args);
	const script = command.replace(QUOTE_OR_COMMENT, "$1").replace(/\s+/g, (gap) => (gap.includes("\n") ? "\n" : " "));
	if (changesFiles(tool, command ? `${script} ${rest}` : args)) return { request: args, answer };
	// While the model waits for something, a long number is more likely a size that grows than a clock.
	const isPolling = /\bsleep\b/.test(script);
	const plain = withoutEchoedNumbers(answer, script).replace(RANDOM_ID, (id) =>
		isPolling && /^\d+$/.test(id) ? id : "#",
	);
	return {
		request: `${script.trim().replace(FILLER, withoutNumbers)} ${rest}`,
		answer: DRAWS_VALUE.test(script) ? plain.replace(DRAWN_VALUE, "#") : plain,
	};
}

export function withoutViewSize(tool: string, args: string): string {
	return changesFiles(tool, args) ? args : args.replace(VIEW_SIZE, "#");
}

function splitArguments(args: string): { command: string; rest: string } {
	try {
		const { command, ...others } = JSON.parse(args);
		if (typeof command !== "string") return { command: "", rest: args };
		return { command, rest: JSON.stringify(Object.entries(others).filter(([name]) => !ASIDES.has(name))) };
	} catch {
		// Arguments may come in any serialisation.
		return { command: "", rest: args };
	}
}

/** A number that the model had printed itself tells it nothing. */
function withoutEchoedNumbers(answer: string, script: string): string {
	const echoed = new Set(script.match(FILLER)?.join(" ").match(/\d+/g));
	if (echoed.size === 0) return answer;
	const words = new Set(script.match(/[\p{L}\d]+/gu));
	const isEcho = (line: string): boolean => (line.match(/[\p{L}\d]+/gu) ?? []).every((word) => words.has(word));
	return answer.replace(/.+/g, (line) =>
		isEcho(line) ? line.replace(/\d+/g, (number) => (echoed.has(number) ? "#" : number)) : line,
	);
}

function withoutNumbers(text: string): string {
	return text.replace(/\d+/g, "#");
}
