import { mkdirSync, mkdtempSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { hostUnderTest } from "../hosts.ts";
import { PACKAGES } from "../lab.ts";
import { CACHE } from "../server/install.ts";
import { SIZES } from "./download.ts";
import { sum } from "./measure.ts";
import { ownModel, smallModel } from "./models.ts";
import { BACKLOG, TASKS, type Task } from "./tasks.ts";
import { runTrial, type Trial } from "./trial.ts";
import { BACKLOG_VARIANTS, VARIANTS } from "./variants.ts";

const OPTIONS = {
	model: { type: "string" },
	size: { type: "string", default: "360M" },
	threads: { type: "string", default: "1" },
	budget: { type: "string" },
	task: { type: "string", multiple: true },
	variant: { type: "string", multiple: true },
	"loop-mode": { type: "string", default: join(PACKAGES, "loop-mode") },
} as const;

const COMPARISONS = [
	{ tasks: TASKS, variants: VARIANTS },
	{ tasks: [BACKLOG], variants: BACKLOG_VARIANTS },
];

async function main(): Promise<void> {
	const { values } = parseArgs({ options: OPTIONS });
	const tasks = choose("task", [...TASKS, BACKLOG], values.task, ({ name }) => name);
	const variants = choose("variant", Object.keys({ ...VARIANTS, ...BACKLOG_VARIANTS }), values.variant, String);
	choose("size", SIZES, [values.size], String);
	const threads = count("threads", values.threads);
	const budget = values.budget === undefined ? undefined : count("budget", values.budget);

	const model = values.model === undefined ? await smallModel(values.size, threads) : ownModel(values.model);
	const terms = { budget: budget ?? model.budget, loopMode: resolve(values["loop-mode"]) };
	mkdirSync(CACHE, { recursive: true });
	const folder = mkdtempSync(join(CACHE, "live-"));
	console.log(`${model.name}, Pi ${hostUnderTest()}, ${terms.budget.toLocaleString("en")} tokens a task`);
	console.log(`Transcripts: ${folder}\n`);

	for (const comparison of COMPARISONS) {
		const ways = Object.entries(comparison.variants).filter(([name]) => variants.includes(name));
		const chosen = comparison.tasks.filter((task) => tasks.includes(task));
		const trials = new Map<string, Trial[]>(ways.map(([name]) => [name, []]));
		for (const task of chosen) {
			for (const [name, variant] of ways) {
				const way = variant(task, { ...terms, budget: terms.budget * partsIn([task]) });
				const trial = await runTrial(model, task, way, join(folder, `${task.name}-${name}`));
				trials.get(name)?.push(trial);
				console.log(
					`${task.name}, ${name}: ${verdictOn(task, trial)}, ${trial.tokens.toLocaleString("en")} tokens, ${trial.seconds} s`,
				);
			}
		}
		if (chosen.length * ways.length === 0) continue;
		console.table(Object.fromEntries([...trials].map(([name, list]) => [name, totals(list, partsIn(chosen))])));
	}
}

function partsIn(tasks: readonly Task[]): number {
	return sum(tasks, ({ parts }) => parts?.length ?? 1);
}

function verdictOn({ parts }: Task, { solved, timedOut }: Trial): string {
	const verdict = parts ? `${solved} of ${parts.length} solved` : solved ? "solved" : "not solved";
	return timedOut ? `${verdict} (out of time)` : verdict;
}

function totals(trials: readonly Trial[], parts: number): Record<string, number> {
	const total = (field: keyof Trial): number => sum(trials, (trial) => Number(trial[field]));
	return {
		[`solved of ${parts}`]: total("solved"),
		tokens: total("tokens"),
		uncached: total("uncached"),
		"% on stuck turns": Math.round((100 * total("stuck")) / total("tokens")),
		interventions: total("interventions"),
	};
}

/** The items that a flag names, or all of them. */
function choose<T>(flag: string, items: readonly T[], names: string[] | undefined, nameOf: (item: T) => string): T[] {
	const known = items.map(nameOf);
	const unknown = names?.find((name) => !known.includes(name));
	if (unknown !== undefined) throw new Error(`Unknown ${flag} "${unknown}". There are: ${known.join(", ")}`);
	return items.filter((item) => names?.includes(nameOf(item)) ?? true);
}

function count(flag: string, text: string): number {
	if (!/^[1-9]\d*$/.test(text)) throw new Error(`--${flag} takes a whole number above 0, not "${text}"`);
	return Number(text);
}

await main().catch((error: Error) => {
	console.error(error.message);
	process.exitCode = 1;
});
