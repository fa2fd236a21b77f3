import { expect, test } from "vitest";
import { bash, batch, CHECK, SCORED, start } from "./harness/index.ts";

const subjects = (run) => run.shell("git log --reverse --format=%s main..night").split("\n");
const filesOn = (run) => run.shell("git ls-tree -r --name-only night").split("\n");

test("each gain is one commit, and nothing else reaches the branch", async () => {
	const turns = [
		["echo 1 > score; echo notes > PROGRESS.md; echo a > new.txt", "Raised the score to one. More to come."],
		["echo 0 > score; git commit -qam mine", "Lowered it."],
		["echo 2 > score; echo 'exit 0' > check.sh", "Done."],
		["echo 1 > score; echo b > late.txt", "Broke it again."],
	];
	const run = await start({
		git: true,
		files: SCORED,
		script: ({ iteration, step }) => (step === 0 ? bash(turns[iteration - 1][0]) : { text: turns[iteration - 1][1] }),
	});
	run.write("scratch.txt", "the user's");
	run.write(".git/hooks/pre-commit", "exit 1");
	run.shell("git config commit.gpgSign true; git config gpg.program false; git config --unset user.email");
	const base = run.shell("git rev-parse HEAD");
	const { output } = await run.print(`start Work ${CHECK} --branch night --max 4`);
	expect(run.shell(`git log --reverse --format=%s ${base}..night`)).toBe("Raised the score to one\nChange score");
	expect(run.shell("git log -1 --format=%b night")).toContain("Iteration 3: the check fails, score 2.");
	expect(filesOn(run)).toEqual(["check.sh", "new.txt", "score"]);
	expect(run.shell("git show night:check.sh")).toContain("SCORE");
	expect(output).toMatch(/Branch night: 2 commits[\s\S]*checkpoint unverified-4: late.txt, score/);
	expect(run.shell("git branch --show-current")).toBe("main");
});

test("without a check each change is a commit, after one for the user's own", async () => {
	const run = await start({
		git: true,
		files: { a: "1" },
		script: (request) => batch(request, request.iteration === 2 ? "ls" : undefined),
	});
	run.write("a", "2");
	const index = run.shell("git ls-files -s; git rev-parse HEAD");
	await run.print("start Work --branch night --max 3");
	expect(subjects(run)).toEqual([
		expect.stringContaining("uncommitted changes"),
		expect.any(String),
		expect.any(String),
	]);
	expect(run.shell("git log -1 --format=%b night")).toContain("unchecked");
	expect(run.shell("git ls-files -s; git rev-parse HEAD")).toBe(index);
});

test.for(["main", "main/x", "two words"])("the branch %j is refused", async (name) => {
	const run = await start({ git: true });
	expect(await run.type(`start Work --branch "${name}"`)).toBe("refused");
	expect(run.log()).toEqual([]);
});

test.for(["before its commit", "before its check"])("a gain survives a crash %s, once", async (moment) => {
	const run = await start({ git: true, files: SCORED, script: (request) => batch(request, "echo 1 > score") });
	const due = moment.endsWith("commit") ? "commit" : "measure";
	await run.type(`start Work ${CHECK} --branch night --max 2`);
	await new Promise((resolve) => {
		run.engine.on(
			"stepped",
			(effects) => effects.some(({ type, baseline }) => type === due && !baseline) && resolve(run.crash()),
		);
		void run.settle();
	});
	await run.print("resume");
	expect(subjects(run)).toHaveLength(1);
	expect(run.shell("git show night:score")).toBe("1");
});

test("what the check writes stays off after a crash, and what it only formats does not", async () => {
	const run = await start({
		git: true,
		files: SCORED,
		script: (request) => batch(request, `echo ${request.iteration} > score; echo ugly > new.txt`),
	});
	const check = "date +%N > report.log; [ -f new.txt ] && echo pretty > new.txt; bash check.sh";
	await run.type(`start Work --check "${check}" --branch night --max 2`);
	await new Promise((resolve) => {
		run.engine.on("stepped", (effects) => effects.some(({ type }) => type === "commit") && resolve(run.crash()));
		void run.settle();
	});
	await run.print("resume");
	expect(subjects(run)).toHaveLength(2);
	expect(filesOn(run)).toEqual(["check.sh", "new.txt", "score"]);
});

test("a loop file gives /loop start its goal and flags, and the line wins", async () => {
	const run = await start({ git: true, files: SCORED, script: batch });
	run.write("loop.md", "---\nbranch: night\nmax: 9\npush: true\n---\nWork. Done when: it is late\n");
	const { output } = await run.print("start --from loop.md --max 1");
	expect(output).toContain("loop.md also has --push, which only pi-loop uses.");
	expect(output).toMatch(
		/Goal: +Work\.\nDone when: +it is late[\s\S]*Limits: +1 iteration[\s\S]*Branch night: 1 commit/,
	);
});

const AS_USER = "git commit -q --allow-empty -m newer; git worktree add -q ../other night; cd ../other";
const AND_LEAVE = "cd - >/dev/null; git worktree remove ../other";

test.for([
	["rebased onto it", "git rebase -q main", 2],
	["merged with it", "git merge -q --no-edit main", 3],
	["left as it is, with a commit of the user's", "git commit -q --allow-empty -m mine", 3],
])("newer work on main is not the run's when the branch is %s", async ([, update, commits]) => {
	const run = await start({ git: true, files: { a: "1" } });
	await run.print("start Work --branch night --max 1");
	run.shell(`${AS_USER}; ${update}; ${AND_LEAVE}`);
	const { output } = await run.print("resume --max 2");
	expect(output).toContain(`Branch night: ${commits} commits`);
	expect(output).not.toContain("newer");
});

test("a run whose last commit git has dropped says so", async () => {
	const run = await start({ git: true, files: { a: "1" } });
	await run.print("start Work --branch night --max 1");
	run.shell("git branch -qD night; git gc -q --prune=now");
	expect((await run.print("resume --max 2")).output).toContain("night has been rewritten or deleted");
});

test("attributes that the work adds apply to its commit, and those that it removes still do", async () => {
	const add = "echo '*.bat text eol=crlf' > .gitattributes; printf 'a\\r\\n' > a.bat; echo word > b.up";
	const files = { ".gitattributes": "*.up filter=up\n" };
	const run = await start({ git: true, clone: true, files, script: (request) => batch(request, add) });
	run.asUser("git config filter.up.clean 'tr a-z A-Z'");
	await run.print("start Work --branch night --max 1");
	expect(run.asUser("git cat-file -s night:a.bat; git cat-file blob night:b.up")).toBe("2\nWORD");
});
