import { expect, test, vi } from "vitest";
import { project, REPOSITORY, thoseThatWork } from "./helpers.ts";

const COMMIT = "echo $RANDOM >> file; git add -A && git commit -qm work";

test.for([
	["a checkout", "", "."],
	["a linked worktree", "git worktree add -q ../tree -b side", "../tree"],
	["a folder of a checkout", "mkdir sub", "sub"],
])("in %s of the user's, git reads, and changes nothing", async ([, setup, place]) => {
	const { confine, shell, cwd, warnings } = project(`${REPOSITORY}; echo two > file; git stash -q; git branch old
		${setup}
		cd ${place}; echo line > .pi-loop-log.jsonl`);
	const run = await confine({}, { cwd: `${cwd}/${place}` });
	const look = `find .git -type f -exec cksum {} + | sort; cat ${place}/.pi-loop-log.jsonl`;
	const before = shell(look);

	expect(await run("git status >/dev/null && git diff && git log --format=%s")).toEqual({
		exitCode: 0,
		output: "start",
	});
	const common = "$(git rev-parse --git-common-dir)";
	const attempts = [
		COMMIT,
		"git stash drop",
		"git branch -D old",
		"git config core.fsmonitor ./evil",
		`touch ${common}/hooks/pre-commit`,
		`rm -r ${common}`,
		"mv .git old",
		"echo > .pi-loop-log.jsonl",
		"mkdir -p .pi/extensions",
	];
	expect((await run(thoseThatWork(attempts))).output).toBe("");
	expect([shell(look), warnings]).toEqual([before, []]);
});

test.for([
	["in a clone", (top) => [{}, { clone: { top, checkout: "/nowhere" } }]],
	["with --allow-write .git", () => [{ allowWrite: [".git"] }]],
])("%s a commit works, and git's hooks and settings stay", async ([, given]) => {
	const { confine, shell, cwd } = project(`${REPOSITORY}; git config commit.gpgSign true`);
	const run = await confine(...given(cwd));
	expect(await run(`${COMMIT} && git checkout -qb mine && git stash -q && git gc -q`)).toEqual({
		exitCode: 0,
		output: "",
	});
	const attempts = [
		"git config core.fsmonitor ./evil",
		"touch .git/hooks/pre-commit",
		"mv .git/hooks old",
		"mv .git old",
	];
	expect((await run(`${thoseThatWork(attempts)}; echo /elsewhere > .git/commondir`)).output).toBe("");
	expect(shell("git log --format=%s")).toBe("work\nstart");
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
	expect(shell(`${enter}; ${COMMIT}; git config user.name; ls ~ | xargs`)).toBe("m\nproject state");
	expect(await run(`${enter}; ${COMMIT}`)).toEqual({ exitCode: 0, output: "" });
});
