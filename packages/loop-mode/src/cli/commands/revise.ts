import type { Request } from "@pi-tireless/core/internal";
import { differing, isOn, overridden } from "../arguments.ts";
import { detach, isInBackground } from "../background.ts";
import { readText } from "../goal.ts";
import { Project } from "../project.ts";
import type { RunFolder } from "../run-folder.ts";
import { printError } from "../terminal.ts";
import { IssueTracker } from "../tracker/issue-tracker.ts";
import { goOn, keptFlags, readLine, runAgain } from "./start.ts";

/** Has a run make a change that is typed or, with `--pr` and no text, those that its review asks for. */
export async function revise(args: string[]): Promise<number> {
	const [{ words, flags }, project] = [await readLine(args), await Project.open()];
	const [run, rest] = await project.findAtStart(words, (run) => run.loop());
	const text = await readText(rest);
	if (!text && !isOn(flags, "--pr"))
		throw new Error(`Say what to change, as in: ${run.spell("revise")} "Keep the old function name"`);
	if (!run.loop()) throw new Error(`${run.name} has not started, so there is nothing to revise.`);
	if (isOn(flags, "--detach") && !isInBackground) return detach(text);

	const requests = text ? [{ text }] : await newRequests(run);
	const changes = differing(keptFlags(project, flags, run.record.prefix), run.record.flags);
	if (requests.length === 0) {
		printError(`The review of ${run.name} asks for nothing new.`);
		return runAgain(run, overridden(run.record.line, changes), { onlyIfCutOff: true });
	}
	const exitCode = await run.exclusively("work", () =>
		goOn(run, { changes, command: (settings) => ({ type: "revise", requests, settings }) }),
	);
	if (exitCode === undefined) throw new Error(`${run.name} is running. Steer it with ${run.spell("note")}.`);
	return exitCode;
}

async function newRequests(run: RunFolder): Promise<Request[]> {
	const tracker = await IssueTracker.of(run.checkout);
	const [pullRequest] = await tracker.service.pullRequests(run.record.branch);
	const taken = new Set(run.loop()?.setup.revisions?.map(({ key }) => key));
	const requests = pullRequest?.isOpen ? await tracker.requestsIn(pullRequest.number) : [];
	return requests.filter(({ key }) => !taken.has(key)).map(({ key, text }) => ({ key, text }));
}
