import { hostUnderTest } from "../hosts.ts";
import { promptCache } from "./cache.ts";
import { detectorGrowth } from "./detector.ts";
import type { Figure } from "./figure.ts";
import { guardTime, iterationTime, largeWorkspace, ownTime, sizes } from "./iterations.ts";
import { piLoopIteration, supervisorMemory } from "./pi-loop.ts";
import { sandboxCost } from "./sandbox.ts";
import { startUp } from "./start-up.ts";
import { statsTime } from "./stats.ts";

const BENCHMARKS: Record<string, () => Promise<Figure[]>> = {
	detector: detectorGrowth,
	"start-up": startUp,
	iteration: iterationTime,
	"pi-loop": piLoopIteration,
	supervisor: supervisorMemory,
	sizes,
	cache: promptCache,
	"own-time": ownTime,
	"large-workspace": largeWorkspace,
	guard: guardTime,
	stats: statsTime,
	sandbox: sandboxCost,
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
console.log(`Pi ${hostUnderTest()}, Node ${process.version}, a scripted model that answers at once\n`);
for (const name of wanted) {
	const benchmark = BENCHMARKS[name];
	if (!benchmark) throw new Error(`Unknown benchmark "${name}". There are: ${Object.keys(BENCHMARKS).join(", ")}`);
	for (const { name: label, value, unit, target, basis } of await benchmark()) {
		const isMet = target === undefined || value <= target;
		const verdict = target === undefined ? "" : `; target ${target}${unit}${isMet ? "" : ", MISSED"}`;
		console.log(`${label}: ${value.toFixed(unit === "×" ? 2 : 0)}${unit} (${basis}${verdict})`);
		if (!isMet) process.exitCode = 1;
	}
}
