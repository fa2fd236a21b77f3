import { join } from "node:path";
import { Lab, type LabOptions } from "../lab.ts";
import { prose } from "../prose.ts";
import type { Request } from "../scripted-model.ts";
import { FLOOR, WORK_FILES, work } from "../workload.ts";
import { type Figure, interleave, median, ratio, timed } from "./figure.ts";
import { installPacked } from "./packed.ts";

const TIMED_LOOP_MODE = join(import.meta.dirname, "..", "extensions", "timed-loop-mode.ts");
const ITERATIONS = 200;
const LARGE_WORKSPACE = { folders: 500, filesEach: 100, iterations: 30 };
const GUARDED = { files: 2000, iterations: 12 };

interface Measured {
	/** From the first request of one iteration to that of the next. */
	medianMs: number;
	inputTokens: number;
	promptLengths: number[];
	savedBytes: number;
	ownMs: number[];
}

async function measure(
	extension: string,
	command: string,
	options: Partial<LabOptions> = {},
	prepare?: (lab: Lab) => Promise<void>,
): Promise<Measured> {
	const starts: { at: number; length: number }[] = [];
	let inputTokens = 0;
	const script = (request: Request): ReturnType<typeof work> => {
		if (request.step === 0 && !request.isSummary) starts.push({ at: request.at, length: request.prompt.length });
		inputTokens += request.tokens;
		return work(request);
	};
	const env = { OWN_TIMES: "../own-times.json" };
	const lab = await new Lab({
		extensions: [extension],
		script,
		files: WORK_FILES,
		git: true,
		recordsRequests: false,
		env,
		...options,
	}).start();
	try {
		await prepare?.(lab);
		const { code, stderr } = await lab.print(command);
		if (code !== 0 || lab.log("stuck").length > 0) throw new Error(`${command} did not run cleanly:\n${stderr}`);
		const saved = lab.sessionEntries().filter(({ type }) => type === "custom");
		return {
			medianMs: median(starts.slice(1).map(({ at }, index) => at - (starts[index]?.at ?? at))),
			inputTokens,
			promptLengths: starts.map(({ length }) => length),
			savedBytes: Buffer.byteLength(JSON.stringify(saved)) / starts.length,
			ownMs: JSON.parse(lab.read(env.OWN_TIMES) || "[]"),
		};
	} finally {
		await lab.close();
	}
}

const loop = (iterations: number, flags = ""): string => `/loop start Work --max ${iterations} ${flags}`;

export async function iterationTime(): Promise<Figure[]> {
	const install = async (lab: Lab): Promise<void> => installPacked(lab, ["loop-mode"]);
	const [ours, floor] = await interleave(
		3,
		async () => (await measure("loop-mode", loop(ITERATIONS), { extensions: [] }, install)).medianMs,
		async () => (await measure(FLOOR, `/floor ${ITERATIONS}`)).medianMs,
	);
	return [ratio("Time per iteration, over the floor", ours, floor, "ms", 1.25)];
}

export async function sizes(): Promise<Figure[]> {
	const usual = await measure("loop-mode", loop(ITERATIONS));
	const fresh = await measure("loop-mode", loop(ITERATIONS, "--fresh"));
	const floor = await measure(FLOOR, `/floor ${ITERATIONS}`);
	return [
		{
			name: "Usual prompt",
			value: Math.max(...usual.promptLengths.slice(1)),
			unit: " characters",
			target: 600,
			basis: "the longest after the first",
		},
		{
			name: "Saved state per iteration",
			value: usual.savedBytes,
			unit: " bytes",
			target: 1000,
			basis: "with Pi's envelope",
		},
		ratio("Input tokens with --fresh, over the floor", fresh.inputTokens, floor.inputTokens, "tokens", 0.25),
	];
}

export async function ownTime(): Promise<Figure[]> {
	const { ownMs } = await measure(TIMED_LOOP_MODE, loop(2001));
	const [late, early] = [median(ownMs.slice(1900, 2000)), median(ownMs.slice(100, 200))];
	return [ratio("Own time at 2,000 iterations, over that at 200", late, early, "ms", 1.2)];
}

export async function largeWorkspace(): Promise<Figure[]> {
	const { folders, filesEach, iterations } = LARGE_WORKSPACE;
	const figures: Figure[] = [];
	let statusMs = 0;
	for (const git of [true, false]) {
		const fill = async (lab: Lab): Promise<void> => {
			for (let file = 0; file < folders * filesEach; file++)
				lab.write(`src/${file % folders}/${file}.txt`, `${file}\n`);
			// Git reads a file again until it is older than the index.
			lab.shell(git ? "sleep 2 && git add -A && git -c gc.auto=0 commit -qm files" : "sleep 2");
			const times: number[] = [];
			while (git && times.length < iterations) times.push(await timed(() => lab.shell("git status --porcelain")));
			statusMs ||= median(times);
		};
		const { medianMs } = await measure("loop-mode", loop(iterations), { git }, fill);
		const name = `Time per iteration in 50,000 files, ${git ? "in" : "outside"} git, over git status`;
		figures.push(ratio(name, medianMs, statusMs, "ms", 3));
	}
	return figures;
}

/** The same suite under `--tests` and under `--check`. It prints 2,000 results, and sleeps for its second. */
export async function guardTime(): Promise<Figure[]> {
	const numbers = Array.from({ length: GUARDED.files }, (_, index) => index + 1);
	const files = {
		...WORK_FILES,
		...Object.fromEntries(
			numbers.map((n) => [
				`test/part-${n % 40}/case-${n}.test.js`,
				`test("case ${n}", () => {});\n// ${prose(n, 1000)}\n`,
			]),
		),
		"results.tap": `TAP version 13\n1..${GUARDED.files}\n${numbers.map((n) => `ok ${n} - case ${n}\n`).join("")}`,
	};
	const under = (flag: string) => async (): Promise<number> =>
		(await measure("loop-mode", loop(GUARDED.iterations, `${flag} "sleep 1; cat results.tap"`), { files })).medianMs;
	const [ours, floor] = await interleave(3, under("--tests"), under("--check"));
	return [ratio("An iteration with --tests and 2,000 test files, over --check", ours, floor, "ms", 1.1)];
}
