import { gistOf } from "../detectors/tool-gist.ts";
import { createToolLoopDetector, type ToolCall, type ToolLoop } from "../detectors/tool-loop.ts";
import type { Turn } from "../stuck.ts";
import { hashText } from "../text/hash.ts";

export interface TurnRecorder {
	/** Returns the loop that this call is part of, if any. */
	record(call: ToolCall): ToolLoop | undefined;
	finish(reply: string): Turn;
}

/** A turn with more different results than this is told apart by the first ones. */
const RESULTS_KEPT = 200;

/** Boils the tool calls of one turn down to what stuck detection compares. */
export function createTurnRecorder(): TurnRecorder {
	const detector = createToolLoopDetector();
	const results = new Set<string>();
	const errors = new Set<string>();
	const digest = (hashes: Set<string>): string | undefined =>
		hashes.size > 0 ? hashText([...hashes].sort().join()) : undefined;
	let toolCalls = 0;
	return {
		record(call) {
			toolCalls++;
			if (results.size < RESULTS_KEPT) {
				const hash = hashText(`${call.tool} ${gistOf(call.tool, call.args, call.result).answer}`);
				results.add(hash);
				if (call.isError) errors.add(hash);
			}
			return detector.push(call);
		},
		finish: (reply) => ({ reply, toolCalls, results: digest(results), errors: digest(errors) }),
	};
}
