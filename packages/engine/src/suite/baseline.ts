import {
	asOneTest,
	baselineOf,
	expandCommand,
	hasNoRunner,
	isGreen,
	isWhole,
	type Listing,
	layoutOf,
	pythonRootsOf,
	type Settings,
	type TestOutcome,
	type TestStart,
	usesBuildOutput,
} from "@pi-tireless/core/internal";
import type { Shell } from "@pi-tireless/workspace";
import { scriptsOf } from "../check-command.ts";
import type { Message } from "../wording/message.ts";
import { describeBlindTests, describeDenied, describeStart } from "../wording/tests.ts";
import { runTests } from "./run.ts";
import type { Runs } from "./runs.ts";

const PROBE = "pi_loop_probe";

/** What a command does on the starting code. If that had to be found out on the snapshot at hand, `now` is the run. */
export async function startOf(runs: Runs): Promise<{ start: TestStart; now?: TestOutcome }> {
	const { loop, guard, store, snapshot } = runs.on;
	const { text, use } = runs.command;
	const key = `${loop.run.tasks?.current?.since ?? 0} ${guard.codeId}`;
	const known = store.state.starts[text];
	if (known?.key === key) return { start: known };
	if (known && !known.key) return { start: store.keepStart(text, { ...known, key }) };

	const shown = await runAtStart(runs);
	const outcome = runs.start.isOpaque ? asOneTest(shown, text) : shown;
	const wasGreen = isGreen(outcome);
	if (use === "tests" && !known) {
		if (loop.run.iteration === 0) await vet(runs, shown);
		store.save({ beganGreen: wasGreen, picked: loop.setup.settings.tests === "auto" ? text : undefined });
	}
	const baseline = baselineOf(outcome, guard.layout, guard.listing.read, guard.rules.isFree);
	const start = store.keepStart(text, { ...runs.start, key, wasGreen, baseline });
	return { start, now: snapshot === guard.reference ? outcome : undefined };
}

async function runAtStart(runs: Runs): Promise<TestOutcome> {
	const { on, start, command } = runs;
	const run = (): Promise<TestOutcome> => runs.whole(on.guard.reference);
	const began = performance.now();
	start.isOpaque = false;
	let outcome = await run();
	start.seconds = outcome.cause ? 0 : (performance.now() - began) / 1000;
	if (on.files.isOwn) await on.files.noteOutputs();
	if (on.files.isOwn && !start.baseline && !(await readsOwnCode(runs, outcome))) {
		start.needsPythonPath = true;
		const retried = await run();
		if (await readsOwnCode(runs, retried)) outcome = retried;
		else if (isWhole(outcome) && command.use === "tests") throw new Error(describeBlindTests(command.text));
	}
	// A test that fails by chance would become the specification, and any later pass would count as a fix.
	if (isWhole(outcome) && !isGreen(outcome)) {
		const again = await run();
		if (isWhole(again) && (again.run?.failed ?? 0) < (outcome.run?.failed ?? 0)) outcome = again;
	}
	// The user has not chosen the command that `auto` picks, so that is taken as it is.
	const isPicked = on.loop.setup.settings.tests === "auto" && hasNoRunner(outcome, on.guard.layout.command.commands);
	start.isOpaque = command.use === "tests" ? isPicked : !outcome.run;
	return outcome;
}

/** Breaks every source file. Tests whose result stays the same read a package or a build that lies elsewhere. */
async function readsOwnCode(runs: Runs, usual: TestOutcome): Promise<boolean> {
	const { layout } = runs.on.guard;
	const isAtRisk =
		pythonRootsOf(layout).length > 0 || usesBuildOutput([layout.command.commands, ...layout.texts.values()]);
	if (!isAtRisk || usual.cause) return true;
	const sources = layout.sources.filter((path) => /(?<!setup|\.config)\.(?:py|[cm]?[jt]sx?)$/.test(path));
	const broken = await runs.mixed("before", new Map(sources.map((path) => [path, { text: `${PROBE}()\n` }])));
	const gist = ({ exitCode, run }: TestOutcome): string => `${exitCode} ${run?.passed} ${run?.failed}`;
	return broken.output.includes(PROBE) || gist(broken) !== gist(usual);
}

/** Tells the user what to know about the first run of `--tests`. Throws if the suite is of no use to a loop. */
async function vet({ on: { loop, guard, shell, tell }, command }: Runs, outcome: TestOutcome): Promise<void> {
	const denied = !outcome.run && !isGreen(outcome) && (await shell.deniedPath(outcome.output));
	if (denied) throw new Error(describeDenied(denied));
	const message = describeStart(outcome, command.text, guard, loop.setup.settings);
	if (message?.level === "error") throw new Error(message.text);
	if (message) tell(message);
}

/** Runs a command outside any loop, as the start of one would. `start` is what that would tell the user. */
export async function tryTestCommand(
	shell: Shell,
	command: string,
	listing: Listing,
	settings: Partial<Settings>,
	options: { cwd: string; timeoutSeconds: number; signal: AbortSignal },
): Promise<{ outcome: TestOutcome; start: Message | undefined }> {
	const layout = layoutOf(expandCommand(command, listing, scriptsOf), listing, true);
	const outcome = await runTests(shell, command, { ...options, layout, pythonRoots: [], role: "check" });
	return { outcome, start: describeStart(outcome, command, { layout, listing }, settings) };
}
