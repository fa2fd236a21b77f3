import { appendFileSync } from "node:fs";
import { join } from "node:path";
import type { LabApi, LabContext } from "../extensions/floor.ts";
import type { Lab } from "../lab.ts";

/** The path of this file, which is a Pi extension. Load it last, so that it sees requests as they are sent. */
export const RECORDER: string = join(import.meta.dirname, "recorder.ts");
/** Beside the project, where no loop takes it for work. */
const FILE = join("..", "exchanges.jsonl");

export interface Message {
	role: string;
	content: string | { type: string; text?: string; thinking?: string; name?: string; arguments?: unknown }[];
}

export interface Answer extends Message {
	stopReason: string;
	errorMessage?: string;
	usage: { input: number; output: number; cacheRead: number; cacheWrite: number };
}

/** llama-server's own counts of tokens: read afresh, taken from the cache, and written. */
export interface Timings {
	prompt_n: number;
	cache_n: number;
	predicted_n: number;
}

export interface Exchange {
	/** The prompts and tool results since the last answer. */
	told: Message[];
	request: object;
	answer: Answer;
	timings?: Timings;
}

export function exchangesOf(lab: Lab): Exchange[] {
	const lines = lab.read(FILE).split("\n");
	return lines.filter(Boolean).map((line) => JSON.parse(line));
}

/** Writes down each request to the model, with its answer. */
export default function recorder(pi: LabApi): void {
	let told: Message[] = [];
	let request: object | undefined;
	let timings: Timings | undefined;

	pi.on("before_provider_request", ({ payload }: { payload: object }, ctx: LabContext) => {
		request = payload;
		timings = undefined;
		// Otherwise only the last chunk has timings, and a stream that is cut has none.
		return ctx.model?.provider === "lab" ? { ...payload, timings_per_token: true } : undefined;
	});
	pi.on("provider_stream_event", ({ data }: { data: { timings?: Timings } }) => {
		timings = data.timings ?? timings;
	});
	pi.on("message_end", ({ message }: { message: Message }, ctx: LabContext) => {
		if (message.role !== "system" && message.role !== "assistant") told.push(message);
		if (message.role === "assistant" && request) {
			appendFileSync(join(ctx.cwd, FILE), `${JSON.stringify({ told, request, answer: message, timings })}\n`);
			told = [];
			request = undefined;
		}
	});
}
