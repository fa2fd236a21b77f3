import { once } from "node:events";
import { constants } from "node:os";
import { setTimeout } from "node:timers/promises";
import {
	type Command,
	DEFAULT_SETTINGS,
	exitCodeOf,
	isRunning,
	type Settings,
	withChanges,
} from "@pi-tireless/core/internal";
import { confine, type Engine, execute, footer, type Ports, requireModel } from "@pi-tireless/engine";
import { keepAwake, keepingTrackedFiles } from "@pi-tireless/workspace";
import { createServices } from "../pi/services.ts";
import { isOn, settingsOf, type TypedFlag } from "./arguments.ts";
import { isInBackground, tellStarter } from "./background.ts";
import { appendOutput } from "./output-log.ts";
import { keepPushing } from "./pusher.ts";
import { RemoteAgent } from "./remote-agent.ts";
import { engineOf, portsOf, replyTo } from "./run-engine.ts";
import { POLL_MS, type RunFolder } from "./run-folder.ts";
import { describeDetached, describeError, summaryOf } from "./summary.ts";
import { print, printError, showFooter } from "./terminal.ts";
import { publish, readyToPublish } from "./tracker/publish.ts";
import { prepareCleanFolder, prepareWorkingCopy, setUp } from "./working-copy.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
/** A crash loses at most this much of the time that the run has used. */
const SAVE_MS = 1000;

export interface Job {
	/** The flags that differ from those in force. */
	changes?: TypedFlag[];
	/** What sets a loop that has started going again, by default `resume`. */
	command?(settings: Partial<Settings>): Command;
}

/** Runs a loop in this process until it comes to rest, and sums it up. Use it with the run's lock held. */
export class Supervisor {
	/** False if the job was refused. */
	isAccepted = false;
	/** Whether the command that started this one in the background has returned. */
	hasStarterLeft = false;
	readonly #run: RunFolder;
	readonly #agent: RemoteAgent;
	/** Aborts at a signal, and at a stop that comes before the loop has started. */
	readonly #stopping = new AbortController();
	#signal: (typeof SIGNALS)[number] | undefined;
	/** What there is to say waits here until Pi has accepted the flags, so that a refusal stands alone. */
	#unsaid: string[] | undefined = [];

	constructor(run: RunFolder) {
		this.#run = run;
		this.#agent = new RemoteAgent(run, this.say);
	}

	/** Returns the exit code. */
	async work(job: Job): Promise<number> {
		const run = this.#run;
		// A second signal of the same kind ends the process at once.
		for (const signal of SIGNALS) process.once(signal, this.#onSignal);
		const letSleep = keepAwake();
		const endPushing = isOn(run.record.flags, "--push") ? keepPushing(run, this.say) : undefined;
		let exitCode = 0;
		const hasPullRequest = isOn(run.record.flags, "--pr");
		try {
			if (hasPullRequest) await readyToPublish(run);
			exitCode = await this.#runLoop(job);
		} catch (error) {
			if (this.#stopping.signal.aborted) {
				const { untilDone, tasks } = settingsOf(run.record.flags);
				[this.isAccepted, exitCode] = [true, untilDone || tasks ? 2 : 0];
			} else {
				[this.#unsaid, exitCode] = [undefined, 1];
				this.say(describeError(error as Error, run.spell));
			}
		}
		showFooter();
		// Closing the agent ends every process of the run, so it has to wait for the last push.
		this.#agent.abort();
		if (endPushing && !(await endPushing())) exitCode ||= 1;
		await this.#agent.close();
		letSleep();
		for (const signal of SIGNALS) process.off(signal, this.#onSignal);
		if (this.isAccepted) print(await summaryOf(run));
		if (this.isAccepted && hasPullRequest && !this.#signal) await this.#publish();
		return this.#signal ? 128 + constants.signals[this.#signal] : exitCode;
	}

	/** Its outcome goes into the log as well, since nobody reads the output of a run in the background. */
	async #publish(): Promise<void> {
		const log = this.#run.file("output.log");
		const outcome = await publish(this.#run).catch(({ message }: Error) => {
			appendOutput(log, message);
			throw new Error(`${message}\nThe work is safe on its branch. ${this.#run.spell("revise")} --pr publishes it.`);
		});
		appendOutput(log, outcome);
		print(outcome);
	}

	/** Gets the working copy and Pi ready. Throws if that fails or is stopped. */
	async #prepare(changes: TypedFlag[]): Promise<{ ports: Ports; settings: Partial<Settings> }> {
		const [run, agent, { signal }] = [this.#run, this.#agent, this.#stopping];
		const saved = run.loop();
		await prepareWorkingCopy(run, changes, this.say);
		signal.throwIfAborted();
		await Promise.race([agent.start(), once(signal, "abort")]);
		signal.throwIfAborted();
		const { models, shell } = await agent.start();
		const settings = settingsOf(
			saved ? changes : run.record.flags,
			models.map(({ name }) => name),
		);
		if (!settings.model && !saved?.setup.settings.model) requireModel(agent);
		const unsaid = this.#unsaid ?? [];
		this.#unsaid = undefined;
		unsaid.forEach(this.say);

		const ports = await portsOf(run, agent, { ...shell, signal, onWarning: (text) => this.say(`Loop: ${text}`) });
		await prepareCleanFolder(run);
		if (run.record.stage !== "set_up") {
			const inForce = withChanges(saved?.setup.settings ?? DEFAULT_SETTINGS, settings);
			await confine(ports.workspace, inForce);
			const say = (text: string): void => {
				this.say(text);
				if (!inForce.tests) this.#releaseStarter();
			};
			const { worktree } = run.record;
			await keepingTrackedFiles(worktree, () => setUp(run, ports.workspace, worktree, { say, signal }));
			run.recordFile.update({ stage: "set_up" });
		}
		signal.throwIfAborted();
		return { ports, settings };
	}

	async #runLoop({ changes = [], command }: Job): Promise<number> {
		const run = this.#run;
		const timer = setInterval(() => this.#answerEarlyStop(), POLL_MS);
		const { ports, settings } = await this.#prepare(changes).finally(() => clearInterval(timer));
		const saved = run.loop();
		const engine = this.#openEngine(ports);
		try {
			// A resume measures first, which a loop that was cut off before its first iteration still has to do.
			const goesOn = isRunning(saved) && saved?.run.iteration !== 0 && changes.length === 0 && !command;
			await engine.open(goesOn ? undefined : "restart", { atOnce: true });
			if (!goesOn) {
				await engine.finished();
				const { goal, branch } = run.record;
				const start: Command = { type: "start", goal, settings: { ...settings, branch } };
				const again: Command = command?.(settings) ?? { type: "resume", settings };
				if ((await execute(engine, ports, saved ? again : start)) === "refused") return 1;
			}
			this.isAccepted = true;
			await this.#serve(engine, ports);
			return engine.state ? exitCodeOf(engine.state) : 1;
		} finally {
			await engine.close();
		}
	}

	#openEngine(ports: Ports): Engine {
		const engine = engineOf(this.#run, ports);
		this.#agent.serve(engine, createServices(engine, ports.workspace));
		engine.on("messages", (messages) => {
			for (const { text, part, only } of messages) if (!part && only !== "interactive") this.say(text);
		});
		return engine;
	}

	/** Answers the inbox and shows progress until the loop is at rest. Ctrl+C pauses it; other signals leave it active. */
	async #serve(engine: Engine, ports: Ports): Promise<void> {
		const { inbox } = this.#run;
		let saved = { at: 0, tokens: 0 };
		for (; engine.state && engine.isRunning; await setTimeout(POLL_MS)) {
			if (this.#signal === "SIGINT") engine.dispatch({ type: "interrupted" });
			else if (this.#signal) return;
			const { run, setup } = engine.state;
			if (run.tokens !== saved.tokens || Date.now() >= saved.at + SAVE_MS) {
				engine.dispatch({ type: "closing" });
				saved = { at: Date.now(), tokens: run.tokens };
			}
			showFooter(footer(engine.state, Date.now()));
			// Only their first run shows whether the tests are of use, and the user should hear that before they leave.
			if (engine.isRunning && (!setup.settings.tests || run.testCommand)) this.#releaseStarter();
			for (const { id, command } of inbox.pending()) inbox.answer(id, await replyTo(engine, ports, command));
		}
		await engine.finished();
	}

	#releaseStarter(): void {
		if (this.hasStarterLeft || !isInBackground) return;
		this.hasStarterLeft = true;
		print(describeDetached(this.#run));
		tellStarter("running");
	}

	/** The other commands wait for the loop. */
	#answerEarlyStop(): void {
		const { inbox, spell } = this.#run;
		const stop = inbox.pending().find(({ command }) => ["stop", "finish"].includes(command.type));
		if (!stop) return;
		this.#stopping.abort();
		inbox.answer(stop.id, { isRefused: false, text: `Stopped before any work. ${spell("resume")} starts again.` });
	}

	readonly say = (text: string): void => {
		if (this.#unsaid) return void this.#unsaid.push(text);
		appendOutput(this.#run.file("output.log"), text);
		printError(text);
	};

	readonly #onSignal = (signal: (typeof SIGNALS)[number]): void => {
		this.#signal = signal;
		this.#stopping.abort();
	};
}
