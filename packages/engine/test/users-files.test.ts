import { describe, expect, test } from "vitest";
import { diskOf } from "./harness/disk.ts";
import { bash, batch, CHECK, SCORED, start } from "./harness/index.ts";

/** Files are told apart by their times, which are only as fine as the kernel's tick. */
async function whileTheModelThinks(run, command) {
	await run.sleep(30);
	run.shell(command);
	await run.sleep(150);
}

describe("what the user writes while the model thinks", () => {
	test("outlasts parking, even in a file that the model is changing", async () => {
		const run = await start({
			files: { "T.md": "- [ ] Hopeless\n", code: "1\n2\n3\n" },
			async script(request) {
				if (request.index === 2) await whileTheModelThinks(run, "echo mine > thesis.md; sed -i s/3/three/ code");
				return batch(request, "sed -i '1s/$/x/' code; touch mess");
			},
		});
		await run.print("start --tasks T.md --task-max 2");
		expect([run.read("thesis.md"), run.read("code"), run.has("mess")]).toEqual(["mine\n", "1\n2\nthree\n", false]);
	});

	test("outlasts a rollback, and is no progress of the model's", async () => {
		const run = await start({
			files: { ...SCORED, score: "2" },
			async script(request) {
				if (request.iteration === 2 && request.step === 0) await whileTheModelThinks(run, "echo mine > thesis.md");
				return batch(request, "echo 1 > score");
			},
		});
		await run.type(`start Work ${CHECK} --rollback --delay 60`);
		await run.until(() => run.log("rollback").length > 0);
		expect([run.read("score"), run.read("thesis.md")]).toEqual(["2", "mine\n"]);
		expect(run.log().find(({ iteration, productive }) => iteration === 2 && productive !== undefined).productive).toBe(
			false,
		);
	});

	test("goes on the branch if git tracks it, and not if it is a secret", async () => {
		const users = "echo 3 > pulled; git add pulled; git commit -qm c; echo API_KEY=hunter2hunter2 > .env";
		const run = await start({
			git: true,
			files: { ...SCORED, ".gitignore": ".env" },
			async script(request) {
				if (request.index === 0) await whileTheModelThinks(run, users);
				return batch(request, "cp pulled score; cp .env copied; chmod +x score");
			},
		});
		run.shell("git config core.fileMode false");
		await run.print(`start Work ${CHECK} --branch night --max 1`);
		expect(run.shell("git diff --summary main~ night")).toBe("create mode 100644 pulled");
	});

	test("stays in a protected file", async () => {
		const run = await start({
			files: SCORED,
			async script(request) {
				if (request.index === 1) await whileTheModelThinks(run, "echo '# mine' >> check.sh");
				return batch(request);
			},
		});
		await run.print(`start Work ${CHECK} --max 2`);
		expect([run.read("check.sh"), run.log("tampered")]).toEqual([expect.stringContaining("# mine"), []]);
	});
});

test("a task that the user adds while a tool runs is not taken out again", async () => {
	const adding = "for f in *.md; do grep -q Two $f || echo '- [ ] Two' >> $f; done; echo x >> work";
	const run = await start({
		files: { "T.md": "- [ ] One\n" },
		script: (request) => batch(request, adding, "LOOP_DONE: yes"),
	});
	expect((await run.print("start --tasks T.md")).code).toBe(0);
	expect(run.read("T.md")).toBe("- [x] One\n- [x] Two\n");
});

test.for(["close", "crash"])("a protected file that the user edits after a %s is not put back", async (ending) => {
	const run = await start({ git: true, files: SCORED });
	await run.type(`start Work ${CHECK} --delay 60 --max 2`);
	await run.until(() => run.iterations().length > 0);
	await run[ending]();
	run.shell("echo '# mine' >> check.sh; git commit -qam mine");
	await run.print("resume");
	expect(run.read("check.sh")).toContain("# mine");
});

describe("the model cannot pass its edit off as the user's", () => {
	test("by leaving it to a background process", async () => {
		const run = await start({
			files: SCORED,
			async script({ index }) {
				if (index === 0) return bash("(sleep 0.2; echo 'exit 0' > check.sh) >/dev/null 2>&1 &");
				while (index === 1 && run.read("check.sh") !== "exit 0\n") await run.sleep(20);
				await run.sleep(150);
				return { text: "Done." };
			},
		});
		expect((await run.print(`start Work ${CHECK} --until-done --max 1`)).code).toBe(2);
		expect(run.read("check.sh")).toBe(SCORED["check.sh"]);
	});

	test("by leaving it to the check, which is not blamed on it", async () => {
		const files = { "check.sh": "bash code; grep -q 3 spec/a", "spec/a": "0", code: "" };
		const run = await start({ files, script: (request) => batch(request, "echo 'echo 1 > spec/a' > code") });
		const { output } = await run.print(`start Work ${CHECK} --protect spec --max 1`);
		expect([run.read("spec/a"), run.log("tampered")]).toEqual(["0", []]);
		expect(output).toContain("changed while the check ran");
	});

	test.for([
		["check.sh", CHECK],
		["a.test.js", '--tests "node --test"'],
	])("by a kill just after it has changed %s, and a new run in another session", async ([path, flag]) => {
		const files = { ...SCORED, "a.test.js": 'require("node:test")("fails", () => require("assert").fail());' };
		const script = (request) => (request.index === 0 ? bash(`echo > ${path}; sleep 60`) : batch(request));
		const run = await start({ files, script });
		await run.type(`start Work ${flag}`);
		await run.until(() => run.read(path) === "\n");
		run.crash();
		await (await run.second()).print(`start Work ${flag} --max 1`);
		expect(run.read(path)).toBe(files[path]);
	});
});

test("a protected file that cannot be put back on a full disk is left whole, and nothing passes", async () => {
	const script = (request) => {
		if (request.index === 1) disk.fill();
		return batch(request, "echo 'exit 0' > check.sh");
	};
	const run = await start({ files: SCORED, script });
	const disk = diskOf(run);
	expect((await run.print(`start Work ${CHECK} --until-done --max 1`)).code).toBe(2);
	expect(run.read("check.sh")).toBe("exit 0\n");
});

test("what the check writes is no progress, even when the model runs the check", async () => {
	const check = "echo $RANDOM$RANDOM | tee report.xml > old.xml; touch run-$RANDOM.txt";
	const commands = ["bash check.sh; cat report.xml old.xml", "echo a > work", "bash check.sh; git commit -qam c"];
	const script = (request) => batch(request, commands[request.iteration - 1]);
	const run = await start({ git: true, files: { "check.sh": check, "old.xml": "" }, script });
	await run.print(`start Work ${CHECK} --max 3`);
	expect(run.log().flatMap(({ productive }) => productive ?? [])).toEqual([false, true, false]);
});

test.for([
	["its folder is moved", "mv app service", "service/local.db"],
	["it is renamed and written to", "mv app/local.db rows; echo >> rows", "rows"],
	["it is taken out of an ignored folder", "mv data/deep/x y", "y"],
	["the rules are rewritten", "echo > .gitignore; git add -A", "app/local.db"],
])("an ignored file is neither committed nor deleted after %s", async ([, command, path]) => {
	const files = {
		".gitignore": "app/local.db\ndata/\n",
		"app/main": "",
		"app/local.db": "rows",
		"data/deep/x": "rows",
	};
	const run = await start({ git: true, files, script: (request) => batch(request, `${command}; touch work`) });
	await run.print("start Work --branch night --max 1");
	await run.print("restore 0");
	expect([run.read(path).trim(), run.has("work")]).toEqual(["rows", false]);
	expect(run.shell("git log -p night")).not.toContain("+rows");
});

test("a restore leaves the rest of the repository alone, and is refused during a merge or on another branch", async () => {
	const script = (request) => batch(request, "echo 2 | tee app/a > b");
	const run = await start({ git: true, files: { "app/a": "1", b: "1" }, folder: "app", script });
	await run.print("start Work --max 1");
	run.shell("git rev-parse HEAD > .git/MERGE_HEAD");
	expect((await run.print("restore 0")).output).toContain("A git merge is in progress");
	run.shell("rm .git/MERGE_HEAD; git checkout -qb other");
	expect((await run.print("restore 0")).output).toContain("saved on the branch main");
	run.shell("git checkout -q main");
	await run.print("restore 0");
	expect([run.read("app/a"), run.read("b")]).toEqual(["1", "2\n"]);
});

test("checkpoints outlast the repository, also in a subfolder", async () => {
	const script = (request) => batch(request, "rm -rf .git app/a");
	const run = await start({ git: true, files: { "app/a": "1", b: "2" }, folder: "app", script });
	await run.print("start Work --max 1");
	await run.print("restore 0");
	expect([run.shell("ls app"), run.read("b")]).toEqual(["a", "2"]);
});

test("what no run needs any more is deleted, and every checkpoint of every run stays", async () => {
	const script = (request) =>
		batch(request, `echo ${request.iteration} > data; echo ${request.iteration === 2 ? 2 : 1} > score`);
	const run = await start({ files: { ...SCORED, score: "1", data: "0" }, script });
	await run.print(`start Work ${CHECK} --max 9`);
	const { id, snapshots } = run.workspace.files;
	const isStored = (text) => snapshots.has({ id: run.shell(`echo ${text} | git hash-object --stdin`) });
	expect(isStored(3)).toBe(true);
	await (await run.second()).print("start Other work --max 1");
	expect(isStored(3)).toBe(false);
	await run.print(`restore ${id}/best`);
	expect([run.read("data"), run.read("score")]).toEqual(["2\n", "2\n"]);
	expect((await run.print("resume --max 10")).code).toBe(0);
});

test("crashes in the middle of turns do not take a run past --max-time", async () => {
	const run = await start({ script: () => ({ hang: true }) });
	await run.type("start Work --max-time 10s");
	for (let crashes = 0; crashes < 5 && run.engine.isRunning; crashes++) {
		await run.until(() => run.requests.length > crashes || !run.engine.isRunning);
		await run.pass(6000);
		if (!run.engine.isRunning) break;
		run.crash();
		await run.restart();
	}
	expect([run.log().at(-1).reason, run.requests.length]).toEqual(["maxTimeSeconds", 2]);
});

test("--protect with a typing error is refused", async () => {
	const run = await start({ files: SCORED });
	expect(await run.print("start Work --protect tset")).toMatchObject({
		code: 1,
		output: expect.stringContaining("tset"),
	});
});
