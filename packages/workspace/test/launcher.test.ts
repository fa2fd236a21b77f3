import { tmpdir } from "node:os";
import { expect, test } from "vitest";
import { Launcher } from "../src/process/launcher.ts";

const options = { cwd: tmpdir(), env: {}, timeoutSeconds: 30 };

test("words, variables and bytes pass through as they are, also side by side", async () => {
	const launcher = new Launcher();
	const word = "it's $(echo no) `x`\n\\ \"é";
	const input = Buffer.from(Array.from({ length: 300_000 }, (_, index) => index % 256));
	const script = 'cat; printf %s "$1$WORD" >&2; exit 7';
	const run = () => launcher.run("sh", ["-c", script, "sh", word], { ...options, env: { WORD: word }, input });
	for (const { exitCode, stdout, stderr } of [...(await Promise.all([run(), run()])), await run()]) {
		expect([exitCode, stdout.equals(input), String(stderr)]).toEqual([7, true, word + word]);
	}
	expect(String((await launcher.run("sh", ["-c", "echo $WORD"], options)).stdout)).toBe("\n");
});

test("a command that hangs, or kills its shell, fails alone", async () => {
	const launcher = new Launcher();
	expect(await launcher.run("sleep", ["60"], { ...options, timeoutSeconds: 0.05 })).toEqual({
		failure: "timed out after 0.05 s",
	});
	expect(await launcher.run("sh", ["-c", "kill -9 $PPID"], options)).toEqual({ failure: "killed by a signal" });
	expect(await launcher.run("true", [], options)).toMatchObject({ exitCode: 0 });
});
