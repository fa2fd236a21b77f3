import { CommandError, exitCodeOf, isRunning } from "@pi-tireless/core/internal";
import { describeProblem, execute, requireModel } from "@pi-tireless/engine";
import { availableModels, type Host } from "@pi-tireless/host";
import { endMarkedProcesses, isProcessAlive } from "@pi-tireless/workspace";
import { type Fitted, fitEngine } from "../../loop-mode.ts";
import { showLoop } from "../../pi/display.ts";
import { settingsOf } from "../options.ts";
import type { Order, RunFolder } from "../run-folder.ts";
import { privacyOf } from "../worktree.ts";
import { Desk } from "./desk.ts";
import { RunStore } from "./run-store.ts";
import { setUp, setUpSteps } from "./set-up.ts";

const POLL_MS = 100;

/** Carries out the supervisor's order, inside Pi. */
export async function serve(host: Host, run: RunFolder): Promise<void> {
	const order = run.order.read();
	if (!order || !isProcessAlive(order.supervisor)) return;
	const fitted = fitEngine(host, {
		stateFolder: run.path,
		spell: run.spell,
		createStore: (workspace) => new RunStore(host, run, workspace),
		// Pi's own id for the session changes with each start until it has written one.
		workspace: { session: "loop", isPrivate: privacyOf(run) },
	});
	const { engine } = fitted;
	const desk = new Desk(run, fitted);
	showLoop(host, engine, ({ part }) => !part);
	engine.on("messages", (messages) => {
		for (const { part, text } of messages) if (part) run.summary.update({ [part]: text });
	});
	engine.on("stepped", (effects) => {
		if (effects.some((effect) => effect.type === "log" && effect.line.event === "resume")) run.summary.write({});
	});
	process.once("SIGINT", () => desk.interrupt());
	const timer = setInterval(() => (isProcessAlive(order.supervisor) ? desk.attend() : leave()), POLL_MS);

	/** Without its supervisor nobody would know of this Pi. The loop stays active, for the next one. */
	function leave(): void {
		clearInterval(timer);
		engine.close();
		void endMarkedProcesses(run.mark).then(() => process.exit(1));
	}

	let exitCode = 1;
	let refusal: string | undefined;
	try {
		await fitted.ports.workspace.lock.outwaitSilentHolders();
		if (order.type === "errand") await engine.open("restart");
		if (order.type === "errand" || (await takeUp(host, run, order, fitted, desk.settingUp))) {
			await desk.serveUntilAtRest();
			// The engine has been closed: Pi is being ended, and the loop is not over.
			if (!engine.state && !desk.settingUp.aborted) return await new Promise(() => {});
			exitCode = engine.state ? exitCodeOf(engine.state) : 0;
		}
	} catch (error) {
		refusal = error instanceof CommandError ? describeProblem(error.problem, run.spell) : (error as Error).message;
	}
	clearInterval(timer);
	run.order.update({ exitCode, refusal });
}

/** Starts the loop, or goes on with it. False if that was refused. */
async function takeUp(
	host: Host,
	run: RunFolder,
	{ type, changes }: Order,
	{ engine, ports }: Fitted,
	signal: AbortSignal,
): Promise<boolean> {
	const { record } = run;
	const saved = run.loop();
	const settings = settingsOf(saved ? changes : record.flags, availableModels(host.session.ctx));
	if (!settings.model && !saved?.setup.settings.model) requireModel(ports.agent);

	// A resume measures first, which a loop that was cut off before its first iteration still has to do.
	const goesOnAsItWas = isRunning(saved) && saved?.run.iteration !== 0 && Object.keys(settings).length === 0;
	run.order.update({ stage: "accepted" });
	await engine.open(goesOnAsItWas ? undefined : "restart", { atOnce: true });
	if (!saved && record.stage !== "set_up") {
		for (const step of setUpSteps(record)) {
			run.order.update({ stage: "setting_up" });
			await setUp(ports.workspace, step, settings, { signal, say: (text) => host.session.tell(text) });
			if (signal.aborted) return true;
		}
		run.recordFile.update({ stage: "set_up" });
	}
	const isLeftAtRest = !isRunning(saved) && (type === "recover" || run.isAnswered());
	if (!goesOnAsItWas && !isLeftAtRest) {
		// A commit that a crash had put off.
		await engine.finished();
		const start = { type: "start", goal: record.goal, settings: { ...settings, branch: record.branch } } as const;
		if ((await execute(engine, ports, saved ? { type: "resume", settings } : start)) === "refused") return false;
	}
	run.order.update({ stage: "launched" });
	return true;
}
