import { mkdirSync, mkdtempSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { hostUnderTest } from "../hosts.ts";
import { PACKAGES } from "../lab.ts";
import { CACHE } from "../server/install.ts";
import { SIZES } from "./download.ts";
import { sum } from "./measure.ts";
import { ownModel, smallModel } from "./models.ts";
import { TASKS } from "./tasks.ts";
import { runTrial, type Trial } from "./trial.ts";
import { VARIANTS } from "./variants.ts";

const OPTIONS = {
	model: { type: "string" },
	size: { type: "string", default: "360M" },
	threads: { type: "string", default: "1" },
	budget: { type: "string" },
	task: { type: "string", multiple: true },
	variant: { type: "string", multiple: true },
	"loop-mode": { type: "string", default: join(PACKAGES, "loop-mode") },
} as const;

async function main(): Promise<void> {
	const { values } = parseArgs({ options: OPTIONS });
	const tasks = choose("task", TASKS, values.task, ({ name }) => name);
	const variants = choose("variant", Object.entries(VARIANTS), values.variant, ([name]) => name);
	choose("size", SIZES, [values.size], String);
	const threads = count("threads", values.threads);
	const budget = values.budget === undefined ? undefined : count("budget", values.budget);

	const model = values.model === undefined ? await smallModel(values.size, threads) : ownModel(values.model);
	const terms = { budget: budget ?? model.budget, loopMode: resolve(values["loop-mode"]) };
	mkdirSync(CACHE, { recursive: true });
	const folder = mkdtempSync(join(CACHE, "live-"));
	console.log(`${model.name}, Pi ${hostUnderTest()}, ${terms.budget.toLocaleString("en")} tokens a task`);
	console.log(`Transcripts: ${folder}\n`);

	const trials = new Map<string, Trial[]>(variants.map(([name]) => [name, []]));
	for (const task of tasks) {
		for (const [name, variant] of variants) {
			const trial = await runTrial(model, task, variant(task, terms), join(folder, `${task.name}-${name}`));
			trials.get(name)?.push(trial);
			const verdict = `${trial.solved ? "solved" : "not solved"}${trial.timedOut ? " (out of time)" : ""}`;
			console.log(`${task.name}, ${name}: ${verdict}, ${trial.tokens.toLocaleString("en")} tokens, ${trial.seconds} s`);
		}
	}
	console.table(Object.fromEntries([...trials].map(([name, list]) => [name, totals(list)])));
}

function totals(trials: readonly Trial[]): Record<string, number> {
	const total = (field: keyof Trial): number => sum(trials, (trial) => Number(trial[field]));
	return {
		[`solved of ${trials.length}`]: total("solved"),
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
