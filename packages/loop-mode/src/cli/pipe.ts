import type { EventEmitter } from "node:events";
import type { Loop, UntimedEvent } from "@pi-tireless/core/internal";
import type { Answer, ModelFacts, Question } from "@pi-tireless/engine";
import type { ShellOptions } from "@pi-tireless/workspace";
import { type BirpcReturn, createBirpc } from "birpc";
import type { Finding } from "../pi/examine.ts";
import type { TurnReports } from "../pi/loop-view.ts";

/** Pi sends its status this often, which also shows that it is alive. */
export const STATUS_MS = 1000;
/** Holds the folder in the user's checkout that Pi's working folder is a copy of. */
export const CHECKOUT_VARIABLE = "PI_LOOP_CHECKOUT";

/** What the engine reads of its agent without waiting. */
export interface PiStatus {
	isIdle: boolean;
	model: string;
	window: number;
	isHistoryOvergrown: boolean;
	/** The size of a request with an empty prompt, and the server's count of tokens over our estimate. */
	emptyTokens: number;
	tokenScale: number;
}

/** What Pi knows once it has read its settings. */
export interface PiSetup {
	models: ModelFacts[];
	shell: ShellOptions;
}

/** What the supervisor calls in Pi. A signal cannot cross the pipe, so such calls take an id for `cancel`. */
export interface PiCalls {
	mirror(loop: Loop | undefined): void;
	cancel(id: number): void;
	untilIdle(id: number): Promise<boolean>;
	learnWindow(id: number, model?: string): Promise<number>;
	ask(id: number, question: Omit<Question, "signal">): Promise<Answer>;
	switchModel(model: string): Promise<boolean>;
	examine(): Promise<Finding[]>;
	compact(): Promise<boolean>;
	send(prompt: string, instructions?: string): void;
	abort(): void;
}

/** What Pi calls in the supervisor, besides the engine's `Services`. */
export interface SupervisorCalls {
	started(setup: PiSetup): void;
	status(status: PiStatus): void;
	dispatch(event: UntimedEvent): void;
	report(method: keyof TurnReports, ...args: unknown[]): unknown;
}

interface Channel extends Pick<EventEmitter, "on"> {
	connected: boolean;
	send?(messages: string[], onSent: () => void): unknown;
}

/** Calls over Node's channel between a process and its child. They arrive in the order in which they were made. */
export function openPipe<Remote extends object, Local extends object>(
	channel: Channel,
	local: Local,
): BirpcReturn<Remote, Local> {
	const outbox: string[] = [];
	// A send fails only if the other side has gone, which each side learns from its own event.
	const flush = (): unknown => channel.connected && channel.send?.(outbox.splice(0), () => {});
	return createBirpc<Remote, Local>(local, {
		// Each write wakes the other process, so the calls of one tick travel together.
		post: (text) => outbox.push(text) === 1 && process.nextTick(flush),
		on(listener) {
			channel.on("message", (texts: string[]) => {
				for (const text of texts) listener(text);
			});
		},
		serialize: (message) => JSON.stringify({ ...message, e: message.e?.message }),
		deserialize(text) {
			const { a: args, e: error, ...message } = JSON.parse(text);
			// JSON has made null of each argument that was undefined.
			return { ...message, a: args?.map((arg: unknown) => arg ?? undefined), e: error && new Error(error) };
		},
		timeout: -1,
	});
}
