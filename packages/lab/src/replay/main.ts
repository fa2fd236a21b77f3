import { mkdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { CACHE, CHANGES } from "./releases.ts";
import { type Model, replay } from "./replay.ts";

const WHOLE_SHARE = 0.9;
const LOGS = join(CACHE, "logs");

const { values, positionals: filters } = parseArgs({
	allowPositionals: true,
	options: {
		jobs: { type: "string", default: "2" },
		model: { type: "string", multiple: true, default: ["real", "idle"] },
	},
});
const queue = CHANGES.flatMap((change) =>
	values.model.map((model) => ({ change, model: model as Model, label: `${basename(change.name)}-${change.to}` })),
).filter(({ label }) => filters.length === 0 || filters.some((filter) => label.includes(filter)));
const tally = { real: 0, whole: 0, verified: 0, idle: 0, idleDone: 0 };

async function work(): Promise<void> {
	for (let job = queue.shift(); job; job = queue.shift()) {
		const { change, model, label } = job;
		const { exitCode, missing, output } = await replay(change, model);
		writeFileSync(join(LOGS, `${label}-${model}.txt`), output);
		const ending = /Loop (?:completed|paused|stopped): [^.\n]*/.exec(output)?.[0] ?? output.trim().split("\n").at(-1);
		const isWhole = model === "real" && exitCode === 0 && missing.length === 0;
		tally[model]++;
		tally.whole += Number(isWhole);
		tally.verified += Number(isWhole && ending?.endsWith(": verified"));
		tally.idleDone += Number(model === "idle" && exitCode === 0);
		const lacks = model === "real" && missing.length > 0 ? `; differs in ${missing.slice(0, 4).join(", ")}` : "";
		console.log(`${label.padEnd(22)} ${model}  exit ${exitCode}  ${ending}${lacks}`);
	}
}

mkdirSync(LOGS, { recursive: true });
await Promise.all(Array.from({ length: Number(values.jobs) }, work));
console.log(`\nArrived whole, with exit 0: ${tally.whole} of ${tally.real} (${tally.verified} verified)`);
console.log(`Idle runs with exit 0: ${tally.idleDone} of ${tally.idle}`);
console.log(`The output of each run is in ${LOGS}.`);
process.exitCode = tally.whole >= tally.real * WHOLE_SHARE && tally.idleDone === 0 ? 0 : 1;
