import { once } from "node:events";
import { setImmediate } from "node:timers/promises";
import { isPenalised, windowOf, withoutThinking } from "@pi-tireless/core/internal";
import { HANDOFF_HEADER } from "../../src/index.ts";
import { runTool, TOOLS } from "./tools.ts";

/** Dollars per million tokens, as in the lab. */
const PRICES = { "lab/weak": 1, "lab/strong": 10, "lab/spare": 2, "lab/free": 0 };
/** The system prompt and the tools. */
const FIXED_TOKENS = 1200;
const CHUNK = /[\s\S]{1,64}/gu;
const tokensOf = (text) => Math.ceil(text.length / 4);

/** An `Agent` that plays turns from a script, and reports them as loop-mode reports Pi's. */
export class ScriptedAgent {
	model = "lab/weak";
	isHistoryOvergrown = false;
	history = [];
	/** Set once the engine exists. */
	engine;
	#project;
	#store;
	#options;
	#turn;

	constructor(project, store, options) {
		this.#project = project;
		this.#store = store;
		this.#options = options;
		this.window = options.contextWindow ?? 200_000;
		this.prices = { ...(options.prices ?? PRICES) };
	}

	get isIdle() {
		return this.#turn === undefined;
	}

	models() {
		return Object.entries(this.prices).map(([name, price]) => ({
			name,
			window: this.window,
			price: price > 0 ? "known" : price === 0 ? "none" : "unknown",
		}));
	}

	async untilIdle(signal) {
		while (this.#turn && !signal.aborted) await unlessAborted(this.#turn.over, signal);
		return !signal.aborted;
	}

	async learnWindow(_signal, model = this.model) {
		return model in this.prices ? this.window : 0;
	}

	tokensWith(prompt) {
		return FIXED_TOKENS + tokensOf(prompt);
	}

	send(prompt) {
		if (this.#turn) throw new Error("A prompt was sent while the agent was busy.");
		const controller = new AbortController();
		// Like Pi, the agent starts only after the step that sent the prompt.
		const over = this.#project.track(setImmediate()).then(() => this.#play(prompt, controller.signal));
		this.#turn = { controller, over };
	}

	/** `end` is `interrupted` when the user did it. */
	abort(end = "aborted") {
		this.#turn?.controller.abort(end);
	}

	async switchModel(model) {
		if (!(model in this.prices)) return false;
		this.model = model;
		return true;
	}

	async compact() {
		const isDone = this.#options.compacts ?? true;
		if (!isDone) return false;
		this.history = ["A summary."];
		this.isHistoryOvergrown = false;
		this.engine.dispatch({ type: "summarised", by: "model", spend: { tokens: 0, cost: 0 } });
		return true;
	}

	async ask({ model = this.model, system, prompt, maxTokens, signal }) {
		const request = this.#record({ model, system, prompt, maxTokens, step: 0, transcript: prompt, isQuestion: true });
		const reply = await this.#replyTo(request, this.#options.ask ?? this.#options.script, signal);
		if (reply.hang) await unlessAborted(new Promise(() => {}), signal);
		const { text = "", thinking = "", calls = [], error } = reply;
		const { spend } = this.#usage(request, reply, text + thinking);
		if (signal.aborted || error) return { end: "failed", text: error ? errorText(error) : "Aborted", spend };
		const isEmpty = text === "" && calls.length === 0;
		return { end: reply.finish === "length" ? "cut_off" : isEmpty ? "failed" : "answered", text, spend };
	}

	async #play(prompt, signal) {
		const { turns } = this.engine;
		if (prompt.startsWith(HANDOFF_HEADER)) this.history = [];
		this.history.push(prompt);
		let last = { text: "" };
		for (let step = 0; !signal.aborted; step += last.calls.length) {
			await turns.requestStarted();
			if (signal.aborted) break;
			last = await this.#respond(prompt, step, signal);
			for (const [index, call] of last.calls.entries())
				if (!signal.aborted) await this.#call(`${step + index}`, call, signal);
			turns.stepEnded();
			if (last.calls.length === 0) break;
		}
		this.#turn = undefined;
		if (!this.engine.isRunning) return turns.clearWatchdogs();
		const outcome = signal.aborted ? { type: signal.reason } : last.outcome;
		const isAnswer = outcome.type === "answered" && withoutThinking(last.text).trim() !== "";
		const request = isAnswer ? undefined : { tokens: last.tokens ?? 0, window: this.#realWindow };
		turns.settled({ ...outcome, request }, last.text);
	}

	async #respond(prompt, step, signal) {
		const { turns, state } = this.engine;
		const penalised = this.engine.isRunning && isPenalised(state);
		const request = this.#record({ model: this.model, prompt, step, penalised, transcript: this.history.join("\n") });
		const reply = await this.#replyTo(request, this.#options.script, signal);
		const output = await this.#stream(reply, signal);
		const { text = "" } = reply;
		const error = reply.error && !signal.aborted ? errorText(reply.error) : undefined;
		const calls = signal.aborted ? [] : (reply.calls ?? []);
		const end = signal.aborted ? "aborted" : error ? "failed" : reply.finish === "length" ? "cut_off" : "answered";
		const usage = this.#usage(request, reply, output);
		if (!error) this.history.push(text);
		this.#store.append({ spend: usage.spend });
		if (this.engine.isRunning) {
			turns.responded({ end, text, callsTools: calls.length > 0, error, ...usage, window: this.#realWindow });
		}
		const outcome = error
			? { type: "failed", message: error, retryAfterMs: reply.retryAfterMs, penalised }
			: { type: "answered", tools: TOOLS };
		return { text, calls, outcome, tokens: request.tokens };
	}

	async #replyTo(request, script, signal) {
		const reply = (await unlessAborted(script(request), signal)) ?? {};
		if (reply.delayMs) {
			await unlessAborted(new Promise((resolve) => this.#project.clock.setTimer(reply.delayMs, resolve)), signal);
		}
		return signal.aborted ? {} : reply;
	}

	/** Returns all that was streamed. */
	async #stream({ thinking = "", text = "", calls = [], forever, hang }, signal) {
		let output = "";
		const stream = (block, kind, whole) => {
			for (const delta of whole.match(CHUNK) ?? []) {
				if (signal.aborted) return;
				output += delta;
				this.engine.turns.streamed(block, kind, delta);
			}
		};
		stream(0, "prose", thinking);
		stream(1, "prose", text);
		for (const [index, { args }] of calls.entries()) stream(2 + index, "arguments", JSON.stringify(args ?? {}));
		while (forever && !signal.aborted) {
			if (forever.args) stream(2, "arguments", forever.args);
			else stream(forever.text ? 1 : 0, "prose", forever.text ?? forever.thinking);
			await unlessAborted(new Promise((resolve) => this.#project.clock.setTimer(10, resolve)), signal);
		}
		if (hang) await unlessAborted(new Promise(() => {}), signal);
		return output;
	}

	async #call(id, call, signal) {
		const { turns } = this.engine;
		turns.toolStarted(id, call.args);
		await turns.beforeTool(call.name, call.args);
		const result = signal.aborted ? { text: "Aborted", isError: true } : await runTool(this.#project, call, signal);
		this.history.push(result.text);
		turns.toolEnded(id, { tool: call.name, ...result });
	}

	#record(fields) {
		const { requests, clock } = this.#project;
		const request = {
			...fields,
			index: requests.length,
			iteration: Number(/^\[loop (\d+)\]/m.exec(fields.prompt)?.[1] ?? 0),
			model: fields.model.replace(/^lab\//, ""),
			tokens: this.tokensWith(fields.transcript),
			at: clock.now(),
		};
		requests.push(request);
		return request;
	}

	#usage(request, reply, streamed) {
		const isFree = reply.error || (reply.hang && streamed === "");
		const { input, output } = reply.usage ?? { input: isFree ? 0 : request.tokens, output: tokensOf(streamed) };
		const tokens = input + output;
		return {
			spend: { tokens, cost: (tokens * (this.prices[`lab/${request.model}`] ?? 0)) / 1e6 },
			outputTokens: output,
		};
	}

	get #realWindow() {
		const { state } = this.engine;
		return state ? windowOf(state, this.model, this.window) : this.window;
	}
}

function errorText({ status, message }) {
	return `${status} ${message}`;
}

async function unlessAborted(work, signal) {
	if (signal.aborted) return undefined;
	const listening = new AbortController();
	try {
		return await Promise.race([work, once(signal, "abort", { signal: listening.signal }).then(() => undefined)]);
	} finally {
		listening.abort();
	}
}
