import { join } from "node:path";
import { type ExtensionCommandContext, getAgentDir } from "@mariozechner/pi-coding-agent";
import { parseCommand, type Spell, spellInPi } from "@pi-tireless/core/internal";
import { complete, Engine, execute, openWorkspace, type Ports, systemClock } from "@pi-tireless/engine";
import { availableModels, type Host, hideLastReply, shellSettings } from "@pi-tireless/host";
import type { Workspace, WorkspaceOptions } from "@pi-tireless/workspace";
import { PiAgent } from "./pi/agent.ts";
import { showLoop } from "./pi/display.ts";
import { helpWithEdits } from "./pi/edit-help.ts";
import { runHeadless } from "./pi/headless.ts";
import { shapeHistory } from "./pi/history.ts";
import { adjustPayloads } from "./pi/payload.ts";
import { confineTools } from "./pi/sandbox.ts";
import { secretsOf } from "./pi/secrets.ts";
import { takeOverSummaries } from "./pi/summaries.ts";
import { followTurns } from "./pi/turns.ts";
import { followUser } from "./pi/user.ts";
import { SessionStore } from "./session-store.ts";

export interface LoopMode {
	command(line: string, ctx: ExtensionCommandContext): Promise<void>;
	complete(typed: string): ReturnType<typeof complete>;
	changeBranch(): Promise<void>;
}

const EXIT_MISUSE = 1;

/** Where a loop is kept. */
export interface Home {
	stateFolder: string;
	spell: Spell;
	createStore(workspace: Workspace): SessionStore;
	workspace?: Partial<WorkspaceOptions>;
}

export interface Fitted {
	engine: Engine;
	ports: Ports;
}

/** Fits Pi to the engine's ports. */
export function fitEngine(host: Host, home: Home): Fitted {
	const { session } = host;
	const { cwd, sessionManager } = session.ctx;
	const { stateFolder } = home;
	const workspace = openWorkspace({
		cwd,
		stateFolder,
		session: sessionManager.getSessionId(),
		ownPaths: [sessionManager.getSessionFile() ?? [], getAgentDir()].flat(),
		agentSecrets: () => secretsOf(getAgentDir(), cwd, sessionManager.getSessionFile()),
		onWarning: (text) => session.tell(`Loop: ${text}`, "warning"),
		...shellSettings(cwd),
		...home.workspace,
	});
	const ports = {
		agent: new PiAgent(host),
		workspace,
		store: home.createStore(workspace),
		clock: systemClock,
		spell: home.spell,
	};
	const { agent, store } = ports;
	const engine = new Engine(ports);

	session.onClose(() => engine.close());
	followUser(host, engine, agent);
	followTurns(host, engine, agent);
	shapeHistory(host, engine, agent, store);
	adjustPayloads(host, engine, agent);
	helpWithEdits(host);
	takeOverSummaries(host, engine, ports);
	confineTools(host, engine, workspace);
	return { engine, ports };
}

/** Takes up what the session holds. `isCopy`: it is a fork, or on a new branch. */
export async function startLoopMode(host: Host, isCopy: boolean): Promise<LoopMode> {
	const { session } = host;
	const stateFolder = join(getAgentDir(), "pi-loop");
	const createStore = (workspace: Workspace): SessionStore => new SessionStore(host, stateFolder, workspace);
	const { engine, ports } = fitEngine(host, { stateFolder, createStore, spell: spellInPi });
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
