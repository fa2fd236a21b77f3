import { ToolCalls } from "./tool-calls.ts";

/** `check` also stands for any other process that writes by itself, such as a server. */
export type Author = "model" | "user" | "check";

/** The time for which tools or a check have run, since the files were last looked at. */
export interface Activity {
	by: "model" | "check";
	start: number;
	end: number;
}

/** The clock that stamps files runs up to one kernel tick behind. */
const CLOCK_SLACK_MS = 10;
/** A person may save a file once while the model thinks. */
const WRITES_OF_A_PROCESS = 2;
const BACKGROUND_TURNS_KEPT = 50;
const TOOL_TIMES_KEPT = 1000;

/** Tells who has changed a file, by when it changed and by what the model's tool calls say. */
export class Authors {
	calls = new ToolCalls();
	activity: Activity | undefined;
	#running = 0;
	/** The earlier times at which tools ran. */
	#toolTimes: Activity[] = [];
	#lookedAt = 0;
	/** The turns that may have left a process running. */
	#backgroundTurns: ToolCalls[] = [];
	/** How often in a row someone other than the model has written each file. */
	readonly #otherWrites = new Map<string, number>();

	beginTurn(): void {
		if (this.calls.mayStillRun)
			this.#backgroundTurns = [...this.#backgroundTurns, this.calls].slice(-BACKGROUND_TURNS_KEPT);
		this.calls = new ToolCalls();
		this.#toolTimes = this.#toolTimes.slice(-TOOL_TIMES_KEPT);
	}

	started(by: Activity["by"]): void {
		this.#running++;
		this.activity = { by, start: this.activity?.start ?? Date.now() - CLOCK_SLACK_MS, end: Number.POSITIVE_INFINITY };
	}

	ended(): void {
		if (--this.#running <= 0) this.endAll();
	}

	/** A tool that was blocked or aborted may never report its end. */
	endAll(): void {
		this.#running = 0;
		if (this.activity) this.activity.end = Math.min(this.activity.end, Date.now() + 1);
	}

	/** All changes up to this time have been attributed. */
	looked(at: number): void {
		this.#lookedAt = at - CLOCK_SLACK_MS;
		if (!this.activity || this.activity.end > at + 1) return;
		if (this.activity.by === "model") this.#toolTimes.push(this.activity);
		this.activity = undefined;
	}

	/** Who was at work when a file changed. One that is deleted, or moved with its folder, has no time to go by. */
	activeAt(changedAt: number | undefined): Activity["by"] | undefined {
		if (!this.activity) return undefined;
		const { by, start, end } = this.activity;
		const isDated = changedAt !== undefined && changedAt >= Math.min(this.#lookedAt, start);
		return !isDated || (start <= changedAt && changedAt <= end) ? by : undefined;
	}

	isBeforeLastLook(time: number): boolean {
		return time < this.#lookedAt;
	}

	wasToolRunningAt(time: number): boolean {
		const times = this.activity?.by === "model" ? [...this.#toolTimes, this.activity] : this.#toolTimes;
		return times.some(({ start, end }) => start <= time && time <= end);
	}

	/** Whether a process that the model has left running was told of this file. */
	isInReachOfBackground(path: string): boolean {
		return [this.calls, ...this.#backgroundTurns].some((calls) => calls.mayStillRun && calls.mentions(path));
	}

	/** Whether something writes this file by itself, so that a change to it shows no work of the model's. */
	changesByItself(path: string): boolean {
		const needed = this.calls.mayHaveChecked ? 1 : WRITES_OF_A_PROCESS;
		return (this.#otherWrites.get(path) ?? 0) >= needed && !this.calls.writes(path);
	}

	/** Whether the model was the last to write this file. */
	isModels(path: string): boolean {
		return !this.#otherWrites.has(path);
	}

	note(path: string, author: Author): void {
		if (author === "model") this.#otherWrites.delete(path);
		else this.#otherWrites.set(path, (this.#otherWrites.get(path) ?? 0) + 1);
	}
}
