import { hashText } from "../text/hash.ts";
import { gistOf, withoutViewSize } from "./tool-gist.ts";
import { isSilent, reportsFailure, withoutNoise } from "./tool-result.ts";
import { changedFile } from "./tool-target.ts";

export interface ToolCall {
	tool: string;
	/** The arguments in any stable serialisation, such as JSON. */
	args: string;
	result: string;
	isError: boolean;
}

export interface ToolLoop {
	/**
	 * - `cycle`: the same calls keep getting the same results.
	 * - `same_failure`: whatever is tried, one failure keeps coming back.
	 */
	kind: "cycle" | "same_failure";
	tool: string;
	/** How often it came round. */
	repeats: number;
}

export interface ToolLoopDetector {
	/** Takes the next finished call, and reports the loop that it is part of. */
	push(call: ToolCall): ToolLoop | undefined;
}

/** How many calls are remembered: three rounds of a cycle of thirteen. */
const WINDOW = 40;
/** Going over the same ground a second time is checking one's work. */
const MIN_ROUNDS = 3;
/** Calls in a row that bring nothing new. Leaves room for three retries. */
const MIN_STALE_CALLS = 4;
/** The same, for calls that differ in a comment, a counter or a random id. That is weaker evidence. */
const MIN_IDLE_CALLS = 8;
/** A model that waits between looks expects to see the same for a while. */
const MIN_STALE_WAITS = 15;
const WAITING = /(?:\b|\\n)(?:sleep|wait)\b/i;
/** Honest debugging often sees one failure four or five times before it finds the cause. */
const MIN_SAME_FAILURES = 8;
/** The same, for a model that goes back and forth between several failures. */
const MIN_KNOWN_FAILURES = 14;

interface Step {
	/** Identifies the tool and its arguments. */
	request: string;
	/** The same, whatever number of lines it asks to see. */
	view: string;
	/** Identifies the request together with its result. */
	exchange: string;
	/** The same, without comments, counters and random ids. */
	gist: string;
	/** Identifies what went wrong, if anything did. */
	failure: string | undefined;
	/** This exchange is not among the remembered ones. */
	isNew: boolean;
	isNewGist: boolean;
	/** Identifies the file that it changed, if any. */
	file: string | undefined;
	/** No remembered call changed that file. */
	isNewFile: boolean;
	/** The work has moved on, so the failures before it no longer count. */
	isProgress: boolean;
	isWaiting: boolean;
}

/** What makes two calls the same, and how many calls without a new one make a cycle. */
interface Sameness {
	identity: "exchange" | "gist";
	novelty: "isNew" | "isNewGist";
	minCalls: number;
}

const EXACT: Sameness = { identity: "exchange", novelty: "isNew", minCalls: MIN_STALE_CALLS };
const LOOSE: Sameness = { identity: "gist", novelty: "isNewGist", minCalls: MIN_IDLE_CALLS };

/** Watches the tool calls of one turn for a model that goes round in circles. Keeps hashes of the last few only. */
export function createToolLoopDetector(): ToolLoopDetector {
	const steps: Step[] = [];
	return {
		push(call: ToolCall): ToolLoop | undefined {
			const step = toStep(call, steps);
			if (steps.push(step) > WINDOW) steps.shift();
			const loop = findCycle(step, steps, EXACT) ?? findSameFailure(step, steps) ?? findCycle(step, steps, LOOSE);
			return loop && { ...loop, tool: call.tool };
		},
	};
}

function toStep({ tool, args, result, isError }: ToolCall, earlier: readonly Step[]): Step {
	const request = hashText(`${tool}\n${args}`);
	const answer = hashText(withoutNoise(result));
	const exchange = `${request} ${answer}`;
	// A failure that says nothing is the same failure only for the same request.
	const failure = isError || reportsFailure(result) ? (isSilent(result) ? exchange : answer) : undefined;
	const path = failure === undefined ? changedFile(tool, args) : undefined;
	const file = path && hashText(path);
	const isNewFile = file !== undefined && !earlier.some((step) => step.file === file);
	const lastTime = earlier.findLastIndex((step) => step.exchange === exchange);
	const isNew = lastTime < 0;
	const isBreakthrough = isNew && earlier.some((step) => step.request === request && step.failure !== undefined);
	// A check that goes on failing while the work moves from file to file is not what the work is about.
	const isBystander = !isNew && failure !== undefined && earlier.slice(lastTime).some((step) => step.isNewFile);
	const isProgress = isBreakthrough || isBystander;
	const view = hashText(`${tool}\n${withoutViewSize(tool, args)}`);
	// A longer or shorter look at the same thing has another result, but it is the same call again.
	const otherLook = earlier.findLast((step) => step.view === view && step.request !== request);
	const gist = otherLook?.gist ?? hashText(JSON.stringify([tool, gistOf(tool, args, result)]));
	const isNewGist = !earlier.some((step) => step.gist === gist);
	const isWaiting = WAITING.test(`${tool} ${args}`);
	return { request, view, exchange, gist, failure, isNew, isNewGist, file, isNewFile, isProgress, isWaiting };
}

/** Asks only that nothing new happens, so a cycle is found in any order and at any period. */
function findCycle(latest: Step, steps: readonly Step[], sameness: Sameness): Omit<ToolLoop, "tool"> | undefined {
	const { identity, novelty, minCalls } = sameness;
	const stale = steps.slice(steps.findLastIndex((step) => step[novelty]) + 1);
	const period = new Set(stale.map((step) => step[identity])).size;
	const patience = stale.some((step) => step.isWaiting) ? MIN_STALE_WAITS : minCalls;
	if (stale.length < Math.max(patience, period * (MIN_ROUNDS - 1))) return undefined;
	return { kind: "cycle", repeats: steps.filter((step) => step[identity] === latest[identity]).length };
}

function findSameFailure(latest: Step, steps: readonly Step[]): Omit<ToolLoop, "tool"> | undefined {
	if (latest.failure === undefined) return undefined;
	const progress = steps.findLastIndex((step) => step.isProgress);
	const failures = steps.slice(Math.max(progress, 0)).flatMap((step) => step.failure ?? []);
	const repeats = failures.filter((failure) => failure === latest.failure).length;
	const known = failures.length - new Set(failures).size;
	const isStuck = repeats >= MIN_SAME_FAILURES || (repeats >= MIN_ROUNDS && known >= MIN_KNOWN_FAILURES);
	return isStuck ? { kind: "same_failure", repeats } : undefined;
}
