import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { runCommand } from "../src/process/command.ts";
import { isProcessAlive as isAlive } from "../src/process/processes.ts";

const onLinux = test.skipIf(process.platform !== "linux");

async function run(command, options = {}) {
	let output = "";
	const folder = mkdtempSync(join(tmpdir(), "command-"));
	onTestFinished(() => rmSync(folder, { recursive: true }));
	const result = await runCommand(folder, command, {
		timeoutSeconds: 60,
		onOutput: (text) => {
			output += text;
		},
		...options,
	});
	return { result, output };
}

test("the shell, the prefix and the environment apply, and all output arrives", async () => {
	const defaults = {
		shellPath: "/bin/sh",
		commandPrefix: "greet() { echo $0 $A $B; } # a comment",
		env: { A: "ü", B: "b" },
	};
	const { result, output } = await run("greet; seq 50000; exit 3", defaults);
	expect(result).toEqual({ exitCode: 3 });
	expect(output).toMatch(/^\/bin\/sh ü b\n1\n.*\n50000\n$/s);
});

test("a command that cannot run or is killed says why", async () => {
	expect((await run("true", { shellPath: "/no/shell" })).result.failure).toBe("the shell /no/shell does not exist");
	expect((await run("kill -9 $$")).result).toEqual({ failure: "killed by a signal" });
	expect((await run("true", { signal: AbortSignal.abort() })).result).toEqual({ failure: "aborted" });
	expect((await run("a\0b")).result.failure).toMatch(/null bytes/);
});

// Each would outlast the test's own time limit.
const CHATTY = `bash -c 'trap "" TERM PIPE; echo $$ > pid; for i in $(seq 9000); do echo chat; sleep 0.02; done'`;
const STARTED = "until [ -s pid ]; do sleep 0.01; done; echo pid $(cat pid)";
const pidIn = (output) => Number(/pid (\d+)/.exec(output)[1]);

onLinux.for(["", "timeout 200", "setsid", "env -i timeout 200"])(
	"a command is over when its shell exits, and its leftovers are ended: %s",
	async (wrapper) => {
		const { result, output } = await run(`${wrapper} ${CHATTY} & ${STARTED}`);
		expect(result).toEqual({ exitCode: 0 });
		await vi.waitFor(() => expect(isAlive(pidIn(output))).toBe(false));
	},
);

onLinux("a timeout holds whatever the children do", async () => {
	const { result } = await run(`trap "" TERM; setsid ${CHATTY} & timeout 200 ${CHATTY}`, { timeoutSeconds: 0.1 });
	expect(result).toEqual({ failure: "timed out after 0.1 s" });
});

onLinux("an abort ends the command and all that it started", async () => {
	const controller = new AbortController();
	let output = "";
	const onOutput = (text) => {
		output += text;
		if (/pid \d+\n/.test(output)) controller.abort();
	};
	const { result } = await run(`setsid ${CHATTY} & ${STARTED}; wait`, { signal: controller.signal, onOutput });
	expect(result).toEqual({ failure: "aborted" });
	await vi.waitFor(() => expect(isAlive(pidIn(output))).toBe(false));
});

test("leftovers can be kept", async () => {
	const pid = pidIn((await run("sleep 20 > /dev/null 2>&1 & echo pid $!", { keepLeftovers: true })).output);
	expect(isAlive(pid)).toBe(true);
	process.kill(pid);
});

test("a command may write to /dev/stderr and /dev/stdout, and wait for its jobs", async () => {
	const { result, output } = await run("echo a > /dev/stderr && echo b | tee /dev/stdout; true & wait");
	expect({ result, output }).toEqual({ result: { exitCode: 0 }, output: "a\nb\nb\n" });
});

test("git never waits for an editor", async () => {
	const commit = "git init -q && git -c user.name=a -c user.email=a@b -c core.editor='sleep 99;' commit --allow-empty";
	expect((await run(commit)).output).toContain("empty commit message");
});

test("time for which the machine slept does not count toward the timeout", async () => {
	// To Node, a blocked event loop looks like a sleep: the clock jumps, and no timer has fired.
	const onOutput = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 3100);
	expect((await run("echo; sleep 3.3", { timeoutSeconds: 3, onOutput })).result).toEqual({ exitCode: 0 });
});
