import type { TestEdit } from "../admit/tests.ts";
import { declaredTitleOf, FILE_NAME, namesFile } from "./baseline.ts";
import { isEmptyTest, type TestBlock, testBlocks } from "./declarations.ts";
import { withInlineTestsOf } from "./inline-tests.ts";
import { isCode } from "./roles.ts";

/** Changes to the starting or the new files: a file's text, or "other" to take it, or its absence, from the other side. */
export type Swaps = ReadonlyMap<string, { text: string } | "other">;

/** Where a test stands in the edited files. The texts are those of all the file's tests with its title. */
export interface Place {
	edit: TestEdit;
	before: string;
	after: string;
}

type Side = "before" | "after";

/** The model's changes to the tests, with what their text says about each test. */
export class TestEdits {
	readonly all: readonly TestEdit[];
	/** The edits that can be put back. New data hides no failure, and the original tests may have lacked it. */
	readonly guarded: TestEdit[];
	readonly #blocks = new Map<TestEdit, Record<Side, TestBlock[]>>();

	constructor(edits: readonly TestEdit[]) {
		this.all = edits;
		this.guarded = edits.filter(({ path, before, after, isFree, isInline }) => {
			if (isFree || before === undefined) return !isFree && isCode(path) && !isInline;
			return !isInline || !after || withInlineTestsOf(path, after, before) !== after;
		});
		for (const edit of edits) {
			const { path, before = "", after = "" } = edit;
			this.#blocks.set(edit, { before: testBlocks(path, before), after: testBlocks(path, after) });
		}
	}

	/** Turns the new files into the new code with the original tests. */
	undone(edits: readonly TestEdit[] = this.guarded): Swaps {
		return new Map(
			edits.map(({ path, before, after, isInline }) => [
				path,
				isInline && before && after ? { text: withInlineTestsOf(path, after, before) } : "other",
			]),
		);
	}

	/** Turns the starting files into the starting code with the new tests. */
	redone(): Swaps {
		return new Map(
			this.all.flatMap(({ path, before, after, isInline }): [string, { text: string } | "other"][] => {
				if (!isInline) return [[path, "other"]];
				return before && after ? [[path, { text: withInlineTestsOf(path, before, after) }]] : [];
			}),
		);
	}

	/** The files of one side, with these tests as they are on the other. */
	withOtherVersions(names: readonly string[], side: Side): Swaps {
		const swaps = new Map<string, { text: string }>();
		for (const title of new Set(names.map(declaredTitleOf))) {
			for (const edit of this.guarded) {
				const versionsAt = (at: Side): TestBlock[] => this.blocksOf(edit, at).filter((block) => block.title === title);
				const others = versionsAt(side === "before" ? "after" : "before");
				for (const [index, { text }] of versionsAt(side).entries()) {
					const other = others[index]?.text ?? text;
					const file = swaps.get(edit.path)?.text ?? edit[side] ?? "";
					if (other !== text) swaps.set(edit.path, { text: file.replace(text, () => other) });
				}
			}
		}
		return swaps;
	}

	/** Most runners do not say which file a test is in, so its title is looked for, and then the title of its suite. */
	find(name: string, side: Side): Place | undefined {
		const title = declaredTitleOf(name);
		const textIn = (edit: TestEdit, at: Side): string =>
			this.blocksOf(edit, at)
				.flatMap((block) => (block.title === title ? block.text : []))
				.join("\n");
		const [suite = "", inner] = name.split(" > ");
		// A test whose name says that it is in another file is not one of these, whatever its title.
		const others = inner && /\.[cm]?[jt]sx?$/.test(suite) ? [] : this.all;
		const edit =
			this.all.find(({ path }) => namesFile(name, path)) ??
			others.find((other) => textIn(other, side) !== "") ??
			others.find((other) => inner && [`"${suite}"`, `'${suite}'`].some((text) => other[side]?.includes(text)));
		return edit && { edit, before: textIn(edit, "before"), after: textIn(edit, "after") };
	}

	/** Whether a test of the starting code is still in its file, with another text. */
	isRewritten(name: string): boolean {
		const { before, after } = this.find(name, "before") ?? {};
		return !!before && !!after && before !== after;
	}

	blocksOf(edit: TestEdit, side: Side): TestBlock[] {
		return this.#blocks.get(edit)?.[side] ?? [];
	}

	/** All of a file that may bear on one test: its own lines, helpers and tables, and no other test with a title. */
	textFor(name: string, edit: TestEdit, side: Side): string {
		const { path, before, after, isInline } = edit;
		const text = isInline && before && after && side === "before" ? withInlineTestsOf(path, after, before) : edit[side];
		// If the test cannot be found by its title, any of the old ones may be it.
		const own = this.find(name, "before")?.before
			? [declaredTitleOf(name)]
			: this.blocksOf(edit, "before").map(({ title }) => title);
		const others = this.blocksOf(edit, side).filter(({ title }) => title && !own.includes(title));
		let [kept, rest] = ["", text ?? ""];
		for (const block of others) {
			const at = rest.indexOf(block.text);
			if (at >= 0) [kept, rest] = [kept + rest.slice(0, at), rest.slice(at + block.text.length)];
		}
		return kept + rest;
	}

	/** The tests of a file that were not there, word for word, at the start. */
	newBlocksOf(edit: TestEdit): TestBlock[] {
		const old = new Set(this.blocksOf(edit, "before").map(({ text }) => text));
		return this.blocksOf(edit, "after").filter(({ text }) => !old.has(text));
	}

	/** How many tests have left a source file, and stand word for word in another. */
	countMovedInline(): number {
		const inline = this.all.filter(({ isInline }) => isInline);
		const added = inline.flatMap((edit) => this.newBlocksOf(edit));
		const removed = inline.flatMap((edit) => {
			const titles = new Set(this.blocksOf(edit, "after").map(({ title }) => title));
			return edit.after ? this.blocksOf(edit, "before").filter(({ title }) => !titles.has(title)) : [];
		});
		return removed.filter((old) => added.some(({ text }) => isSameTest(old.text, text))).length;
	}

	/** Whether an added test checks nothing. If its title is computed, any empty test without a title may be it. */
	isPadding(name: string): boolean {
		const place = this.find(name, "after");
		// Node counts a file that reports no test as one, which checks something only if it has bare assertions.
		if (place && FILE_NAME.test(name)) return !/assert\b\S*\(/.test(place.edit.after ?? "");
		if (place?.after) return isEmptyTest({ title: declaredTitleOf(name), text: place.after });
		const edits = place ? [place.edit] : this.all;
		return edits.some((edit) => this.newBlocksOf(edit).some((block) => !block.title && isEmptyTest(block)));
	}
}

export const isSameTest = (a: string, b: string): boolean => a.replace(/\s/g, "") === b.replace(/\s/g, "");

/** The lines of one text that another lacks, whatever their indent. */
export function linesOnlyIn(text = "", other = ""): string[] {
	const linesOf = (some: string): string[] => some.split("\n").flatMap((line) => line.trim() || []);
	const known = new Set(linesOf(other));
	return linesOf(text).filter((line) => !known.has(line));
}
