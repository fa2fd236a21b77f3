import { createInterface } from "node:readline";
import type { LogLine } from "@pi-tireless/core/internal";
import { type Launch, PiProcess } from "./pi-process.ts";
import { until } from "./until.ts";

interface RpcResponse {
	success: boolean;
	error?: string;
	data?: Record<string, unknown>;
}

/**
 * Pi in RPC mode, which has a UI as far as extensions can tell.
 * Pi's own `RpcClient` hands Pi the whole environment, keys included, and hides the process that tests must kill.
 */
export class RpcPi extends PiProcess {
	readonly notices: string[] = [];
	/** Every text that the footer has shown, by key. Undefined is a cleared one. */
	readonly statuses: { key: string; text: string | undefined }[] = [];
	readonly #responses = new Map<string, RpcResponse>();
	readonly #readLog: (event: string) => LogLine[];
	#lastId = 0;
	#noticesSeen = 0;

	constructor(launch: Launch, readLog: (event: string) => LogLine[]) {
		super({ ...launch, args: [...launch.args, "--mode", "rpc"] }, { keepsStdout: false });
		this.#readLog = readLog;
		createInterface({ input: this.child.stdout }).on("line", (line) => {
			// Streaming events are most of the output, and of no interest here.
			if (!/^\{[^{]*"type":"(?:response|extension_ui_request|extension_error)".*\}$/.test(line)) return;
			const event = JSON.parse(line);
			if (event.type === "response") this.#responses.set(event.id, event);
			if (event.type === "extension_error") this.notices.push(`Extension error: ${event.error}`);
			if (event.method === "notify") this.notices.push(event.message);
			if (event.method === "setStatus") this.statuses.push({ key: event.statusKey, text: event.statusText });
		});
	}

	async call(command: { type: string } & Record<string, unknown>): Promise<Record<string, unknown>> {
		const id = String(++this.#lastId);
		this.child.stdin.write(`${JSON.stringify({ id, ...command })}\n`);
		const response = await this.until(() => this.#responses.get(id));
		if (!response.success) throw new Error(`${command.type} failed: ${response.error}`);
		return response.data ?? {};
	}

	async type(message: string): Promise<void> {
		await this.call({ type: "prompt", message, streamingBehavior: "followUp" });
	}

	/** Waits for a notice that matches and comes after the last one waited for. */
	async notice(pattern: RegExp): Promise<string> {
		this.#noticesSeen = await this.until(
			() => this.notices.findIndex((text, index) => index >= this.#noticesSeen && pattern.test(text)) + 1,
		);
		return this.notices[this.#noticesSeen - 1] ?? "";
	}

	/** Types a command, and returns the notice that answers it. */
	async ask(command: string, pattern = /./): Promise<string> {
		this.#noticesSeen = this.notices.length;
		await this.type(command);
		return this.notice(pattern);
	}

	footer(key: string): string | undefined {
		return this.statuses.findLast((status) => status.key === key)?.text;
	}

	untilFooter(key: string, pattern: RegExp): Promise<unknown> {
		return this.until(() => pattern.test(this.footer(key) ?? ""));
	}

	/** Waits until the loop has logged this event `count` times, and returns the last of those lines. */
	untilLogged(event: string, count = 1): Promise<LogLine> {
		return this.until(() => this.#readLog(event)[count - 1]);
	}

	async untilIdle(): Promise<void> {
		await until(async () => !(await this.call({ type: "get_state" })).isStreaming);
	}

	until<T>(probe: () => T): Promise<NonNullable<T>> {
		return until(probe, () => [...this.notices, JSON.stringify(this.statuses.at(-1)), this.stderr].join("\n"));
	}
}
