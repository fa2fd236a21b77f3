import { setTimeout } from "node:timers/promises";
import type { Command } from "@pi-tireless/core/internal";
import type { Checkout } from "@pi-tireless/workspace";
import { detach, type Notice } from "./background.ts";
import type { Reply } from "./inbox.ts";
import { findPi } from "./pi-process.ts";
import type { RunFolder } from "./run-folder.ts";
import { Supervisor, takeCharge } from "./supervisor.ts";
import { requireWorktree } from "./worktree.ts";

const POLL_MS = 50;
const ANSWER_MS = 60_000;

/** Gives a command to the run's Pi. A run at rest has none, so one is started for the command. */
export async function ask(checkout: Checkout, run: RunFolder, command: Command): Promise<Reply> {
	const id = run.inbox.post(command);
	for (const deadline = Date.now() + ANSWER_MS; Date.now() < deadline; await setTimeout(POLL_MS)) {
		const isAtRest = !(await run.supervisor());
		const reply = run.inbox.takeReply(id) ?? (isAtRest ? await askAtRest(checkout, run, id) : undefined);
		if (reply) return reply;
	}
	return {
		isRefused: false,
		text: `${run.name} has not answered for a minute. It gets the command as soon as it does.`,
	};
}

/** Undefined if the run is going again, and will answer by itself. */
async function askAtRest(checkout: Checkout, run: RunFolder, id: string): Promise<Reply | undefined> {
	const lock = await takeCharge(run, "errand");
	if (!lock) return undefined;
	const said: string[] = [];
	const supervisor = new Supervisor(checkout, run, (line) => said.push(line));
	const goesOn = run.isAnswered();
	try {
		if (!run.loop())
			throw new Error(`The loop of ${run.name} has not started yet. pi-loop resume ${run.name} starts it.`);
		requireWorktree(run);
		const program = findPi();
		if (!goesOn) await supervisor.carryOut(program, { type: "errand", changes: [] });
	} catch (error) {
		run.inbox.withdraw(id);
		throw error;
	} finally {
		supervisor.close();
		lock.release();
	}

	const hear = (notice: Notice): void => void said.push(notice.progress ?? "");
	if (goesOn) await detach(["resume", run.name], hear);
	if (goesOn && (await run.supervisor())) return undefined;
	run.inbox.withdraw(id);
	return run.inbox.takeReply(id) ?? { isRefused: true, text: said.join("\n").trim() };
}
