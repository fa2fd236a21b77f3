import {
	type Directive,
	formatDuration,
	HALTS,
	hasList,
	isRegression,
	type Loop,
	meetsGoal,
	type Notice,
	oneLine,
	type Settings,
	type Spell,
} from "@pi-tireless/core/internal";
import { describeAttempt } from "./attempts.ts";
import { describeRollback } from "./checkpoints.ts";
import { STUCK } from "./directives.ts";
import { describeVerdict, formatScore, formatSpend, joinPresent, plural } from "./format.ts";
import { info, type Message, routine, warning } from "./message.ts";
import { PREPARED_CHECK } from "./prompts.ts";
import { describeTampering } from "./protection.ts";
import { describeNotes, describeSetup } from "./status.ts";
import { summaryLines } from "./summary.ts";
import { TASK_ENDINGS } from "./tasks.ts";
import { describeWindow } from "./window.ts";

export function describeNotice(notice: Notice, loop: Loop | undefined, spell: Spell): Message[] {
	if (notice.type === "ended") return [info("Loop ended, and its state cleared. The log and the checkpoints stay.")];
	return loop ? [messageFor(notice, loop, spell)].flat() : [];
}

const ESC_PAUSES: Message = { ...info("Esc pauses it."), only: "interactive" };

function messageFor(notice: Notice, loop: Loop, spell: Spell): Message | Message[] {
	switch (notice.type) {
		case "stored":
			return info(`Goal stored.\n${describeSetup(loop, spell)}\nNext: ${spell("prepare")}, or ${spell("run")}.`);
		case "preparing":
			return info(
				`Preparing ${loop.setup.settings.tasks ?? `${loop.setup.settings.file} and a check`}. Nothing is built yet.`,
			);
		case "prepared":
			return describePreparation(notice, loop.setup.settings, spell);
		case "started":
			return [info(`Loop started.\n${describeSetup(loop, spell)}`), ESC_PAUSES];
		case "resumed":
			return info(`Loop resumed after ${plural(loop.run.iteration, "iteration")}.\n${describeSetup(loop, spell)}`);
		case "restarting":
			return [info(`Loop: resuming after ${plural(loop.run.iteration, "iteration")}.`), ESC_PAUSES];
		case "imported":
			return info(`A pi-loop-mode loop was found, and is paused. ${spell("resume")} continues it.`);
		case "finishing":
			return info("The loop stops after this iteration.");
		case "ended":
			return [];
		case "notes_changed":
			return info(describeNotes(loop.setup.notes, spell));
		case "baseline":
			return describeBaseline(loop);
		case "check_could_not_run":
			return warning(
				`Loop: the ${loop.task.last?.tests?.pass === false ? "tests" : "check"} could not run: ${notice.cause}. This counts as not passing, and the loop goes on.`,
			);
		case "iteration":
			return describeIteration(notice, loop);
		case "error": {
			const when = notice.waitMs > 0 ? `in ${formatDuration(notice.waitMs)}` : "now";
			return warning(`Loop: the turn failed (${notice.kind}), trying again ${when}: ${oneLine(notice.message, 160)}`);
		}
		case "handoff":
			return info("Loop: the model's history was replaced by a short handoff.");
		case "command_timed_out":
			return warning("Loop: a command ran past --tool-timeout and was ended.");
		case "keeps_failing":
			return warning(
				`Loop: every turn has failed for ${formatDuration(notice.forMs)}, so check the model's server. The loop keeps trying. The last error: ${oneLine(notice.message, 400)}`,
			);
		case "window_learned":
			return warning(describeWindow(notice));
		case "model_too_small":
			return warning(
				`Loop: going on without ${notice.model}. Its window holds ${notice.request.window} tokens, and the prompt takes about ${notice.request.tokens}.`,
			);
		case "server_fault":
			return warning(describeServerFault(notice));
		case "question":
			return warning(
				`Question ${notice.number} from the model: ${loop.setup.questions?.[notice.number - 1]?.text}\nAnswer with: ${spell("answer")} ${notice.number} <text>`,
			);
		case "answered":
			return info(`Question ${notice.number} is answered. Every prompt now carries your answer.`);
		case "task_started":
			return routine(`Task: ${notice.title}`);
		case "task_ended":
			return info(
				`Task ${TASK_ENDINGS[notice.outcome]}: ${notice.title}${notice.answer ? `\n  ${notice.answer}` : ""}`,
			);
		case "waiting":
			return info(
				`Loop: waiting ${formatDuration(notice.ms)}${notice.path ? ` for ${oneLine(notice.path, 80)}` : ""}, as the model asked. ${spell("resume")} ends the wait.`,
			);
		case "model_switched":
			return info(`Loop: now on the ${notice.role} model, ${notice.model}.`);
		case "model_missing":
			return warning(
				`Loop: ${notice.model} is not available. Going on without it, on ${loop.setup.settings.model ?? loop.homeModel}.`,
			);
		case "tampered":
			return warning(describeTampering(notice));
		case "rolled_back":
			return loop.run.ownsFolder ? [] : warning(describeRollback(spell, notice.removed));
		case "attempt":
			return info(`Attempt ${notice.number}: ${describeAttempt(notice)}.`);
		case "halted":
			return describeHalt(notice, loop, spell);
	}
}

function describeServerFault({ cut, model }: Notice & { type: "server_fault" }): string {
	if (cut.reason === "output_limit") {
		return `Loop: a reply of ${model} reached the output limit after ${cut.detail}. If this keeps happening, raise "maxTokens" in models.json and the server's own limits, or lower the thinking level.`;
	}
	return `Loop: ${model} printed a call to ${oneLine(cut.detail ?? "", 40)} as text, and it was not run. Check that the server parses this model's tool calls: its chat template and tool parser (llama-server --jinja, vLLM --tool-call-parser).`;
}

function checkSummary(loop: Loop): string {
	const score = formatScore(loop);
	return joinPresent([score && `score ${score}`, loop.task.last && describeVerdict(loop.task.last)], ", ");
}

function describeBaseline(loop: Loop): Message {
	const { settings } = loop.setup;
	const text = `Baseline: ${checkSummary(loop)}.`;
	if (!settings.untilDone || hasList(loop) || !meetsGoal(settings, loop.task.start)) return routine(text);
	return info(
		`${text} That shows nothing of the goal, so the model has to say when it is done, and add a test that shows it.`,
	);
}

function describePreparation(
	{ ready, error, cut }: Notice & { type: "prepared" },
	{ file, check, tasks }: Settings,
	spell: Spell,
): Message {
	const cause = cut ? `the model ${STUCK[cut.reason]}${cut.detail ? ` (${cut.detail})` : ""}` : error;
	if (cause) return warning(`The preparation did not finish: ${oneLine(cause, 200)}. The goal is still stored.`);
	const next = tasks ? spell("run") : `${spell("run")}${check ? "" : ` --check "bash ${PREPARED_CHECK}"`} --until-done`;
	if (ready) return info(`Prepared. Read ${tasks ?? `${file} and the check`}, then start with:\n${next}`);
	return warning(
		`The model did not end with GOAL_READY:. Look at ${tasks ?? file}, then ${spell("prepare")} again, or:\n${next}`,
	);
}

const EVENTS: Partial<Record<Directive["type"], string>> = {
	claim_rejected: "LOOP_DONE rejected",
	nothing_changed: "it says it is done, but has changed nothing",
	not_committed: "it says it is done, and is told what cannot be committed",
	show_it: "it says it is done, and is asked for a test that shows it",
	old_failures: "it says it is done, but tests that failed at the start still fail",
	reset: "hard reset",
	blocked: "blocked",
	audit: "audit",
};

function eventIn(directive: Directive): string | undefined {
	switch (directive.type) {
		case "regression":
			return `regression from ${directive.from}`;
		case "check_news":
			return directive.broke ? "regression" : undefined;
		case "rejected": {
			const { by, cause, reasons } = directive.rejection;
			const judge = by === "review" ? "the review" : "the final check";
			return cause
				? `${judge} could not run: ${oneLine(cause, 200)}`
				: `rejected by ${judge}${reasons ? `: ${oneLine(reasons, 200)}` : ""}`;
		}
		case "stuck":
			return `stuck (${directive.cause.replace("_", " ")})`;
		default:
			return EVENTS[directive.type];
	}
}

function describeIteration({ productive, summary, directives }: Notice & { type: "iteration" }, loop: Loop): Message {
	const events = directives.flatMap((directive) => eventIn(directive) ?? []);
	const parts = [
		!directives.some(isRegression) && (productive ? "progress" : "no progress"),
		checkSummary(loop),
		...events,
	];
	return (events.length > 0 ? info : routine)(
		`Iteration ${loop.run.iteration}: ${joinPresent(parts, "; ")}.${summary ? `\n  ${summary}` : ""}`,
	);
}

function describeHalt({ reason, detail }: Notice & { type: "halted" }, loop: Loop, spell: Spell): Message {
	if (reason === "elsewhere") return info("This session's loop is running in another Pi. This Pi leaves it alone.");
	const { run } = loop;
	const score = formatScore(loop);
	const totals = [
		plural(run.iteration, "iteration"),
		score && `score ${score}`,
		formatDuration(run.elapsedMs),
		formatSpend(run),
	];
	const lines = [...summaryLines(loop, detail), `${joinPresent(totals, ", ")}. ${HALTS[reason].advice(spell)}`];
	return { text: lines.join("\n"), level: detail ? "error" : "info", part: "outcome" };
}
