const REDACTED = "[redacted]";
/** Output is often cut or wrapped, so a piece of a secret counts too if it is this long. */
const PIECE = 12;

const NAME = `(?:api[_-]?key|(?:access|secret|private|signing|encryption|master)[_-]?key|token|secret|passw(?:or)?d|passphrase)`;
const VALUE = String.raw`(?:"([^"\n]+)"|'([^'\n]+)'|([^\s"'\x60&;,)]+))`;

/** In each of these, the secret is what the group that matched holds. */
const PATTERNS = [
	// As a variable, in the environment or in front of a command.
	new RegExp(`(?:${NAME.toUpperCase()}(?:_KEY(?:_BASE)?)?|_KEY|_PASS|_PAT|PGPASSWORD|_authToken)=${VALUE}`, "dg"),
	// As an option, or in a URL's query.
	new RegExp(
		String.raw`(?:--(?:[a-z]{1,20}-){0,3}${NAME}(?:=| (?!-|[a-z]{1,11}\b(?![\w-])))|[?&](?:\w{0,30}${NAME}|key|sig|signature)=)${VALUE}`,
		"dgi",
	),
	// In a settings file, a header or code. Only a value with a digit is taken, as anything else may be a variable.
	new RegExp(String.raw`${NAME}["']? ?[:=] ?["']?(?=[\w+/.~-]{0,200}\d)([\w+/.~-]{12,}=*)(?![\w+/.~(-])`, "dgi"),
	/\b(?:Bearer|Basic|Authorization: token) (?=[\w+/.~-]{0,200}[\d=])([\w+/.~-]{8,}=*)/dg,
	new RegExp(String.raw`(?:-H|--header) ["'](?:Authorization|[\w-]{0,30}${NAME}): ?(?:[a-z]{1,9} )?([^\s"']+)`, "dgi"),
	/;(?:Password|Pwd|AccountKey)=([^\s;"']+)/dgi,
	/:\/\/(?:[^\s:/@]{0,200}:([^\s/"']{1,200})|(\w{16,200}))@/dg,
	/\bcurl (?:.{0,200}? )?(?:-u|--user) ["']?[^\s:]{1,200}:([^\s"']+)/dg,
	/\b(?:(?:mysql|mariadb)[\w-]{0,20} (?:.{0,200}? )?-p|(?:mongosh|sshpass|login) (?:.{0,200}? )?-p |redis-cli (?:.{0,200}? )?-a )["']?([^\s"']+)/dg,
	// Keys that say whose they are.
	/\b((?:sk|gsk|xai|glpat|xox[a-z]|gh[opusr]|github_pat|hf|npm|pypi|[rs]k_live)[_-](?=[\w-]{0,200}[\dA-Z])[\w-]{20,})/dg,
	/\b(A[KS]IA[\dA-Z]{16}|AIza[\w-]{35}|eyJ[\w-]{10,2000}\.eyJ[\w-]{10,}\.[\w-]{10,})/dg,
	/PRIVATE KEY-----\s+((?:[+ ]?[\w+/=]{16,}\s+)+(?:[+ ]?[\w+/=]+(?=\s+\W?-----END))?)/dg,
];
/** Too broad for code and test names, these are for the environment, `.env` files and the user's commands. */
const SOURCE_PATTERNS = [
	...PATTERNS,
	new RegExp(
		String.raw`^(?:export )?\w{0,60}(?:${NAME}|_pwd|_pass|credentials) ?= ?(?:"([^"\n]+)"|'([^'\n]+)'|(\S+))`,
		"dgim",
	),
	new RegExp(String.raw`${NAME}["']?: ?(?:["']([^\s"']+)["']|([\w+/=-]+)$)`, "dgim"),
	// A long run of letters and digits, in the value of any name that hints at a secret.
	/(?:key|token|secret|pass|_pwd|auth|bearer|credential|salt|webhook|cookie)[\w-]{0,30}(?: ?[:=] ?| )\S{0,200}?((?=[a-z]{0,200}\d)[a-z\d]{16}[\w+/=-]*)/dgi,
	// A variable of any name whose value, or the end of whose URL, is digits among letters of both cases.
	/^(?:export )?\w{1,60}=["']?(?:https:\S{1,200}\/)?((?=\w{0,200}?\d[a-zA-Z]{1,9}\d)(?=\w{0,200}[a-z])(?=\w{0,200}[A-Z])\w{20,200})["']?$/dgm,
	// As in `.netrc`.
	/^\s{0,9}(?:machine .{1,200} )?password (\S+)/dgm,
];
/** A variable, a path, a small number or a switch stands where a secret could. */
const NOT_A_SECRET = /^(?:[$<{[~]|\.{0,2}\/|\d{1,5}$|(?:true|false|none|null)$)/i;

type Span = [start: number, end: number];

function spansIn(text: string, patterns = PATTERNS): Span[] {
	const spans = patterns
		.flatMap((pattern) => [...text.matchAll(pattern)])
		.map(({ indices }) => indices?.findLast(Boolean) as Span);
	return spans.filter((span) => !NOT_A_SECRET.test(text.slice(...span)));
}

/** A password such as `postgres` is also an ordinary word, which must stay readable where it is not labelled. */
const isDistinctive = (secret: string): boolean =>
	secret.length >= PIECE || (secret.length >= 6 && /[^a-z_-]/i.test(secret) && /\D/.test(secret));

/** The secrets that a text labels, as far as they can be told from ordinary words elsewhere. */
export function secretsIn(text: string): string[] {
	return spansIn(text, SOURCE_PATTERNS)
		.map((span) => text.slice(...span))
		.filter(isDistinctive);
}

/** Returns a function that takes secrets out of a text: those that `sources` hold, and those that the text labels. */
export function createRedactor(sources: readonly string[]): (text: string) => string {
	const known = sources.flatMap(secretsIn);
	const piecesOf = (text: string, length: number): string[] =>
		Array.from({ length: text.length - length + 1 }, (_, at) => text.slice(at, at + length));
	const pieces = new Set(known.flatMap((secret) => piecesOf(secret, Math.min(PIECE, secret.length))));
	const lengths = new Set([...pieces].map(({ length }) => length));

	return (text) => {
		const spans = spansIn(text);
		for (const length of lengths)
			for (let at = 0; at + length <= text.length; at++)
				if (pieces.has(text.slice(at, at + length))) spans.push([at, at + length]);
		// A summary that was cut may end in the first few characters of a secret.
		for (const { 0: start, index } of text.matchAll(/[\w+/-]{4,11}(?=…)/g))
			if (known.some((secret) => secret.startsWith(start))) spans.push([index, index + start.length]);
		let [result, done] = ["", -1];
		for (const [start, end] of spans.sort(([a], [b]) => a - b)) {
			if (start > done) result += text.slice(Math.max(0, done), start) + REDACTED;
			done = Math.max(done, end);
		}
		return result + text.slice(Math.max(0, done));
	};
}
