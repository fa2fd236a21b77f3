import type { Command } from "@pi-tireless/core/internal";
import { describeStatus, execute, footer, type Message } from "@pi-tireless/engine";
import type { Fitted } from "../../loop-mode.ts";
import type { Reply } from "../inbox.ts";
import type { RunFolder } from "../run-folder.ts";

/** Where the user's commands reach the loop, and where it shows how it is doing. */
export class Desk {
	readonly #run: RunFolder;
	readonly #fitted: Fitted;
	readonly #settingUp = new AbortController();
	#isOpen = false;
	#isInterrupted = false;
	#answering: Promise<void> | undefined;
	#shown = "";

	constructor(run: RunFolder, fitted: Fitted) {
		this.#run = run;
		this.#fitted = fitted;
	}

	/** Aborts when the user stops the run before its loop has started. */
	get settingUp(): AbortSignal {
		return this.#settingUp.signal;
	}

	interrupt(): void {
		this.#isInterrupted = true;
		this.#settingUp.abort();
		this.#fitted.engine.dispatch({ type: "interrupted" });
	}

	/** Call several times a second. */
	attend(): void {
		try {
			this.#show();
			if (this.#isOpen) void this.#answerAll();
			else if (!this.#fitted.engine.state) this.#answerBeforeStart();
		} catch {
			// A full disk stops nothing, and thrown from a timer this would end Pi.
		}
	}

	async serveUntilAtRest(): Promise<void> {
		const { engine } = this.#fitted;
		if (this.#isInterrupted) this.interrupt();
		this.#isOpen = engine.state !== undefined;
		if (this.#isOpen) await this.#answerAll();
		do {
			await engine.finished();
			await this.#answering;
		} while (engine.isRunning);
		this.#isOpen = false;
		await engine.finished();
	}

	#show(): void {
		const { state } = this.#fitted.engine;
		if (!state) return;
		const live = { footer: footer(state, Date.now()), status: describeStatus(state, Date.now(), this.#run.spell) };
		const shown = JSON.stringify(live);
		if (shown !== this.#shown) this.#run.live.write(live);
		this.#shown = shown;
	}

	/** The other commands wait for the loop. */
	#answerBeforeStart(): void {
		const { inbox, order } = this.#run;
		const stop = inbox.pending().find(({ command }) => command.type === "stop" || command.type === "finish");
		if (!stop || order.read()?.stage !== "setting_up") return;
		this.#settingUp.abort();
		inbox.answer(stop.id, {
			isRefused: false,
			text: `Stopped during the set-up. ${this.#run.spell("resume")} starts that again.`,
		});
	}

	#answerAll(): Promise<void> {
		const { inbox } = this.#run;
		const answer = async (): Promise<void> => {
			for (const { id, command } of inbox.pending()) inbox.answer(id, await this.#carryOut(command));
		};
		this.#answering ??= answer()
			.catch(() => {})
			.finally(() => {
				this.#answering = undefined;
			});
		return this.#answering;
	}

	async #carryOut(command: Command): Promise<Reply> {
		const { engine, ports } = this.#fitted;
		const texts: string[] = [];
		const listen = (messages: readonly Message[]): void => {
			texts.push(...messages.filter(({ only }) => only !== "interactive").map(({ text }) => text));
		};
		engine.on("messages", listen);
		const result = await execute(engine, ports, command);
		engine.off("messages", listen);
		return { isRefused: result === "refused", text: texts.join("\n") };
	}
}
