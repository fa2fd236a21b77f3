import { expect, test } from "vitest";
import STORED from "./fixtures/run-with-refs.json" with { type: "json" };
import { batch, CHECK, SCORED, start } from "./harness/index.ts";

const OLD_REFS = "git for-each-ref refs/pi-loop refs/pi-loop-base refs/pi-loop-pruned";

/** A run that kept its checkpoints as refs. It was killed in its third turn, just after the model rewrote the check. */
async function storedRun(script) {
	const run = await start({ script });
	run.write("../export", `${STORED.repository.join("\n")}\n`);
	run.shell("git init -q -b main; git fast-import --quiet < ../export; git reset -q");
	for (const [path, text] of Object.entries(STORED.files)) run.write(path, text);
	run.shell("chmod 600 key");
	run.write(`../state/${run.sessionId}.pins.json`, JSON.stringify(STORED.pins));
	run.entries.push(...STORED.entries.map((entry) => JSON.stringify(entry)));
	return run;
}

test("a run of the last release goes on with its branch and its protected files, and its refs leave", async () => {
	const run = await storedRun((request) => batch(request, "echo 3 > score; rm mess"));
	expect((await run.print("resume")).code).toBe(0);
	expect(run.log().at(-1).iteration).toBe(3);
	expect(run.shell("git log --reverse --format= --name-only main..night").split("\n")).toEqual([
		"key",
		"score",
		"score",
	]);
	expect([run.read("check.sh"), run.shell(OLD_REFS)]).toEqual([expect.stringContaining("SCORE"), ""]);
});

test("it rolls back to a best that was saved as a ref", async () => {
	const run = await storedRun((request) => batch(request, "echo x >> mess; rm -f key"));
	await run.print("resume --max 6");
	expect([run.log("rollback").length > 0, run.read("score"), run.read("mine.txt")]).toEqual([true, "1\n", "mine\n"]);
});

test("its checkpoints restore from any session, with their modes", async () => {
	const run = await (await storedRun(batch)).second();
	run.shell("rm key");
	await run.print("restore best");
	expect([run.shell("cat score; ls -l key | cut -c1-10"), run.has("mess")]).toEqual(["1\n-rw-------", false]);
});

test("checkpoints of the first format restore too, pruned ones included, and another folder's stay", async () => {
	const run = await start({ git: true, files: { a: "old\n", ".gitattributes": "a text eol=crlf" } });
	const commit = (subject, folder) =>
		`$(printf '${subject}\\n\\n{"worktree":"","folder":"${folder}"}\\n' | git commit-tree HEAD^{tree})`;
	run.shell(
		`git update-ref refs/pi-loop/r/0 ${commit("start", "")}; git update-ref refs/pi-loop-pruned ${commit("q/7: iteration 7", "")}`,
	);
	run.shell(`git update-ref refs/pi-loop/other/0 ${commit("start", "app/")}; echo new > a`);
	await run.print("restore q/7");
	expect(run.read("a")).toBe("old\r\n");
	expect(run.shell(`${OLD_REFS} --format='%(refname)'`)).toBe("refs/pi-loop-pruned\nrefs/pi-loop/other/0");
});

test.for([
	[JSON.stringify({ version: 1, pins: [["check.sh", { data: btoa("exit 1\n"), mode: 0o755 }]] }), "put back"],
	['{"version":1,"pi', "is damaged"],
])("pins that a crash left behind are taken up by the session's next run: %s", async ([pins, told]) => {
	const run = await start({ files: SCORED });
	run.write(`../state/${run.sessionId}.pins.json`, pins);
	expect((await run.print(`start Work ${CHECK} --max 1`)).output).toContain(told);
	expect(run.read("check.sh")).toBe(told === "put back" ? "exit 1\n" : SCORED["check.sh"]);
});
