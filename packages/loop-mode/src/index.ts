import type { ExtensionAPI } from "@mariozechner/pi-coding-agent";
import { createHost } from "@pi-tireless/host";
import { registerLoopCommand } from "./commands/loop-command.ts";
import { guardHistory } from "./pi/history.ts";
import { followOperator } from "./pi/operator.ts";
import { applyPenalties } from "./pi/penalties.ts";
import { takeOverSummaries } from "./pi/summaries.ts";
import { followTurns } from "./pi/turns.ts";
import { Runner } from "./runner.ts";

export default function loopMode(pi: ExtensionAPI): void {
	const runner = new Runner(createHost(pi, "loop"));
	registerLoopCommand(runner);
	followOperator(runner);
	followTurns(runner);
	guardHistory(runner);
	takeOverSummaries(runner);
	applyPenalties(runner);
}
