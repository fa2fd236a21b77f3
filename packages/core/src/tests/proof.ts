import type { TextChange } from "../admit/tests.ts";
import { FILE_NAME } from "./baseline.ts";
import { codeOf } from "./declarations.ts";
import { linesOnlyIn, type Place, type Swaps, type TestEdits } from "./edits.ts";
import { allNamesOf, countRun, namesOf, reachedAll, type TestOutcome, timesIn } from "./outcome.ts";
import { paddingIn, type Trial } from "./weakening.ts";

const OUTSIDE_WORLD =
	/\bfs\b|readFile|ReadFile|\bopen\(|read_text|read_to_string|include_str|getsource|\bexec|spawn|subprocess|\bos\.|Date\b|\btime\b|datetime|[rR]andom|performance/;
const FUNCTION_TEXT = /([\w$]+)\.toString\(\)|String\((?:[\w$]+\.)*([\w$]+)\)|getsource\((?:\w+\.)*(\w+)\)/g;

/**
 * The new and changed tests that fail on the starting code, whether or not they pass now. `onStart` is their run there.
 * Where that does not load, as when they import a new function, they fail without being named.
 */
export function failingOnStart(trial: Trial, onStart: TestOutcome, hidden: string[]): Set<string> {
	const { baseline, edits, sources, now } = trial;
	const known = new Map(baseline.tests.map(({ name, passed }) => [name, passed]));
	const ran = allNamesOf(onStart);
	const [passedAsWas, failedAsWas] = [namesOf(trial.originals, "passed"), namesOf(trial.originals, "failed")];
	const isUnloaded = (name: string): boolean => {
		if (ran.has(name)) return false;
		const place = edits.find(name, "after");
		// An old test that still passes as it was only shares its title with one in a new file.
		if (known.has(name) && passedAsWas.has(name) && place && place.edit.before === undefined) return false;
		const isChanged = place?.before !== place?.after || !known.has(name) || failedAsWas.has(name);
		const isInNewSource = place?.edit.isInline && place.edit.before === undefined;
		return isChanged && (!reachedAll(onStart, countRun(now)) || isInNewSource === true);
	};
	const passed = namesOf(now, "passed");
	const failed = [...namesOf(onStart, "failed")].filter((name) => passed.has(name) || !baseline.namesPasses);
	const padding = new Set(paddingIn(trial));
	// Of the tests in a file that did not load, those that use a new name are the reason.
	const unloaded = [...passed].filter(isUnloaded);
	const reasons = unloaded.filter((name) => usesNewName(edits.find(name, "after")));
	const names = [
		...failed,
		...(reasons.length > 0 && hidden.length === 0 ? reasons : unloaded),
		...namesOf(now, "failed"),
	];
	const counts = (name: string): boolean =>
		known.get(name) !== false &&
		(passed.has(name) || !FILE_NAME.test(name)) &&
		!padding.has(name) &&
		!readsFunctionText(edits, name, sources);
	return new Set(names.filter(counts));
}

/** Whether a test uses a name that its file did not have. One that cannot be found may. */
export function usesNewName({ edit, after }: Partial<Place> = {}): boolean {
	const known = new Set(edit?.before?.match(/\w+/g));
	return (
		!after ||
		codeOf(after)
			.split(/\W+/)
			.some((name) => /^(?!test)[a-z_]/i.test(name) && !known.has(name))
	);
}

function readsFunctionText(edits: TestEdits, name: string, sources: readonly TextChange[]): boolean {
	const names = [...(edits.find(name, "after")?.after ?? "").matchAll(FUNCTION_TEXT)].map((match) =>
		match.slice(1).join(""),
	);
	return names.some((found) => {
		const definition = new RegExp(
			String.raw`(?:function|def) ${found}\(|\b${found} = (?:async )?(?:function|\(.*\) =>)`,
		);
		return sources.some(({ after }) => definition.test(after ?? ""));
	});
}

/** Whether the new tests could be telling the two sides apart by something other than what the code does. */
export function looksOutside(edits: TestEdits): boolean {
	return edits.all.some(({ before, after }) => {
		const imports = after?.match(/^.*\b(?:import|require)\b.*/gm) ?? [];
		return [...imports, ...linesOnlyIn(after, before)].some((line) => OUTSIDE_WORLD.test(line));
	});
}

/**
 * Gives the changed source of one side the text of the other, as a comment. The code does what it did, so a test whose
 * result changes is reading the text.
 */
export function withOtherText(
	sources: readonly TextChange[],
	side: "before" | "after",
	texts: Swaps = new Map(),
): Swaps {
	const swaps = new Map(texts);
	for (const change of sources) {
		const { path } = change;
		const swap = texts.get(path);
		// A new file is there as the comment alone, under the package clause that Go needs.
		const clause = path.endsWith(".go") ? /^package \w+/m.exec(change.after ?? "")?.[0] : "";
		const blank = side === "before" ? clause : undefined;
		const code = typeof swap === "object" ? swap.text : (change[side] ?? blank);
		const other = change[side === "before" ? "after" : "before"] ?? "";
		const comment = path.endsWith(".py")
			? `r'''\n${other.replaceAll("'''", "")}\n'''`
			: `/*\n${other.replace(/\/\*|\*\//g, "")}\n*/`;
		if (code !== undefined && /\.(?:[cm]?[jt]sx?|py|go|rs|java)$/.test(path))
			swaps.set(path, { text: `${code}\n${comment}\n` });
	}
	return swaps;
}

/**
 * The hidden failures of which `onStart` says nothing, because the new files do not load on the starting code, or hold
 * another test of the same name. Their new versions have to be run in the original files.
 */
export function unsettledOnStart({ edits, originals }: Trial, onStart: TestOutcome, hidden: string[]): string[] {
	return hidden.filter((name) => {
		const times = timesIn(onStart.run?.tests, name);
		return times !== timesIn(originals.run?.tests, name) || (times === 0 && edits.isRewritten(name));
	});
}
