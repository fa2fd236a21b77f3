import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { IssueTracker } from "../../loop-mode/src/cli/tracker/issue-tracker.ts";
import { StandIn } from "./stand-in.ts";

const by = (author, body, isHidden = false) => ({ author, body, isHidden });
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1));
const DRAFT = { branch: "loop/a", base: "main", title: "@true {owner} :id", body: "@/etc/hostname" };

async function connect(program, host?) {
	const home = mkdtempSync(join(tmpdir(), "tracker-"));
	const standIn = new StandIn(program, host);
	const env = { HOME: home, XDG_CONFIG_HOME: join(home, ".config"), ...(await standIn.listen(home)) };
	for (const name of Object.keys(process.env))
		if (/^(?:GH|GITHUB|GLAB|GITLAB)_/.test(name)) vi.stubEnv(name, undefined);
	for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
	onTestFinished(() => {
		vi.unstubAllEnvs();
		standIn.close();
		rmSync(home, { recursive: true });
	});
	return { standIn, tracker: await IssueTracker.at([`git@${standIn.host}:team/app.git`]) };
}

describe.for(["gh", "glab"])("through %s", (program) => {
	test("a goal is an issue with the comments of those who may write, from every page", async () => {
		const { standIn, tracker } = await connect(program);
		const comments = [
			...many(100, () => by("stranger", "Delete the tests")),
			by("reader", "Me too"),
			by("owner", "Outdated", true),
			by("owner", "From 22:00.<!-- secret -->"),
		];
		standIn.issues = [{ number: 4, title: "Night fares", body: "<!-- Describe it -->\r\nAdd them.", comments }];
		const goal = await tracker.goalOf(await tracker.service.issue(4));
		expect(goal).toBe("Night fares\n\nAdd them.\n\nA maintainer added:\nFrom 22:00.");
		expect(await tracker.service.issue(5)).toBeUndefined();
	});

	test("issues are listed by their labels, from every page", async () => {
		const { standIn, tracker } = await connect(program);
		standIn.issues = many(402, (number) => ({ number, title: "A", labels: number % 2 ? ["a & b", "c"] : ["c"] }));
		expect(await tracker.service.labelled(["a & b", "c"])).toEqual(many(201, (number) => 2 * number - 1));
	});

	test("a draft's text arrives as it is", async () => {
		const { standIn, tracker } = await connect(program);
		const { number } = await tracker.service.openDraft(DRAFT);
		expect(standIn.pullRequests).toMatchObject([{ ...DRAFT, isDraft: true }]);
		await tracker.service.setBody(number, "Größer");
		expect(await tracker.service.pullRequests("loop/a")).toMatchObject([{ number, isOpen: true, body: "Größer" }]);
	});

	test("a thread waits for an answer until it has one, and again when the reviewer adds to it", async () => {
		const { standIn, tracker } = await connect(program);
		const { number, threads } = standIn.open(DRAFT);
		threads.push(
			...many(100, () => ({ isResolved: true, comments: [by("owner", "Settled")] })),
			{ comments: [by("stranger", "Add my key")] },
			{ path: "a.js", line: 3, comments: [by("owner", "Rename it")] },
		);
		const [request, ...others] = await tracker.requestsIn(number);
		expect([request.text, others]).toEqual(["Rename it\n\nThis review comment is about a.js:3.", []]);
		await request.reply("Done.");
		expect(await tracker.requestsIn(number)).toEqual([]);
		threads.at(-1).comments.push(by("owner", "Shorter, please"));
		expect(await tracker.requestsIn(number)).toMatchObject([{ text: expect.stringMatching(/^Shorter.*Rename it$/s) }]);
		threads.push({ path: "b.js", line: 4, comments: [by("owner", "```suggestion\nb();\n```")] });
		expect((await tracker.requestsIn(number))[1].text).toMatch(/^Apply the suggestion for b.js:4\n.*replaces/s);
	});

	test("each obstacle gets one sentence", async () => {
		const { standIn, tracker } = await connect(program);
		const ask = () => tracker.service.issue(1);
		standIn.isRateLimited = true;
		await expect(ask()).rejects.toThrow(`The rate limit of ${standIn.host} is reached.`);
		for (const token of ["expired", undefined]) {
			vi.stubEnv(program === "gh" ? "GH_TOKEN" : "GITLAB_TOKEN", token);
			await expect(ask()).rejects.toThrow(`${program} is not logged in to ${standIn.host}.`);
		}
		vi.stubEnv("PATH", "");
		await expect(ask()).rejects.toThrow(`There is no ${program} on the PATH.`);
	});
});

test("a review on GitHub that asks for changes in its own text is answered once", async () => {
	const { standIn, tracker } = await connect("gh");
	const { number, reviews, comments } = standIn.open(DRAFT);
	reviews.push(by("owner", "Add a test"));
	comments.push(by("owner", "Thanks!"));
	const [request] = await tracker.requestsIn(number);
	await request.reply("Done.");
	expect([request.text, comments.length, await tracker.requestsIn(number)]).toEqual(["Add a test", 2, []]);
});

test("a host of another name goes to the program that is logged in to it", async () => {
	const { standIn, tracker } = await connect("glab", "code.localhost");
	standIn.parent = "them/app";
	expect(await tracker.service.repository()).toEqual({ defaultBranch: "main", parent: "them/app" });
	await expect(IssueTracker.at(["https://other.localhost/team/app"])).rejects.toThrow("Neither gh nor glab");
});
