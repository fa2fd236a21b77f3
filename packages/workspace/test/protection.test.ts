import { expect, onTestFinished, test, vi } from "vitest";
import { COMMIT, folder, repository, turn } from "./helpers.ts";

const FILES = "mkdir tests; echo lint > lint.sh; echo test > test.sh; echo a > tests/a";
const GUARD = { scripts: ["lint.sh", "./test.sh", "npm"], globs: ["tests/**", "nothing/*"] };

test("several scripts and globs are protected, across a restart", async () => {
	const { shell, create } = folder(FILES);
	expect(await create().protection.protect(GUARD)).toEqual({
		paths: ["lint.sh", "test.sh", "tests/a"],
		scripts: ["lint.sh", "./test.sh"],
		unmatched: ["nothing/*"],
	});
	shell("echo cheat > test.sh; rm tests/a; touch tests/new");
	const { protection } = create();
	const { files, keptIn } = protection.restore();
	expect([files, await protection.added()]).toEqual([["test.sh", "tests/a"], ["tests/new"]]);
	expect(shell(`cat test.sh tests/a ${keptIn}/test.sh.rejected`)).toBe("test\na\ncheat");
});

test("the model is blamed for its own edits, and not for what the check writes", async () => {
	const { shell, begin, warnings } = repository(`${FILES}; echo 'echo $RANDOM | tee tests/out >> tests/a' > test.sh`);
	const workspace = await begin();
	const { progress, protection } = workspace;
	await protection.protect(GUARD);
	await workspace.runCheck("bash test.sh", { timeoutSeconds: 10 });
	const blamed = [protection.restore()?.files];
	for (const command of ["bash test.sh", "echo cheat > tests/a"]) {
		progress.beginTurn();
		await progress.beforeTool({ command });
		shell(command);
		progress.afterTool();
		blamed.push(protection.restore()?.files);
		await progress.endTurn();
	}
	expect(blamed).toEqual([undefined, undefined, ["tests/a"]]);
	expect([shell("cat tests/a"), await protection.added()]).toEqual(["a", []]);
	expect(warnings).toEqual([expect.stringContaining("while the check ran, and were restored: tests/a")]);
});

test("an edit that was put back is reported for as long as HEAD holds it", async () => {
	const { shell, begin } = repository(`${FILES}; ${COMMIT}; echo dirty >> lint.sh`);
	const workspace = await begin();
	await workspace.protection.protect(GUARD);
	await turn(workspace, shell, "echo cheat > test.sh; git rm -q tests/a; git commit -qm cheat test.sh tests/a");
	expect(await workspace.protection.committedEdits()).toEqual(["test.sh", "tests/a"]);
	shell(COMMIT);
	expect(await workspace.protection.committedEdits()).toEqual([]);
});

test("a pins file of the first format still restores", () => {
	const pins = [
		["check.sh", { data: btoa("exit 1\n"), mode: 0o755 }],
		["link", { link: "check.sh" }],
	];
	const { shell, create } = folder(
		`mkdir ../state; echo '${JSON.stringify({ version: 1, pins })}' > ../state/s.pins.json`,
	);
	expect(create().protection.restore().files).toEqual(["check.sh", "link"]);
	expect(shell("test -x check.sh; cat link")).toBe("exit 1");
});

test.for(["", '{"version":1,"pi', "null", '{"pins":[["a",{}]]}'])(
	"a damaged pins file is named and blocks nothing: %j",
	async (text) => {
		const { shell, create, warnings } = folder(`${FILES}; mkdir ../state; printf %s '${text}' > ../state/s.pins.json`);
		const { protection } = create();
		expect([protection.reload(), protection.restore()]).toEqual([false, undefined]);
		expect((await protection.protect(GUARD)).paths).toHaveLength(3);
		expect(warnings).toEqual([expect.stringContaining("s.pins.json is damaged")]);
		expect(shell("cat ../state/s.pins.json.damaged")).toBe(text);
	},
);

test("a repository that git refuses for its owner is reported as that", async () => {
	expect(await folder().create().open()).toEqual({ type: "none" });
	const { create } = repository();
	vi.stubEnv("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1");
	onTestFinished(() => void vi.unstubAllEnvs());
	expect(await create().open()).toEqual({
		type: "refused",
		message: expect.stringMatching(/another user owns it.*safe\.directory/),
	});
});
