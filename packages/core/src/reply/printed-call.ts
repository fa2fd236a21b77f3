import { anyOf, firstCapture } from "../text/any-of.ts";
import { lineBefore, splitBlocks } from "./blocks.ts";
import { withoutThinking } from "./thinking.ts";

const UNKNOWN_TOOL = "a tool";
/** A call names its tool within this many characters. */
const HEAD_LENGTH = 600;

/** Markup that serves only to open a call. */
const CALL_MARKUP = anyOf(
	[
		/<(?:\w{1,12}:)?(?:tool[_-]?calls?|tool_use|tool_code|tools(?=>\s*\{)|function_?calls?|use_mcp_tool|\w{1,12}_tool_call)(?: name=|>|$)/,
		/<(?:function|tool)(?:=| name=)|<(?:\w{1,12}:|[|｜]DSML[|｜])?invoke name=|<start_function_call>/,
		/<[|｜] ?(?:tool[_▁ ]calls?(?:[_▁ ](?:section_)?(?:begin|start))?|python_(?:tag|start)|START_ACTION|action_start) ?[|｜]?>/,
		/<[|｜]DSML[|｜](?:function|tool)_calls>/,
		/\[TOOL_(?:CALLS?|REQUEST)\]|\bfunctools(?=\[\{)|✿FUNCTION✿:/,
		/(?:<\|(?:start|channel)\|>\w{1,12} |(?:assistant)?commentary |^)to=(?=\w{1,20}\.\w)/, // harmony
	],
	"gim",
);
/** Markup in the middle of a sentence is a mention, unless arguments follow it. */
const PAYLOAD =
	/^[^\n`]{0,80}?(?:\{\s*["']\w|<(?:parameter|arg_key|function)[=> ]\S|\[ARGS\]|<[|｜])|^[\w"-]{0,60}>?\s*\n\s*[<{[]/;
/** Where the formats put the tool's name, counted from the markup. */
const NAME = anyOf(
	[
		/(?:<(?:function|tool)=|(?:function|invoke|tool|tool_call) name=)["']?([\w.-]+)/,
		/\bfunctions\.([\w-]+)|\bcall:([\w.-]+)|<(?:tool_)?name>([\w.-]+)|function<[|｜]tool.sep[|｜]>([\w.-]+)/,
		/["'](?:name|tool|tool_name)["']\s*:\s*["']([\w.-]+)["']/,
		/(?:[>\]:]\s*\[?|print\()(?!print\(|function<)([a-z_][\w.-]*)(?=\s*(?:[({]|<arg_key|<[|｜]|\[ARGS|\[CALL_ID|✿|$))/,
	],
	"i",
);

/** Formats that are also ordinary text or code, and so count only with the name of an active tool. */
const PYTHONIC = /^(?:\[\s*|print\()?(?:(?:default_api|functions)\.)?([\w-]+)\(\s*(?:\w+ ?=[^=>]|\{\s*")/;
const NAMED_CALL = anyOf(
	[
		/^<([\w-]+)(?:>\s*(?:<\w+>|\{\s*")| \w+=["'])/, // Cline
		/^\**Action\**:\**\s*`?([\w-]+)`?(?:\s*\n\**Action[ _]Input|[[(]|\s*$)/, // ReAct
		/^\[?(?:Calling tool|Tool[ _]call|Tool):\s*([\w-]+)(?:\s*[({]|\]?\s*\n\s*(?:Arg|Input|Param|\{)| with arg)/,
		/^(?:call:|>>>|functions\.)?([\w-]+)(?::\d+|\[ARGS\])?\s*\{\s*(?:"\w+"|\w+):/, // the server dropped the special tokens
	],
	"i",
);

const JSON_START = /^(?:\[\s*)?\{\s*["']/;
const JSON_NAME =
	/["'](?:name|tool|tool_name|function|action|recipient_name)["']\s*:\s*["'](?:functions\.)?([\w.-]+)["']/;
const JSON_ARGUMENTS =
	/^\{\s*"tool(?:_name)?"|["'](?:arguments|parameters|params|args|(?:tool_|action_)?input)["']\s*:/;
const JSON_SCHEMA =
	/["'](?:parameters|input_schema)["']\s*:\s*\{\s*["'](?:type["']\s*:\s*["']object|properties)|^[^[]*?"description"\s*:[^{]*"parameters"/;
/** Nothing but a call has exactly these two keys in this order. */
const JSON_CALL = /^(?:\[\s*)?\{\s*"name"\s*:\s*"[\w.-]+"\s*,\s*"arguments"\s*:\s*"?\{/;

const CALL_FENCE = /^(?:tool_(?:code|calls?|use)|function_call)$/;
const DATA_FENCE = /^(?:json[c5l]?|xml|text|tool|)$/;
/** How a reply says that the block which follows is shown, and not meant to run. */
const EXAMPLE =
	/\b(?:example|e\.g\.|for instance|such as|looks? like|format|syntax|fixture|sample|emits?|prints?|parses?)\b/i;

/**
 * The tool that a reply tries to call by printing the call as text, or "a tool" when the text does not say which.
 * `tools` are the names of the active tools.
 */
export function findPrintedCall(text: string, tools: readonly string[]): string | undefined {
	// A call drafted while thinking is no call, unless the reply ends there.
	const blocks = splitBlocks(withoutThinking(text) || text.replace(/<\/?think>/g, "\n"));
	for (const [index, { language, lines }] of blocks.entries()) {
		const body = lines.join("\n");
		const lead = blocks[index - 1]?.lines.findLast((line) => line.trim()) ?? "";
		const tool = language === undefined ? findInProse(body, tools) : findInFence(body, language, lead, tools);
		if (tool) return tool;
	}
	return undefined;
}

function findInProse(prose: string, tools: readonly string[]): string | undefined {
	for (const match of prose.matchAll(CALL_MARKUP)) {
		const head = prose.slice(match.index, match.index + HEAD_LENGTH);
		if (opensCall(lineBefore(prose, match.index), head.slice(match[0].length))) return nameIn(head);
	}
	for (const { index, 0: indent } of prose.matchAll(/^ {0,3}(?=\S)|[:.] (?=\{"name"|\[\w+\()/gm)) {
		const start = index + indent.length;
		const head = prose.slice(start, start + HEAD_LENGTH);
		const tool = callAt(head, tools);
		// A sentence that goes on after the call is about the call.
		if (tool && !/[)\]}],? [a-z ]+\.?$/m.test(head.split("\n", 1)[0] ?? "")) return tool;
	}
	return undefined;
}

function opensCall(before: string, after: string): boolean {
	const isCited = (before.match(/`+/g)?.length ?? 0) % 2 === 1 || /^\s*>|["'“]$/.test(before);
	if (isCited) return false;
	if (/\S/.test(before) && EXAMPLE.test(before.split(/[.!?] /).at(-1) ?? "")) return false;
	const isExplained = /^(?:[\w"-]*>)?,? [a-z]+ [a-z]/.test(after);
	const isCutOff = /^[\w"=.-]*>?\s*$/.test(after) && /[.:!] ?$/.test(before);
	return !isExplained && (before.trim() === "" || isCutOff || PAYLOAD.test(after));
}

function findInFence(body: string, language: string, lead: string, tools: readonly string[]): string | undefined {
	const head = body.trimStart().slice(0, HEAD_LENGTH);
	if (CALL_FENCE.test(language)) return nameIn(`>${head}`);
	if (!DATA_FENCE.test(language) || EXAMPLE.test(lead)) return undefined;
	return head.search(CALL_MARKUP) === 0 ? nameIn(head) : callAt(head, tools);
}

/** A call without markup of its own that begins right at the start of `head`. */
function callAt(head: string, tools: readonly string[]): string | undefined {
	const isJson = JSON_START.test(head);
	const name = firstCapture(isJson ? [JSON_NAME] : [PYTHONIC, NAMED_CALL], head);
	if (!name) return undefined;
	const tool = tools.find((active) => active.toLowerCase() === name.toLowerCase());
	if (!isJson) return tool;
	if (JSON_CALL.test(head)) return tool ?? name;
	return JSON_ARGUMENTS.test(head) && !JSON_SCHEMA.test(head) ? tool : undefined;
}

function nameIn(head: string): string {
	const name = firstCapture([NAME], head) ?? UNKNOWN_TOOL;
	return name.replace(/^(?:default_api|functions)\./, "").slice(0, 64);
}
