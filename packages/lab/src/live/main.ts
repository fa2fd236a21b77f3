import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { CACHE } from "../server/install.ts";
import { type Arm, barePi, cloneOf, piLoop, THIS_CLONE } from "./arms.ts";
import { run } from "./cache.ts";
import { chart } from "./chart.ts";
import { downloadedModel, ownModel } from "./models.ts";
import { loadTasks, type Task } from "./tasks.ts";
import { runTrial, type Trial } from "./trial.ts";

const OPTIONS = {
	model: { type: "string" },
	download: { type: "string", default: "ibm-granite/granite-4.0-350m" },
	threads: { type: "string", default: "1" },
	budget: { type: "string", default: "2000" },
	count: { type: "string", default: "30" },
	tuning: { type: "boolean", default: false },
	arm: { type: "string", multiple: true, default: ["bare", "052463c", "loop"] as string[] },
	results: { type: "string" },
} as const;

/** The version of a stored trial. One of another version is run again. */
const FORMAT = 1;

async function main(): Promise<void> {
	const { values } = parseArgs({ options: OPTIONS });
	const [budget, threads] = [count("budget", values.budget), count("threads", values.threads)];
	const own = values.model === undefined ? undefined : ownModel(values.model);
	const arms = new Map(values.arm.map(armOf));
	const halves = loadTasks();
	const half = values.tuning ? "tuning" : "reported";
	const tasks = halves[half].slice(0, count("count", values.count));
	const name = values.model ?? values.download;
	const folder = resolve(values.results ?? join(CACHE, "live", `${name.replace(/[^\w.-]/g, "-")}-${budget}-${half}`));
	console.log(`${name}, ${tasks.length} tasks of the ${half} half, ${budget.toLocaleString("en")} tokens each`);
	console.log(`Results: ${folder}\n`);

	const pathOf = (armName: string, task: Task): string => join(folder, armName, `${task.name}.json`);
	// The arms take turns, so that a run which is cut short still compares them on the same tasks.
	const left = tasks.flatMap((task) =>
		[...arms].flatMap(([armName, arm]) => (readTrial(pathOf(armName, task)) ? [] : { task, armName, arm })),
	);
	if (left.length > 0) {
		const model = own ?? (await downloadedModel(name, threads));
		const scratch = realpathSync(mkdtempSync(join(tmpdir(), "pi-live-")));
		const terms = { model, budget, home: join(scratch, "home") };
		try {
			// One request that is not counted puts an arm's system prompt into the cache, where it would be all night.
			for (const arm of new Set(left.map(({ arm }) => arm)))
				await runTrial(halves.tuning.at(-1) as Task, arm, { ...terms, budget: 1 });
			for (const { task, armName, arm } of left) {
				const trial = await runTrial(task, arm, terms);
				mkdirSync(join(folder, armName), { recursive: true });
				writeFileSync(pathOf(armName, task), JSON.stringify({ format: FORMAT, ...trial }));
				console.log(`${armName}, ${task.name}: ${trial.outcome}, ${trial.tokens} tokens, ${trial.seconds} s`);
			}
		} finally {
			model.close?.();
			rmSync(scratch, { recursive: true, force: true, maxRetries: 10 });
		}
	}
	const results = new Map(
		[...arms.keys()].map((arm) => [arm, tasks.flatMap((task) => readTrial(pathOf(arm, task)) ?? [])]),
	);
	console.table(Object.fromEntries([...results].map(([armName, trials]) => [armName, totals(trials)])));
	writeFileSync(join(folder, "chart.svg"), chart(results, tasks.length));
}

/** An arm is `bare`, `loop` for this clone, a commit, or NAME=FOLDER for another clone. Its name keys its results. */
function armOf(text: string): [string, Arm] {
	const [, name, folder] = /^([\w-]+)=(.+)$/.exec(text) ?? [];
	if (name && folder) return [name, piLoop(resolve(folder))];
	if (text === "bare") return [text, barePi];
	if (text === "loop")
		return [`loop-${run(THIS_CLONE, "git", "describe", "--always", "--dirty").trim()}`, piLoop(THIS_CLONE)];
	if (/^[0-9a-f]{7,40}$/.test(text)) return [text, piLoop(cloneOf(text))];
	throw new Error(`--arm takes bare, loop, a commit or NAME=FOLDER, not "${text}".`);
}

function readTrial(path: string): Trial | undefined {
	const stored = existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : undefined;
	return stored?.format === FORMAT ? stored : undefined;
}

function totals(trials: readonly Trial[]): Record<string, number> {
	const sum = (value: (trial: Trial) => number | boolean): number =>
		trials.reduce((total, trial) => total + Number(value(trial)), 0);
	return {
		solved: sum(({ outcome }) => outcome === "solved"),
		"of them repairs": sum(({ outcome, task }) => outcome === "solved" && task.startsWith("repair")),
		"false passes": sum(({ outcome }) => outcome === "false pass"),
		tokens: sum(({ tokens }) => tokens),
		seconds: sum(({ seconds }) => seconds),
	};
}

function count(flag: string, text: string): number {
	if (!/^[1-9]\d*$/.test(text)) throw new Error(`--${flag} takes a whole number above 0, not "${text}".`);
	return Number(text);
}

// Exiting runs the handler that ends the server.
process.once("SIGTERM", () => process.exit(143));
await main().catch((error: Error) => {
	console.error(error.message);
	process.exitCode = 1;
});
