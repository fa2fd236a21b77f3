import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, renameSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import {
	addSurroundings,
	Checkout,
	clone,
	ensureRepository,
	relink,
	Shell,
	setUpSteps,
	unsavedInRepository,
} from "../src/index.ts";
import { COMMIT, folder, INIT } from "./helpers.ts";

const works = (program, ...args) => spawnSync(program, args).status === 0;

/** Clones the project as a run does. `inCopy` runs a command there. */
async function cloned(setup) {
	const project = folder(`${INIT}; ${setup}`);
	const home = join(project.root, "runs", "night");
	const copy = { checkout: project.cwd, top: join(home, "work", "project"), prefix: "" };
	const commit = project.shell("git rev-parse HEAD");
	await clone(project.cwd, copy.top, commit);
	const missed = await addSurroundings(copy, home);
	return { ...project, copy, commit, missed, inCopy: (command) => project.shell(`cd ${copy.top}; ${command}`) };
}

describe("a run's clone", () => {
	test("has the history, tags and identity, but shares no stash, hook or setting, and cannot push", async () => {
		const { shell, inCopy } = await cloned(`echo 1 > a; ${COMMIT}; git tag v1; echo 2 > a; git stash -q
			git config user.name Me; git init -q --bare ../remote; git remote add origin ../remote
			mkdir .git/hooks; echo 'touch ran' > .git/hooks/post-checkout; chmod +x .git/hooks/*`);
		expect(inCopy("git describe --tags; git stash list; git config user.name; ls")).toBe("v1\nMe\na");
		inCopy("git config core.hooksPath .husky; git branch mine");
		expect(() => inCopy("git push origin mine")).toThrow("pushing-is-off");
		expect(shell("git stash list | wc -l; git branch --list mine; git config core.hooksPath || true")).toBe("1");
	});

	test("has the submodules, also after the repository has moved", async () => {
		const { cwd, copy, commit, inCopy, root } =
			await cloned(`(mkdir ../lib; cd ../lib; ${INIT}; echo lib > f; ${COMMIT})
			git -c protocol.file.allow=always submodule -q add ../lib vendor/lib; ${COMMIT}; rm -rf ../lib`);
		expect(inCopy("cat vendor/lib/f; git status --short")).toBe("lib");
		renameSync(cwd, join(root, "moved"));
		expect(await relink(join(root, "moved"), copy.top, commit)).toBe(true);
		expect(execFileSync("git", ["show", "HEAD:f"], { cwd: join(copy.top, "vendor/lib"), encoding: "utf8" })).toBe(
			"lib\n",
		);
	});

	test.each(["", "--depth=1"])("of a partial, sparse clone %s needs no remote", async (depth) => {
		const { inCopy } = await cloned(`mkdir app big; echo a > app/a; echo b > big/b; ${COMMIT}; ${COMMIT}
			git config uploadpack.allowFilter true; cd ..; mv project remote
			git clone -q ${depth} --filter=blob:none --sparse "file://$PWD/remote" project
			git -C project sparse-checkout set app; rm -rf remote`);
		expect(inCopy("ls; cat app/a; git status --short")).toBe("app\na");
	});

	test.runIf(works("git", "lfs", "version"))("has the LFS files, and a push uploads them", async () => {
		const { cwd, shell, inCopy } =
			await cloned(`git lfs install --local; git lfs track '*.bin'; echo data > a.bin; ${COMMIT}
			git init -q --bare ../remote; git remote add origin "file://$PWD/../remote"`);
		expect(inCopy("cat a.bin; git status --short")).toBe("data");
		await (await (await Checkout.find(cwd)).remote()).push("main");
		expect(shell("cat $(find ../remote/lfs/objects -type f)")).toBe("data");
	});

	test("has what Pi obeys and the folders that the project depends on, and git sees none of it", async () => {
		const { inCopy, missed } =
			await cloned(`mkdir ../shared; echo shared > ../shared/index.js; echo AGENTS.md > .gitignore
			echo '{"dependencies": {"a": "file:../shared", "b": "file:../nowhere"}}' > package.json; ${COMMIT}
			echo rules > AGENTS.md; mkdir .pi; echo {} > .pi/settings.json`);
		expect(inCopy("cat AGENTS.md .pi/settings.json ../shared/index.js; git status --short")).toBe("rules\n{}\nshared");
		expect(missed).toEqual([]);
	});

	test("has the folder next to the project that a tracked link leads to", async () => {
		const { inCopy } = await cloned(
			`mkdir ../assets src; echo a > ../assets/a; ln -s ../../assets src/link; ${COMMIT}`,
		);
		expect(inCopy("cat src/link/a")).toBe("a");
	});

	test("names the branches that only it has", async () => {
		const { copy, inCopy } = await cloned(`${COMMIT}; git switch -qc users; ${COMMIT}; git switch -q main`);
		inCopy(`git switch -qc idea; touch a; ${COMMIT}; git switch -qc current main; touch b; ${COMMIT}`);
		expect(await unsavedInRepository(copy.top)).toEqual(["the branch idea"]);
	});

	test("takes the place of a linked worktree, whose files stay", async () => {
		const { cwd, root, shell } = folder(
			`${INIT}; echo 1 > a; ${COMMIT}; git worktree add -q --detach ../old; echo 2 > ../old/a`,
		);
		await ensureRepository(cwd, join(root, "old"), shell("git rev-parse HEAD"));
		expect(shell("git worktree list | wc -l; cd ../old; test -d .git; git status --short; cat a")).toBe("1\n M a\n2");
	});
});

describe("the set-up", () => {
	test.each([
		["echo {} > package.json", []],
		[`echo '{"devDependencies": {}}' > package.json`, ["npm install --no-package-lock"]],
		["echo {} > package.json; touch package-lock.json; echo package-lock.json > .gitignore", ["npm ci"]],
		["touch uv.lock pyproject.toml", ["uv sync --frozen"]],
		[
			`touch uv.lock; printf '[project.optional-dependencies]\\ndev = []\\n[dependency-groups]\\ntest = []' > pyproject.toml`,
			["uv sync --frozen --extra dev --group test"],
		],
		[
			`printf '[dependency-groups]\\ndev = ["a>=1", {include-group = "lint"}]\\nlint = ["b"]' > pyproject.toml`,
			[expect.stringContaining(".venv"), "pip install 'a>=1' 'b'"],
		],
		[
			`echo 'setup(extras_require={"docs": [], "tests": []})' > setup.py; mkdir requirements; touch requirements/dev.txt`,
			[expect.stringContaining(".venv"), "pip install -r requirements/dev.txt", 'pip install -e ".[tests]"'],
		],
		[
			"mkdir -p apps/web/node_modules docs; touch {apps/web,docs}/package-lock.json; echo {} | tee {apps/web,docs}/package.json",
			["npm ci in apps/web"],
		],
		["mkdir -p a/node_modules; touch package-lock.json; echo {} | tee package.json a/package.json", ["npm ci"]],
		[
			`echo 'project = { optional-dependencies.test = [] }' > pyproject.toml; touch uv.lock`,
			["uv sync --frozen --extra test"],
		],
		["touch requirements.txt", [expect.stringContaining(".venv"), "pip install -r requirements.txt"]],
	])("after %s is %j", async (files, labels) => {
		const { copy } = await cloned(`${files}; ${COMMIT}`);
		expect(setUpSteps(copy).map(({ label }) => label)).toEqual(labels);
	});

	test("and the model's npm install add no lockfile to a project that has none", async () => {
		const { copy, inCopy } = await cloned(`echo {} > package.json; ${COMMIT}`);
		const shell = new Shell({ cwd: copy.top, clone: copy });
		const result = await shell.run(copy.top, "npm install --offline", { timeoutSeconds: 60 });
		expect([result.exitCode, inCopy("git status --short")]).toEqual([0, ""]);
	});

	test.runIf(works("python3", "-c", "import venv"))(
		"gives Python the user's packages, and the copy's code",
		async () => {
			const { copy, inCopy, cwd } =
				await cloned(`mkdir src; echo 'WHOSE = "user"' > src/app.py; echo .venv > .gitignore; ${COMMIT}
			python3 -m venv --without-pip .venv; packages=$(echo .venv/lib/*/site-packages); echo "$PWD/src" > $packages/__editable__.app.pth
			echo 'def main(): import app; print(app.WHOSE)' > $packages/runner.py; mkdir $packages/runner-1.dist-info
			printf '[console_scripts]\\nrunner = runner:main\\n' > $packages/runner-1.dist-info/entry_points.txt`);
			inCopy(`echo 'WHOSE = "copy"' > src/app.py`);
			const shell = new Shell({ cwd: copy.top, clone: copy });
			let output = "";
			const options = { timeoutSeconds: 60, onOutput: (text) => (output += text) };
			for (const { command } of [...setUpSteps(copy), { command: "runner" }])
				await shell.run(copy.top, command, options);
			expect(output).toBe("copy\n");
			expect(existsSync(join(cwd, "src", "__pycache__"))).toBe(false);
		},
	);
});
