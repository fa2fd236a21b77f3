import { EventEmitter } from "node:events";
import {
	createTruncationDetector,
	type FoundWindow,
	type PromptSize,
	type Sampling,
	type TruncationDetector,
} from "@pi-tireless/core/internal";
import { type Host, isSelfHosted, type Model, nameOf } from "@pi-tireless/host";
import { type ServerKind, type ServerOptions, servedSampling, servedWindow } from "@pi-tireless/host/server";

interface Known {
	server?: ServerKind;
	window?: number;
	truncation: TruncationDetector;
	/** Some servers know a model's window only once it has been loaded, which an answer proves. */
	hasAnswered?: boolean;
	wasAskedAfterAnswer?: boolean;
}

export type Served = Pick<Known, "server" | "window">;

/** What is known about the servers of Pi's models. Pi itself only knows what models.json declares. */
export class ModelServer extends EventEmitter<{ found: [FoundWindow] }> {
	readonly #host: Host;
	readonly #models = new Map<string, Known>();

	constructor(host: Host) {
		super();
		this.#host = host;
	}

	/** The declared window, or the server's if that is smaller. */
	windowOf(model: Model | undefined): number {
		return model ? Math.min(model.contextWindow, this.#known(model).window ?? Infinity) : 0;
	}

	/** What the server has said of itself. */
	served(model: Model): Served {
		return this.#known(model);
	}

	/** Call before each turn, since the user may have restarted the server with another window. */
	async learnWindow(model: Model, signal?: AbortSignal): Promise<void> {
		if (!isSelfHosted(model)) return;
		const known = this.#known(model);
		if (known.wasAskedAfterAnswer && !known.server) return;
		known.wasAskedAfterAnswer = known.hasAnswered;
		const served = await servedWindow(model.baseUrl, model.id, await this.#options(model, signal));
		if (served) this.#setWindow(model, served.window, served.server);
	}

	/** Call before each request, so that a window which the first answer reveals holds for the rest of that turn. */
	async learnWindowOnceLoaded(): Promise<void> {
		const { model, signal } = this.#host.session.ctx;
		const known = model && this.#known(model);
		if (model && known?.hasAnswered && !known.wasAskedAfterAnswer) await this.learnWindow(model, signal);
	}

	/** Takes the size of a request that was answered. It reveals the window of a server that does not state one. */
	noteAnswer(size: () => PromptSize): void {
		const { model } = this.#host.session.ctx;
		if (!model || !isSelfHosted(model)) return;
		const known = this.#known(model);
		known.hasAnswered = true;
		const window = known.server ? undefined : known.truncation.push(size());
		if (window) this.#setWindow(model, window);
	}

	/** The sampling that the server applies to a request that names none, as far as it tells. */
	async usualSampling(model: Model): Promise<Partial<Sampling>> {
		const { server } = this.#known(model);
		if (!server) return {};
		return servedSampling(model.baseUrl, model.id, server, await this.#options(model, this.#host.session.ctx.signal));
	}

	#setWindow(model: Model, window: number, server?: ServerKind): void {
		const known = this.#known(model);
		const isNews = window !== known.window && window < model.contextWindow;
		Object.assign(known, { window, server });
		if (isNews)
			this.emit("found", { model: nameOf(model), window, declared: model.contextWindow, source: server ?? "cut" });
	}

	#known(model: Model): Known {
		const known = this.#models.get(nameOf(model)) ?? { truncation: createTruncationDetector() };
		this.#models.set(nameOf(model), known);
		return known;
	}

	async #options(model: Model, signal?: AbortSignal): Promise<ServerOptions> {
		const auth = await this.#host.session.ctx.modelRegistry.getApiKeyAndHeaders(model);
		if (!auth.ok) return { signal };
		return { signal, headers: { ...(auth.apiKey && { authorization: `Bearer ${auth.apiKey}` }), ...auth.headers } };
	}
}
