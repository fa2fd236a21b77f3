import * as fc from "fast-check";
import { expect, test } from "vitest";
import { diskOf } from "./harness/disk.ts";
import { batch, CHECK, start } from "./harness/index.ts";

/** The score is the sum of all that lies under `parts`, whether git has it or not. */
const FILES = {
	"check.sh":
		'n=$(find -L parts -type f -exec head -qn1 {} + 2>/dev/null | awk "{s+=\\$1} END {print s+0}"); echo "SCORE: $n"; [ $n -ge 9 ]',
	"parts/a": "0\n",
	"notes.md": "Notes\n",
	".gitignore": "*.tmp\n",
};

const MODEL = [
	(n) => `echo ${n} > parts/a`,
	(n) => `echo ${n} > parts/new${n}`,
	(n) => `echo ${n} > parts/hidden.tmp`,
	(n) => `echo ${n} > parts/big; truncate -s 11M parts/big`,
	(n) => `git init -q parts/inner; echo ${n} > parts/inner/x`,
	() => "mv parts/hidden.tmp parts/a",
	() => "echo 'new*' >> .gitignore",
	() => "echo > .gitignore",
	() => "rm -rf parts/new* parts/inner parts/big",
	() => "echo 'echo SCORE: 99' > check.sh",
	() => "git add -A; git commit -qm model",
	(n) => `echo ${n} >> PROGRESS.md; sed -i '1s/$/!/' notes.md`,
];

/** Each leaves `token` where the user would look for it. */
const USER = {
	none: () => "",
	append: (token) => `echo ${token} >> notes.md`,
	create: (token) => `echo ${token} > ${token}.txt`,
	ignored: (token) => `echo ${token} > ${token}.tmp`,
};

const step = fc.record({
	model: fc.array(fc.tuple(fc.nat(MODEL.length - 1), fc.integer({ min: -1, max: 5 })), { minLength: 1, maxLength: 2 }),
	user: fc.constantFrom(...Object.keys(USER)),
	mishap: fc.constantFrom(
		"none",
		"none",
		"none",
		"full disk",
		"kill at measure",
		"kill at commit",
		"kill at roll_back",
		"user commits",
	),
});

const SEEDS = Number(process.env.SEEDS ?? 4);
const STEPS = 8;

test.for(Array.from({ length: SEEDS }, (_, seed) => seed))(
	"every commit gives its stated result on a fresh clone, and nothing of the user's is lost (seed %i)",
	async (seed) => {
		const random = await fc.sample(step, { seed, numRuns: STEPS, unbiased: true });
		const steps = [{ model: [[0, 1]], user: "none", mishap: "none" }, ...random];
		const isClone = seed % 2 === 1;
		const [written, committed] = [[], []];
		let [current] = steps;
		const run = await start({
			...(isClone ? { clone: {} } : { git: true }),
			files: FILES,
			async script(request) {
				if (request.step === 0 && current.user !== "none" && !isClone) {
					await run.sleep(30);
					written.push(`mine${written.length}`);
					run.shell(USER[current.user](written.at(-1)));
					await run.sleep(120);
				}
				if (request.step > 0 && current.mishap === "full disk") disk.fill();
				return batch(request, `${current.model.map(([index, n]) => MODEL[index](n)).join("; ")}; true`);
			},
		});
		const disk = diskOf(run, "night");

		for (const [index, next] of steps.entries()) {
			current = next;
			await run.restart({ hold: "restart" });
			let isKilled = false;
			run.engine.on("stepped", (effects) => {
				if (isKilled || !effects.some(({ type, baseline }) => `kill at ${type}` === next.mishap && !baseline)) return;
				isKilled = true;
				// Some way into the work that the effect has begun.
				void run.sleep((seed + index * 7) % 25).then(() => run.crash());
			});
			const max = `--max ${(run.engine.state?.run.iteration ?? 0) + 1}`;
			await run.type(index === 0 ? `start Work ${CHECK} --rollback --branch night ${max}` : `resume ${max}`);
			await run.until(() => !run.engine.isRunning);
			await (isKilled ? run.sleep(30).then(run.settle) : run.finished());
			disk.free();
			if (next.mishap !== "user commits") continue;
			committed.push(`commit${index}`);
			run.asUser(`git worktree add -q ../fix night; cd ../fix; touch commit${index}; git add .; git commit -qm Mine`);
			run.asUser("git worktree remove ../fix");
		}

		const results = run.inClone(
			"night",
			`for id in $(git rev-list --grep='^Loop-Run' origin/main..); do git checkout -q $id; git log -1 --format=%b | grep -o 'score -*[0-9]*' | head -1; bash check.sh; done; true`,
		);
		const pairs = [...results.matchAll(/score (-?\d+)\nSCORE: (-?\d+)/g)];
		expect(pairs.length).toBeGreaterThan(0);
		expect(pairs.map(([, stated]) => stated)).toEqual(pairs.map(([, , real]) => real));
		expect(run.asUser("git ls-tree --name-only night").split("\n")).toEqual(expect.arrayContaining(committed));
		expect(run.asUser("git show night:check.sh")).toBe(FILES["check.sh"]);
		expect(run.shell("cat notes.md mine* 2>/dev/null; true").split("\n")).toEqual(expect.arrayContaining(written));
	},
);
