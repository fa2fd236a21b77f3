import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { RestoreRefused } from "../src/index.ts";
import { COMMIT, INIT, scratch } from "./helpers.ts";

/** For a long run: WORKSPACE_RUNS=500 WORKSPACE_SEED=7 vitest run --project unit nothing-lost.property */
const RUNS = Number(process.env.WORKSPACE_RUNS ?? 3);
const SEED = Number(process.env.WORKSPACE_SEED ?? 1);

const SETUP = `${INIT}; git config core.autocrlf true; git config filter.strip.clean 'sed s/user/stripped/'; mkdir app data
	echo '*.nb filter=strip' > .gitattributes; printf '.env\\napp/local.db\\ndata/\\n' > .gitignore; echo 0 | tee a > app/main; ${COMMIT}
	git checkout -qb side; echo side > a; ${COMMIT}; git checkout -q main; echo main > a; ${COMMIT}
	echo secret-1 > .env; echo secret-2 > app/local.db; echo secret-3 > data/rows`;
const SECRETS = ["secret-1", "secret-2", "secret-3"];

const file = fc.constantFrom("a", "b", "x.nb", "app/main", "app/new", "app/a/deep", "service/main", "notes.tmp");
const movable = fc.constantFrom("a", "b", "app", "service", "data", ".env", "app/local.db", "data/rows", "app/a");
const action = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields });
const step = fc.oneof(
	{ weight: 4, arbitrary: action("user edit", { file, duringTool: fc.boolean() }) },
	{ weight: 3, arbitrary: action("model edit", { file }) },
	{ weight: 3, arbitrary: action("rename", { from: movable, to: movable }) },
	{ weight: 3, arbitrary: action("rollback") },
	{ weight: 2, arbitrary: action("restore", { pick: fc.nat(9) }) },
	{ weight: 2, arbitrary: action("gain") },
	action("ignore", { rules: fc.subarray([".env", "*.tmp", "app/", "b", "data/", "*.db"]) }),
	action("commit"),
	action("merge"),
	action("stop", { isNewRun: fc.boolean() }),
	action("kill"),
);

/** Prunes much harder than the loop does. */
const surplusCheckpoints = (all, run) => [
	...all.filter((checkpoint) => checkpoint.run !== run),
	...all.filter((checkpoint) => checkpoint.run === run && checkpoint.label !== "0").slice(0, -2),
];

/** The user and the model destroy nothing of the user's that no checkpoint has had a chance to hold. Any loss is ours. */
class World {
	project = scratch(SETUP);
	contents = [];
	run = 1;
	count = 0;

	async start() {
		this.workspace = await this.project.begin({ surplusCheckpoints }, `r${this.run}`);
	}

	save(label) {
		return this.workspace.checkpoints.save({ run: `r${this.run}`, label }, label);
	}

	/** Git commands and renames may fail, as they do for people. */
	shell(command) {
		this.project.shell(`(${command}) > /dev/null 2>&1 || true`);
	}

	async tool(work) {
		await this.workspace.progress.beforeTool({});
		await work();
		this.workspace.progress.afterTool();
	}

	async write(path, content) {
		const absolute = join(this.project.cwd, path);
		const read = () => readFileSync(absolute, "utf8");
		const earlier = fails(read) ? "" : read();
		if (earlier.includes("secret")) return false;
		// An overwrite comes after a checkpoint. An ignored file has none, so it is only added to.
		if (earlier.includes("user")) await this.save(`resumed-${++this.count}`);
		const isSaved = !earlier.includes("user") || this.inRefs().includes(earlier);
		return !fails(() => {
			mkdirSync(dirname(absolute), { recursive: true });
			(isSaved ? writeFileSync : appendFileSync)(absolute, content);
		});
	}

	async restore(pick) {
		const { checkpoints } = this.workspace;
		const checkpoint = pick(await checkpoints.list());
		try {
			const { replaced } = await checkpoints.restore(checkpoint);
			totals[replaced ? "restores" : "idle"]++;
		} catch (error) {
			if (!(error instanceof RestoreRefused)) throw error;
			totals.refusals++;
			this.shell("git add -u; git commit -qm merged");
		}
	}

	/** The content of all that the loop's refs hold. The user's own commits do not count. */
	inRefs() {
		const objects = "git rev-list --objects --no-object-names --glob='refs/pi-loop*'";
		return this.project.shell(`${objects} | git cat-file --batch; echo end`);
	}

	onDisk() {
		return this.project.shell("find . -name .git -prune -o -type f -exec cat {} +; echo end");
	}

	async perform(step) {
		switch (step.type) {
			case "user edit": {
				const content = `user ${++this.count}\r\nwrote this\n`;
				const edit = async () => (await this.write(step.file, content)) && this.contents.push(content);
				return step.duringTool ? this.tool(edit) : edit();
			}
			case "model edit":
				return this.tool(() => this.write(step.file, `model ${++this.count}\n`));
			case "rename":
				return this.tool(() => this.shell(`test ! -e ${step.to} && mv ${step.from} ${step.to}`));
			case "ignore":
				return this.tool(() => this.shell(`printf '%s\\n' '${step.rules.join("' '")}' > .gitignore`));
			case "commit":
				return this.tool(() => this.shell(COMMIT));
			case "merge":
				// Git itself overwrites a file whose line endings it has converted.
				await this.save(`resumed-${++this.count}`);
				return this.shell("! grep -q -e secret -e user a && git merge --no-edit --no-overwrite-ignore side");
			case "gain":
				return this.save(String(++this.count));
			case "rollback":
				return this.restore((all) => all.findLast(({ run, label }) => run === `r${this.run}` && /^\d+$/.test(label)));
			case "restore":
				return this.restore((all) => all[step.pick % all.length]);
			case "stop":
				if (step.isNewRun) this.run++;
				await this.start();
				return this.save("0");
			case "kill":
				return this.start();
		}
	}
}

const totals = { steps: 0, restores: 0, idle: 0, refusals: 0, contents: 0 };

function fails(work) {
	try {
		work();
		return false;
	} catch {
		return true;
	}
}

test("every content that the user ever had can be got back", { timeout: 60_000 + RUNS * 10_000 }, async () => {
	const property = fc.asyncProperty(fc.array(step, { minLength: 12, maxLength: 24 }), async (steps) => {
		const world = new World();
		try {
			await world.start();
			await world.save("0");
			for (const step of steps) await world.perform(step);
			const [inRefs, onDisk] = [world.inRefs(), world.onDisk()];
			expect(world.contents.filter((content) => !inRefs.includes(content) && !onDisk.includes(content))).toEqual([]);
			// A new run has its own start, at which a secret may be in plain view.
			if (world.run === 1)
				expect(SECRETS.filter((secret) => inRefs.includes(secret) || !onDisk.includes(secret))).toEqual([]);
			else expect(SECRETS.filter((secret) => !inRefs.includes(secret) && !onDisk.includes(secret))).toEqual([]);
			totals.steps += steps.length;
			totals.contents += world.contents.length;
		} finally {
			world.project.remove();
		}
	});
	await fc.assert(property, { seed: SEED, numRuns: RUNS });
	if (process.env.WORKSPACE_RUNS) console.info(totals);
	expect(totals.restores).toBeGreaterThan(0);
});
