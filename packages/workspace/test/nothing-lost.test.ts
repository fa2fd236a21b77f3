import { closeSync, openSync, writeSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { COMMIT, keepFew, repository, turn } from "./helpers.ts";

const START = { run: "r", label: "0" };
const NEXT = { run: "r", label: "1" };
const ALL_CONTENT = "git log --all -p --format=";

async function started(setup, options = {}) {
	const project = repository(setup);
	const workspace = await project.begin(options);
	await workspace.checkpoints.save(START, "start");
	return { ...project, workspace, checkpoints: workspace.checkpoints };
}

test("a restore names what it removes, and what the user wrote keeps its checkpoint", async () => {
	const { shell, workspace, checkpoints } = await started("echo a > a", { surplusCheckpoints: keepFew });
	shell("echo mine > thesis.md; echo b > a");
	expect(await checkpoints.restore(START)).toMatchObject({ files: ["a", "thesis.md"], removed: ["thesis.md"] });
	for (const attempt of ["first", "second"]) {
		await turn(workspace, shell, `echo ${attempt} > a`);
		await checkpoints.restore(START);
	}
	expect((await checkpoints.list()).map(({ label }) => label)).toEqual(["0", "replaced-1", "replaced-3"]);
	expect(shell("git show refs/pi-loop/r/replaced-1:thesis.md refs/pi-loop-pruned:a")).toBe("mine\nfirst");
});

test("a pruned run leaves the user's uncommitted work in the history of one ref", async () => {
	const { shell, begin } = await started("echo draft > a");
	shell("echo overwritten > a");
	const { checkpoints } = await begin({ surplusCheckpoints: keepFew }, "s");
	await checkpoints.save({ run: "s", label: "0" }, "start");
	expect(await checkpoints.list()).toMatchObject([{ run: "s" }]);
	expect(shell("git gc -q --prune=now; git show -s --format=%s refs/pi-loop-pruned refs/pi-loop-pruned:a")).toMatch(
		/^r\/0: start\s+draft$/,
	);
});

test.for([
	["its folder is moved", "mv app service", "service/local.db"],
	["it is copied and deleted", "cp -r app service; rm -r app", "service/local.db"],
	["it is renamed and written to", "mv app/local.db rows; echo >> rows", "rows"],
	["it is taken out of an ignored folder", "mv data/deep/x y", "y"],
	["the rules are rewritten and it is committed", "echo > .gitignore; git add -A", "app/local.db"],
	["it is moved over another file", "mv app/local.db app/main", ".pi-loop-rejected/*/app/main.rejected"],
])("an ignored file is neither saved nor deleted after %s, also by a later process", async ([, command, path]) => {
	const { shell, create } = await started(
		"mkdir -p app data/deep; printf 'app/local.db\\ndata/\\n' > .gitignore; echo code > app/main; echo secret | tee app/local.db > data/deep/x",
	);
	shell(command);
	const later = create();
	await later.open();
	await later.checkpoints.restore(START);
	expect(shell(`cat ${path} app/main`)).toMatch(/^secret\s+code$/);
	expect(shell(ALL_CONTENT)).not.toContain("secret");
});

test("what the start's rules ignore stays out of the refs across a restart, even if it is younger", async () => {
	const { shell, begin } = await started("echo '.env*' > .gitignore; echo secret > .env");
	shell("echo secret > .env.local; echo dist > .gitignore; echo work > a");
	const { checkpoints } = await begin();
	await checkpoints.save(NEXT, "next");
	expect(shell("git ls-tree --name-only refs/pi-loop/r/1")).toBe(".gitignore\na");
	expect(await checkpoints.restore(START)).toMatchObject({ removed: ["a"], leftAlone: [".env", ".env.local"] });
});

test("a new file beside an ignored one is saved, and a repository that loses its .git is not deleted", async () => {
	const { shell, checkpoints } = await started(
		"echo '*.db' > .gitignore; mkdir app; touch app/x.db; git init -q lib; touch lib/a",
	);
	shell("touch app/new; rm -rf lib/.git");
	expect(await checkpoints.restore(START)).toMatchObject({ removed: ["app/new"], leftAlone: ["lib/a"] });
});

test.skipIf(process.platform !== "linux")("a file that a process is writing is left alone", async () => {
	const { cwd, shell, checkpoints } = await started("touch run.log");
	const log = openSync(join(cwd, "run.log"), "a");
	writeSync(log, "before ");
	const { leftAlone } = await checkpoints.restore(START);
	writeSync(log, "after");
	closeSync(log);
	expect([leftAlone, shell("cat run.log")]).toEqual([["run.log"], "before after"]);
});

test("restoring an older run's checkpoint does not prune the run under way", async () => {
	const { shell, begin } = await started("touch a");
	shell("touch b");
	const surplusCheckpoints = (all, run) => (run === "r" ? all.filter((other) => other.run === "s") : []);
	const { checkpoints } = await begin({ surplusCheckpoints }, "s");
	await checkpoints.save({ run: "s", label: "0" }, "start");
	await checkpoints.restore(START);
	expect((await checkpoints.list()).map(({ run, label }) => `${run}/${label}`)).toEqual(["r/0", "r/replaced-1", "s/0"]);
});

test("the start is written once", async () => {
	const { shell, begin } = await started("echo before > a");
	shell("echo after > a");
	const { checkpoints } = await begin();
	expect((await checkpoints.save(START, "start")).label).toBe("resumed-1");
	expect(shell("git show refs/pi-loop/r/0:a refs/pi-loop/r/resumed-1:a")).toBe("before\nafter");
});

const CONVERTING = `git config core.autocrlf true; git config filter.strip.clean 'grep -v output'
	printf '*.nb filter=strip\\n*.txt text eol=crlf\\n*.c ident\\n' > .gitattributes
	printf 'a\\r\\nb\\r\\n' > crlf; printf 'a\\nb\\r\\n' > mixed.txt; printf 'cell\\noutput\\n' > x.nb; echo '$Id: 1 $' > a.c`;

test.skipIf(process.platform !== "linux")("files come back byte for byte, with their modes", async () => {
	const { shell, checkpoints } = await started(`${CONVERTING}
		mkdir -m 700 private; echo k > private/key; chmod 600 private/key; echo r > read-only; chmod 444 read-only
		mkdir $'d\\xff'; echo x > $'d\\xff/caf\\xe9'; echo y > $'new\\nline "\\\\'; echo z > ':(top)'; ln -s $'\\xfe' link; ${COMMIT}`);
	const survey = () =>
		shell("find . -name .git -prune -o -printf '%p %m %l\\n' -type f -exec cksum {} + | LC_ALL=C sort | cat -v");
	const before = survey();
	shell("rm -rf -- *; echo 1 > $'junk\\xff'");
	await checkpoints.restore(START);
	expect(survey()).toBe(before);
	shell("chmod 644 private/key");
	expect((await checkpoints.restore(START)).files).toEqual(["private/key"]);
	expect(survey()).toBe(before);
});

test("a checkpoint converts to the tree that git would commit, whatever has happened since", async () => {
	const { cwd, shell, begin } = repository(`mkdir app; touch top app/gone; ${COMMIT}; cd app; rm gone; ${CONVERTING}`);
	const { checkpoints } = await begin({ cwd: join(cwd, "app") });
	await checkpoints.save(START, "start");
	const expected = shell("git add -A; git write-tree; echo later > app/x.nb; rm app/crlf");
	expect(await checkpoints.gitTree(START)).toBe(expected);
	expect(await checkpoints.changesSince(START)).toEqual([
		{ status: "D", path: "crlf" },
		{ status: "M", path: "x.nb" },
	]);
});

test("a file in Git LFS is stored as its pointer", async () => {
	const { shell, checkpoints } =
		await started(`mkdir .git/lfs; echo '*.bin filter=lfs' > .gitattributes; echo big > a.bin
		git config filter.lfs.clean 'tr a-z A-Z'; git config filter.lfs.smudge 'tr A-Z a-z'`);
	shell("echo other > a.bin");
	await checkpoints.restore(START);
	expect(shell("git cat-file blob refs/pi-loop/r/0:a.bin; cat a.bin")).toBe("BIG\nbig");
});

const FORK = `echo 0 > a; ${COMMIT}; git checkout -qb other; echo 1 > a; ${COMMIT}; git checkout -q main; echo 2 > a; ${COMMIT}`;

test("a restore is refused while a git command is unfinished, or on another branch", async () => {
	const { shell, workspace, checkpoints } = await started(FORK);
	const obstacleAfter = async (command) => {
		const before = shell(`${command} > /dev/null || true; cat a`);
		const { obstacle } = await checkpoints.restore(START).catch((error) => error);
		expect(shell("cat a")).toBe(before);
		return obstacle?.operation ?? obstacle;
	};
	expect(await obstacleAfter("git merge other")).toBe("merge");
	expect(await obstacleAfter("git merge --abort; git rebase other")).toBe("rebase");
	expect(await obstacleAfter("git rebase --abort; git cherry-pick other")).toBe("cherry-pick");
	expect(await obstacleAfter("git cherry-pick --abort; git merge --squash other")).toBe("conflict");
	expect(await obstacleAfter("git checkout -qf other")).toEqual({ type: "branch", savedOn: "main", current: "other" });
	expect(await workspace.branch()).toBe("other");
	shell("git checkout -q --detach");
	expect(await workspace.branch()).toBe("HEAD");
});

test("large untracked files are left out, named and left alone", async () => {
	const grow = (name) => `dd if=/dev/zero of=${name} bs=1 count=1 seek=11000000`;
	const { shell, checkpoints } = await started(`${grow("old")}; echo small > grows`);
	shell(`${grow("new")}; ${grow("grows")}; echo shrunk > old; touch a`);
	expect((await checkpoints.save(NEXT, "next")).tooLarge.sort()).toEqual(["grows", "new"]);
	expect(await checkpoints.restore(START)).toMatchObject({ files: ["a"], leftAlone: ["grows", "new", "old"] });
	expect(shell("git ls-tree --name-only refs/pi-loop/r/1")).toBe("a");
});

test("a checkpoint of the first format opens and restores, and leaves converted files as they are", async () => {
	const { shell, create } = repository(`${CONVERTING}; echo old > key; chmod 600 key; echo gone > gone; ${COMMIT}
		commit=$(printf 'start, score 1\\n\\n{"worktree":"","folder":""}\\n' | git commit-tree HEAD^{tree})
		git update-ref refs/pi-loop/r/0 $commit; echo new > key; rm gone; touch junk`);
	const workspace = create();
	await workspace.open();
	expect(await workspace.checkpoints.list()).toMatchObject([{ ...START, subject: "start, score 1" }]);
	expect((await workspace.checkpoints.restore(START)).files).toEqual(["gone", "key", "junk"]);
	expect(shell("cat key gone x.nb; ls -l key | cut -c1-10")).toBe("old\ngone\ncell\noutput\n-rw-------");
});

test("a project under the agent's folder is seen, and its private folder outlasts git clean", async () => {
	const { root, cwd, shell, begin } = repository("echo 1 > a; mkdir sessions; touch sessions/s");
	const workspace = await begin({ ownPaths: [root, join(cwd, "sessions")] });
	await workspace.checkpoints.save(START, "start");
	const { before, after } = await turn(workspace, shell, `touch ${workspace.privateFolder()}/log; git clean -fdxq`);
	expect(after).not.toBe(before);
	expect((await workspace.checkpoints.restore(START)).files).toEqual(["a"]);
	expect(shell(`ls ${workspace.privateFolder()}`)).toBe("log");
});

test("git's errors name the subcommand", async () => {
	const { shell, checkpoints } = await started("touch a");
	shell("touch .git/refs/pi-loop/r/1.lock");
	await expect(checkpoints.save(NEXT, "next")).rejects.toThrow(/^git update-ref: /);
});
