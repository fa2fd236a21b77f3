import {
	expandCommand,
	isCode,
	type Listing,
	layoutOf,
	refuseSetupChanges,
	roleOf,
	runsTests,
	type Swaps,
	sortChanges,
	TestEdits,
	type TestLayout,
	type TextChange,
	type Toml,
} from "@pi-tireless/core/internal";
import { digestOf, type Edit, type Snapshot, type Snapshots, showsInGit } from "@pi-tireless/workspace";
import { scriptsOf } from "../check-command.ts";
import { describeRefusals } from "../wording/tests.ts";

/** Edits that take some of the model's changes back, and the sentences that say why. */
export interface Undo {
	edits: readonly Edit[];
	reasons?: readonly string[];
}

export interface GuardRules {
	/** Every command whose verdict counts. */
	commands: readonly string[];
	tests: string | undefined;
	finalCheck: string | undefined;
	/** Whether `--unprotect` names a path. */
	isFree(path: string): boolean;
	toml: Toml;
}

/** Knows which of the starting files are tests, and which decide how they run. */
export class Guard {
	readonly reference: Snapshot;
	readonly rules: GuardRules;
	readonly listing: Listing;
	readonly layout: TestLayout;
	/** These change when the tests or their settings do, and when any code does. */
	readonly testsId: string;
	readonly codeId: string;
	readonly #snapshots: Snapshots;
	/** For each command that runs tests, the files of tests that it names. */
	readonly targets = new Map<string, string[]>();

	constructor(snapshots: Snapshots, reference: Snapshot, rules: GuardRules) {
		this.#snapshots = snapshots;
		this.reference = reference;
		this.rules = rules;
		this.listing = { paths: [...snapshots.files(reference).keys()], read: (path) => snapshots.text(reference, path) };
		const expand = (command: string) => expandCommand(command, this.listing, scriptsOf);
		const expanded = rules.commands.map((text) => ({ text, ...expand(text) }));
		const ofTests = expanded.filter(({ text, commands }) => text === rules.tests || runsTests(commands));
		const layout = layoutOf(expand(rules.commands.join("\n")), this.listing, ofTests.length > 0);
		for (const { text, targets } of ofTests)
			this.targets.set(
				text,
				targets.filter((path) => layout.roles.get(path) === "test"),
			);
		// The tests that only the final check names are an exam, and no expectation in it may change.
		const shared = new Set(
			[...this.targets].flatMap(([command, paths]) => (command === rules.finalCheck ? [] : paths)),
		);
		const exam = this.targets.get(rules.finalCheck ?? "")?.filter((path) => !shared.has(path)) ?? [];
		this.layout = { ...layout, roles: new Map([...layout.roles, ...exam.map((path) => [path, "setup"] as const)]) };
		const idOf = (paths: Iterable<string>): string =>
			digestOf(
				[...paths].map((path) => `${path} ${snapshots.entry(reference, path)?.id} ${rules.isFree(path)}`).join(),
			);
		this.testsId = idOf(layout.roles.keys());
		this.codeId = this.testsId + idOf(layout.sources);
	}

	/** Refuses the changes to how the tests run. */
	admit(candidate: Snapshot): Undo {
		const changes = this.#changesIn(candidate).filter(({ path }) => !this.rules.isFree(path));
		const refusals = refuseSetupChanges(this.layout, changes, this.rules.toml);
		return {
			edits: refusals.map(({ path, text }) => [path, text ?? this.#snapshots.entry(this.reference, path)]),
			reasons: describeRefusals(refusals),
		};
	}

	/** `written`: the files that the suite itself writes, which are nobody's edits. */
	sort(candidate: Snapshot, written: readonly string[] = []): { edits: TestEdits; sources: TextChange[] } {
		const changes = this.#changesIn(candidate).filter(({ path }) => !written.includes(path));
		const { edits, sources } = sortChanges(this.layout, changes, this.rules.isFree);
		return { edits: new TestEdits(edits), sources };
	}

	/** A file that is to be as on the other side comes from `other`. */
	asEdits(swaps: Swaps, other: Snapshot): Edit[] {
		return [...swaps].map(([path, swap]) => [path, swap === "other" ? this.#snapshots.entry(other, path) : swap.text]);
	}

	#changesIn(candidate: Snapshot): TextChange[] {
		const snapshots = this.#snapshots;
		const { roles, command, runsTests } = this.layout;
		const matters = ({ path }: { path: string }): boolean =>
			roles.has(path) || (runsTests && (isCode(path) || roleOf(path, command, () => "") !== undefined));
		return snapshots
			.changes(this.reference, candidate)
			.filter((change) => showsInGit(change) && matters(change))
			.map(({ path, before, after }) => ({
				path,
				before: before && snapshots.content(before).toString(),
				after: after && snapshots.content(after).toString(),
			}));
	}
}
