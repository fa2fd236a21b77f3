import { spellInPi } from "@pi-tireless/core/internal";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { writeReport } from "../src/commands/report.ts";
import { keepStart } from "../src/report/evidence.ts";
import { bash, batch, CHECK, failure, SCORED, start } from "./harness/index.ts";

/** Plays one `[command, reply]` in each iteration. */
const playing = (...turns) => ({
	git: true,
	files: SCORED,
	script: ({ iteration, step }) => {
		const [command, text = `Finished step number ${iteration}.`] = turns[iteration - 1];
		return step === 0 ? bash(command) : { text };
	},
});

const textOf = (markup) =>
	markup
		.replace(/<(?:td|dd|p|li)\b[^>]*>/g, " ")
		.replace(/<[^>]*>/g, "")
		.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))
		.replace(/\s+/g, " ")
		.trim();

/** Has a later process write the report. */
async function report(run) {
	expect((await run.print("report")).output).toContain("Report written");
	const page = run.read(".pi-loop-report.html");
	const section = (title) => page.split("<h2>").find((part) => textOf(part).startsWith(title)) ?? "";
	const rows = section("Timeline").split("<tr").slice(2);
	return {
		page,
		section,
		text: (title) => textOf(section(title)),
		rows: rows.map((row) => textOf(`<tr${row}`)),
		summary: run.read(".pi-loop-report.md"),
	};
}

/** Reports on a log alone, with only the fields of the first release. */
async function reportOn(lines) {
	const run = await start();
	const common = { ts: "2026-03-01T00:00:00Z", run: "r", tokens: 0, cost: 0, elapsedMs: 0 };
	run.write(".pi-loop-log.jsonl", lines.map((line) => JSON.stringify({ ...common, ...line })).join("\n"));
	return report(run);
}
const closing = (iteration, verdict, score, more) => ({
	...{ iteration, event: "continue", productive: true, tokens: iteration * 10 },
	...{ verdict, checkPassed: verdict === "pass", score, ...more },
});
const START = { iteration: 0, event: "start", notice: "Work" };

describe("from the log", () => {
	test("what happened during a turn is shown with that turn", async () => {
		const during = ["error", "tool_timeout", "model_switch", "tampered"];
		const { rows, section } = await reportOn([
			START,
			closing(1, "fail", 1),
			...during.map((event) => ({ iteration: 1, event, notice: "check.sh", model: "lab/spare" })),
			closing(2, "fail", 0),
			{ iteration: 2, event: "rollback", notice: "to iteration 1" },
			{ iteration: 2, event: "budget_reached", reason: "maxTokens", tokens: 25 },
			{ iteration: 2, event: "tampered", notice: "late.sh", tokens: 25 },
		]);
		expect(rows[1]).toBe("1 ✕ fails, score 1 10");
		expect(rows[2]).toMatch(/^2 A request failed.*too long.*lab\/spare.*undone: check.sh.*Rolled back to iteration 1/);
		expect(rows[3]).toMatch(/^3 This turn has no result.*--max-tokens.*late.sh/);
		expect(section("Score by").match(/Iteration \d: tampered/g)).toEqual([2, 3].map((n) => `Iteration ${n}: tampered`));
		expect(textOf(section("Needs"))).toContain("cut off before its check");
	});

	test("the count of interventions is that of the chart's marks", async () => {
		const events = ["stuck", "audit", "stuck", "continue"];
		const { page } = await reportOn([
			START,
			{ iteration: 0, event: "tampered", notice: "a" },
			...events.map((event, index) => closing(index + 1, "fail", 1, { event })),
		]);
		expect(textOf(page)).toContain("Interventions 2");
		expect(/>Interventions<\/text>(.*?)<\/g>/s.exec(page)[1].match(/<rect/g)).toHaveLength(2);
	});

	test("a check without a score does not show the one before", async () => {
		const { text, rows } = await reportOn([START, closing(1, "fail", 1), closing(2, "fail", 2), closing(3, "fail")]);
		expect(text("What was verified")).toContain("Score 1 → none, best 2.");
		expect(rows[3]).not.toContain("score");
	});

	test.for([
		[false, 7],
		[true, 5],
	])("a pass is the best whatever a failure scored (minimize: %s)", async ([minimize, best]) => {
		const results = [closing(1, "pass", 5), closing(2, "pass", 7), closing(3, "fail", 9), closing(4, "fail", 1)];
		const { text, section } = await reportOn([{ ...START, minimize }, ...results]);
		expect(text("What was verified")).toContain(`best ${best}.`);
		expect(text("Needs")).toContain("worse than the best");
		expect(section("Score by").match(/<\w+ class="(pass|fail)"/g)).toEqual([
			...Array(2).fill('<path class="fail"'),
			...Array(2).fill('<circle class="pass"'),
		]);
	});

	test("tests are told apart from the check", async () => {
		const { text, rows } = await reportOn([START, closing(1, "fail", 12, { tests: { pass: false, kept: 9 } })]);
		expect(text("What was verified")).toMatch(/The tests fail at iteration 1/);
		expect(rows[1]).toContain("tests fail, score 12");
	});

	test("10,000 iterations are cut, with a notice", async () => {
		const lines = Array.from({ length: 10_000 }, (_, n) => closing(n + 1, n % 7 ? "fail" : "pass", n % 101));
		lines[4999].gain = true;
		const { page, rows } = await reportOn([START, ...lines]);
		expect(page.length).toBeLessThan(200_000);
		expect(rows.join("\n")).toMatch(
			/4980 iterations not shown\n5000 .*gain.*\n4820 iterations not shown[\s\S]*\n10000 /,
		);
	});
});

test("a run on a branch shows each commit, the whole diff, and what is left unverified", async () => {
	const run = await start(
		playing(
			["echo 1 > score; echo one > a.txt", "Raised the score to one."],
			["echo 2 > score; echo 'exit 0' > check.sh", "LOOP_DONE: Everything works."],
			["echo 0 > score; echo late > b.txt"],
		),
	);
	await run.print(`start Work ${CHECK} --until-done --branch night --max 3`);
	// In another session, only the log, git and the private folder know of the run.
	for (const reader of [run, await run.second()]) {
		const { text, section, rows, summary } = await report(reader);
		expect(text("Branch")).toMatch(/night: 2 commits.*git log -p \w+\.\.night.*git merge night.*Raised.*-0\+1.*-1\+2/);
		expect(section("Files changed (2)")).toContain("<del>-0</del><ins>+2</ins>");
		expect(text("Left unverified (2)")).toMatch(/unverified-3.*b\.txt.*\+late/);
		expect(text("Last failing output")).toMatch(/iteration 3.*SCORE: 0/);
		expect(text("Protected and undone")).toMatch(/Protected: check.sh.*Iteration 2: .*undone: check.sh/);
		expect(rows[1]).toMatch(/^1 Raised the score to one. ✕ fails, score 1 gain \$0\.\d+$/);
		expect(summary).toMatch(/^\*\*Not finished[\s\S]*### Evidence\n\n- The check fails/);
	}
	run.shell("git branch -D night");
	const { text } = await report(run);
	expect(text("Needs")).toContain("night is gone");
	expect(text("Files changed (2)")).toContain("+late");
});

test("each task has its state and its cost, and an open question comes first", async () => {
	const list =
		"- [ ] Make a\n  check: `test -f a`\n- [ ] Hopeless\n  check: `echo no luck; false`\n- [ ] Explain\n- [ ] Later\n";
	const run = await start({
		...playing(
			["touch a; echo 3 > score"],
			["touch b", "LOOP_BLOCKED: Which port should it use?"],
			["echo 0 > score", "LOOP_BLOCKED: May I delete the old data?"],
			["touch c", "LOOP_DONE: It is explained."],
		),
		files: { ...SCORED, "TASKS.md": list },
	});
	await run.print(`start --tasks TASKS.md ${CHECK} --task-max 2 --max 3`);
	// The parked task's failure has left the files with its changes.
	expect((await report(run)).text("What was verified")).toContain("The check passes");
	await run.print("resume --max 4");
	await run.type("answer 2 No, keep it");
	const { text, summary } = await report(run);
	expect(text("Needs")).toMatch(/^Needs your attention Question 1 is open: Which port.*\/loop answer 1/);
	expect(text("Answered")).toMatch(/Question 2: May I delete.*No, keep it/);
	expect(text("Tasks")).toMatch(/Make a verified 1 iteration, \$0.*Hopeless.*Later waiting/);
	expect(text("Last failing output")).toMatch(/task's check.*no luck/);
	expect(summary).toMatch(/### Evidence[^#]*1 task verified: `Make a`/);
});

test("parked and claimed tasks are not passed off as verified", async () => {
	const run = await start({
		...playing(["touch a"], ["touch b", "LOOP_DONE: It is explained."]),
		files: { "TASKS.md": "- [ ] Hopeless\n  check: `false`\n- [ ] Explain\n" },
	});
	await run.print("start --tasks TASKS.md --task-max 1");
	for (const reader of [run, await run.second()]) {
		const { text } = await report(reader);
		expect(text("Needs")).toContain("1 task parked: Hopeless.");
		expect(text("What was verified")).toContain("Nothing.");
		expect(text("What the model")).toContain("1 task done on its word alone: Explain.");
	}
});

test("a run is called confined only if it was so from its start", async () => {
	const run = await start();
	await run.print("start Work --max 1");
	const { workspace } = run;
	const confined = {
		...run.engine.state,
		setup: { goal: "Work", settings: { sandbox: true, allowHost: ["a.invalid"] } },
	};
	const fresh = { ...confined, run: { ...confined.run, id: "fresh", iteration: 0 } };
	for (const [loop, sentence] of [
		[confined, "confined to a sandbox only after it was resumed."],
		[fresh, "The run was confined to a sandbox. On the network, its commands could reach a.invalid."],
	]) {
		keepStart(workspace, loop, []);
		await writeReport(
			workspace,
			{ readLog: () => ({ lines: run.log().map((line) => ({ ...line, run: loop.run.id })) }) },
			loop,
			spellInPi,
		);
		expect(textOf(run.read(".pi-loop-report.html"))).toContain(sentence);
	}
});

test("the judges are shown, but nothing of the final check's command or output", async () => {
	const reviews = ["REJECTED: it is hard-coded", "APPROVED"];
	const run = await start({
		...playing(["echo 3 > score"], ["echo 4 > score", "LOOP_DONE: four"], ["echo 5 > score", "LOOP_DONE: five"]),
		files: { ...SCORED, "hidden.sh": 'echo SECRET; [ "$(cat score)" -ge 4 ]' },
		ask: () => ({ text: reviews.shift() }),
	});
	await run.print(`start Work ${CHECK} --until-done --final-check "bash hidden.sh" --review-model strong --max 1`);
	const first = await report(run);
	expect(first.text("Needs")).toContain("rejected at iteration 1. The final check failed.");
	await run.print("resume --max 5");
	const last = await report(run);
	expect(last.rows[2]).toMatch(/reviewer did not approve:.*hard-coded.*✕ rejected/);
	expect(last.text("What was verified")).toMatch(/final check passes.*lab\/strong, approved.*rejected 2 times/);
	expect([first, last].flatMap(({ page, summary }) => [page, summary]).join()).not.toMatch(/hidden\.sh|SECRET/);
});

test("the model's text stays text, in the page and in the summary", async () => {
	const text = "@team fixes #1 <img src=x> ``` ![a](//a.invalid) www.a.invalid";
	const command = `touch '<i>@team\`.txt'; printf '\`\`\`\\n# @team <b>\\n' > ASSUMPTIONS.md; printf 'a\\342\\200\\256b\\n' > bidi`;
	const run = await start(playing([command, `LOOP_BLOCKED: ${text}`], ["echo 1 > score", `LOOP_DONE: ${text}`]));
	await run.print(`start Fix <script>it</script> ${CHECK} --branch night --max 2`);
	const { page, summary } = await report(run);
	expect(page).not.toMatch(/<(script|img|b>|i>)|https?:|\u202e/);
	expect(summary).toContain(text);
	expect(summary.replace(/(?<!`)(`+)(?!`)[\s\S]*?(?<!`)\1(?!`)/g, "")).not.toMatch(/[@<`[]|#1|www/);
});

test("a huge diff is cut with a notice, and leaves room for the other files", async () => {
	const big = "seq 300000 > a-long; head -c 3000000 /dev/zero | tr '\\0' x > b-wide; head -c 99 /dev/zero > c-binary";
	const rest = "echo '* -diff' > .gitattributes; mv old new; rm link; ln -s new link; echo last > z";
	const run = await start({ ...playing([`${big}; ${rest}`]), files: { old: "kept\n", link: "file\n" } });
	await run.print("start Work --max 1");
	const { page, text } = await report(run);
	expect(page.length).toBeLessThan(100_000);
	expect(text("Files changed (7)")).toMatch(
		/a-long added, cut \+300000.*299001 more lines.*line cut.*c-binary added, binary.*-file.*\+new.*old → new renamed.*z added.*\+last/,
	);
});

test("a run that could not go on says why first, and one without git still lists its files", async () => {
	const run = await start({
		script: (request) => (request.step === 0 ? batch(request, "touch made") : failure(401, "Invalid API key")),
	});
	await run.print("start Work");
	const { text } = await report(run);
	expect(text("Needs")).toContain("Invalid API key");
	expect(text("What was verified")).toContain("This run had no check");
	expect(text("Files changed")).toContain("made");
});

test("a key in a task's check, or in a note, is not shared", async () => {
	const [inTask, inNote] = ["f8Kq2Zp7Lx9Wd4Rt", "m3Vb6Hk1Nc5Ty0Gs"];
	const list = `- [ ] Call it\n  check: \`export API_KEY=${inTask} && echo $API_KEY ${inNote} && false\`\n`;
	const run = await start({ ...playing(["touch a", "Tried."]), files: { "TASKS.md": list } });
	await run.print("goal Work --tasks TASKS.md --task-max 1");
	await run.print(`note Use --token ${inNote}`);
	await run.print("run");
	const { page, summary } = await report(run);
	expect(summary).toContain("[redacted] [redacted]");
	for (const key of [inTask, inNote]) expect(page + summary).not.toContain(key);
});

test("keys that a check prints, that stand in its command or that the model repeats are in nothing that is shared", async () => {
	const keys = ["f8Kq2Zp7Lx9Wd4Rt", "m3Vb6Hk1Nc5Ty0Gs", "j4Xe7Ua2Po9Di6Bw"];
	const [inFile, inCommand, inEnvironment] = keys;
	vi.stubEnv("DEPLOY_TOKEN", inEnvironment);
	onTestFinished(() => void vi.unstubAllEnvs());
	const run = await start({
		...playing(["echo 1 > score", `Connect with ${inFile} and ${inCommand} at once.`]),
		files: { score: "0", ".gitignore": ".env", "apps/api/.env": `DB_PASSWORD=${inFile}` },
	});
	const check = `API_KEY=${inCommand}; echo $API_KEY $DEPLOY_TOKEN $(cut -d= -f2 apps/api/.env); echo SCORE: $(cat score); false`;
	await run.print(`start Work --check '${check}' --branch night --max 1`);
	const { page, summary } = await report(run);
	const commits = run.shell("git log --format=%B night");
	for (const shared of [page, summary, commits]) {
		expect(shared).toContain("[redacted]");
		for (const key of keys) expect(shared).not.toContain(key);
	}
});
