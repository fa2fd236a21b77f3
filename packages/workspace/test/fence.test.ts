import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Shell } from "../src/index.ts";
import { isProcessAlive } from "../src/process/processes.ts";
import { COMMIT, INIT, scratch } from "./helpers.ts";

/** A checkout with uncommitted work, and a run's folders. All lie under the system's temporary folder. */
async function fenced(confinement = { allowWrite: [] }, options = {}) {
	const made = scratch(`${INIT}; echo one > file; ${COMMIT}; echo mine > file
		mkdir -p ../home/out ../run/snapshots; git clone -q . ../run/work; git clone -q . ../run/clean`);
	const { root, cwd: checkout, warnings } = made;
	const [top, cleanFolder] = [join(root, "run/work"), join(root, "run/clean")];
	vi.stubEnv("HOME", join(root, "home"));
	for (const name of Object.keys(process.env).filter((name) => /CACHE|^XDG_|_HOME$|^GOPATH$/i.test(name)))
		vi.stubEnv(name, undefined);
	const places = { cwd: top, stateFolder: join(root, "run"), cleanFolder, clone: { top, checkout } };
	const shell = new Shell({ ...places, ownPrefix: ".pi-loop-", onWarning: (text) => warnings.push(text), ...options });
	onTestFinished(async () => {
		await shell.confine(undefined);
		vi.unstubAllEnvs();
		made.remove();
	});
	await shell.confine(confinement ?? undefined);

	/** Runs a command as Pi does: it is over when its output has ended. */
	async function model(command) {
		const script = `${options.commandPrefix ?? ""}\n${await shell.wrap("id", command)}`;
		return new Promise((resolve) =>
			execFile("bash", ["-c", script], { cwd: top }, (error, stdout, stderr) =>
				resolve({ exitCode: error?.code ?? 0, output: (stdout + stderr).trim() }),
			),
		);
	}
	const check = (command, role = "check") => shell.run(top, command, { timeoutSeconds: 60, role });
	return { root, checkout, top, warnings, shell, model, check, outside: made.shell };
}

const hasFence = await (async () => {
	const made = scratch();
	const shell = new Shell(made.options);
	await shell.confine({ allowWrite: [] });
	await shell.confine(undefined);
	made.remove();
	return made.warnings.length === 0;
})();

describe.runIf(hasFence)("the write fence", () => {
	test("pnpm can take its locks in /tmp, although the checkout lies there", async () => {
		const { check } = await fenced();
		expect(await check('rm "$(mktemp /tmp/pnpm-store-operation-locks-$(id -u)/XXXXXX)"')).toEqual({ exitCode: 0 });
	});

	test("the model cannot change the user's checkout, the home folder, the run's state or the clean folder", async () => {
		const { checkout, model, outside } = await fenced();
		const attempts = [
			`cd ${checkout} && git checkout -- .`,
			`rm ${checkout}/file`,
			`mv ${checkout} gone`,
			`ln -s ${checkout}/file link; echo x > link`,
			`ln ${checkout}/file hard`,
			"git push -q origin HEAD:new",
			"touch ~/.bashrc",
			"touch ../state.json",
			"rmdir ../snapshots",
			"echo x > ../clean/file",
		];
		for (const command of attempts) expect((await model(command)).exitCode, command).not.toBe(0);
		expect(outside("cat file ../run/clean/file | xargs")).toBe("mine one");
	});

	test("it can commit, read everything, and use temporary folders and caches", async () => {
		const { checkout, model } = await fenced();
		const work = `set -e; mkdir a; cp ${checkout}/file b; mv b a; git add -A; git -c user.name=a -c user.email=a@b commit -qm a
			rm "$(mktemp)"; touch ~/.cache/a ~/.npm/a; echo > /dev/null; cat a/b > /dev/stderr`;
		expect(await model(work)).toEqual({ exitCode: 0, output: "mine" });
	});

	test("the user also hears of a stopped check whose message has no absolute path", async () => {
		const { check, warnings } = await fenced();
		await check("cd && mkdir .app");
		expect(warnings).toEqual([expect.stringMatching(/may have kept a check.*\.app.*--allow-write/)]);
	});

	test("a check can write to the clean folder too, and the user hears once of one that was stopped", async () => {
		const { root, check, warnings } = await fenced();
		expect(await check("touch built ../clean/built")).toEqual({ exitCode: 0 });
		await check("touch ~/ignored; true");
		await check("echo 'Permission denied' for $PWD/file; false");
		expect(warnings).toEqual([]);
		for (const name of ["a", "b"]) expect(await check(`touch ~/out/${name}`)).toEqual({ exitCode: 1 });
		expect(await check("rmdir ../snapshots")).toEqual({ exitCode: 1 });
		expect(warnings).toEqual([expect.stringContaining(`${root}/home/out/a. To allow that, add --allow-write`)]);
		expect(await check("touch ~/told", "user")).toEqual({ exitCode: 0 });
	});

	test("--allow-write widens it, and a cache that lies in the checkout does not", async () => {
		const { checkout, shell, model } = await fenced(null);
		vi.stubEnv("npm_config_cache", `${checkout}/cache`);
		await shell.confine({ allowWrite: ["~/out"] });
		expect((await model("touch ~/out/a")).exitCode).toBe(0);
		expect(existsSync(`${checkout}/cache`)).toBe(false);
		await expect(shell.confine({ allowWrite: ["typo"] })).rejects.toThrow("which does not exist");
	});

	test("the model is told why a write failed", async () => {
		const { checkout, top, shell, model } = await fenced();
		const { output } = await model(`cd ${checkout} && git checkout -- .`);
		expect(await shell.explainFailure(output)).toContain(`Your copy of the project is ${top}`);
	});
});

test("file tools may write where commands may, and read anywhere", async () => {
	const { root, checkout, top, shell, outside } = await fenced();
	outside("ln -s ../../project/new ../run/work/dangling");
	const paths = [
		`${checkout}/file`,
		`${top}/dangling`,
		`${root}/run/clean/a`,
		`${top}/a/b`,
		`${shell.temporaryFolder}/a`,
	];
	expect((await shell.refusals("write", paths)).map(Boolean)).toEqual([true, true, true, false, false]);
	expect((await shell.refusals("read", paths)).some(Boolean)).toBe(false);
});

describe.for([
	["unconfined", null],
	["fenced", undefined],
])("a command of the model's, %s", ([, confinement]) => {
	test("keeps its quotes, output and exit code, and has the shell's prefix", async () => {
		const { model } = await fenced(confinement, { commandPrefix: "greet() { echo hello; }" });
		const { exitCode, output } = await model(
			`greet; cat <<'END'\nit's "$x"\nEND\nseq 50000; true & wait; exit 7 # end`,
		);
		expect(exitCode).toBe(7);
		expect(output).toMatch(/^hello\nit's "\$x"\n1\n.*\n50000$/s);
	});

	test("never waits for an editor", async () => {
		const { model } = await fenced(confinement);
		const commit = "git -c user.name=a -c user.email=a@b -c core.editor='sleep 99;' commit --allow-empty";
		expect((await model(commit)).output).toContain("empty commit message");
	});

	test("is over though a child keeps printing, and a quiet server lives on", async () => {
		const { model } = await fenced(confinement);
		const chatty = "(set -m; for i in $(seq 9000); do echo chat; sleep 0.02; done &)";
		const { exitCode, output } = await model(`sleep 200 & echo pid $!; ${chatty}`);
		const pid = Number(/pid (\d+)/.exec(output)[1]);
		expect([exitCode, isProcessAlive(pid)]).toEqual([0, true]);
		process.kill(pid);
	});
});
