import { existsSync } from "node:fs";
import { dirname, posix } from "node:path";
import { type Command, isRunning, type Loop, toEntries } from "@pi-tireless/core/internal";
import {
	type Agent,
	activityOf,
	Engine,
	execute,
	footer,
	LogFile,
	type Message,
	openWorkspace,
	type Ports,
	readLog,
	type Store,
	systemClock,
} from "@pi-tireless/engine";
import {
	DISK_FULL,
	openFiles,
	restoreCheckpoint,
	unless,
	type Workspace,
	type WorkspaceOptions,
} from "@pi-tireless/workspace";
import { secretsOf } from "../pi/secrets.ts";
import type { Reply } from "./inbox.ts";
import { agentFolder } from "./project.ts";
import { RemoteAgent } from "./remote-agent.ts";
import type { RunFolder } from "./run-folder.ts";
import { printError } from "./terminal.ts";
import { withoutLogins } from "./tracker/logins.ts";
import { prepareWorkingCopy, setUp } from "./working-copy.ts";

/** The engine's ports for a run. Unless the loop is set going, the agent starts no Pi. */
export async function portsOf(
	run: RunFolder,
	agent: Agent = new RemoteAgent(run),
	{ signal, ...options }: Partial<WorkspaceOptions> & { signal?: AbortSignal } = {},
): Promise<Ports> {
	if (!existsSync(run.cwd)) await run.exclusively("command", () => prepareWorkingCopy(run, [], printError));
	const { worktree, prefix, commit, copies } = run.record;
	const own = {
		top: worktree,
		project: run.checkout.top,
		base: commit,
		cleanFolder: run.cleanTop,
		privateFiles: Object.keys(copies).map((path) => posix.relative(`/${prefix}`, `/${path}`)),
		setUpClean: () => setUp(run, workspace, run.cleanTop, { signal }),
	};
	const workspace: Workspace = openWorkspace({
		cwd: run.cwd,
		stateFolder: run.path,
		otherRuns: [dirname(run.path), dirname(run.record.home)],
		session: "loop",
		ownPaths: [agentFolder()],
		agentSecrets: () => secretsOf(agentFolder(), run.cwd),
		own,
		...options,
		env: { ...options.env, ...withoutLogins(run, options.env?.PATH) },
	});
	const id = run.loop()?.run.id;
	await (id ? workspace.openRun(id) : workspace.open());
	if (run.record.isRemade) await run.exclusively("command", () => refill(run, workspace));
	return { agent, workspace, store: storeOf(run, workspace), clock: systemClock, spell: run.spell };
}

async function refill(run: RunFolder, { files }: Workspace): Promise<void> {
	if (files) await openFiles(files);
	// Opening has done it, except for a run of the first release, which has only its checkpoints.
	const last = files?.saved.state.isImported && [...files.history.checkpoints.values()].at(-1);
	if (last) await restoreCheckpoint(files, last);
	run.recordFile.update({ isRemade: undefined });
}

function storeOf(run: RunFolder, workspace: Workspace): Store {
	const log = new LogFile();
	const liveOf = (loop: Loop) => ({ footer: footer(loop, Date.now()), activity: activityOf(loop, Date.now()) });
	return {
		load: () => ({ loop: run.loop() }),
		save: (loop) =>
			run.state.write({ entries: toEntries(loop), live: loop && isRunning(loop) ? liveOf(loop) : undefined }),
		appendLog: (line) => log.append(workspace.cwd, line, workspace.privateFolder()),
		readLog: () => readLog(workspace.cwd, workspace.privateFolder()),
	};
}

/** An engine that keeps the parts of its summary in the run's folder. Call it with the run's lock held. */
export function engineOf(run: RunFolder, ports: Ports): Engine {
	run.checkout.unlockBranch(run.record.branch);
	return new Engine(ports).on("messages", (messages) => {
		for (const { part, text, unverified } of messages)
			if (part) unless(DISK_FULL, () => run.summary.update(part === "outcome" ? { outcome: text } : { unverified }));
	});
}

/** Carries out a command, and returns what the loop said to it. */
export async function replyTo(engine: Engine, ports: Ports, command: Command): Promise<Reply> {
	const texts: string[] = [];
	const listen = (messages: readonly Message[]): void => {
		texts.push(...messages.filter(({ only }) => only !== "interactive").map(({ text }) => text));
	};
	engine.on("messages", listen);
	const result = await execute(engine, ports, command);
	engine.off("messages", listen);
	return { isRefused: result === "refused", text: texts.join("\n") };
}

/** Opens a run at rest, without Pi. That also makes any commit that a crash had put off. Call it with the lock held. */
export async function atRest<T>(run: RunFolder, action: (engine: Engine, ports: Ports) => Promise<T>): Promise<T> {
	const ports = await portsOf(run);
	const engine = engineOf(run, ports);
	try {
		await engine.open("restart");
		await engine.finished();
		return await action(engine, ports);
	} finally {
		await engine.finished();
		await engine.close();
	}
}
