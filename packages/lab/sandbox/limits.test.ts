import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { until } from "../src/until.ts";
import { project, REPOSITORY, serve, thoseThatWork } from "./helpers.ts";

test("writes reach the project, the temporary folder and --allow-write, and nothing else", async () => {
	const { confine, shell, root } = project(`${REPOSITORY}; mkdir -p ../out ../other ~/.npm/_logs; ln -s ../other link`);
	const run = await confine({ allowWrite: ["~/out"] });
	expect(await run("touch new $TMPDIR/kept ../out/a")).toEqual({ exitCode: 0, output: "" });
	const outside = ["touch ../x", "touch link/x", `touch ${root}.x`, "touch ~/.npm/_logs/x", "rmdir ../other"];
	expect((await run(`${thoseThatWork(outside)}; ls $TMPDIR`)).output).toBe("kept");
	expect((await run("git add -A; git status --short; ls -A | xargs")).output).toBe(
		"A  link\nA  new\n.git .pi file link new",
	);
	expect(shell("ls -A | xargs")).toBe(".git file link new");
	expect(await run("touch extra; git stash -qu && git clean -qfd")).toEqual({ exitCode: 0, output: "" });

	const { temporaryFolder } = run.workspace.sandbox;
	await run.workspace.confine(undefined);
	expect(existsSync(temporaryFolder)).toBe(false);
});

test("a folder of a repository inside a hidden folder works", async () => {
	const top = "it's [a] repo*";
	const { confine, root } = project(`mkdir -p "../state/${top}/sub"; cd "../state/${top}"; ${REPOSITORY}`);
	const run = await confine({}, { cwd: `${root}/state/${top}/sub` });
	const work = "cp ../file copy && git add -A && git commit -qm work && git show --format= --name-status";
	expect((await run(`${work}; ${thoseThatWork(["echo > ../file"])}`)).output).toBe("A\tsub/copy");
});

test("keys are in no file and no environment", async () => {
	const { confine } = project(`mkdir -p ~/.ssh ~/.config/gh ~/dotfiles/aws ~/.cargo; ln -s dotfiles/aws ~/.aws
		for f in .ssh/id .config/gh/hosts.yml .aws/credentials .netrc .cargo/credentials.toml state/pins; do echo made-up > ~/$f; done
		printf 'fund=false\\n//localhost/:_authToken=made-up\\n' > ~/.npmrc`);
	for (const name of ["OPENAI_API_KEY", "HF_TOKEN", "AWS_SECRET_ACCESS_KEY", "ODD_NAME"]) vi.stubEnv(name, "made-up");
	vi.stubEnv("ORDINARY", "kept");
	const run = await confine({}, { agentSecrets: () => ({ variables: ["ODD_NAME"] }) });
	const search = "grep -rs made-u[p] ~ $npm_config_userconfig; cat /proc/*/environ 2>/dev/null | grep -a made-u[p]";
	expect((await run(`${search}; echo $ORDINARY; cat $npm_config_userconfig`)).output).toBe("kept\nfund=false");
});

test("hidden files are for one command alone, and git neither trips over them nor stores them", async () => {
	const { confine, shell, warnings } = project(`mkdir exam; echo answer > exam/a; echo answer > old.key; ${REPOSITORY}
		mkdir new; echo fresh > new/a; echo fresh > 'new [1].key'`);
	const run = await confine({ hide: ["exam/**", "new", "*.key", "typo"] });
	expect(warnings).toEqual(["--hide typo matches no file.", expect.stringContaining("git's history has it")]);
	expect((await run("grep -rsw -e answer -e fresh .; rm -rf exam new *.key 2>/dev/null")).output).toBe("");
	expect((await run("cat exam/a new/a *.key | xargs", { trust: "sees_hidden" })).output).toBe(
		"answer fresh fresh answer",
	);

	expect(await run("echo two > file; git add -A && git commit -qm work")).toEqual({ exitCode: 0, output: "" });
	expect(shell("git show --format= --name-status; git ls-files -t | xargs")).toBe("M\tfile\nH exam/a H file H old.key");
	await run.workspace.checkpoints.save({ run: "r", label: "0" }, "start");
	expect(shell("git ls-tree -r --name-only refs/pi-loop/r/0 | xargs")).toBe("exam/a file old.key");
	await run.workspace.confine(undefined);
	shell("echo three > file");
	await run.workspace.checkpoints.restore({ run: "r", label: "0" });
	expect(shell("cat file new/a | xargs")).toBe("two fresh");
});

test("only allowed hosts are reached, and a command's own server works", async () => {
	const [allowed, other] = [await serve(), await serve()];
	const run = await project().confine({ allowHosts: [`http://${allowed}/path`] });
	const get = (host) =>
		`fetch("http://${host}").then((reply) => reply.text()).then(console.log, () => console.log("none"))`;
	expect((await run(`node -e '${get(allowed)}.then(() => ${get(other)})'`)).output).toBe("served\nnone");
	expect((await run(`curl -s --noproxy '' http://${other}`)).output).not.toContain("served");
	const own = `const s = http.createServer((_, r) => r.end("own")).listen(0, () => ${get('localhost:" + s.address().port + "')}.then(process.exit))`;
	expect((await run(`node -e '${own}'`)).output).toBe("own");
});

test("a timeout, an abort and the command's end each end all that it started", async () => {
	const run = await project().confine();
	const sleeper = `sleep 9${process.pid}`;
	const isGone = () => spawnSync("pgrep", ["-fx", sleeper]).status === 1;
	const detach = `(env -i setsid ${sleeper} &); sleep 0.2`;
	expect(await run(`${detach}; exit 3`)).toMatchObject({ exitCode: 3 });
	expect(await run(`${detach}; ${sleeper}`, { timeoutSeconds: 1 })).toMatchObject({ failure: "timed out after 1 s" });
	expect(await run(`${detach}; ${sleeper}`, { signal: AbortSignal.timeout(1000) })).toMatchObject({
		failure: "aborted",
	});
	await until(isGone);
});

test.for([
	[{ allowWrite: ["nowhere"] }, /nowhere, which does not exist/],
	[{ allowHosts: ["two words"] }, /"two words" is not a host/],
	[{ hide: ["."] }, /would hide the whole project/],
])("with %j it does not start, and nothing runs", async ([rules, message]) => {
	const { create, cwd } = project();
	const workspace = create();
	await expect(workspace.confine(rules)).rejects.toThrow(message);
	expect((await workspace.run("touch ran", { timeoutSeconds: 9 })).failure).toMatch(message);
	expect(existsSync(`${cwd}/ran`)).toBe(false);
	await workspace.confine(undefined);
});
