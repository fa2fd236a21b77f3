import type { Agent, Answer, ModelFacts, Question } from "@pi-tireless/engine";
import { ask, compactNow, findModel, type Host, isSent, nameOf, switchModel, textOf } from "@pi-tireless/host";
import { ModelServer } from "./model-server.ts";
import { RequestMeter } from "./request-meter.ts";
import { spendOf } from "./spend.ts";

/** Pi, as the engine's `Agent`. */
export class PiAgent implements Agent {
	readonly meter: RequestMeter;
	readonly server: ModelServer;
	/** Pi keeps, and copies for every request, the history that handoffs hide. Only a compaction lets it go. */
	isHistoryOvergrown = false;
	isSwitchingModel = false;
	/** Whether the last request carried repetition penalties. */
	wasPenalised = false;
	readonly #host: Host;
	#instructions: string | undefined;

	constructor(host: Host) {
		this.#host = host;
		this.meter = new RequestMeter(host);
		this.server = new ModelServer(host);
		host.pi.on("before_agent_start", ({ systemPrompt }) => {
			const isForLoop = this.#instructions && host.claims.owner() === "loop";
			return isForLoop ? { systemPrompt: `${systemPrompt}\n\n${this.#instructions}` } : undefined;
		});
	}

	get isIdle(): boolean {
		return this.#host.session.isOpen && this.#host.runs.isIdle;
	}

	get model(): string {
		return nameOf(this.#host.session.ctx.model);
	}

	get window(): number {
		return this.server.windowOf(this.#host.session.ctx.model);
	}

	models(): ModelFacts[] {
		return this.#host.session.ctx.modelRegistry.getAvailable().map((model) => ({
			name: nameOf(model),
			window: model.contextWindow,
			price:
				model.cost.input + model.cost.output > 0 ? "known" : model.baseUrl.startsWith("http:") ? "none" : "unknown",
		}));
	}

	untilIdle(signal: AbortSignal): Promise<boolean> {
		return this.#host.runs.untilIdle(signal);
	}

	async learnWindow(signal: AbortSignal, name = this.model): Promise<number> {
		const model = findModel(this.#host.session, name);
		if (model) await this.server.learnWindow(model, signal);
		return this.server.windowOf(model);
	}

	tokensWith(prompt: string): number {
		return this.meter.fixedTokens + this.meter.ofText(prompt);
	}

	send(prompt: string, instructions?: string): void {
		this.#instructions = instructions;
		this.wasPenalised = false;
		this.#host.send(prompt);
	}

	abort(): void {
		this.#host.runs.abort();
	}

	async switchModel(model: string): Promise<boolean> {
		this.isSwitchingModel = true;
		try {
			return await switchModel(this.#host, model);
		} finally {
			this.isSwitchingModel = false;
		}
	}

	compact(): Promise<boolean> {
		return compactNow(this.#host);
	}

	async ask({ model = this.model, system, ...question }: Question): Promise<Answer> {
		const { session } = this.#host;
		try {
			const reply = await ask(session, model, { system: system ?? session.ctx.getSystemPrompt(), ...question });
			const end = reply.stopReason === "length" ? "cut_off" : isSent(reply) ? "answered" : "failed";
			return { end, text: reply.errorMessage ?? textOf(reply), spend: spendOf(reply.usage) };
		} catch (error) {
			return { end: "failed", text: (error as Error).message, spend: { tokens: 0, cost: 0 } };
		}
	}
}
