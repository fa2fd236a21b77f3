import { fromEntries, isRunning, type Loop, nextTickIn, step, toEntries } from "../../src/internal/index.ts";
import { EPOCH, failing, HOME, HOUR, MINUTE, SECOND, viaJson, wordFor } from "./driver.ts";
import { Project } from "./project.ts";

const ERRORS = [
	"503 Service Unavailable",
	"429 Rate limit reached. Try again in 40s",
	"You have hit your usage limit. Resets in 2h",
	"401 Invalid API key",
	"prompt is too long: 210000 tokens > 200000 maximum",
	"400 Unsupported parameter: 'frequency_penalty'",
];
const JOBS = [
	"open_files",
	"close_files",
	"checkpoint",
	"measure",
	"compact",
	"roll_back",
	"ask_directly",
	"get_ready",
	"use_model",
];
const NEED_IDLE_PI = ["get_ready", "compact", "close_files"];
/** A restart reads only the latest entries, so the rest need not be held. */
const BRANCH_KEPT = 2000;

/** A small, unreliable Pi and a job queue around the loop. It injects faults and tallies them, and judges nothing. */
export class World {
	state: Loop | undefined;
	now = EPOCH;
	/** What Pi is running, for the loop or the operator. */
	run: { byLoop: boolean; responses: number; silentSince?: number; ending?: object; aborted?: boolean } | undefined;
	jobs = [];
	/** Whether a prompt or a job has vanished, and the loop has yet to notice. */
	hasLostWork = false;
	/** What the provider has billed for the run. */
	billed = { tokens: 0, cost: 0 };
	tally = {};
	project: Project | undefined;
	#branch = [];
	#setupEntry;
	#savedSetup;
	#stuckTurns = 0;
	#flatTurns = 0;
	#failingTurns = 0;
	#workspace = 0;
	#score = 0;
	#replies = 0;
	#restarts = 0;
	#seed;
	#observer;

	constructor(seed, observer) {
		this.#seed = seed;
		this.#observer = observer;
	}

	random() {
		this.#seed = (Math.imul(this.#seed, 1_664_525) + 1_013_904_223) >>> 0;
		return this.#seed / 2 ** 32;
	}

	count(name) {
		this.tally[name] = (this.tally[name] ?? 0) + 1;
	}

	/** Whether something with this chance happens now. */
	happens(name, chance) {
		const happens = this.random() < chance;
		if (happens) this.count(name);
		return happens;
	}

	dispatch(event) {
		const before = this.state;
		const { state, effects } = step(before, { ...event, now: this.now });
		this.state = state;
		if (state?.ticket !== before?.ticket) this.hasLostWork = false;
		for (const effect of effects) {
			this.#observer.effect(effect);
			this.#perform(effect);
		}
	}

	/** Lets the next thing happen. */
	advance() {
		this.now += SECOND;
		if (!this.run && this.happens("operator turn", 0.003)) this.run = { byLoop: false, responses: 1 };
		const [job] = this.jobs;
		const isBlocked = this.run && NEED_IDLE_PI.includes(job?.type) && !job.cancelled;
		if (job && !isBlocked) this.#finishJob();
		else if (this.run) this.#advanceRun();
		else if (this.state?.phase.type === "waiting") this.#tick(Math.min(HOUR, this.state.phase.until - this.now));
		else this.#tick(5 * SECOND);
		if (this.random() < 0.1) this.#tick(0);
	}

	/** All that survives is what was written to the session. */
	restart({ gracefully }) {
		if (gracefully) this.dispatch({ type: "closing" });
		Object.assign(this, { state: undefined, run: undefined, jobs: [] });
		this.#savedSetup = undefined;
		this.now += Math.floor(this.random() * HOUR);
		this.#branch = this.#branch.slice(-BRANCH_KEPT);
		// Validating the whole branch is slow, and the older entries give only workspace digests.
		const branch = this.#restarts++ % 10 === 0 ? this.#branch : this.#branch.slice(-BRANCH_KEPT / 20);
		// The loop is rebuilt from the latest entries alone, so only those need to pass through JSON.
		const latest = branch.findLastIndex((item) => "data" in item);
		const items = branch.map((item, index) => (index < latest ? item : viaJson(item)));
		const restored = fromEntries(this.#setupEntry ? [viaJson(this.#setupEntry), ...items] : items);
		if ("unreadable" in restored) throw new Error(restored.unreadable);
		this.dispatch({ type: "opened", loop: restored.loop });
	}

	#perform(effect) {
		if (JOBS.includes(effect.type) || Project.JOBS.includes(effect.type)) this.jobs.push({ ...effect });
		if (effect.type === "save") this.#save();
		if (effect.type === "abort_turn" && this.run) this.run.aborted = true;
		if (effect.type === "cancel_jobs") {
			// The job at work reports all the same.
			this.jobs = this.jobs.filter((job, index) => index === 0 || !("ticket" in job));
			if (this.jobs[0] && "ticket" in this.jobs[0]) this.jobs[0].cancelled = true;
		}
		if (effect.type === "send") {
			this.hasLostWork = this.happens("lost prompt", 0.002);
			if (!this.hasLostWork) this.run = { byLoop: true, responses: 1 + Math.floor(this.random() * 3) };
		}
	}

	#save() {
		for (const entry of toEntries(this.state, this.#savedSetup)) {
			const item = { customType: entry.customType, data: entry.data, at: this.now };
			if ("setup" in entry.data) this.#setupEntry = item;
			else this.#branch.push(item);
		}
		this.#savedSetup = this.state?.setup;
	}

	#tick(ms) {
		this.now += Math.max(0, ms);
		if (nextTickIn(this.state, this.now) === undefined) return;
		const silentMs = this.now - (this.run?.silentSince ?? this.now);
		this.dispatch({ type: "tick", busy: this.jobs.length > 0 || this.run !== undefined, silentMs, toolMs: 0 });
	}

	#advanceRun() {
		const { run } = this;
		if (run.aborted || run.ending) this.#settle(run.aborted ? { type: "aborted" } : run.ending);
		else if (run.silentSince === undefined) this.#request(run);
		else if (isRunning(this.state)) this.#tick(4 * MINUTE);
		// Without the loop, the operator ends a turn that hangs.
		else run.aborted = true;
	}

	#request(run) {
		this.dispatch({ type: "request" });
		if (run.aborted) return;
		if (run.byLoop) this.#observer.request();
		if (this.happens("stall", 0.002)) {
			run.silentSince = this.now;
			return;
		}
		if (this.happens("outage", 0.001)) this.#failingTurns = 8;
		if (this.#failingTurns-- > 0 || this.happens("error", 0.02)) {
			const message = ERRORS[Math.floor(this.random() * ERRORS.length)];
			run.ending = { type: "failed", message, penalised: this.state?.attempt.penaltyTurns > 0 };
			return;
		}
		if (run.byLoop && this.happens("runaway", 0.003)) this.dispatch({ type: "cut", cut: { reason: "runaway" } });
		if (--run.responses === 0) run.ending = { type: "answered" };
		const spend = this.#bill();
		if (isRunning(this.state)) this.#branch.push({ at: this.now, spend });
		const contextWindow = this.state?.memory.lastModel === "p/spare" ? 32_000 : 200_000;
		this.dispatch({ type: "response", spend, continues: !run.ending, contextTokens: spend.tokens, contextWindow });
	}

	#bill() {
		// Fractions of two add up without rounding.
		const spend = { tokens: Math.floor(this.random() * 30_000), cost: Math.floor(this.random() * 16) / 64 };
		if (isRunning(this.state))
			this.billed = { tokens: this.billed.tokens + spend.tokens, cost: this.billed.cost + spend.cost };
		return spend;
	}

	#settle(outcome) {
		this.run = undefined;
		if (this.#stuckTurns <= 0 && this.happens("stuck phase", 0.004)) this.#stuckTurns = 1 + this.random() * 30;
		// A long phase begins with new words and no deeds.
		const reply =
			--this.#stuckTurns > 0 && this.#stuckTurns < 18
				? "Let me look at that again."
				: `Added ${wordFor(this.#replies++)}.${this.project?.marker() ?? ""}`;
		const turn = this.happens("empty reply", 0.003) ? { reply: "", toolCalls: 0 } : { reply, toolCalls: 1 };
		this.dispatch({ type: "settled", outcome, turn, lookedAt: this.project && this.now });
	}

	#finishJob() {
		const job = this.jobs.shift();
		const { type, ticket, cancelled, model, baseline } = job;
		const report = (result) => {
			const before = this.state;
			this.dispatch({ ...result, ticket });
			if (cancelled) this.#observer.lateResult(before);
			else if (type === "measure") this.project?.noteHeard();
		};
		const event = Project.JOBS.includes(type) && this.project.finish(job);
		if (event) (ticket ? report : this.dispatch.bind(this))(event);
		if (!["measure", "compact", "roll_back", "ask_directly", "get_ready"].includes(type)) return;
		if (!cancelled && this.happens("lost job", 0.001)) this.hasLostWork = true;
		else if (type === "measure") report({ type: "measured", measurement: this.#measure(baseline) });
		else if (type === "roll_back") report({ type: "rolled_back", files: ["a.ts"], measurement: this.#measure(true) });
		else if (type === "ask_directly") report({ type: "asked_directly", ...(cancelled || this.#askDirectly()) });
		else if (type === "compact") report({ type: "compacted", ok: cancelled || this.#summarise() });
		else if (model !== HOME && model !== "p/small" && this.happens("missing model", 0.001))
			report({ type: "model_missing", model, currentModel: HOME });
		else report({ type: "ready" });
	}

	#askDirectly() {
		this.#observer.request();
		return { spend: this.#bill(), error: this.happens("failed direct attempt", 0.05) ? ERRORS[0] : undefined };
	}

	#summarise() {
		if (this.happens("failed summary", 0.2)) return false;
		this.#observer.request();
		this.dispatch({ type: "summarised", by: "model", spend: this.#bill() });
		return true;
	}

	#measure(isBaseline) {
		const before = String(this.#workspace);
		if (!isBaseline && this.#stuckTurns <= 0) {
			this.#workspace++;
			if (this.happens("plateau", 0.003)) this.#flatTurns = this.random() * 40;
			if (--this.#flatTurns <= 0) this.#score += this.happens("score drop", 0.01) ? -5 : 1;
		}
		const check = this.happens("check timeout", 0.005)
			? { verdict: "could_not_run", output: "" }
			: failing(this.#score);
		const measurement = {
			snapshot: String(this.#workspace),
			check,
			checkId: "c",
			focus: "The code",
			workspace: { before, after: String(this.#workspace) },
		};
		return this.project?.measure(measurement) ?? measurement;
	}
}
