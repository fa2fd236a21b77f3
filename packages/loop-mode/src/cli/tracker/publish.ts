import type { Revision } from "@pi-tireless/core/internal";
import { defused, fenced, joinPresent, plural, pullRequestText, redactorOf } from "@pi-tireless/engine";
import { textOf } from "../arguments.ts";
import { portsOf } from "../run-engine.ts";
import type { RunFolder } from "../run-folder.ts";
import { IssueTracker } from "./issue-tracker.ts";
import type { PullRequest } from "./service.ts";

/** The summary stands between these, so that what people write around it outlives an update. */
const [START, END] = ["<!-- pi-loop summary -->", "<!-- end of pi-loop summary -->"];
const REPLIES: Record<NonNullable<Revision["outcome"]>, string> = {
	verified: "Done and pushed. A check that failed before now passes.",
	claimed: "The model says that this is done, and no test shows it. Any change is pushed.",
	answered: "The model has changed nothing, and answers:",
	parked: "The model has made no change for this that could be kept.",
};

/** Throws if the run could not end in a pull request, so that nothing is spent on it. Takes in the reviewers' commits. */
export async function readyToPublish(run: RunFolder): Promise<void> {
	const { branch, commit, base } = run.record;
	const remote = await run.checkout.remote();
	const tracker = await IssueTracker.of(run.checkout);
	const [latest] = await tracker.service.pullRequests(branch);
	if (!run.loop() && (latest || (await remote.has(branch))))
		throw new Error(`The branch ${branch} has been used on ${remote.name} already: choose another name with --name.`);
	if (latest && !latest.isOpen) throw new Error(`${latest.url} is closed. To go on without it, add --pr=off.`);
	if (!base) {
		const found = await remote.branchWith(commit, (await tracker.repository()).defaultBranch);
		if (!found)
			throw new Error(
				`The run starts from a commit that is not on ${remote.name}, and a pull request would publish it. Push it first.`,
			);
		run.recordFile.update({ base: found });
	}
	await remote.takeIn(branch);
	await remote.testPush();
}

/**
 * Pushes the branch, opens or updates its draft, and answers the threads that have been worked on. Each step first
 * looks at what the service has, so it can be repeated. Returns what there is to say.
 */
export async function publish(run: RunFolder): Promise<string> {
	const { checkout, record } = run;
	const { branch, commit, flags, base = "" } = record;
	const loop = run.loop();
	if (!loop || ["", commit].includes(await checkout.tipOf(branch)))
		return "There is no commit, so no pull request is opened.";
	const remote = await checkout.remote();
	const tracker = await IssueTracker.of(checkout);
	let [pullRequest] = await tracker.service.pullRequests(branch);
	if (pullRequest && !pullRequest.isOpen) return `${pullRequest.url} is closed, so nothing is pushed.`;
	await remote.takeIn(branch);
	await remote.push(branch);

	const { workspace, store } = await portsOf(run);
	const { title, body } = await pullRequestText(workspace, store, loop);
	const issue = textOf(flags, "--issue");
	const summary = joinPresent([START, issue && `Closes #${issue}`, inert(body).trim(), END], "\n\n");
	pullRequest ??= await tracker.service.openDraft({ branch, base, title, body: summary });
	const updated = withSummary(pullRequest, summary);
	if (updated !== pullRequest.body) await tracker.service.setBody(pullRequest.number, updated);

	const revisions = redactorOf(workspace, loop)(loop.setup.revisions ?? []);
	let answered = 0;
	// A reply says that the change is pushed, so it waits for a commit that has been put off.
	const canReply = revisions.length > 0 && (loop.run.commit?.isMade ?? !loop.run.commit);
	for (const { key, reply } of canReply ? await tracker.requestsIn(pullRequest.number) : []) {
		const { outcome, account } = revisions.find((revision) => revision.key === key) ?? {};
		if (!outcome) continue;
		await reply(joinPresent([REPLIES[outcome], account && inert(fenced(account))], "\n\n"));
		answered++;
	}
	return `Pull request: ${pullRequest.url}${answered > 0 ? `\nReplied in ${plural(answered, "thread")}.` : ""}`;
}

/** GitLab closes an issue for a keyword even in code, and takes a line that starts with a slash for a command. */
function inert(markdown: string): string {
	return defused(markdown).replace(/^\//gm, " /");
}

function withSummary({ body }: PullRequest, summary: string): string {
	const [start, end] = [body.indexOf(START), body.lastIndexOf(END)];
	if (start < 0 || end < start) return `${body}\n\n${summary}`.trim();
	return body.slice(0, start) + summary + body.slice(end + END.length);
}
