import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { Shell } from "../../workspace/src/index.ts";
import { until } from "../src/until.ts";
import { project, REPOSITORY, serve, thoseThatWork } from "./helpers.ts";

test("writes reach the project, the temporary folder and --allow-write, and nothing else", async () => {
	const { confine, shell, root } = project(`${REPOSITORY}; mkdir -p ../out ../other ~/.npm/_logs; ln -s ../other link`);
	const run = await confine({ allowWrite: ["~/out", ".git"] });
	expect(await run("touch new $TMPDIR/kept ../out/a")).toEqual({ exitCode: 0, output: "" });
	const outside = ["touch ../x", "touch link/x", `touch ${root}.x`, "touch ~/.npm/_logs/x", "rmdir ../other"];
	expect((await run(`${thoseThatWork(outside)}; ls $TMPDIR`)).output).toBe("kept");
	expect((await run("git add -A; git status --short; ls -A | xargs")).output).toBe(
		"A  link\nA  new\n.git .pi file link new",
	);
	expect(shell("ls -A | xargs")).toBe(".git file link new");
	expect(await run("touch extra; git stash -qu && git clean -qfd")).toEqual({ exitCode: 0, output: "" });

	const { temporaryFolder } = run.shell;
	await run.shell.confine(undefined);
	expect(existsSync(temporaryFolder)).toBe(false);
});

test("a folder of a repository inside a hidden folder works", async () => {
	const top = "it's [a] repo*";
	const { confine, root, cwd } = project(
		`mkdir -p "../state/${top}/sub"; echo x > ../state/pins; cd "../state/${top}"; ${REPOSITORY}`,
	);
	const run = await confine(
		{},
		{ cwd: `${root}/state/${top}/sub`, clone: { top: `${root}/state/${top}`, checkout: cwd } },
	);
	const work = "cp ../file copy && git add -A && git commit -qm work && git show --format= --name-status";
	expect((await run(`${work}; ${thoseThatWork(["echo > ../../file && test -s ../../pins"])}`)).output).toBe(
		"A\tsub/copy",
	);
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

test("hidden files are for the final check alone, and git does not trip over them", async () => {
	const { confine, shell } = project(`${REPOSITORY}; mkdir exam; echo answer > exam/a; echo answer > 'new [1].key'`);
	const run = await confine({ hide: ["exam/**", "*.key"], allowWrite: [".git"] });
	expect((await run("grep -rsw answer .; rm -rf exam *.key 2>/dev/null")).output).toBe("");
	expect((await run("cat exam/a *.key | xargs", { role: "final_check" })).output).toBe("answer answer");
	expect(await run("echo two > file; git add -A && git commit -qm work")).toEqual({ exitCode: 0, output: "" });
	expect(shell("git show --format= --name-status")).toBe("M\tfile");
});

test.for([
	["committed", "git add -A; git commit -qm exam"],
	["staged", "git add -A"],
	["in an old commit", "git add -A; git commit -qm exam; git rm -rq --cached exam; git commit -qm gone"],
])("a hidden file that is %s cannot be had from git, in any copy of the project", async ([, store]) => {
	const { confine, root, cwd, warnings } = project(`${REPOSITORY}; mkdir exam; echo answer > exam/a; ${store}
		git clone -q . ../clone; git clone -q . ../clean`);
	const top = `${root}/clone`;
	const run = await confine(
		{ hide: ["exam"] },
		{ cwd: top, clone: { top, checkout: cwd }, cleanFolder: `${root}/clean` },
	);
	const look =
		"for top in . ../project ../clean; do cat $top/exam/a; git -C $top cat-file --batch-all-objects --batch; done";
	expect((await run(look)).output).not.toContain("answer");
	expect((await run(look, { role: "final_check" })).output).toContain("answer");
	expect(warnings).toEqual([expect.stringContaining("history is hidden too")]);
});

test("a command's own Unix sockets work, and those outside cannot be reached", async () => {
	const { confine, root } = project();
	const run = await confine();
	const server = createServer((socket) => socket.end("outside")).listen(`${root}/outside.sock`);
	onTestFinished(() => void server.close());
	await once(server, "listening");
	const ask = (path) =>
		`net.connect(${path}).on("data", (text) => console.log(\`\${text}\`) || process.exit()).on("error", () => {})`;
	expect((await run(`node -e '${ask(`"${root}/outside.sock"`)}'`)).output).toBe("");
	const own = 'process.env.TMPDIR + "/own.sock"';
	expect((await run(`node -e 'net.createServer((s) => s.end("own")).listen(${own}, () => ${ask(own)})'`)).output).toBe(
		"own",
	);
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
	[{ hide: ["typo"] }, /--hide typo matches no file/],
	[{ hide: ["."] }, /would hide the whole project/],
])("with %j it does not start, and nothing runs", async ([rules, message]) => {
	const { options, cwd } = project();
	const shell = new Shell(options);
	const { allowWrite = [], ...strict } = rules;
	const confinement = { allowWrite, strict: { hide: [], allowHosts: [], outsideCommands: [], ...strict } };
	await expect(shell.confine(confinement)).rejects.toThrow(message);
	expect((await shell.run(cwd, "touch ran", { timeoutSeconds: 9 })).failure).toMatch(message);
	expect(existsSync(`${cwd}/ran`)).toBe(false);
	await shell.confine(undefined);
});
