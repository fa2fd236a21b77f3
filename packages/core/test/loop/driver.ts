import { fromEntries, type Loop, parseCommand, statusOf, step, toEntries } from "../../src/internal/index.ts";

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const EPOCH = Date.UTC(2026, 0, 1);
export const HOME = "p/home";
const MODELS = [HOME, "p/small", "p/big", "p/spare"];

/** Spells a number in letters, since stuck detection masks digits. */
export const wordFor = (number) => String(number).replace(/\d/g, (digit) => "abcdefghij"[digit]);
export const failing = (score?) => ({ verdict: "fail", score, output: `SCORE: ${score}` });
export const passing = (score?) => ({ ...failing(score), verdict: "pass" });
export const viaJson = (value) => JSON.parse(JSON.stringify(value));

/** The event for what the operator types after `/loop`. */
export function typed(line) {
	const command = parseCommand(line, MODELS);
	if (command.type === "problem") throw new Error(`${line}: ${command.problem.type}`);
	return { ...command, type: command.type === "run" ? "start" : command.type, runId: "run", currentModel: HOME };
}

/** Plays Pi and the operator by hand, and records what the loop does. */
export class Driver {
	state: Loop | undefined;
	now = EPOCH;
	effects = [];
	/** The effects of the last event. */
	latest = [];
	/** The Pi session. */
	branch = [];
	turns = [];
	/** Commits end at once, and well, unless one of these is set. */
	holdsCommits = false;
	commitError: string | undefined;
	#count = 0;

	/** The status, with the reason if the loop has halted. */
	get status() {
		return (
			this.state &&
			[statusOf(this.state), ...(this.state.phase.type === "halted" ? [this.state.phase.reason] : [])].join(": ")
		);
	}

	get waitMs() {
		return this.state.phase.type === "waiting" ? this.state.phase.until - this.now : 0;
	}

	get log() {
		return this.all("log").map(({ line }) => line);
	}

	get events() {
		return this.log.map(({ event }) => event);
	}

	get notices() {
		return this.all("tell").map(({ notice }) => notice);
	}

	get refusal() {
		return this.latest.find(({ type }) => type === "refuse")?.refusal;
	}

	all(type) {
		return this.effects.filter((effect) => effect.type === type);
	}

	did(type) {
		return this.latest.some((effect) => effect.type === type);
	}

	on(event) {
		const { state, effects } = step(this.state, { ...event, now: this.now });
		this.state = state;
		this.latest = effects;
		this.effects.push(...effects);
		if (this.did("save")) this.branch.push(...viaJson(toEntries(state)).map((entry) => ({ ...entry, at: this.now })));
		for (const { type, brief } of effects) {
			if (type !== "send") continue;
			this.turns.push({
				...brief,
				at: this.now,
				model: this.all("get_ready").at(-1).model,
				says: brief.directives.map(({ type }) => type),
			});
		}
		const commit = effects.findLast(({ type }) => type === "commit")?.commit;
		if (!commit || this.holdsCommits) return this;
		this.on({ type: "commit_ended", commit, error: this.commitError });
		this.latest = [...effects, ...this.latest];
		return this;
	}

	type(line) {
		return this.on(typed(line));
	}

	/** Reports the result of the last job of a type. */
	answer(job, result) {
		return this.on({ ...result, ticket: this.all(job).at(-1).ticket });
	}

	measured(check?, workspace?, rest?) {
		return this.answer("measure", {
			type: "measured",
			measurement: {
				snapshot: workspace?.after ?? this.state?.run.snapshot ?? "start",
				check,
				workspace,
				checkId: this.state?.setup.settings.check,
				...rest,
			},
		});
	}

	tick(ms, facts = {}) {
		this.now += ms;
		return this.on({ type: "tick", busy: true, silentMs: 0, toolMs: 0, ...facts });
	}

	/** Goes on to the next turn, unless one is under way, and returns it. */
	next() {
		if (this.state.phase.type === "waiting") this.tick(this.waitMs);
		if (this.state.phase.type === "rolling_back") this.answer("roll_back", { type: "rolled_back" });
		if (this.state.phase.type === "compacting") this.answer("compact", { type: "compacted", ok: true });
		if (this.state.phase.type === "readying") this.answer("get_ready", { type: "ready" });
		if (this.state.phase.type !== "turn") throw new Error(`No turn follows: ${JSON.stringify(this.state.phase)}`);
		return this.turns.at(-1);
	}

	respond({ tokens = 0, cost = 0, continues = true, contextTokens = 0, contextWindow = 200_000 }) {
		this.next();
		this.branch.push({ at: this.now, spend: { tokens, cost } });
		return this.on({ type: "response", spend: { tokens, cost }, continues, contextTokens, contextWindow });
	}

	settle(outcome, reply = "", toolCalls = 0) {
		return this.on({ type: "settled", outcome, turn: { reply, toolCalls } });
	}

	/** One iteration. By default it says something new and changes the workspace. */
	work({ reply = wordFor(++this.#count), check = undefined, to = `state ${++this.#count}`, ...rest } = {}) {
		this.next();
		return this.settle({ type: "answered" }, reply, 1).measured(
			check,
			to ? { before: "start", after: to } : undefined,
			rest,
		);
	}

	/** One iteration that changes nothing. */
	idle(turn = {}) {
		return this.work({ to: "", ...turn });
	}

	repeatItself(times = 1, turn = {}) {
		for (let done = 0; done < times; done++) this.idle({ reply: "Let me look.", ...turn });
		return this;
	}

	fail(message, details = {}) {
		this.next();
		return this.settle({ type: "failed", message, penalised: false, ...details });
	}

	/** Kills Pi, and opens the session again. */
	restart({ after = 0, hold = undefined } = {}) {
		this.now += after;
		this.state = undefined;
		const restored = fromEntries(this.branch);
		if ("unreadable" in restored) throw new Error(restored.unreadable);
		return this.on({ type: "opened", loop: restored.loop, hold });
	}
}

/** A loop that has taken its baseline. */
export function started(flags = "", baseline = undefined) {
	return new Driver().type(`start Fix it ${flags}`).measured(baseline);
}

export const times = (count, action) => Array.from({ length: count }, (_, index) => action(index));
