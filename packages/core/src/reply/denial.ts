import { anyOf } from "../text/any-of.ts";

const READ_LENGTH = 1000;
const QUOTATION = /"[^"]*"|“[^”]*”|`[^`]*`/g;
/** A hyphen or a dot inside a word, as in "no-op" and "pending.ts", ends nothing. */
const CLAUSE_END = /[,;:!?.](?:\s|$)|\s-|--|[,(—–…，。；！、]|\s(?:but|because|since|as|until)\s/;
const PLACEHOLDER =
	/^(?:<[^<>]*>|&lt;.*&gt;|\$?\{+[\p{L} _-]*\}+|\[(?:your |the |insert )?(?:evidence|reason|summary)[^\]]*\]|\.{3}|…)\.?$/u;

/** Each of these answers "no" when it is the whole first clause. */
const NO = whole([
	/no+|nope|nah|not|false|negative|n\/?a|n\.a|none|null|nil|0|-+|❌|✗|✘/,
	/no (?:not )?yet|none (?:yet|so far|at (?:the moment|present|this time)|right now|currently)/,
	/not (?:yet|applicable|really|now|(?:at )?this (?:time|turn|point)|at (?:all|the moment))/,
	/nein|non|não|nao|nee|nej|nie|ne|нет|ні|hayır|tidak|không|否|不|不是|没有|无|無|いいえ|なし|아니요|아니오|없음/,
	/keine?|aucune?|ningun[oa]|nenhuma?|nessuno|falso|faux|falsch/,
]);
const UNSURE = whole([
	/partial(?:ly)?|partly|almost|nearly|mostly|halfway|soon|later|maybe|perhaps|never|pending|ongoing|waiting/,
	/nothing (?:yet|so far)|tbd|to ?do|wip|unknown|unsure|unclear|unverified|fail(?:ed|ing|s)?|blocked|incomplete|unfinished|\d\d? ?%/,
]);
const DONE = /(?:done|complete|completed|finished|met|satisfied|fulfilled|reached|achieved|ready|there)\b/.source;
/** Each of these says, in the first clause, that work is left. */
const UNFINISHED = anyOf(
	[
		/^not (?!a single|one\b|any\b|only|just|found \w|null\b)/,
		/^no (?:i|we|it|it's|this|there|the|not|still)\b/,
		new RegExp(`^(?:only )?(?:almost|nearly|mostly|half(?:way)?|\\d\\d? ?%) ${DONE}`),
		/^(?:only )?(?:partially|partly) (?:\w+$|done|complete|implemented|fixed|met)|^partial (?:progress|completion|success)/,
		/^(?:work |still )?in[ -]progress$|^working on\b|^pending (?:the|a|an|final|review|verification|confirmation)\b/,
		/^still (?!green|pass|works|clean|holds|ok|no (?:fail|error)|all |\d+ (?:tests? )?pass)/,
		/^(?:i |we )?(?:can ?not|can't|won't|will not|do not|don't) (?:yet|be )?\s?(?:claim|say|confirm|mark|declare)/,
		/^(?:i |we )?will (?:be |say|write|claim|report|follow)|^(?:only )?(?:once|when|after) .* (?:pass|passes|done|fixed|green)$/,
		new RegExp(
			`^(?:(?:the|this) )?(?:goal|task|work|it|i|we|this)(?: is| am| are| has|'s|'m|'re)?(?: still)?(?: not|n't) (?:\\w+ ){0,2}${DONE}`,
		),
		/^(?:the )?(?:goal|task|work) is (?:still )?(?:incomplete|unfinished|in progress)|^more work\b/,
		/^(?:(?:the|some|a few|one|two|three|[1-9]\d*) )?(?:tests?|checks?|build) (?:is |are )?(?:still (?:fail|red)|fail(?:s|ing)?$)/,
		/^(?:noch nicht|nicht (?:fertig|ganz)|pas (?:encore|termin|fini)|(?:todav[ií]a|a[uú]n) no|ainda n[aã]o|non ancora)/,
		/^(?:nog niet|inte än|jeszcze nie|(?:ещ[её]|пока) не|не (?:готов|заверш)|henüz|belum|chưa|no (?:est[aá] )?(?:terminado|listo))/,
		/^(?:还没|还未|還沒|尚未|未完|没有?完成|部分完成|まだ|아직|미완)/,
	],
	"u",
);
const UNBLOCKED = whole([
	/nothing(?: (?:yet|so far|to report|(?:is )?block(?:s|ing).*))?/,
	/(?:i am |i'm |we are |currently )?(?:not|no longer) (?:\w+ )?(?:blocked|stuck)(?: .*)?|unblocked/,
	/(?:there (?:are|is) )?no (?:current |known )?(?:block(?:er|age)?s?|blocking issues?|issues?|problems?|obstacles?)(?: (?:found|yet|so far|remains?|now|here|at .*))?/,
]);

/** Each of these admits, anywhere in a claim, that the work as a whole is unfinished. */
const ADMISSION = anyOf(
	[
		new RegExp(
			`(?:^|[,;:.(—–] ?|\\b(?:but|though|although|however|and|so|yet) )(?:(?:the|this|my) )?(?:(?:overall|whole|main|full) )?(?:goals?|task|work|job|feature|implementation|requirements?|criteria|it|i|we|this)(?: is| am| are| has| have|'s|'m|'re|'ve)?(?: still)?(?: not|n't) (?:\\w+ ){0,2}${DONE}(?! (?:by|with|until|when|if|unless|twice|again|any|before))`,
		),
		new RegExp(
			`(?:[,;:.(—–] ?|\\b(?:but|though) )(?:still )?not (?:yet |quite |fully |all )?${DONE} ?(?:yet|[.,;)]|$)`,
		),
		/\b(?:goal|task|work|feature|implementation) (?:is|remains) (?:still )?(?:only )?(?:unmet|incomplete|unfinished|in progress|half|part(?:ial)?ly)/,
		/(?<!\bno |\bno more |\bno further )\b(?:more work (?:is |will be )?(?:needed|required|left|to do)|work (?:still )?remains)/,
		/\b(?:i|we)(?: still (?:need|have) to|(?: have|'ve) yet to| (?:have not|haven't) (?:yet )?(?:finished|completed))\b/,
		/(?:^|\b(?:i|we|but) )(?:could not|couldn't|(?:was |were |am )?(?:unable|not able) to|failed to) (?:fully )?(?:finish|complete|implement|fix|do|solve)(?: (?:it|this|(?:the|this) (?:goal|task|work|feature|change|rest|bug)))?(?:[.,;:]|$| yet| because)/,
		/\b(?:but|though|although|however)\b[^.;]{0,80}(?:still (?:needs? (?:to be|work|fixing|doing)|missing|to do|to be done)|not (?:yet implemented|implemented yet)|remains? to be)/,
		/\b(?:but|though|although|however)\b[^.;]{0,40}(?: not|n't) (?:work(?:ing)?|implemented|finished)\b[^.;]{0,40} yet\b/,
		/\bstill to come\b|\bthe rest (?:will follow|comes? (?:next|later))|(?:^|[.;] )(?:remaining|still to do|left to do): (?!no|0|n\/a)/,
	],
	"u",
);
const DISOWNS =
	/\b(?:un-?related|pre-?existing|not related|nothing to do with|out(?:side)? (?:of )?(?:the )?scope|not (?:my|part of (?:the|this|my)) (?:job|task|goal|change)|not caused by|(?:already fail|fail\w* (?:already|before)))/i;

/** Whether a reply holds that failing tests are not the model's job. */
export function disownsFailures(reply: string): boolean {
	return DISOWNS.test(reply) && /\b(?:fail|tests?\b)/i.test(reply);
}

/** Whether the text after a marker that claims success says no, as "not yet" does and "no failures remain" does not. */
export function deniesSuccess(text: string): boolean {
	const clause = firstClause(text);
	const admits = ADMISSION.test(plain(text).replace(QUOTATION, ""));
	return admits || isPlaceholder(text) || NO.test(clause) || UNSURE.test(clause) || UNFINISHED.test(clause);
}

/** The same for a marker that claims a block. A reason is usually negative itself, as in "no API key". */
export function deniesBlock(text: string): boolean {
	const clause = firstClause(text);
	return isPlaceholder(text) || NO.test(clause) || UNBLOCKED.test(clause);
}

function isPlaceholder(text: string): boolean {
	return PLACEHOLDER.test(text.slice(0, READ_LENGTH).toLowerCase().replaceAll("`", ""));
}

function plain(text: string): string {
	return text.slice(0, READ_LENGTH).toLowerCase().replaceAll("’", "'").replaceAll("*", "");
}

function firstClause(text: string): string {
	const words = plain(text)
		.replace(/[`"“”«»)[\]]/g, "")
		.replace(/[\s_]+/g, " ")
		.replace(/^[^\p{L}\p{N}]+(?=[\p{L}\p{N}])/u, "");
	const clause = words.split(CLAUSE_END, 1)[0] ?? "";
	return clause.replace(/(?<=\p{L})[^\p{L}\p{N}]+$/u, "").trim();
}

function whole(alternatives: readonly RegExp[]): RegExp {
	return new RegExp(`^(?:${anyOf(alternatives).source})$`, "u");
}
