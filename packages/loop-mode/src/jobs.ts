import type { Job, Loop, Spend } from "@pi-tireless/core/internal";
import { ask, compactNow, isSent, nameOf, switchModel } from "@pi-tireless/host";
import { spendOf } from "./pi/spend.ts";
import type { Runner } from "./runner.ts";
import { checkpointSubject } from "./wording/checkpoints.ts";
import { describePins, describeRollback, describeTampering } from "./wording/notices.ts";
import { runCheck } from "./workspace/check.ts";

type JobOf<T extends Job["type"]> = Extract<Job, { type: T }>;

/** Carries out an effect that takes time, and reports back to the loop. */
export async function runJob(
	runner: Runner,
	job: Exclude<Job, { type: "notify" }>,
	signal: AbortSignal,
): Promise<void> {
	const { host, state } = runner;
	if (!host.session.isOpen) return;
	if (job.type === "use_model") return useModel(runner, job.model).then(() => {});
	if (job.type === "restore_pins") return releasePins(runner, signal);
	if (!state) return;
	switch (job.type) {
		case "pin":
			return pin(runner, state, job);
		case "checkpoint":
			return checkpoint(runner, state, job.label);
		case "measure":
			return measure(runner, state, job, signal);
		case "roll_back":
			return rollBack(runner, state, job, signal);
		case "get_ready":
			return getReady(runner, job, signal);
		case "probe":
			runner.dispatch({ type: "probed", ticket: job.ticket, ...(await probe(runner, state, signal)) });
			return;
		case "compact":
			if (await host.runs.untilIdle(signal))
				runner.dispatch({ type: "compacted", ticket: job.ticket, ok: await compactNow(host) });
	}
}

const PROBE = { maxTokens: 32, timeoutSeconds: 120 };

/** Sends the last prompt without the history. */
async function probe(
	{ host: { session }, activity }: Runner,
	{ setup }: Loop,
	cancelled: AbortSignal,
): Promise<{ answered: boolean; spend: Spend }> {
	const { model } = session.ctx;
	const seconds = Math.min(setup.settings.stallTimeoutSeconds || PROBE.timeoutSeconds, PROBE.timeoutSeconds);
	const signal = AbortSignal.any([cancelled, AbortSignal.timeout(Math.ceil(seconds * 1000))]);
	const question = {
		system: session.ctx.getSystemPrompt(),
		prompt: activity.lastPrompt,
		maxTokens: PROBE.maxTokens,
		signal,
	};
	const reply = model && (await ask(session, model, question).catch(() => undefined));
	if (!reply) return { answered: false, spend: { tokens: 0, cost: 0 } };
	return { answered: reply.stopReason === "length" || isSent(reply), spend: spendOf(reply.usage) };
}

async function useModel({ host, activity }: Runner, model: string): Promise<boolean> {
	activity.isSwitchingModel = true;
	try {
		return await switchModel(host, model);
	} finally {
		activity.isSwitchingModel = false;
	}
}

async function getReady(
	runner: Runner,
	{ ticket, model, handoff }: JobOf<"get_ready">,
	signal: AbortSignal,
): Promise<void> {
	const { host, activity } = runner;
	// Pi keeps, and copies for every request, the history that handoffs hide. Only a compaction lets it go.
	if (handoff && activity.isHistoryOvergrown && (await host.runs.untilIdle(signal))) await compactNow(host);
	// The operator may slip a prompt in during the switch.
	do {
		if (!(await host.runs.untilIdle(signal))) return;
		if (!(await useModel(runner, model))) {
			runner.dispatch({ type: "model_missing", ticket, model, currentModel: nameOf(host.session.ctx.model) });
			return;
		}
	} while (host.session.isOpen && !host.runs.isIdle);
	runner.dispatch({ type: "ready", ticket });
}

async function pin(runner: Runner, { setup }: Loop, { ticket, keep }: JobOf<"pin">): Promise<void> {
	const { workspace, host } = runner;
	try {
		if (!(await workspace.open()))
			runner.teller.warnOnce("no git", "Loop: this is not a git repository, so checkpoints are off.");
		workspace.changes.reset();
		if (keep && workspace.pins.reload()) return;
		// Pins are left over only when a loop was cut off, and then the files may be as the model left them.
		restorePins(runner);
		const warning = describePins(await workspace.pins.pin(setup.settings), setup.settings);
		if (warning) host.session.tell(warning, "warning");
	} catch (error) {
		runner.dispatch({ type: "fault", ticket, message: (error as Error).message });
	}
}

export function restorePins(runner: Runner): void {
	const tampering = runner.workspace.pins.restore();
	if (!tampering) return;
	runner.workspace.changes.invalidate();
	if (runner.state) runner.dispatch({ type: "tampered", ...tampering });
	else runner.host.session.tell(describeTampering(tampering), "warning");
}

async function releasePins(runner: Runner, signal: AbortSignal): Promise<void> {
	// An aborted tool may still be writing.
	if (!(await runner.host.runs.untilIdle(signal))) return;
	restorePins(runner);
	runner.workspace.pins.release();
}

async function measure(
	runner: Runner,
	{ setup }: Loop,
	{ ticket, baseline }: JobOf<"measure">,
	signal: AbortSignal,
): Promise<void> {
	const { changes, pins, cwd } = runner.workspace;
	const { check: command, checkTimeoutSeconds } = setup.settings;
	let obstacle: string | undefined;
	try {
		restorePins(runner);
	} catch (error) {
		obstacle = `its pinned files could not be put back (${error})`;
	}
	const workspace = baseline ? undefined : await changes.endTurn();
	if (command === undefined) {
		runner.dispatch({ type: "measured", ticket, measurement: { workspace } });
		return;
	}
	const check = obstacle
		? ({ verdict: "could_not_run", output: "", cause: obstacle } as const)
		: await changes.aroundCheck(() => runCheck(command, { cwd, timeoutSeconds: checkTimeoutSeconds, signal }));
	runner.dispatch({ type: "measured", ticket, measurement: { workspace, check, checkId: pins.identify(command) } });
}

async function checkpoint(runner: Runner, { run }: Loop, label: string): Promise<void> {
	try {
		await runner.workspace.noticeNewRepository();
		await runner.workspace.checkpoints?.save({ run: run.id, label }, checkpointSubject(label, run));
	} catch (error) {
		runner.teller.warnOnce("checkpoint", `Loop: could not save a checkpoint. ${(error as Error).message}`);
	}
}

async function rollBack(
	runner: Runner,
	{ run }: Loop,
	{ ticket, iteration }: JobOf<"roll_back">,
	signal: AbortSignal,
): Promise<void> {
	const { workspace } = runner;
	let files: string[] | undefined;
	try {
		// The notes hold what was tried, and the pinned files may be newer than the checkpoint.
		const spares = (path: string): boolean => workspace.isNotes(path) || workspace.pins.has(path);
		const restoration = await workspace.checkpoints?.restore({ run: run.id, label: String(iteration) }, spares);
		if (!restoration?.replaced) throw new Error("No checkpoint holds the files that have changed.");
		files = restoration.files;
	} catch (error) {
		runner.teller.warnOnce("rollback", `Loop: could not roll back. ${(error as Error).message}`);
	}
	workspace.changes.invalidate();
	// Files half restored would be worse than either state, so a stop does not end this. It only silences the loop.
	if (files && signal.aborted) runner.host.session.tell(describeRollback(iteration), "warning");
	runner.dispatch({ type: "rolled_back", ticket, files });
}
