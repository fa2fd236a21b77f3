import { NEW_ATTEMPT } from "../attempts.ts";
import { conflictIn } from "../command/conflicts.ts";
import type { Refusal } from "../effects.ts";
import type { SessionEvent, UserEvent } from "../events.ts";
import { isReached, reachedLimit } from "../limits.ts";
import { attemptsLeft } from "../next-attempt.ts";
import type { Settings } from "../settings.ts";
import { isRunning, type Loop, newMemory, newRun, statusOf, type Wait } from "../state.ts";
import { unpark, withRequests } from "../tasks.ts";
import { isCommitPending, repeatCommit } from "./branch.ts";
import { halt, leavePreparation } from "./halt.ts";
import { recordAnswer } from "./questions.ts";
import { addDirective, changeSettings, emit, enter, log, save, type Transition, tell } from "./transition.ts";

const MAX_NOTES = 20;
/** Time for the user to press Esc. */
const RESTART_DELAY_MS = 3000;

/** Carries out a command of the user's. After a refusal the caller drops the transition. */
export function applyCommand(transition: Transition, event: UserEvent): Refusal | undefined {
	const { loop } = transition;
	const running = isRunning(loop);
	save(transition);
	switch (event.type) {
		case "goal":
			changeSettings(transition, event.settings);
			tell(transition, { type: "stored" });
			return undefined;
		case "prepare":
			return running ? { type: "running" } : prepare(transition, event.settings, event.currentModel);
		case "start":
			return running ? { type: "running" } : start(transition, event);
		case "resume":
			return resume(transition, event);
		case "revise":
			return running ? { type: "running" } : revise(transition, event);
		case "finish":
		case "stop":
			// A loop that is only held would go on the next time Pi opens.
			return running || isHeld(loop) ? stop(transition, event.type) : { type: "not_running" };
		case "end":
			if (running) stop(transition, "stop");
			transition.effects = transition.effects.filter(({ type }) => type !== "tell");
			tell(transition, { type: "ended" });
			return undefined;
		case "note":
			if (loop.setup.notes.length >= MAX_NOTES) return { type: "too_many_notes", most: MAX_NOTES };
			return setNotes(transition, [...loop.setup.notes, event.text]);
		case "answer":
			return recordAnswer(transition, event.number, event.text);
		case "clear_notes":
			return setNotes(transition, []);
	}
}

function isHeld({ phase }: Loop): boolean {
	return phase.type === "halted" && phase.reason === "restart";
}

function setNotes(transition: Transition, notes: string[]): undefined {
	transition.loop.setup = { ...transition.loop.setup, notes };
	tell(transition, { type: "notes_changed" });
}

/** The model that prepares is not the one that will run, so `--model` is not stored. */
function prepare(transition: Transition, { model, ...settings }: Partial<Settings>, currentModel: string): undefined {
	changeSettings(transition, settings);
	if (!isHeld(transition.loop)) transition.loop.homeModel = currentModel;
	tell(transition, { type: "preparing" });
	const { phase } = transition.loop;
	const halted = phase.type === "halted" && statusOf(transition.loop) !== "completed" ? phase.reason : undefined;
	const ticket = enter(transition, { type: "preparing", sent: false, halted });
	emit(transition, { type: "get_ready", ticket, model: model ?? currentModel, handoff: false });
}

function start(transition: Transition, event: UserEvent & { type: "start" }): Refusal | undefined {
	const { loop, now } = transition;
	changeSettings(transition, event.settings);
	const { settings, goal } = loop.setup;
	const conflict = conflictIn(settings);
	if (conflict) return conflict;
	loop.homeModel = event.currentModel;
	if (loop.setup.revisions) loop.setup = { ...loop.setup, revisions: undefined };
	Object.assign(loop, { run: newRun(event.runId, now), task: {}, attempt: { ...NEW_ATTEMPT } });
	loop.memory = { ...newMemory(), attended: true, lastModel: settings.model ?? loop.homeModel };
	log(transition, "start", { notice: goal, minimize: settings.minimize, sandbox: settings.sandbox });
	tell(transition, { type: "started" });
	measureBaseline(transition, { start: true });
	return undefined;
}

/** The requests become tasks, ahead of any that the run's list has left. */
function revise(transition: Transition, { requests, ...event }: UserEvent & { type: "revise" }): Refusal | undefined {
	const { loop } = transition;
	if (statusOf(loop) === "completed") loop.run.isGoalMet = true;
	loop.run.isRevising = true;
	loop.setup = { ...loop.setup, revisions: withRequests(loop.setup.revisions ?? [], requests, loop.run.iteration) };
	const keys = requests.flatMap(({ key }) => key ?? []);
	if (loop.run.tasks) loop.run.tasks = unpark(loop.run.tasks, keys);
	return resume(transition, { ...event, type: "resume", isAnswer: true, hasOpenTasks: true });
}

function resume(
	transition: Transition,
	{ settings: changes, currentModel, isAnswer, hasOpenTasks }: UserEvent & { type: "resume" },
): Refusal | undefined {
	const { loop } = transition;
	const { phase, memory, run } = loop;
	const status = statusOf(loop);
	if (status === "stored") return { type: "not_started" };
	if (status === "completed" && !hasOpenTasks) return { type: "completed" };
	if (isRunning(loop) && phase.type !== "waiting" && phase.type !== "probing") return { type: "running" };

	const before = loop.setup.settings;
	changeSettings(transition, { max: isReached(loop, "max") ? undefined : before.max, ...changes });
	const { settings, goal } = loop.setup;
	if (isReached(loop, "patience")) run.sinceGain = 0;
	if (phase.type === "halted" && phase.reason === "rejected") run.rejections = 0;
	loop.task.emptyClaims = 0;
	if (loop.task.search && attemptsLeft(loop) <= 0) loop.task.search = { ...loop.task.search, tried: {} };
	run.toolFailures = undefined;
	const limit = reachedLimit(loop);
	if (limit) return { type: "limit_reached", limit };
	const conflict = conflictIn(settings, loop.setup.revisions !== undefined);
	if (conflict) return conflict;

	const wasCutOff = isRunning(loop) || isHeld(loop);
	if (!wasCutOff) loop.homeModel = currentModel;
	// One model's limit is no reason for another to wait.
	if (!wasCutOff || settings.model !== before.model) run.fallbackUntil = undefined;
	if (settings.model !== before.model || settings.fallbackModel !== before.fallbackModel)
		memory.unfinishedWait = undefined;
	if (settings.check !== before.check || settings.tests !== before.tests) run.checkId = "";
	if (settings.untilDone) run.improving = undefined;
	// The user has most likely restarted the server with a larger window.
	if (phase.type === "halted" && phase.reason === "no_room") run.windows = undefined;
	const hasOnlyParked = phase.type === "halted" && (phase.reason === "parked" || phase.reason === "blocked");
	if (run.tasks && hasOnlyParked && !isAnswer) run.tasks = unpark(run.tasks, run.tasks.parked);
	// The user may have edited the list.
	memory.task = undefined;
	memory.freshOverflows = 0;
	run.finishing = undefined;
	run.failureStreak = 0;
	memory.attended = run.iteration === 0 && !wasCutOff;
	log(transition, "resume", { notice: goal, minimize: settings.minimize, sandbox: settings.sandbox });
	tell(transition, { type: "resumed" });
	if (phase.type === "probing") emit(transition, { type: "cancel_jobs" });
	measureBaseline(transition);
	return undefined;
}

function measureBaseline(transition: Transition, { start = false } = {}): void {
	const { run } = transition.loop;
	run.lacksBaseline = true;
	const ticket = enter(transition, { type: "measuring", start });
	emit(transition, { type: "open_files", ticket });
	repeatCommit(transition);
	emit(transition, { type: "measure", ticket, baseline: true });
}

export function stop(transition: Transition, reason: "stop" | "finish" | "interrupt"): undefined {
	const { phase, run } = transition.loop;
	const isMidIteration =
		["turn", "asking", "choosing_task", "committing"].includes(phase.type) ||
		("finished" in phase && phase.finished !== undefined);
	if (phase.type === "preparing") {
		leavePreparation(transition);
		tell(transition, { type: "prepared", ready: false, error: "Stopped" });
	} else if (reason === "finish" && isMidIteration) {
		run.finishing = true;
		tell(transition, { type: "finishing" });
	} else {
		halt(transition, reason);
	}
}

/** Takes up a loop that was read from a Pi session. */
export function reopen(transition: Transition, { hold, atOnce }: SessionEvent): void {
	const { loop, now } = transition;
	const { phase } = loop;
	if (phase.type === "halted" && phase.reason === "imported") tell(transition, { type: "imported" });
	if (hold === "elsewhere" && isRunning(loop)) {
		enter(transition, { type: "halted", reason: hold });
		tell(transition, { type: "halted", reason: hold });
		return;
	}
	if (phase.type === "preparing") leavePreparation(transition);
	if (phase.type === "halted" && isCommitPending(loop) && hold !== "branch") {
		repeatCommit(transition);
		emit(transition, { type: "close_branch" });
	}
	if (phase.type !== "waiting") return;

	const waited = { type: "waited", path: phase.wake?.path, hasChanged: false } as const;
	addDirective(transition, phase.reason === "declared" ? waited : { type: "recover" });
	// After a restart that only holds it, the session stays active for the Pi that does go on with it.
	if (hold !== "restart") save(transition);
	if (hold) {
		enter(transition, { type: "halted", reason: hold });
		if (phase.until > now) loop.memory.unfinishedWait = phase;
		emit(transition, { type: "use_model", model: loop.homeModel });
		if (hold !== "restart") tell(transition, { type: "halted", reason: hold });
		return;
	}
	const until = now + (atOnce ? 0 : RESTART_DELAY_MS);
	const next: Wait = phase.until > until ? phase : { until, reason: "restart" };
	if (loop.run.lacksBaseline || loop.run.snapshot === undefined) {
		loop.memory.unfinishedWait = next;
		measureBaseline(transition);
	} else {
		emit(transition, { type: "open_files", ticket: enter(transition, { ...next, type: "waiting" }) });
		repeatCommit(transition);
	}
	if (loop.run.finishing || (loop.run.halting && !loop.run.lacksBaseline)) {
		halt(transition, loop.run.halting?.reason ?? "finish");
		return;
	}
	log(transition, "resume", { reason: "restart", notice: loop.setup.goal, sandbox: loop.setup.settings.sandbox });
	tell(transition, { type: "restarting" });
}

/** A new goal must not displace a loop that is at work, and no command may touch one that another Pi runs. */
export function refusalWhileBusy(loop: Loop | undefined, event: UserEvent): Refusal | undefined {
	if (loop?.phase.type === "halted" && loop.phase.reason === "elsewhere") return { type: "elsewhere" };
	return "goal" in event && isRunning(loop) ? { type: "running" } : undefined;
}
