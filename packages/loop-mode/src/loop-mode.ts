import { availableModels, type Host } from "@pi-tireless/host";
import { complete } from "./commands/completion.ts";
import { runCommand } from "./commands/loop-command.ts";
import { guardHistory } from "./pi/history.ts";
import { followOperator, openBranch } from "./pi/operator.ts";
import { adjustPayloads } from "./pi/payload.ts";
import { takeOverSummaries } from "./pi/summaries.ts";
import { followTurns } from "./pi/turns.ts";
import { Runner } from "./runner.ts";

export interface LoopMode {
	command(line: string): Promise<void>;
	complete(typed: string): ReturnType<typeof complete>;
	changeBranch(): void;
}

/** Hooks the loop into Pi, and takes up what the session holds. `isCopy`: the session is a fork, or on a new branch. */
export function startLoopMode(host: Host, isCopy: boolean): LoopMode {
	const runner = new Runner(host);
	followOperator(runner);
	followTurns(runner);
	guardHistory(runner);
	takeOverSummaries(runner);
	adjustPayloads(runner);
	openBranch(runner, isCopy);
	return {
		command: (line) => runCommand(runner, line),
		complete: (typed) => complete(typed, availableModels(host.session.ctx)),
		changeBranch: () => openBranch(runner, true),
	};
}
