import { plain, type TaskNames } from "./needs.ts";
import { ancestorsOf, type Block, type Remarks } from "./outline.ts";

const VERB = /\b(?:(depends? (?:up)?on|blocked by|requires?|needs?|follows?|after)|blocks?|precedes?|before)\b:?/g;
const CLAUSE_END = /(?:[.;] | [-–—] (?![a-z-]*\d+\b(?! [a-z]))| (?:because|since|so) )(?![^()]{0,200}\))/;
const SEPARATOR = /(?:[,/+&]| and )(?![^()]{0,200}\))/;
/** Words that may stand around a name without changing what is meant. */
const FILLER =
	/\b(?:all|every|desired|both|must|can|only|be|being|is|are|starts?|runs?|done|complet(?:ed?|ion)(?: of)?|phase\b(?! \d))\b/g;
const TWO_IDS = /\bt-?\d.*\bt-?\d/;
const SECTION = /dependenc|(?:^\W*|(?:execution|implementation|task) )order(?:ing)?\W*$/i;
/** Such a task builds nothing that a later one could lack. It is also parked easily, since it changes no file. */
const ONLY_LOOKS = /^\S+ (?:\[\w+\] )*(?:review|verify|confirm|inspect) /i;
const LONGEST_LINE = 1000;

/** The tasks that a part of a sentence names. It is not clear if it also says anything else. */
interface Side {
	tasks: Block[];
	isClear: boolean;
}

/**
 * Reads the order that a list states apart from its tasks, as spec-kit does under "Dependencies": "T008 blocks T009",
 * or "Foundational (Phase 2): Depends on Setup". Returns what each task needs.
 */
export function readOrder(loose: readonly Block[], names: TaskNames, remarks: Remarks): Map<Block, Set<Block>> {
	const needs = new Map<Block, Set<Block>>();
	for (const block of loose.filter(({ kind }) => kind === "item" || kind === "prose")) {
		const line = plain(block.text.slice(0, LONGEST_LINE));
		const isInSection = ancestorsOf(block).some(({ text }) => SECTION.test(text));
		if (!isInSection && !TWO_IDS.test(line)) continue;
		const [, label = "", statement = ""] = /^(?:([^:]*): )?(.*)/.exec(line) ?? [];
		const hasVerb = label.search(VERB) >= 0;
		for (const clause of (hasVerb ? line : statement).split(CLAUSE_END)) {
			const [verb, second] = clause.matchAll(VERB);
			if (!verb && !(/→|->/.test(clause) && TWO_IDS.test(clause))) continue;
			const before = clause.slice(0, verb?.index);
			const subject = sideOf(before.replace(FILLER, "").trim() ? before : label, block, names);
			const object = sideOf(clause.slice(before.length + (verb?.[0].length ?? 0)), block, names);
			const [waiting, needed] = verb?.[1] ? [subject.tasks, object.tasks] : [object.tasks, subject.tasks];
			const isFollowed = !second && subject.isClear && !waiting.some((task) => needed.includes(task));
			const built = needed.filter(({ text }) => needed.length === 1 || !ONLY_LOOKS.test(text));
			for (const task of isFollowed ? waiting : []) needs.set(task, new Set([...(needs.get(task) ?? []), ...built]));
			const isAboutTasks = waiting.length + needed.length > 0 || TWO_IDS.test(clause) || clause.startsWith("|");
			if (isAboutTasks && !(isFollowed && object.isClear))
				remarks.note(
					block,
					'Not all of this order is clear enough to be followed. Write it as "T002 depends on T001".',
				);
		}
	}
	return needs;
}

function sideOf(text: string, from: Block, names: TaskNames): Side {
	const parts = text.split(SEPARATOR).flatMap((part): Side | [] => {
		const [, words = "", inBrackets] = /^([^(]*)(?:\(([^()]*)\))?[^\w(]*$/.exec(part) ?? [undefined, part];
		const name = words.replace(FILLER, "").replace(/ +/g, " ").trim();
		if (name === "" && !inBrackets) return [];
		const tasks = names.exactly(name, from);
		// In "Tests (T004-T007)" the brackets name the tasks, and in "T010 (US1)" they do not.
		const inner = inBrackets && !/\d| not?\b/.test(name) ? sideOf(inBrackets, from, names) : undefined;
		return inner?.isClear ? inner : { tasks: tasks ?? [], isClear: tasks !== undefined };
	});
	return {
		tasks: parts.flatMap(({ tasks }) => tasks),
		isClear: parts.length > 0 && parts.every(({ isClear }) => isClear),
	};
}
