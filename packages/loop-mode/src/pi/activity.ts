import { createTurnRecorder, type TurnRecorder } from "@pi-tireless/core/internal";

/** What Pi is doing right now. It changes with every token, too often to pass through `step`. */
export class Activity {
	/** When the open request last showed a sign of life. Undefined between requests. */
	lastModelEventAt: number | undefined;
	readonly runningTools: Map<string, { since: number; args: unknown }> = new Map();
	recorder: TurnRecorder = createTurnRecorder();
	/** Whether the last request carried repetition penalties. */
	penalised = false;
	lastPrompt = "";
	isSwitchingModel = false;
	isHistoryOvergrown = false;

	beginTurn(): void {
		this.recorder = createTurnRecorder();
		this.penalised = false;
		this.rest();
	}

	rest(): void {
		this.lastModelEventAt = undefined;
		this.runningTools.clear();
	}

	durations(now: number): { silentMs: number; toolMs: number } {
		const [oldestTool] = this.runningTools.values();
		return { silentMs: now - (this.lastModelEventAt ?? now), toolMs: now - (oldestTool?.since ?? now) };
	}
}
