import type { Strategy } from "@pi-tireless/core";
import type { Directive, Rejection, StuckCause } from "@pi-tireless/core/internal";
import { fenced, formatList } from "./format.ts";
import { tellModelOfUndoing } from "./tests.ts";

/** What a stuck model did. It follows "it" for the user, and "You" for the model. */
export const STUCK: Record<StuckCause, string> = {
	same_answer: "gave the same answer again",
	similar_answer: "gave almost the same answer again",
	recurring_answer: "kept coming back to the same answer",
	same_question: "asked the same question again",
	same_errors: "made tool calls that kept failing in the same way",
	same_results: "made tool calls that kept returning the same results",
	no_tools: "called no tool, so nothing changed",
	no_progress: "took many turns without a change to the project",
	runaway: "began to repeat the same words, and the reply was cut off",
	tool_loop: "repeated the same tool calls, and the turn was cut off",
	tool_timeout: "ran a tool past its time limit, and it was ended",
	idle_requests: "went on and on without changing a file, and the turn was cut off",
	output_limit: "reached the output limit, and the reply was cut off",
	printed_call: "printed a tool call as text, so it was not run and nothing happened",
	stall: "fell silent in the middle of a reply",
};

const STRATEGIES: Record<Strategy, string> = {
	switch_subtask: "Put this subtask aside and do a different part of the goal.",
	write_progress: "Write in PROGRESS.md what is done, what failed and what is next. Then do that next step.",
	fix_one_test: "Run the tests, pick one failure, and fix only that.",
	review_diff: "Review the diff of your recent changes, find one mistake or gap, and fix it.",
	list_approaches: "List three other approaches in a line each, pick the simplest, and start on it.",
};

/** For these causes, one thing helps more than a change of subject. */
const REMEDIES: Partial<Record<StuckCause, string>> = {
	output_limit: "Think less, and write a long file in several small calls.",
	printed_call: "Make the call again through the tool-calling interface, not in your reply.",
};

const bullets = (items: readonly string[]): string => items.map((item) => `\n- ${item}`).join("");

function describeRejection({ by, reasons }: Rejection): string {
	if (by === "final_check") {
		return "The goal is not met yet: a final check, which you cannot see, did not pass. Solve the problem in general, not only for the inputs that you have seen.";
	}
	return reasons
		? `A reviewer read your changes and did not approve. Address these reasons:\n${fenced(reasons)}`
		: "The goal is not confirmed yet: the review of your changes could not be done. Remove what does not belong in them, and test once more.";
}

export function describeDirective(directive: Directive): string | undefined {
	switch (directive.type) {
		case "recover":
			return "The last turn was cut short, and may have left partial work. Get your bearings: look at the files first, then continue. Do not redo what is finished.";
		case "history_refused":
			return "The server kept failing on the earlier conversation, most likely on one long or odd tool output. Keep outputs short, with head or grep.";
		case "tampered":
			if (directive.reasons) return tellModelOfUndoing(directive.reasons);
			return `You changed protected files, and they have been put back: ${formatList(directive.files)}. They measure your work. Change the project, not them.`;
		case "regression":
			return `Regression: the score ${directive.to < directive.from ? "fell" : "rose"} from ${directive.from} to ${directive.to}. Before anything else, find which change caused it and fix it.`;
		case "claim_rejected":
			return "Your LOOP_DONE is rejected, because of the result above. Fix what it reports.";
		case "nothing_changed":
			return "Your LOOP_DONE is rejected: you have not changed any file of the project. Do the work now. If it needs no change, say why after LOOP_DONE:.";
		case "not_committed":
			return `${directive.missing} If the work does not need them, say LOOP_DONE: again.`;
		case "show_it":
			return "You say it is done, but no test shows the change: none fails on the code that you began with. Add a test, where the test command finds it, that fails without your change and passes with it. Then say LOOP_DONE: again. If no test can show it, as with a refactoring, docs or tests for old code, only say LOOP_DONE: again.";
		case "old_failures":
			return "Your LOOP_DONE is not accepted yet: tests that failed before you began still fail. If they belong to the goal, make them pass. Otherwise say LOOP_DONE: again, and why they do not.";
		case "rejected":
			return describeRejection(directive.rejection);
		case "blocked":
			return "Your question has been passed on. Until an answer comes, make the most reasonable assumption, record it in ASSUMPTIONS.md, and go on.";
		case "task_broke_check":
			return "It is not done yet: the project does worse than before you began, as the result above shows. Fix that too.";
		case "how_to_wait":
			return `${directive.isUnreadable ? "Your LOOP_WAIT gave no time. " : ""}To wait for a slow job, do not poll. End your turn with a line such as "LOOP_WAIT: 20m", or "LOOP_WAIT: 2h for out/result.json" to be woken when that path appears or changes.`;
		case "waited":
			if (directive.hasChanged) return `Your wait is over: ${directive.path} has changed. Look at it.`;
			return `Your wait is over.${directive.path ? ` No change to ${directive.path} was seen.` : ""} See how the job went.`;
		case "audit":
			return `Audit: ${directive.iterations} iterations have changed nothing that can be measured. This turn must leave a tangible result: a changed project file or a better score. Notes and plans do not count.`;
		case "stuck":
			return `You are stuck. You ${STUCK[directive.cause]}. ${REMEDIES[directive.cause] ?? STRATEGIES[directive.strategy]}`;
		case "reset":
			return `Hard reset: start this turn with a tool call, before any text. These openings are banned:${bullets(directive.banned.map((opening) => JSON.stringify(opening)))}`;
		case "rescue":
			return "Rescue: you stand in for a weaker model that is stuck. Undo any mistake that it has left, do the work that it could not, and leave short, concrete next steps in PROGRESS.md.";
		case "check_news":
			// Otherwise the prompt shows more of the check's output, and needs no words for that.
			return directive.broke
				? "Regression: the result is worse than before your last turn. Find which change caused it, and deal with that first."
				: undefined;
	}
}
