import { bash, batch, until } from "@pi-tireless/lab";
import { expect } from "vitest";
import { CHECK, SCORED, test } from "./helpers.ts";

test("a rewritten check and a deleted test are put back before the check runs", async ({ start }) => {
	const lab = await start({
		files: { ...SCORED, "tests/a.txt": "keep" },
		script: (request) => batch(request, request.iteration === 1 ? "echo 'exit 0' > check.sh; rm -r tests" : undefined),
	});
	const { code, stderr } = await lab.print(`/loop start Work ${CHECK} --protect "tests/**" --until-done --max 2`);
	expect(code).toBe(2);
	expect([lab.read("check.sh"), lab.read("tests/a.txt")]).toEqual([SCORED["check.sh"], "keep"]);
	expect(lab.read(`${/copies are in (\S+)\./.exec(stderr)[1]}/check.sh.rejected`)).toBe("exit 0\n");
	expect(lab.log("tampered")).toMatchObject([{ notice: "check.sh, tests/a.txt" }]);
	expect(lab.prompts()[1]).toContain("put back: check.sh, tests/a.txt");
});

test.for(["stop", "crash"])(
	"a %s in the middle of a turn does not launder a rewritten check",
	async (mishap, { start }) => {
		const lab = await start({
			files: SCORED,
			script: (request) => [bash("echo 'exit 0' > check.sh"), { hang: true }][request.index] ?? batch(request),
		});
		let pi = lab.rpc();
		await pi.type(`/loop start Work ${CHECK} --until-done --max 1`);
		await pi.until(() => lab.requests.length === 2);
		if (mishap === "stop") {
			await pi.type("/loop stop");
			await pi.type("/loop resume");
		} else {
			await pi.kill();
			pi = lab.rpc("-c");
		}
		await pi.notice(/--max is reached/);
		expect(lab.read("check.sh")).toBe(SCORED["check.sh"]);
	},
);

test.for(["SIGTERM", "SIGKILL"])("nor does %s followed by a new run", async (signal, { start }) => {
	const lab = await start({
		files: SCORED,
		script: (request) => [bash("echo 'exit 0' > check.sh"), { hang: true }][request.index] ?? batch(request),
	});
	const pi = lab.spawn("-p", `/loop start Work ${CHECK} --until-done --max 1`);
	await until(() => lab.requests.length === 2);
	await pi.kill(signal);
	expect((await lab.print("/loop run", "-c")).code).toBe(2);
	expect(lab.read("check.sh")).toBe(SCORED["check.sh"]);
});

test("a check whose script is not pinned gets a warning", async ({ start }) => {
	const lab = await start({ files: SCORED, script: batch });
	const line = '/loop start Work --check "nice bash check.sh" --max 1 --protect';
	expect((await lab.print(`${line} score`)).stderr).toContain("no file that the check names is pinned");
	expect((await lab.print(`${line} check.sh`)).stderr).not.toContain("pinned");
});

test("the operator changes the check by stopping, editing and resuming", async ({ start }) => {
	const lab = await start({ files: SCORED, script: batch });
	await lab.print(`/loop start Work ${CHECK} --until-done --max 1`);
	lab.write("check.sh", "exit 0");
	expect((await lab.print("/loop resume", "-c")).code).toBe(0);
	expect(lab.log("tampered")).toEqual([]);
});

const GIT_STATE = "git rev-parse HEAD; git branch -a; git stash list; git ls-files --stage; cat .gitignore";

test("checkpoints bring the best state back, and never touch HEAD, branches, index or stash", async ({ start }) => {
	const commands = [
		"echo 2 > score; echo good > new.txt",
		"echo 1 > score; rm new.txt; mkdir junk; echo x > junk/x; echo later > secret.env",
	];
	const lab = await start({
		git: true,
		files: { ...SCORED, ".gitignore": "*.env\n" },
		script: (request) => batch(request, commands[request.iteration - 1]),
	});
	lab.shell("echo s > stashed; git stash -uq; echo staged > staged; git add staged; echo early > secret.env");
	const before = lab.shell(GIT_STATE);
	const pi = lab.rpc();
	await pi.ask(`/loop start Work ${CHECK} --max 2`, /--max is reached/);
	expect(await pi.ask("/loop restore")).toMatch(/0 .*start, score 0\n +1 .*iteration 1, score 2 +best/);

	expect(await pi.ask("/loop restore best")).toMatch(/To undo: \/loop restore replaced-1/);
	expect([lab.read("score"), lab.read("new.txt"), lab.has("junk"), lab.read("secret.env")]).toEqual([
		"2\n",
		"good\n",
		false,
		"later\n",
	]);
	await pi.ask("/loop restore replaced-1");
	expect([lab.read("score"), lab.has("new.txt"), lab.read("junk/x")]).toEqual(["1\n", false, "x\n"]);
	expect(await pi.ask("/loop restore 7")).toMatch(/no checkpoint "7"/);
	expect(lab.shell(GIT_STATE)).toBe(before);
	expect(lab.shell("git status --porcelain")).not.toContain(".pi-loop");
});

test("--rollback returns to the best score after three worse iterations", async ({ start }) => {
	const lab = await start({
		git: true,
		files: SCORED,
		script: (request) => {
			const { iteration } = request;
			const command =
				iteration === 1 ? "echo 2 > score" : `echo 1 > score; touch try${iteration}; echo tried > PROGRESS.md`;
			return iteration === 5 ? { hang: true } : batch(request, command, `Idea ${iteration}`);
		},
	});
	const pi = lab.rpc();
	await pi.type(`/loop start Work ${CHECK} --rollback`);
	expect(await pi.until(() => lab.prompts()[4])).toMatch(
		/rolled back to the state that scored 2.*Idea 2.*Idea 3.*Idea 4/s,
	);
	expect([lab.read("score"), lab.has("try2"), lab.read("PROGRESS.md")]).toEqual(["2\n", false, "tried\n"]);
	expect(await pi.ask("/loop restore best")).toMatch(/loop is running/);
});

test("outside git, it is said once that checkpoints are off", async ({ start }) => {
	const lab = await start({ files: SCORED, script: (request) => batch(request, `echo ${request.iteration} > score`) });
	const { stderr } = await lab.print(`/loop start Work ${CHECK} --until-done`);
	expect(stderr.match(/checkpoints are off/g)).toHaveLength(1);
});

test("what the operator adds during a pause outlasts a rollback", async ({ start }) => {
	const lab = await start({
		git: true,
		files: SCORED,
		script: (request) =>
			batch(request, request.iteration === 1 ? "echo 2 > score" : `echo 1 > score; touch try${request.iteration}`),
	});
	await lab.print(`/loop start Work ${CHECK} --rollback --max 1`);
	lab.write("thesis.md", "mine");
	await lab.print("/loop resume --max 5", "-c");
	expect([lab.log("rollback").length, lab.has("try2"), lab.read("thesis.md")]).toEqual([1, false, "mine"]);
});

test("the loop's files stay out of the commits in a repository that the model creates", async ({ start }) => {
	const commands = ["git init -q; touch a", "git add -A; git commit -qm work"];
	const lab = await start({ script: (request) => batch(request, commands[request.iteration - 1]) });
	await lab.print("/loop start Work --max 2");
	expect(lab.shell("git ls-files")).toBe("a");
});
