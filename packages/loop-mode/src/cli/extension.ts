import { EventEmitter, once } from "node:events";
import type { ExtensionAPI } from "@mariozechner/pi-coding-agent";
import { isRunning, type Loop, type UntimedEvent } from "@pi-tireless/core/internal";
import { RunawayWatch } from "@pi-tireless/engine";
import { createHost, type Host, shellSettings, trustAs } from "@pi-tireless/host";
import { endMarkedProcesses } from "@pi-tireless/workspace";
import type { BirpcReturn } from "birpc";
import { PiAgent } from "../pi/agent.ts";
import { examineModel } from "../pi/examine.ts";
import { addHooks } from "../pi/hooks.ts";
import type { LoopView, TurnReports } from "../pi/loop-view.ts";
import type { Services } from "../pi/services.ts";
import { CHECKOUT_VARIABLE, openPipe, type PiCalls, STATUS_MS, type SupervisorCalls } from "./pipe.ts";

type Supervisor = BirpcReturn<SupervisorCalls & Services, PiCalls>;

const SHUTDOWN_MS = 2000;

/** Makes this Pi the agent of the `pi-loop` that started it. It has no `/loop`, so an installed loop-mode may stay. */
export default function register(pi: ExtensionAPI): void {
	const host = createHost(pi, "loop");
	trustAs(pi, process.env[CHECKOUT_VARIABLE] ?? "");
	pi.registerCommand("pi-loop", {
		description: "Works for the pi-loop command that started this Pi",
		async handler(runMark, ctx) {
			host.claims.answerLast();
			const timer = serve(host);
			if (process.connected) await once(process, "disconnect");
			clearInterval(timer);
			// If the supervisor was killed, nobody else is left to end its checks and the model's servers.
			ctx.abort();
			await endMarkedProcesses(runMark);
			setTimeout(() => process.exit(), SHUTDOWN_MS).unref();
		},
	});
}

function serve(host: Host): NodeJS.Timeout {
	const agent = new PiAgent(host);
	const sendStatus = (): Promise<void> => {
		const { isIdle, model, window, isHistoryOvergrown, meter } = agent;
		const sizes = { emptyTokens: agent.tokensWith(""), tokenScale: meter.scale };
		return supervisor.status.asEvent({ isIdle, model, window, isHistoryOvergrown, ...sizes });
	};
	const cancellers = new Map<number, AbortController>();
	const cancellable = <T>(id: number, work: (signal: AbortSignal) => Promise<T>): Promise<T> => {
		const canceller = new AbortController();
		cancellers.set(id, canceller);
		return work(canceller.signal).finally(() => cancellers.delete(id));
	};
	const supervisor: Supervisor = openPipe<SupervisorCalls & Services, PiCalls>(process, {
		mirror(state) {
			host.claims.hold(isRunning(state));
			loop.update(state);
		},
		cancel: (id) => cancellers.get(id)?.abort(),
		untilIdle: (id) => cancellable(id, (signal) => agent.untilIdle(signal)).finally(sendStatus),
		learnWindow: (id, model) => cancellable(id, (signal) => agent.learnWindow(signal, model)).finally(sendStatus),
		ask: (id, question) => cancellable(id, (signal) => agent.ask({ ...question, signal })),
		switchModel: (model) => agent.switchModel(model).finally(sendStatus),
		examine: () => examineModel(host, agent.server),
		compact: () => agent.compact(),
		send: (prompt, instructions) => agent.send(prompt, instructions),
		abort: () => agent.abort(),
	});
	const loop = new MirroredLoop(supervisor, (error) => host.session.tell(`Loop: ${error}`));
	addHooks(host, loop, agent, supervisor, { hasHeldLoop: true });
	void sendStatus();
	void supervisor.started({ models: agent.models(), shell: shellSettings(host.session.ctx) });
	return setInterval(sendStatus, STATUS_MS);
}

/** The supervisor's engine, as Pi's hooks see it: they read a copy of its state, and what they report is passed on. */
class MirroredLoop extends EventEmitter implements LoopView {
	state: Loop | undefined;
	readonly turns: LoopView["turns"];
	readonly dispatch: (event: UntimedEvent) => void;
	#halted = new AbortController();

	constructor(supervisor: Supervisor, onError: (error: Error) => void) {
		super();
		const forward =
			(method: keyof TurnReports) =>
			async (...args: unknown[]): Promise<void> =>
				void (await supervisor.report(method, ...args).catch(onError));
		// A runaway has to be known when its message ends, which cannot wait for the supervisor.
		const runaways = new RunawayWatch();
		this.dispatch = (event) => void supervisor.dispatch(event).catch(onError);
		this.turns = {
			get ranAwayIn() {
				return runaways.ranAwayIn;
			},
			requestStarted() {
				runaways.reset();
				return forward("requestStarted")();
			},
			streamed(...delta) {
				runaways.push(...delta);
				void supervisor.report.asEvent("streamed", ...delta);
			},
			responded: forward("responded"),
			beforeTool: forward("beforeTool"),
			toolStarted: forward("toolStarted"),
			toolEnded: forward("toolEnded"),
			stepEnded: forward("stepEnded"),
			settled: forward("settled"),
			clearWatchdogs: forward("clearWatchdogs"),
		};
	}

	get isRunning(): boolean {
		return isRunning(this.state);
	}

	get signal(): AbortSignal {
		return this.#halted.signal;
	}

	update(state: Loop | undefined): void {
		if (this.isRunning && !isRunning(state)) {
			this.#halted.abort();
			this.#halted = new AbortController();
		}
		this.state = state;
		this.emit("stepped");
	}
}
