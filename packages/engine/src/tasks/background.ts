import { ancestorsOf, type Block, hasBox, isLeadIn } from "./outline.ts";

const PASSAGE_LENGTH = 1500;
const INTRODUCTION =
	/^[\W\d]*(?:\w+ )?(?:description|overview|introduction|summary|context|background|goals?|conventions|constraints)\W*$/i;

export const holdsBox = (block: Block): boolean => hasBox(block) || block.children.some(holdsBox);

/** A section such as "Description", which speaks of the tasks in the sections beside it. */
export const isIntroduction = (block: Block): boolean =>
	block.kind === "heading" && INTRODUCTION.test(block.text) && !holdsBox(block);

/** The prose under a heading or an item, cut into passages wherever a task or a section interrupts it. */
interface Passages {
	/** These hold for all its tasks: the first, the last and the introductions. */
	common: Block[];
	all: Block[][];
	after: Map<Block, Block[]>;
}

/**
 * Returns a function that gives what a task stands under: each heading and item above it, with their common passages
 * and the one that is nearest before the task. A passage between two tasks may be about either, so both get it.
 */
export function backgrounds(): (task: Block, groups: readonly Block[]) => Block[] {
	const known = new Map<Block, Passages>();
	return (task, groups) => {
		const around = [...new Set([...ancestorsOf(task), ...groups])].flatMap((holder) => {
			const passages = known.get(holder) ?? passagesIn(holder);
			known.set(holder, passages);
			const before = passages.all.findLast(([first]) => first && first.line < task.line) ?? [];
			const after = passages.after.get(task) ?? [];
			return [holder, ...passages.common, ...before, ...(after.slice(-1).some(isLeadIn) ? [] : after)];
		});
		return [...new Set(around)].filter(({ source }) => source !== "").sort((a, b) => a.line - b.line);
	};
}

function passagesIn(holder: Block): Passages {
	let passage: Block[] = [];
	const whole = new Map([[holder, passage]]);
	for (const child of holder.children) {
		if (child.kind === "heading" || holdsBox(child)) {
			passage = [];
			whole.set(child, passage);
		} else passage.push(child);
	}
	const after = new Map([...whole].map(([opener, blocks]) => [opener, shortened(blocks)]));
	const all = [...after.values()];
	const introductions = shortened(holder.children.filter(isIntroduction));
	return { common: [...(all[0] ?? []), ...(all.at(-1) ?? []), ...introductions], all, after };
}

const flatten = (block: Block): Block[] =>
	block.kind === "comment" ? [] : [block, ...block.children.flatMap(flatten)];

/** Background is in every prompt of its task, and a small model's window has to hold it. */
function shortened(blocks: readonly Block[]): Block[] {
	let room = PASSAGE_LENGTH;
	return blocks.flatMap(flatten).flatMap((block) => {
		if (room < 0) return [];
		const start = block.source.slice(0, room);
		room -= block.source.length;
		return room < 0 ? { ...block, source: `${start}… (the list goes on from line ${block.line + 1})` } : block;
	});
}
