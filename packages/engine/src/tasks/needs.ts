import { blocksUnder } from "./checks.ts";
import { ancestorsOf, type Block, IGNORED, isDone, labelOf, type Remarks } from "./outline.ts";

/** As in `2`, `1.2`, `T012`, `US-001`, `Task 4` and `Phase 2`. */
const ID = /^(?:tasks? |steps? |items? |#)?((?:phase |[a-z]{1,5}-?)?\d+(?:\.\d+|(?<=[a-z]-\d+)-\d+)*[a-z]?)(?![\w%])/;
const RANGE = /^(?:tasks? )?([a-z-]*[\d.]+) ?(?:[-–]|\.\.|to|through) ?([a-z-]*\d[\d.]*)$/;
const BLOCKED = "blocked[ _-](?:by|on|until)|(?:depend(?:s|ent)|relies)[ _-]?(?:up)?on";
const FIRM = new RegExp(`^(?:${BLOCKED}|depends)$`);
const LOOSE = /^(?:dependenc(?:y|ies)|deps|needs|requires|after|prereq(?:uisite)?s?)$/;
const IN_LINE = new RegExp(
	String.raw`\b(${BLOCKED}|(?:dep(?:s|ends|endency|endencies)?|blocked|prereq\w*(?: tasks?)?)(?=:)|needs|requires|builds on|wait(?:s|ing) (?:for|on)|(?<=\()after|(?:after|once)(?= tasks? | t-?\d| [\d.]+ (?:and [\d.]+ )?(?:is|are) \w))[*_:]*(?: |(?<=:))(?=((?:[^.;()]|\.(?=\w)){1,200}))`,
	"gi",
);
const NOTHING = /^(?:none|nothing|no |n\/a|[-–—]?$)/;
const ALL_ABOVE =
	/^(?:all|every\w*)(?: of)?(?: the)?(?: tasks)? (?:previous|prior|preceding|earlier|above)(?: tasks?)?$/;
const PREVIOUS = /^(?:the )?(?:previous|prior|preceding|above)(?: task| one| step)?$|^the (?:task|one) above$/;
const MENTION = /\b(?:task #?\d+(?:\.\d+)*|t\d{3})\b/gi;
/** A dash that is not that of a range starts an explanation. */
const EXPLANATION = / [-–—] (?![a-z-]*\d).*/;
const PHASE = /^(?:final )?phase(?: [\w.]+)? ?[-:–—] ([\w ]*\w)/;

export const plain = (text: string): string =>
	text
		.toLowerCase()
		.replace(/[*_`"“”[\]]/g, "")
		.trim()
		.replace(/\.$/, "");
const shapeOf = (id: string): string => id.replace(/\d+/g, "0");

export const idOf = ({ text }: Block): string | undefined => ID.exec(plain(text))?.[1];

/** "Phase 3: User Story 1 - Log in" is also called "User Story 1", "US1" and "Phase 3 US1". */
function aliasesOf(heading: Block): string[] {
	const title = PHASE.exec(plain(heading.text))?.[1];
	const titles = title ? [title, title.replace(/^user story /, "us")] : [];
	return titles.flatMap((name) => [name, `${idOf(heading)} ${name}`]);
}

/** Finds the tasks that a list means by a number, an ID, a title or a heading. */
export class TaskNames {
	readonly #tasks: readonly Block[];
	readonly #counted: readonly Block[];
	readonly #named = new Map<string, Set<Block>>();
	readonly #shapes = new Set(["0"]);
	readonly #members = new Map<Block, Block[]>();

	/** `groupOf` gives the item that a task is a part of, where no indentation shows that. */
	constructor(tasks: readonly Block[], groupOf: (task: Block) => Block | undefined) {
		this.#tasks = tasks;
		this.#counted = tasks.filter((task) => ancestorsOf(task).every(({ mark }) => mark === undefined));
		for (const task of tasks) {
			for (const block of new Set([task, ...ancestorsOf(task), groupOf(task) ?? task])) {
				if (!this.#members.has(block)) this.#name(block);
				this.#members.get(block)?.push(task);
			}
		}
	}

	#name(block: Block): void {
		this.#members.set(block, []);
		const id = idOf(block) ?? /^\d+/.exec(block.bullet)?.[0];
		const given = block.children.map(labelOf).find((field) => field?.label === "id")?.value;
		if (id) this.#shapes.add(shapeOf(id));
		// The number of a heading such as "2. Goals" is not that of a task.
		const isSection = block.kind === "heading" && /^\d/.test(block.text) && block.mark === undefined;
		const title = plain(block.text).replace(ID, "").replace(/^\W+/, "");
		const aliases = block.kind === "heading" ? aliasesOf(block) : [title];
		for (const name of [!isSection && id, given, block.text, ...aliases]) {
			if (name) this.#named.set(plain(name), (this.#named.get(plain(name)) ?? new Set()).add(block));
		}
	}

	/** Numbers may start again under each heading. Tasks that have none are counted from the top. */
	#find(name: string, from: Block): Block[] | undefined {
		const all = [
			...(this.#named.get(name) ?? this.#named.get(name.startsWith("t") ? name.slice(1) : `t${name}`) ?? []),
		];
		const [match, rival] = all.length > 1 ? all.filter(({ parent }) => parent === from.parent) : all;
		if (match) return rival ? undefined : this.#members.get(match);
		const counted = all.length === 0 && /^\d+$/.test(name) ? this.#counted[Number(name) - 1] : undefined;
		return counted && !/^\d+(?:\.\d+)*[.:)]/.test(counted.text) ? [counted] : undefined;
	}

	#range(name: string, from: Block): Block[] | undefined {
		const [, first = "", last = ""] = RANGE.exec(name) ?? [];
		const [start, end] = [this.#find(first, from)?.[0], this.#find(last, from)?.at(-1)];
		return start && end && this.#tasks.filter(({ line }) => line >= start.line && line <= end.line);
	}

	/** The tasks that go by just this name or range. */
	exactly(name: string, from: Block): Block[] | undefined {
		if (ALL_ABOVE.test(name) || PREVIOUS.test(name))
			return this.#tasks.filter(({ line }) => line < from.line).slice(PREVIOUS.test(name) ? -1 : 0);
		if (/^(?:user )?stor(?:y|ies)$/.test(name)) {
			const stories = [...this.#named.keys()].filter((known) => /^us\d+$/.test(known));
			return stories.length > 0 ? stories.flatMap((story) => this.#find(story, from) ?? []) : undefined;
		}
		const [whole, id = name] = ID.exec(name) ?? [];
		return this.#range(name, from) ?? this.#find(name, from) ?? (whole === name ? this.#find(id, from) : undefined);
	}

	/** No list of verbs is complete, so the user hears of an open task above that is named but not waited for. */
	noteMentions(task: Block, blocks: readonly Block[], needed: readonly Block[], remarks: Remarks): void {
		for (const block of blocks.filter(({ kind, text }) => kind !== "code" && !/parallel/i.test(text))) {
			for (const [name] of block.text.matchAll(MENTION)) {
				const named = this.exactly(name.toLowerCase(), task) ?? [];
				if (named.some((other) => other.line < task.line && !isDone(other) && !needed.includes(other)))
					remarks.note(block, `This task does not wait for ${name}. If it should, write "depends on ${name}".`);
			}
		}
	}

	/** The tasks that `**Blocks**: 4, 5` or "(blocks T008)" names. */
	blockedBy(task: Block, blocks: readonly Block[]): Block[] {
		const asNeeds = blocks.flatMap((block) => {
			const list = block.kind !== "code" && /(?:^[*_]*|[(,—] ?)blocks[*_:]* ([^()]*)/i.exec(block.text)?.[1];
			return list ? { ...block, text: `needs: ${list}` } : [];
		});
		return this.neededBy(task, asNeeds, IGNORED);
	}

	/** The tasks that these blocks say must be done before `task`. */
	neededBy(task: Block, blocks: readonly Block[], remarks: Remarks): Block[] {
		return blocks.flatMap((block, index) => {
			const { label = "", value = "" } = labelOf(block) ?? {};
			const isField = FIRM.test(label) || LOOSE.test(label);
			const lists = isField
				? (value ? [value] : blocksUnder(blocks, index).map(({ text }) => text)).map((list) => [label, list])
				: [...(block.kind === "code" ? [] : block.text.matchAll(IN_LINE))].map((match) => match.slice(1));
			return lists.flatMap(([verb = "", list = ""]) => {
				const isFirm = FIRM.test(verb.toLowerCase());
				const whole = plain(list.replace(/\([^()]*\)|（[^（）]*）/g, ""));
				if (NOTHING.test(whole)) return [];
				const names = this.#named.has(whole)
					? [whole]
					: whole
							.replace(EXPLANATION, "")
							.split(/[,;&+、]|\b(?:and|or)\b|(?<=\d)(?: |\/)(?=#?t?\d)/)
							.map(plain)
							.filter(Boolean);
				return names.flatMap((name, position) => {
					const [start = "", id = ""] = ID.exec(name) ?? [];
					// "Needs 2 spaces" and "depends on 3 libraries" name no task.
					const amount = isFirm ? /^\d+ [a-z]{2,}s\b/ : /^\d[\d.]* ?(?!to be |is |are |first|done|to \d)[a-z]/;
					const isAmount = !(isField && isFirm) && amount.test(name);
					const found = isAmount ? undefined : (this.exactly(name, task) ?? this.#find(id, task));
					// A task that names its own group means what comes before it there.
					if (found) return found.includes(task) ? found.slice(0, found.indexOf(task)) : found;
					if ((isField && isFirm) || (start && !isAmount && this.#shapes.has(shapeOf(id)))) {
						remarks.refuse(
							block,
							`"${name}" is not the name of exactly one task. Give a task's number, ID or title, or take it out.`,
						);
					} else if (isFirm && position === 0) {
						remarks.note(block, `"${name}" names no task, so this one does not wait for it.`);
					}
					return [];
				});
			});
		});
	}
}

/** The tasks that could never begin, because what they need goes round in a circle. */
export function deadlocked(needs: ReadonlyMap<Block, readonly Block[]>): Block[] {
	const left = new Set(needs.keys());
	for (let size = -1; size !== left.size; ) {
		size = left.size;
		for (const task of left) if (!needs.get(task)?.some((other) => left.has(other))) left.delete(task);
	}
	return [...left];
}
