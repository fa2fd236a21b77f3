import { firstCapture } from "../text/any-of.ts";

export interface StatedSizes {
	/** For a context overflow, the window that the server says it has, in tokens. */
	contextWindow?: number;
	/** For a context overflow, the size of the request in tokens, less any output that the message counts apart. */
	promptTokens?: number;
}

/** A whole number that is neither part of a name or a decimal, nor a size in another unit. */
const COUNT = String.raw`(?<![\w.]|\d,)(\d{1,3}(?:,\d{3}){1,2}|\d{1,8}k?)(?!\w|[.,]\d| ?(?:bytes?|[kmg]i?b|char))`;
/** What stands between a name and its number. "By" does not: an excess is no size. */
const IS = `(?:["':=( ]|is|of|was|only|about|at least|tokens|为|是){1,9}`;
const EXCEEDS = String.raw`(?: tokens?)?\)?,? ?(?:is |which |that )?(?:exceed(?:s|ed|ing)?|>=?|(?:long|larg|great)er than|超[过出])`;
/** The rest of a comparison, unless it is with an output limit or names the excess. */
const BOUND = String.raw`(?:(?!\bby\b|output|completion)[^\d.]){0,70}`;
const INPUT = "(?:prompt|input|message|request|conversation|context|token|length|输入)";

/** In patterns, `#` stands for the number that is wanted. */
const compile = (...sources: string[]): RegExp[] => sources.map((source) => new RegExp(source.replace("#", COUNT)));

const WINDOW = compile(
	String.raw`\bn(?:um)? ctx${IS}#`,
	String.raw`(?:max(?:imum)?|available|configured) (?:allowed )?context(?: len(?:gth)?| size| window)?${IS}#(?! \+)`,
	String.raw`\+ [\d,]{1,11} > #`,
	"# (?:tokens? )?(?:maximum|max|token) context",
	String.raw`context (?:length|size|window|limit)(?: limit)?${IS}#(?! \+|(?: tokens)?\)? (?:exceed|>|is ))`,
	`max(?:imum)? (?:allowed )?(?:prompt|input|model|seq(?:uence)?) (?:len(?:gth)?|tokens)${IS}#`,
	`(?:model token|configured|while(?: the)?) limit${IS}#`,
	"(?:max new tokens'? must be <=|'?inputs'? must have less than) #",
	String.raw`input length should be \[\d, ?#`,
	String.raw`${INPUT}[^\d.]{0,30}[\d,]{2,11}${EXCEEDS}${BOUND}#`,
	`(?:prompt|input) (?:tokens?|token count|length)${EXCEEDS}${BOUND}#`,
	String.raw`(?:上下文|最大长度)[^\d]{0,8}#`,
);

const PROMPT = compile(
	String.raw`\bn prompt tokens${IS}#`,
	"(?:has|contains|passed|given:|at least) # '?inputs?'? tokens",
	"# (?:tokens )?(?:in|from) (?:the|your) (?:input )?(?:messages|prompt)",
	String.raw`# \+ [\d,]{1,11} >`,
	`(?:resulted in|(?:prompt|request) (?:contains|has)|current length|keep the first|n keep|given)${IS}#`,
	`${INPUT}(?: count| too long| is too long)?${IS}#${EXCEEDS}`,
	`(?:prompt|input)(?: is too long| too long)?${IS}# tokens`,
);
const REQUESTED = compile(`requested(?: a total)?${IS}#(?! output)`);
const OUTPUT = compile("# (?:tokens )?(?:in|for) the (?:output|completion)");

/** No model has a smaller window, so a smaller number counts something else. */
const SMALLEST_WINDOW = 128;

/** The sizes that a context overflow states. Takes `Evidence.wording`. */
export function readSizes(wording: string): StatedSizes {
	const window = readCount(WINDOW, wording);
	const contextWindow = window !== undefined && window >= SMALLEST_WINDOW ? window : undefined;
	const promptTokens = readCount(PROMPT, wording) ?? readRequestedInput(wording);
	return {
		...(contextWindow !== undefined && { contextWindow }),
		...(promptTokens !== undefined && promptTokens > 0 && { promptTokens }),
	};
}

function readRequestedInput(wording: string): number | undefined {
	const total = readCount(REQUESTED, wording);
	return total && total - (readCount(OUTPUT, wording) ?? 0);
}

function readCount(patterns: readonly RegExp[], wording: string): number | undefined {
	const count = firstCapture(patterns, wording);
	// "32k" may mean 32,768, but the smaller reading always fits.
	return count ? Number(count.replaceAll(",", "").replace("k", "000")) : undefined;
}
