import * as z from "zod/mini";
import { oneLine } from "../text/format.ts";
import { amount, count, flag, text, words } from "./fields.ts";
import { type Proof, proofSchema } from "./result.ts";

/** An item of a task list. */
export interface Task {
	/** Stays the same when the list is reordered or the item's detail changes. */
	key: string;
	title: string;
	/** The title with its nested detail. */
	text: string;
	check?: string;
	/** The headings, the prose and the parent items that it stands under. */
	context?: string;
	/** The keys of the tasks that must be done first. */
	needs?: readonly string[];
	/** Set on a request that an answer may settle, with no change. */
	isQuestion?: boolean;
}

/** A task as the model gets it. */
export interface Assignment extends Task {
	/** The titles of the other tasks that are done, and of those that are parked. */
	others: { done: readonly string[]; parked: readonly string[] };
	/** Set on a second try. */
	lastTry?: Setback;
}

/** Why a task was parked. */
const setbackSchema = z.object({
	cause: z.enum([
		"check_fails",
		"no_claim",
		"broke_check",
		"rejected",
		"question",
		"empty_claims",
		"attempts",
		"old_failures",
		"undone",
	]),
	iterations: amount,
	/** The end of the failing check's output, or else the model's last words. */
	detail: words,
});
export type Setback = z.infer<typeof setbackSchema>;

/** Positions count from 1, over all tasks. */
export type TaskEdit = { type: "add"; text: string } | { type: "move"; from: number; to: number };

const outcomeSchema = z.enum(["verified", "claimed", "answered", "parked"]);
export type TaskOutcome = z.infer<typeof outcomeSchema>;

/** How a task was done. */
export const endingSchema = z.object({
	outcome: z.enum(["verified", "claimed"]),
	proof: z.optional(proofSchema),
	/** The task asked only for tests, and they fail, since the code for them is a later task. */
	isTestFirst: flag,
	/** The task was a question, and nothing has changed. */
	answer: words,
});
export type Ending = z.infer<typeof endingSchema>;

/** A change that the user asks of a finished run. The caller can find it again by its `key`. */
export interface Request {
	text: string;
	key?: string;
}

/** A request, which is worked as a task. */
export const revisionSchema = z.object({
	key: text,
	title: text,
	text,
	isQuestion: flag,
	outcome: z.optional(outcomeSchema),
	/** What the model changed, what it answered or, if it was parked, why it changed nothing. */
	account: words,
});
export type Revision = z.infer<typeof revisionSchema>;

const currentSchema = z.object({
	key: text,
	title: text,
	/** The run's iteration count when it began. */
	since: amount,
	/** Set from when it is decided until the files show it, so that a crash in between loses nothing. */
	outcome: z.optional(outcomeSchema),
});

/** Where a run stands in its list. The list says what is done, and the log what each task cost. */
export const progressSchema = z.object({
	current: z.optional(currentSchema),
	/** Their keys. */
	parked: z.array(text),
	/** By key. One is kept until its task is done, so that a second try can be told of the first. */
	setbacks: z.optional(z.record(text, setbackSchema)),
	verified: amount,
	claimed: amount,
	/** The open tasks that are neither current nor parked. */
	waiting: amount,
	/** Set once a task has added failing tests: how many failed before that. */
	failingBefore: count,
});
export type TaskProgress = z.infer<typeof progressSchema>;

export const NO_TASKS: TaskProgress = { parked: [], verified: 0, claimed: 0, waiting: 0 };

/**
 * Picks the first open task that is not parked and needs no other open one. The task under way goes on wherever it now
 * stands in the list, since the files hold its changes.
 */
export function chooseTask(
	open: readonly Task[],
	done: readonly string[],
	progress: TaskProgress,
): { task?: Assignment } & Pick<TaskProgress, "waiting" | "parked" | "setbacks"> {
	const openKeys = new Set(open.map(({ key }) => key));
	const parked = open.filter(({ key }) => progress.parked.includes(key));
	const left = open.filter((task) => !parked.includes(task));
	const task =
		left.find(({ key }) => key === progress.current?.key) ??
		left.find(({ needs = [] }) => !needs.some((key) => openKeys.has(key)));
	const setbacks = Object.fromEntries(Object.entries(progress.setbacks ?? {}).filter(([key]) => openKeys.has(key)));
	const others = { done, parked: parked.map(({ title }) => title) };
	return {
		task: task && { ...task, others, lastTry: setbacks[task.key] },
		waiting: left.length - (task ? 1 : 0),
		parked: parked.map(({ key }) => key),
		setbacks,
	};
}

export function isLastTask(tasks: TaskProgress | undefined): boolean {
	return tasks?.waiting === 0 && tasks.parked.length === 0;
}

/** "Write tests for the parser" does. "Add a parser with tests" and "Make the tests pass" do not. */
export function asksOnlyForTests({ title }: Task): boolean {
	const at = title.search(/\b(?:tests?|specs?)\b/i);
	return at >= 0 && !/\b(?:with|and|including|plus|make|fix|implement)\b/i.test(title.slice(0, at));
}

const GATES = String.raw`(?:(?:all|the|full|existing|and|run|p?npm|yarn|cargo|go|tests?|suite|pytest|type ?checks?|lint(?:er|ing)?|build)\b\W*){1,8}`;
const ONLY_PASS = new RegExp(
	String.raw`^[\W\d]*(?:t\d+ )?(?:(?:final )?checkpoint\W+)?(?:(?:ensure|verify|confirm|make sure)(?: that)? \W?)?(?:${GATES}(?:still )?(?:pass(?:es)?|succeeds?)|run \W?${GATES})\W*$`,
	"i",
);

/** Spec tools put "Ensure all tests pass" or "Typecheck passes" between their tasks. Those may need no change. */
export function asksOnlyForPass({ title, check }: Task): boolean {
	return ONLY_PASS.test(title) || (check !== undefined && /\[verify\]|\bquality (?:checkpoint|gate)\b/i.test(title));
}

export const isDone = ({ outcome }: Revision): boolean => outcome !== undefined && outcome !== "parked";

const REVISION_TITLE_LENGTH = 80;
const POLITE_REQUEST =
	/\b(?:(?:can|could|would|will) (?:you|we)\b(?! (?:please )?(?:explain|tell|clarify))|^please\b)/i;

/** Goes by the first paragraph, since the earlier comments of a thread follow it. */
function isQuestion(request: string): boolean {
	const words = request
		.trim()
		.split("\n\n", 1)
		.join("")
		.replace(/`+[^`]*`+/g, "");
	return /\?(?!\S)|？/.test(words) && !POLITE_REQUEST.test(words);
}

/** New requests take the place of those that were given up, and of any with the same key. */
export function withRequests(
	earlier: readonly Revision[],
	requests: readonly Request[],
	iteration: number,
): Revision[] {
	const added = requests.map(({ text, key }, index) => ({
		key: key ?? `revision-${iteration}-${earlier.length + index}`,
		title: oneLine(text.trim().split("\n", 1).join(""), REVISION_TITLE_LENGTH),
		text,
		isQuestion: isQuestion(text),
	}));
	const kept = earlier.filter(({ key, outcome }) => outcome !== "parked" && !added.some((one) => one.key === key));
	return [...kept, ...added];
}

/** A proof is saved after every iteration, so it stays small. */
export const PROOF_KEPT = 50;
/** The cases of a table test in pytest, and the subtests of a test in Go. */
const CASE = /(?<=\w)\[.*\]$|(?<=\b(?:Test|Fuzz)\w{0,200})\/.*/;

/** Joins proofs, and names each test once. Undefined if they have no test. */
export function joinProofs(proofs: readonly (Proof | undefined)[]): Proof | undefined {
	const names = proofs.flatMap((proof) => proof?.tests ?? []).map((name) => name.replace(CASE, ""));
	const changed = proofs.flatMap((proof) => proof?.changed ?? []).slice(0, PROOF_KEPT);
	return names.length > 0 ? { tests: [...new Set(names)].slice(0, PROOF_KEPT), changed } : undefined;
}

export function unpark(tasks: TaskProgress, keys: readonly string[]): TaskProgress {
	const parked = tasks.parked.filter((key) => !keys.includes(key));
	return { ...tasks, parked, waiting: tasks.waiting + tasks.parked.length - parked.length };
}

export const taskStartLabel = (iteration: number): string => `task-${iteration}`;
/** Of the files as they were when the run came to rest. */
export const haltLabel = (iteration: number): string => `unverified-${iteration}`;
