import { join } from "node:path";
import { type ExtensionCommandContext, getAgentDir } from "@mariozechner/pi-coding-agent";
import { parseCommand, spellInPi } from "@pi-tireless/core/internal";
import { complete, Engine, execute, openWorkspace, systemClock } from "@pi-tireless/engine";
import { availableModels, type Host, hideLastReply, shellSettings } from "@pi-tireless/host";
import { keepAwake } from "@pi-tireless/workspace";
import { PiAgent } from "./pi/agent.ts";
import { showLoop } from "./pi/display.ts";
import { runHeadless } from "./pi/headless.ts";
import { addHooks } from "./pi/hooks.ts";
import { secretsOf } from "./pi/secrets.ts";
import { createServices } from "./pi/services.ts";
import { SessionStore } from "./session-store.ts";

export interface LoopMode {
	command(line: string, ctx: ExtensionCommandContext): Promise<void>;
	complete(typed: string): ReturnType<typeof complete>;
	changeBranch(): Promise<void>;
}

const EXIT_MISUSE = 1;

/** Takes up what the session holds. `isCopy`: it is a fork, or on a new branch. */
export async function startLoopMode(host: Host, isCopy: boolean): Promise<LoopMode> {
	const { session } = host;
	const { cwd, sessionManager } = session.ctx;
	const stateFolder = join(getAgentDir(), "pi-loop");
	const workspace = openWorkspace({
		cwd,
		stateFolder,
		session: sessionManager.getSessionId(),
		ownPaths: [sessionManager.getSessionFile() ?? [], getAgentDir()].flat(),
		agentSecrets: () => secretsOf(getAgentDir(), cwd, sessionManager.getSessionFile()),
		onWarning: (text) => session.tell(`Loop: ${text}`, "warning"),
		...shellSettings(session.ctx),
	});
	const [agent, store] = [new PiAgent(host), new SessionStore(host, stateFolder, workspace)];
	const ports = { agent, workspace, store, clock: systemClock, spell: spellInPi };
	const engine = new Engine(ports);
	session.onClose(() => engine.close());
	addHooks(host, engine, agent, createServices(engine, workspace), store);
	stayAwakeWhileRunning(host, engine);
	const display = showLoop(host, engine);
	// `pi -c -p "/loop status"` must not set days of work going.
	await engine.open(isCopy ? "branch" : session.ctx.hasUI ? undefined : "restart");

	return {
		async command(line, ctx) {
			display.beginCommand();
			const result = await execute(engine, ports, parseCommand(line, availableModels(session.ctx)));
			if (result === "refused") host.setExitCode(EXIT_MISUSE);
			// In the terminal, a handler that is pending holds back all input.
			if (result === "done" && engine.isRunning && !ctx.hasUI) return runHeadless(host, engine);
			// A commit that a crash had put off may be under way.
			if (!ctx.hasUI) await engine.finished();
			const phase = engine.state?.phase;
			await hideLastReply(host.pi, ctx, phase?.type === "halted" && phase.reason === "elsewhere");
		},
		complete: (typed) => complete(typed, availableModels(session.ctx)),
		changeBranch: () => engine.open("branch"),
	};
}

function stayAwakeWhileRunning({ session }: Host, engine: Engine): void {
	let letSleep: (() => void) | undefined;
	session.onClose(() => letSleep?.());
	engine.on("stepped", () => {
		if (!engine.isRunning) letSleep?.();
		letSleep = engine.isRunning ? (letSleep ?? keepAwake()) : undefined;
	});
}
