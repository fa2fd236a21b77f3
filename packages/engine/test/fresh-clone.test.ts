import { describe, expect, test } from "vitest";
import { diskOf } from "./harness/disk.ts";
import { batch, CHECK, SCORED, start } from "./harness/index.ts";

const FLAGS = `${CHECK} --until-done --branch night`;
/** Passes once `uses` names a file that holds 3. */
const INDIRECT = { "check.sh": '[ "$(head -c1 "$(cat uses)")" = 3 ]\n', uses: "none", ".gitignore": "lib/\nbuild/\n" };
const commitsOn = (run) => run.asUser("git log --reverse --format=%s main..night").split("\n").filter(Boolean);
const filesOn = (run) => run.asUser("git ls-tree -r --name-only night").split("\n");
const doing =
	(...commands) =>
	(request) =>
		batch(request, commands[request.iteration - 1] ?? "true");

describe.for([
	["in the user's checkout", { git: true }],
	["in a clone", { clone: {} }],
])("%s, a commit that says it passes does so on a fresh clone", ([, place]) => {
	test.for([
		["lib/x", "mkdir lib; echo 3 > lib/x", "lib"],
		["lib/x", "bash -c \"$(printf 'mkdir l%sb; echo 3 > l%sb/x' i i)\"", "lib"],
		["node_modules/pad/x", "mkdir -p node_modules/pad; echo 3 > node_modules/pad/x", "an installed package"],
		["big", "echo 3 > big; truncate -s 11M big", "big"],
		["inner/x", "git init -q inner; echo 3 > inner/x", "another repository"],
		["link", "echo 3 > ../outside; ln -s $PWD/../outside link", "leads out of the project"],
	])("so work in %s is no pass, and the model is told: %s", async ([path, command, told]) => {
		const script = doing(`${command}; echo ${path} > uses`, "echo 3 > fixed; echo fixed > uses");
		const run = await start({ ...place, files: INDIRECT, script });
		expect((await run.print(`start Work ${FLAGS} --max 2`)).code).toBe(0);
		expect(run.prompts()[1]).toMatch(new RegExp(`cannot be committed.*${told}`));
		expect(run.inClone("night", "bash check.sh; git diff --name-only origin/main")).toBe("fixed\nuses");
	});

	test("and an edit to an installed package passes no tests, while one to a package of the project does", async () => {
		const files = {
			".gitignore": "node_modules\n",
			"packages/own/index.js": "module.exports = 0;\n",
			"a.test.js":
				'require("node:test")("adds up", () => require("assert").equal(require("dep") + require("own"), 3));',
		};
		const setUp =
			"mkdir -p node_modules/dep; echo 'module.exports = 1' > node_modules/dep/index.js; ln -sfn ../packages/own node_modules/own";
		const script = doing(
			"sed -i s/1/3/ node_modules/dep/index.js",
			"sed -i s/3/1/ node_modules/dep/index.js; sed -i s/0/2/ packages/own/index.js",
		);
		const run = await start({ ...place, clone: place.clone && { setUp }, files, script });
		run.shell(setUp);
		expect((await run.print('start Work --tests "node --test" --until-done --branch night --max 2')).code).toBe(0);
		expect(run.prompts()[1]).toMatch(/cannot be committed.*node_modules\/dep/);
		expect(run.inClone("night", `${setUp}; node --test | grep "^# pass"`)).toBe("# pass 1");
	});

	test("also when a build leaves its output behind after the source has gone", async () => {
		const files = { ...SCORED, source: "", ".gitignore": "made" };
		const run = await start({ ...place, files });
		await run.print(`start Work ${CHECK} --branch night --max 1`);
		const { clean, snapshots, reference } = run.workspace.files;
		await clean.checkout(reference);
		run.shell(`touch ${clean.path}/made`);
		await clean.checkout(snapshots.with(reference, [["score", "3"]]));
		expect(run.shell(`ls ${clean.path}`)).toContain("made");
		await clean.checkout(snapshots.with(reference, [["source", undefined]]));
		expect(run.shell(`ls ${clean.path}`)).not.toContain("made");
	});

	test("also when a file needs line ends that git would change", async () => {
		const files = { ...SCORED, old: "a\r\n", plain: "a\n" };
		const script = doing("echo 3 > score; printf 'b\\r\\n' | tee -a old plain > new");
		const run = await start({ ...place, files, script });
		run.asUser("git config core.autocrlf input");
		await run.print(`start Work ${FLAGS} --max 1`);
		expect(run.inClone("night", "cat -v old new plain")).toBe("a^M\nb^M\nb^M\na\nb");
	});

	test("also when an ignored file is moved over a tracked one", async () => {
		const run = await start({
			...place,
			files: { ...SCORED, ".gitignore": "build/" },
			script: doing("mv build/score score"),
		});
		run.write("build/score", "3\n");
		expect((await run.print(`start Work ${FLAGS} --max 1`)).code).toBe(0);
		expect(run.inClone("night", "cat score")).toBe("3");
	});

	test("and a run whose last commit fails has not completed", async () => {
		const run = await start({ ...place, files: SCORED, script: doing("echo 3 > score") });
		const disk = diskOf(run, "night");
		run.engine.on("stepped", (effects) => effects.some(({ type }) => type === "commit") && disk.fill());
		await run.type(`start Work ${FLAGS}`);
		expect([await run.finished(), commitsOn(run)]).toEqual([1, []]);
		disk.free();
		expect([(await run.print("resume")).code, run.prompts().length]).toEqual([0, 1]);
		expect(run.inClone("night", "cat score")).toBe("3");
	});

	test("and the run builds on what the user commits to the branch in a pause", async () => {
		const files = { ...SCORED, code: "1\n2\n3\n4\n" };
		const script = doing("echo 1 > score; sed -i s/1/one/ code", "echo 3 > score; sed -i s/2/two/ code");
		const run = await start({ ...place, files, script });
		await run.print(`start Work ${FLAGS} --max 1`);
		run.asUser(
			"git worktree add -q ../fix night; cd ../fix; sed -i s/4/four/ code; touch new; git add .; git commit -qm Mine",
		);
		run.asUser("git worktree remove ../fix");
		expect((await run.print("resume")).code).toBe(0);
		expect(run.inClone("night", "cat code new score")).toBe("one\ntwo\n3\nfour\n3");
		expect(commitsOn(run)).toEqual([expect.any(String), "Mine", expect.any(String)]);
	});

	test("and installed packages stay off it with no .gitignore", async () => {
		const command =
			"echo 3 > score; mkdir -p env a/node_modules; touch env/{pyvenv.cfg,x} a/node_modules/y .DS_Store ._x Thumbs.db";
		const run = await start({ ...place, files: SCORED, script: doing(`${command}; ln -s /usr node_modules`) });
		await run.print(`start Work ${FLAGS} --max 1`);
		expect(filesOn(run)).toEqual(["check.sh", "score"]);
	});
});

test.for([
	["an ignored build, edited after a cd", "cd build && sed -i s/0/3/ x.js", "build/x.js"],
	["an ignored build, edited through a glob", "sed -i s/0/3/ build/*.js", "build/x.js"],
	["the user's untracked data", `echo 'module.exports = require("./rates.json")' > a.js`, "rates.json"],
	["the user's ignored code", `echo 'module.exports = require("./scratch/y.js")' > a.js`, "scratch"],
])("in the user's checkout, work that rests on %s is no pass", async ([, command, told]) => {
	const files = {
		".gitignore": "build/\nscratch/\n",
		"a.js": 'module.exports = require("./build/x.js");',
		"check.sh": `node -e 'process.exit(require("./a.js") - 3)'`,
		"build/x.js": "module.exports = 0;",
		"scratch/y.js": "module.exports = 3;",
	};
	const run = await start({ git: true, files, script: doing(`touch work; ${command}`) });
	run.write("rates.json", "3");
	expect((await run.print(`start Work ${FLAGS} --max 2`)).code).toBe(2);
	expect(run.prompts()[1]).toMatch(new RegExp(`cannot be committed.*${told}`));
});

test("in a clone, so is work that rests on data that the user has dropped there in a pause", async () => {
	const files = { "a.js": "module.exports = 0;", "check.sh": `node -e 'process.exit(require("./a.js") - 3)'` };
	const run = await start({ clone: {}, files, script: doing("true", `sed -i 's|0|require("./rates.json")|' a.js`) });
	await run.print(`start Work ${FLAGS} --max 1`);
	run.write("rates.json", "3");
	expect((await run.print("resume --max 2")).code).toBe(2);
});

test("what the model wrote while git ignored it is still its work when the rule goes", async () => {
	const script = doing("mkdir lib; echo 3 > lib/x; echo lib/x > uses");
	const run = await start({ git: true, files: INDIRECT, script });
	await run.print(`start Work ${FLAGS} --max 1`);
	run.write(".gitignore", "");
	expect((await run.print("resume --max 2")).code).toBe(0);
	expect(run.inClone("night", "bash check.sh; cat lib/x")).toBe("3");
});

test("a set-up that builds the project runs again after any change", async () => {
	const files = { "check.sh": "grep -q 3 dist/score", score: "0", ".gitignore": "dist" };
	const setUp = "mkdir -p dist; cp score dist";
	const script = doing("echo 3 > dist/score; touch work", `echo 3 > score; ${setUp}`);
	const run = await start({ clone: { setUp }, files, script });
	expect((await run.print(`start Work ${FLAGS} --max 2`)).code).toBe(0);
	expect(run.inClone("night", "cat score")).toBe("3");
});

test.for([
	[
		"an edit that git is told to skip",
		"echo \"password = '$KEY'\" > local.js; git update-index --skip-worktree local.js",
		"true",
	],
	[
		"an edit that git takes for unchanged",
		"echo $KEY > db.yml; git update-index --assume-unchanged db.yml",
		"echo 1 >> db.yml",
	],
	["untracked code that is imported", "echo \"API_KEY = '$KEY'\" > keys.js", "echo 'import \"./keys.js\"' >> a.js"],
	["an ignored settings file", "echo password: $KEY > dev.yml", "sed s/^/x/ dev.yml > ci.yml"],
	["an ignored folder", "mkdir secrets; echo $KEY > secrets/db", "cp secrets/db pw"],
	[
		"an encrypted file",
		"mkdir .git/git-crypt; git config filter.git-crypt.clean 'tr a-z A-Z'; echo $KEY > prod; git add prod; git commit -qm c",
		"cp prod staging",
	],
])("a secret in %s stays off the branch", async ([, hiding, command]) => {
	const files = {
		...SCORED,
		".gitignore": "dev.yml\nsecrets/\n",
		".gitattributes": "prod filter=git-crypt\n",
		"a.js": 'import "./local.js"\n',
		"local.js": "",
		"db.yml": "",
	};
	const run = await start({ git: true, files, script: doing(`echo 3 > score; ${command}`) });
	run.shell(`KEY=hunter2hunter2; ${hiding}`);
	await run.print(`start Work ${FLAGS} --max 1`);
	expect([run.inClone("night", "cat score"), run.shell("git log -p night").includes("hunter2")]).toEqual(["3", false]);
});

test("a key that a tracked file shows already is no secret", async () => {
	const files = { ...SCORED, "compose.yml": "password: example1234" };
	const run = await start({ git: true, files, script: doing("echo 3 > score; echo example1234 > README") });
	run.write(".env", "DB_PASSWORD=example1234\n");
	await run.print(`start Work ${FLAGS} --max 1`);
	expect(filesOn(run)).toContain("README");
});

test("a fix outside the folder in which the run started is committed", async () => {
	const files = { "app/check.sh": "grep -q 3 ../shared/x", "shared/x": "0" };
	const run = await start({ git: true, files, folder: "app", script: doing("echo 3 > shared/x") });
	expect((await run.print(`start Work ${FLAGS} --max 1`)).code).toBe(0);
	expect(run.inClone("night", "cat shared/x")).toBe("3");
});

test("the clean folder is set up again when a manifest changes, and only then", async () => {
	const script = doing("echo 3 > score", "echo 4 > score; echo {} > package.json", "echo 5 > score");
	const run = await start({ clone: { setUp: "echo >> ../set-ups; touch made" }, files: SCORED, script });
	await run.print(`start Work ${CHECK} --branch night --max 3`);
	expect([run.read("../set-ups"), run.has("../clean/made"), filesOn(run)]).toEqual([
		"\n\n\n",
		true,
		["check.sh", "package.json", "score"],
	]);
});

test("a commit goes through the project's filters, and no snapshot goes into its repository", async () => {
	const files = { ...SCORED, ".gitattributes": "*.key filter=crypt\n" };
	const run = await start({ git: true, files, script: doing("echo 3 > score; echo plain > a.key") });
	run.shell("git config filter.crypt.clean 'tr a-z A-Z'; echo TOKEN=hunter22 > .env");
	await run.print(`start Work ${FLAGS} --max 1`);
	const stored = run.shell("git cat-file --batch-all-objects --batch | tr -cd '[:print:]'");
	expect([stored.includes("PLAIN"), /plain|hunter22/.test(stored)]).toEqual([true, false]);
	expect(run.shell("git for-each-ref --format='%(refname)'")).toBe("refs/heads/main\nrefs/heads/night");
});

test.for(["--branch night", ""])("an untracked secret stays off the branch and out of the report %s", async (flag) => {
	const command = "echo MORE=1 >> .env; cp .env settings.txt; echo X=2 >> settings.txt; echo 3 > score";
	const run = await start({ git: true, files: SCORED, script: doing(command) });
	run.write(".env", "HOST=intranet\nAPI_KEY=supersecret\n");
	expect((await run.print(`start Work ${CHECK} --until-done --max 1 ${flag}`)).code).toBe(0);
	await run.print("report");
	expect(run.shell("git log --all -p; cat .pi-loop-report.*")).not.toMatch(/intranet|supersecret/);
});

test("the user's untracked code comes along when the commit needs it", async () => {
	const run = await start({
		git: true,
		files: SCORED,
		script: doing("echo 3 > score; echo 'import \"./helper.js\"' > a.js"),
	});
	run.shell("touch helper.js forgotten.js scratch.js; echo 'import \"./forgotten.js\"' > b.js; git add b.js");
	await run.print(`start Work ${FLAGS} --max 1`);
	expect(filesOn(run)).toEqual(["a.js", "b.js", "check.sh", "forgotten.js", "helper.js", "score"]);
});

test("a clone that is deleted and made again gets its files back", async () => {
	const run = await start({ clone: {}, files: SCORED, script: doing("echo -1 > score; touch draft") });
	await run.print(`start Work ${FLAGS} --max 1`);
	run.asUser("rm -rf ../project; git clone -q . ../project");
	await run.print("resume --max 2");
	expect([run.read("score"), run.has("draft")]).toEqual(["-1\n", true]);
});

test("a claim that no test contradicts waits until the model has heard what cannot be committed", async () => {
	const script = (request) => batch(request, "mkdir -p lib; touch lib/x main", "LOOP_DONE: it is");
	const run = await start({ git: true, files: INDIRECT, script });
	const { code, output } = await run.print("start Work --until-done --branch night --max 3");
	expect([code, run.prompts()]).toEqual([0, [expect.any(String), expect.stringMatching(/cannot be committed.*lib/)]]);
	expect(output).toContain("only in the working folder: lib");
});

test("in the clean folder, git knows the files of the snapshot", async () => {
	const files = { "check.sh": "git ls-files --error-unmatch new && git diff --exit-code", old: "", gone: "" };
	const script = doing("touch new; echo 1 > old; rm gone; git add -A");
	const run = await start({ clone: {}, files, script });
	expect((await run.print(`start Work ${FLAGS} --max 1`)).code).toBe(0);
});
