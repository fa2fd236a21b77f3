import { type Loop, WORKING_FILES } from "@pi-tireless/core/internal";
import type { Workspace } from "@pi-tireless/workspace";
import { fenced, formatList, joinPresent, tailOf } from "./format.ts";
import { checkTail, goalLines, resultLine } from "./prompts.ts";
import { taskLines } from "./tasks.ts";

/** Stored sessions are cut at the prompt that starts with this, so it must never change. */
export const HANDOFF_HEADER = "[loop handoff]";
export const DROPPED_OUTPUT = "[This output was dropped to fit the context window.]";
export const DROPPED_STEPS =
	"[Your earlier steps were dropped to fit the context window. The files hold that work. Write in smaller pieces.]";
export const UNSTICK_INSTRUCTIONS =
	"The assistant got stuck repeating itself. Leave repeated filler out. Keep what is done, which approaches failed and why, and one concrete next step.";

const EXCERPT_LENGTH = 900;
/** Rounding keeps a clipped output the same while estimates of its size drift. */
const CLIP_STEP = 200;

/** The start and the end of a tool's output, together about `share` of it. */
export function clippedOutput(text: string, share: number): string {
	const half = Math.max(1, Math.floor((text.length * share) / 2 / CLIP_STEP)) * CLIP_STEP;
	if (half * 2 >= text.length) return text;
	return `${text.slice(0, half)}\n[The middle was dropped to fit the context window. Ask for less at a time.]\n${text.slice(-half)}`;
}

/** What a handoff is made from. */
export interface Memo {
	recentFiles: readonly string[];
	workingFiles: { name: string; text: string }[];
}

export function readMemo(workspace: Workspace): Memo {
	const files = WORKING_FILES.map((name) => ({ name, text: workspace.readWorkingFile(name) }));
	return {
		recentFiles: workspace.files?.tracker.recentFiles ?? [],
		workingFiles: files.filter(({ text }) => text !== ""),
	};
}

/** Checklists are worked from the top, and the other files grow at the end. */
function excerpt({ name, text }: Memo["workingFiles"][number]): string {
	if (name !== "IMPROVEMENTS.md") return tailOf(text, EXCERPT_LENGTH);
	const open = text.replace(/^[ \t]*[-*] \[x\].*\r?\n?/gim, "");
	return [...open.slice(0, EXCERPT_LENGTH * 2)].slice(0, EXCERPT_LENGTH).join("");
}

function memoLines({ recentFiles, workingFiles }: Memo): string {
	return joinPresent(
		[
			`${HANDOFF_HEADER} The earlier conversation is gone. The files hold the work so far.`,
			recentFiles.length > 0 && `Recently changed: ${formatList(recentFiles.toReversed(), recentFiles.length)}`,
			...workingFiles.map((file) => `From ${file.name}:\n${fenced(excerpt(file))}`),
		],
		"\n",
	);
}

/** The prompt has the goal, the score and the check's output already. */
export function handoffPrompt(memo: Memo, prompt: string): string {
	return `${memoLines(memo)}\n\n${prompt}`;
}

/** Stands in for Pi's summary. A turn may go on from this alone. */
export function handoffSummary(memo: Memo, loop: Loop): string {
	const closing = "You work unattended. Continue with one concrete batch of progress.";
	return joinPresent(
		[memoLines(memo), goalLines(loop.setup), taskLines(loop), resultLine(loop), checkTail(loop), closing],
		"\n",
	);
}
