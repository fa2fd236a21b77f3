import { join } from "node:path";
import { exitCodeOf, parseCommand, spellInPi } from "@pi-tireless/core/internal";
import { Engine, execute, footer, openWorkspace, readLog } from "../../src/index.ts";
import { ScriptedAgent } from "./agent.ts";
import { MemoryStore } from "./store.ts";

/** One session in a project, through all the processes that open it. */
export class Run {
	/** All that the user was told, as texts. */
	messages = [];
	/** The same, with each one's `level` and `only`. */
	told = [];
	/** These are replaced at each restart. */
	engine;
	agent;
	workspace;
	store;
	#project;
	#options;
	#session;
	#process;
	#others = [];
	#messagesSeen = 0;

	constructor(project, options, session = { id: crypto.randomUUID(), entries: [] }) {
		this.#project = project;
		this.#options = options;
		this.#session = session;
		const { root, cwd, clock, requests } = project;
		Object.assign(this, { root, cwd, clock, requests, entries: session.entries, sessionId: session.id });
		for (const name of ["read", "write", "has", "shell", "asUser", "inClone", "sleep", "settle"])
			this[name] = project[name].bind(project);
	}

	/** Closes the process, unless it has crashed, and opens the session in a new one. */
	async restart({ hold, ...changes } = {}) {
		await this.close();
		await this.settle();
		const project = this.#project;
		const options = Object.assign(this.#options, changes);
		const process = { isAlive: true };
		this.#process = process;
		this.store = new MemoryStore(this.entries, project);
		this.workspace = openWorkspace({
			cwd: join(this.cwd, options.folder ?? ""),
			stateFolder: join(this.root, "state"),
			session: this.#session.id,
			own: project.own,
			onWarning: (text) => engine.tell({ text: `Loop: ${text}`, level: "warning" }),
		});
		const [workspace, store] = [this.workspace, this.store].map((port) => watched(port, project, process));
		this.agent = new ScriptedAgent(project, store, options);
		process.ports = { agent: this.agent, workspace, store, clock: this.clock, spell: spellInPi };
		const engine = new Engine(process.ports);
		this.engine = engine;
		this.agent.engine = engine;
		engine.on("messages", (messages) => {
			if (!process.isAlive) return;
			this.told.push(...messages);
			this.messages.push(...messages.map(({ text }) => text));
		});
		engine.on("stepped", (effects) => {
			// A preparation leaves no state to read an exit code from.
			for (const { notice } of effects) if (notice?.type === "prepared") process.exitCode = notice.ready ? 0 : 1;
		});
		await this.#wait(engine.open(hold));
		return this;
	}

	/** Quits in good order. */
	async close() {
		if (!this.#process?.isAlive) return;
		this.agent.abort();
		await this.engine.close();
		this.crash();
	}

	/** Dies on the spot: nothing more is saved, logged or put back. */
	crash() {
		this.#process.isAlive = false;
		this.engine.close().catch(() => {});
		this.agent.abort();
		// The claim of a dead process counts for nothing, but this one lives on.
		this.workspace.lock.release();
	}

	/** Another process in the same folder. */
	async second({ sameSession = false, hold, ...changes } = {}) {
		const run = new Run(this.#project, { ...this.#options, ...changes }, sameSession ? this.#session : undefined);
		this.#others.push(run);
		return run.restart({ hold });
	}

	async closeAll() {
		for (const other of this.#others) await other.closeAll();
		await this.close();
	}

	/** Takes what follows `/loop`. Returns `done` or `refused`. */
	async type(line) {
		const models = this.agent.models().map(({ name }) => name);
		this.#process.exitCode = undefined;
		const result = await this.#wait(execute(this.engine, this.#process.ports, parseCommand(line, models)));
		if (result === "refused") this.#process.exitCode = 1;
		else if (!this.engine.isRunning) this.#process.exitCode ??= 0;
		return result;
	}

	/** Types a command, and returns the first message after it that matches. */
	async ask(line, pattern = /./) {
		this.#messagesSeen = this.messages.length;
		await this.type(line);
		return this.message(pattern);
	}

	/** Waits for a message that matches and comes after the last one waited for. */
	async message(pattern) {
		this.#messagesSeen = await this.until(
			() => this.messages.findIndex((text, index) => index >= this.#messagesSeen && pattern.test(text)) + 1,
		);
		return this.messages[this.#messagesSeen - 1];
	}

	/** Waits until the loop is at rest, and returns the code that `pi -p` would exit with. */
	async finished() {
		await this.#wait(this.engine.finished());
		await this.until(() => this.agent.isIdle);
		return this.#process.exitCode ?? (this.engine.state ? exitCodeOf(this.engine.state) : 0);
	}

	/** Like `pi -c -p "/loop …"`: a new process runs the command to its end. */
	async print(line) {
		const from = this.told.length;
		await this.restart({ hold: "restart" });
		await this.type(line);
		const code = await this.finished();
		const shown = this.told.slice(from).filter(({ only }) => only !== "interactive");
		return { code, output: shown.map(({ text }) => text).join("\n") };
	}

	/** Presses Esc. */
	interrupt() {
		if (this.agent.isIdle) this.engine.dispatch({ type: "interrupted" });
		else this.agent.abort("interrupted");
	}

	until(probe) {
		return this.#project.until(probe, () => [...this.messages.slice(-20), this.footer()].join("\n"));
	}

	/** Lets this much time go by, with all that happens in it. */
	pass(ms) {
		return this.#wait(new Promise((resolve) => this.clock.setTimer(ms, resolve)));
	}

	/** The labels of this run's checkpoints. */
	checkpoints() {
		return [...this.workspace.files.history.checkpoints.keys()];
	}

	checkpointText(label, path) {
		const { snapshots, history } = this.workspace.files;
		return snapshots.text(history.checkpoints.get(label).snapshot, path);
	}

	footer() {
		return this.engine.state && footer(this.engine.state, this.clock.now());
	}

	log(event) {
		return readLog(this.cwd).lines.filter((line) => !event || line.event === event);
	}

	/** The event of each line that closes an iteration. */
	iterations() {
		return this.log().flatMap(({ event, productive }) => (productive === undefined ? [] : event));
	}

	/** The prompt of each turn. */
	prompts() {
		return this.requests.filter(({ step, isQuestion }) => step === 0 && !isQuestion).map(({ prompt }) => prompt);
	}

	async #wait(promise) {
		let isOver = false;
		const end = () => {
			isOver = true;
		};
		promise.then(end, end);
		await this.until(() => isOver);
		return promise;
	}
}

/** Holds the clock while a port or one of its parts is at work, and cuts it off once its process has died. */
function watched(port, project, process) {
	const isPart = (value) =>
		value instanceof Object && ![Object, Array, Map, Set, Buffer, Function].includes(value.constructor);
	const watch = (value) => (isPart(value) ? watched(value, project, process) : value);
	return new Proxy(port, {
		get(target, key) {
			const value = target[key];
			if (typeof value !== "function") return watch(value);
			return (...args) => {
				if (!process.isAlive) return undefined;
				const result = value.apply(target, args);
				return result instanceof Promise ? project.track(result).then(watch) : watch(result);
			};
		},
	});
}
