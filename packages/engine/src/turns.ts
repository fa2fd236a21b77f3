import {
	type Cut,
	createTurnRecorder,
	isFileCheckDue,
	isPollingCommand,
	isRunning,
	type Loop,
	type Outcome,
	type Spend,
	type TurnRecorder,
	type UntimedEvent,
	withoutThinking,
} from "@pi-tireless/core/internal";
import type { RunFiles, Workspace } from "@pi-tireless/workspace";
import type { Admission } from "./admission.ts";
import type { Clock } from "./ports.ts";
import { type BlockKind, RunawayWatch } from "./runaway-watch.ts";

export interface Response {
	end: "answered" | "cut_off" | "failed" | "aborted";
	/** Without thinking blocks. */
	text: string;
	callsTools: boolean;
	error?: string;
	spend: Spend;
	outputTokens: number;
	window: number;
}

export interface ToolResult {
	tool: string;
	text: string;
	isError: boolean;
	/** A shell command ran past `--tool-timeout`. */
	timedOut?: boolean;
}

interface Machine {
	readonly state: Loop | undefined;
	dispatch(event: UntimedEvent): unknown;
}

const READ_ONLY_TOOLS = ["read", "grep", "find", "ls", "grow_loop"];

/** The measurement looks at the files again, and reports it if that fails too. */
const leaveToMeasurement = (): void => {};

/**
 * Follows what the agent does inside a turn. That changes with every token, too often to pass through `step`,
 * so only what the loop has to decide on becomes an event.
 */
export class Turns {
	lastPrompt = "";
	readonly #machine: Machine;
	readonly #workspace: Workspace;
	readonly #admission: Admission;
	readonly #clock: Clock;
	readonly #runaways = new RunawayWatch();
	readonly #runningTools = new Map<string, { since: number; args: unknown }>();
	#recorder: TurnRecorder = createTurnRecorder();
	/** When the open request last showed a sign of life. */
	#lastOutputAt: number | undefined;
	/** To be compared with the times of files, so not from the clock port. */
	#lookedAt = 0;
	#polled = false;
	#workId: string | undefined;

	constructor(machine: Machine, workspace: Workspace, admission: Admission, clock: Clock) {
		this.#admission = admission;
		this.#machine = machine;
		this.#workspace = workspace;
		this.#clock = clock;
	}

	/** How long the open request has been silent, and how long the oldest tool has been running. */
	get durations(): { silentMs: number; toolMs: number } {
		const now = this.#clock.now();
		const [oldestTool] = this.#runningTools.values();
		return { silentMs: now - (this.#lastOutputAt ?? now), toolMs: now - (oldestTool?.since ?? now) };
	}

	/** Where the latest response ran away, if it did. */
	get ranAwayIn(): BlockKind | undefined {
		return this.#runaways.ranAwayIn;
	}

	get #isRunning(): boolean {
		return isRunning(this.#machine.state);
	}

	/** A preparation has none. */
	get #tracker(): RunFiles["tracker"] | undefined {
		const isInRun = this.#machine.state?.phase.type !== "preparing" && this.#admission.isOpen;
		return isInRun ? this.#admission.files.tracker : undefined;
	}

	begin(prompt: string): void {
		this.lastPrompt = prompt;
		this.#lookedAt = Date.now();
		this.#polled = false;
		this.#workId = undefined;
		this.#recorder = createTurnRecorder();
		this.clearWatchdogs();
	}

	/** No request or tool is running any more, as when a summary begins. */
	clearWatchdogs(): void {
		this.#lastOutputAt = undefined;
		this.#runningTools.clear();
	}

	async requestStarted(): Promise<void> {
		const { state } = this.#machine;
		if (!state || !this.#isRunning) return;
		this.#runaways.reset();
		this.#lastOutputAt = this.#clock.now();
		const hasChanged = isFileCheckDue(state) && (await this.#hasChangedFiles());
		this.#machine.dispatch({ type: "request", idle: !hasChanged });
	}

	streamed(block: number, kind: BlockKind, delta: string): void {
		if (!this.#isRunning) return;
		this.#lastOutputAt = this.#clock.now();
		const sample = this.#runaways.push(block, kind, delta);
		if (sample !== undefined) this.#cut("runaway", sample);
	}

	responded({ end, text, callsTools, error, spend, outputTokens, window }: Response): void {
		this.#lastOutputAt = undefined;
		const answered = end === "answered" && (callsTools || withoutThinking(text).trim() !== "");
		const continues = end === "failed" || callsTools;
		this.#machine.dispatch({
			type: "response",
			spend,
			contextTokens: spend.tokens,
			contextWindow: window,
			continues,
			error,
			answered,
		});
		if (end === "cut_off") this.#cut("output_limit", `${outputTokens} tokens`);
	}

	/** The tool must not run before this resolves. */
	async beforeTool(tool: string, args: unknown): Promise<void> {
		if (!this.#isRunning || READ_ONLY_TOOLS.includes(tool)) return;
		await this.#workspace.excludeOwnFiles({ onlyIfNew: true });
		// On a full disk the tool still has to run, since it may be what frees the space.
		await this.#tracker?.beforeTool(args).catch(leaveToMeasurement);
	}

	toolStarted(id: string, args: unknown): void {
		if (this.#isRunning) this.#runningTools.set(id, { since: this.#clock.now(), args });
	}

	toolEnded(id: string, { tool, text, isError, timedOut }: ToolResult): void {
		const call = this.#runningTools.get(id);
		if (!call) return;
		this.#runningTools.delete(id);
		if (!READ_ONLY_TOOLS.includes(tool)) this.#tracker?.afterTool();
		const { command } = (call.args ?? {}) as { command?: unknown };
		this.#lookedAt = Date.now() + 1;
		this.#polled ||= typeof command === "string" && isPollingCommand(command);
		if (timedOut) this.#machine.dispatch({ type: "command_timed_out" });
		const loop = this.#recorder.record({ tool, args: JSON.stringify(call.args) ?? "", result: text, isError });
		if (loop) this.#cut("tool_loop", `${loop.tool}, ${loop.repeats} times`);
	}

	/** A response and all of its tool calls are over. */
	stepEnded(): void {
		const tracker = this.#tracker;
		if (!this.#isRunning || !tracker?.authors.activity) return;
		tracker.authors.endAll();
		// If no further tool runs, the files are known by the time that the turn ends.
		tracker.look().catch(leaveToMeasurement);
	}

	settled(outcome: Outcome, reply: string): void {
		this.clearWatchdogs();
		this.#machine.dispatch({
			type: "settled",
			outcome,
			turn: this.#recorder.finish(reply),
			lookedAt: this.#lookedAt,
			polled: this.#polled,
		});
	}

	/** Since it was last asked, or since the turn began. */
	async #hasChangedFiles(): Promise<boolean> {
		const tracker = this.#tracker;
		if (!tracker?.turnStart) return false;
		await tracker.look().catch(leaveToMeasurement);
		const earlier = this.#workId ?? this.#admission.review(tracker.turnStart).workId;
		this.#workId = this.#admission.review().workId;
		return this.#workId !== earlier;
	}

	#cut(reason: Cut["reason"], detail: string): void {
		this.#machine.dispatch({ type: "cut", cut: { reason, detail } });
	}
}
