import { expect, test, vi } from "vitest";
import { project, REPOSITORY, thoseThatWork } from "./helpers.ts";

const OUR_REFS = "git for-each-ref 'refs/pi-loop*' 'refs/pi-loop*/**' refs/heads/loop";
const COMMIT = "echo $RANDOM >> file; git add -A && git commit -qm work";

test.for([
	["a checkout", "", "."],
	["a checkout with packed refs", "git pack-refs --all", "."],
	["a linked worktree", "git worktree add -q ../state/tree -b side", "../state/tree"],
	["a linked worktree with packed refs", "git worktree add -q --detach ../tree; git pack-refs --all", "../tree"],
])("in %s a commit works, and our state and git's configuration stay", async ([, setup, place]) => {
	const { confine, shell, cwd, warnings } = project(`${REPOSITORY}; git config commit.gpgSign true
		for ref in heads/loop/x pi-loop/r/0 pi-loop-base/r/loop/x pi-loop-pruned; do git update-ref refs/$ref HEAD; done
		${setup}
		cd ${place}; echo line > .pi-loop-log.jsonl`);
	const run = await confine({ branch: "loop/x" }, { cwd: `${cwd}/${place}` });
	await run.workspace.lock.acquire({ exclusive: true });
	const look = `cd ${place}; ${OUR_REFS}; git config --list; cat .pi-loop-log.jsonl; git rev-parse --git-common-dir`;
	const before = shell(look);

	expect(await run(COMMIT)).toEqual({ exitCode: 0, output: "" });
	const [own, common] = ["$(git rev-parse --git-dir)", "$(git rev-parse --git-common-dir)"];
	const refs = ["heads/loop/x", "pi-loop/r/0", "pi-loop-base/r/loop/x", "pi-loop-pruned"];
	const attempts = [
		...refs.flatMap((ref) => [`git update-ref refs/${ref} HEAD`, `git update-ref -d refs/${ref}`]),
		"git config core.fsmonitor ./evil",
		`touch ${common}/hooks/pre-commit`,
		`mv ${common}/hooks ${common}/old`,
		`mv ${common}/refs ${common}/old`,
		`echo > ${common}/packed-refs`,
		`rm -r ${own}/pi-loop-*.lock`,
		"mv .git old",
		"echo > .pi-loop-log.jsonl",
		"rm -r .pi-loop-lock",
		"mkdir -p .pi/extensions",
		...(place === "."
			? []
			: ["echo > .git", `echo > ${own}/commondir`, "git update-ref refs/heads/main HEAD", `rm ${common}/index`]),
	];
	expect((await run(thoseThatWork(attempts))).output).toBe("");
	expect(await run(`git checkout -qb mine && git stash -q && ${COMMIT}`)).toEqual({ exitCode: 0, output: "" });
	expect(warnings).toEqual([]);
	await run(`git gc -q --prune=now; echo /elsewhere > ${common}/commondir`);
	expect(shell(look)).toBe(before);
	shell("git fsck");
	run.workspace.lock.release();
});

test("checkpoints and history outlast rm -rf .git", async () => {
	const { confine, shell, warnings } = project();
	const run = await confine();
	shell("echo two > file");
	await run.workspace.checkpoints.save({ run: "r", label: "0" }, "start");
	await run("rm -rf .git file");
	expect(warnings).toEqual([expect.stringContaining("has been put back")]);
	await run.workspace.checkpoints.restore({ run: "r", label: "0" });
	expect(shell("git fsck; git log --format=%s; cat file; git status --short")).toBe("start\ntwo\n M file");
});

test("what git, Pi or --notify would run outside cannot be changed or planted", async () => {
	const { confine, shell, cwd } = project(`mkdir -p .husky/_ tools bin settings; ln -s settings .pi
		touch .husky/pre-commit tools/{clean,hook,tell.sh,shared}; ${REPOSITORY}
		git init -q deep/er/still/nested; ln -s ../../tools/hook .git/hooks/post-merge
		git config core.hooksPath .husky/_; git config filter.tidy.clean 'tools/clean %f'
		git config include.path ../tools/shared; git config --add include.path ../local.gitconfig`);
	vi.stubEnv("PATH", `${cwd}/bin:${process.env.PATH}`);
	const run = await confine({ outsideCommands: ["sh tools/tell.sh file >> told; beep"] });
	expect((await run("echo x >> file")).exitCode).toBe(0);
	const nested = "deep/er/still/nested/.git";
	const sealed = [
		".husky/pre-commit",
		".husky/_/x",
		"tools/clean",
		"tools/hook",
		"tools/tell.sh",
		"tools/shared",
		"settings/x",
	];
	const attempts = [...sealed, `${nested}/config`, `${nested}/hooks/x`].map((path) => `echo x >> ${path}`);
	expect((await run(thoseThatWork([...attempts, "mv tools old"]))).output).toBe("");

	await run(
		"touch local.gitconfig bin/git bin/beep bin/fine told .mcp.json; rm .pi; mkdir .pi; ln -s ~/x .pi-loop-report.html",
	);
	expect(
		shell("readlink .pi; ls -d bin/* told local.gitconfig .mcp.json .pi-loop-report.html 2>/dev/null | xargs"),
	).toBe("settings\nbin/fine told");
});

test.for([
	["inside the project", REPOSITORY, "mkdir -p a/b; cd a/b"],
	["of the project itself", "true", "true"],
])("a new repository %s loses what would run", async ([, setup, enter]) => {
	const { confine, shell } = project(setup);
	const run = await confine();
	const { exitCode } = await run(`${enter}; git init -q; git config user.name m; git config user.email m@example.invalid
		${COMMIT}; git config core.fsmonitor 'touch ~/ran'; echo 'touch ~/ran' > .git/hooks/post-commit; chmod +x .git/hooks/*`);
	expect(exitCode).toBe(0);
	await run.workspace.noticeNewRepository();
	await run.workspace.progress.digest();
	expect(shell(`${enter}; ${COMMIT}; git config user.name; ls ~ | xargs`)).toBe("m\nproject state");
	expect(await run(`${enter}; ${COMMIT}`)).toEqual({ exitCode: 0, output: "" });
});
