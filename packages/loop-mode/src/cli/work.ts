import type { Checkout } from "@pi-tireless/workspace";
import type { Given } from "./arguments.ts";
import { tellStarter } from "./background.ts";
import { keepAwake } from "./keep-awake.ts";
import { isOn, settingsOf } from "./options.ts";
import { appendOutput } from "./output-log.ts";
import { keepPushing } from "./pusher.ts";
import { isUnderWay, type Order, type RunFolder } from "./run-folder.ts";
import { Supervisor } from "./supervisor.ts";
import { ProgressView, print } from "./terminal.ts";
import { describeDetached, summaryOf } from "./wording.ts";
import { prepareWorktree, removeRun } from "./worktree.ts";

const POLL_MS = 200;

export interface Job {
	checkout: Checkout;
	run: RunFolder;
	/** The path of Pi. */
	program: string;
	/** The flags that differ from those in force. */
	changes?: Given[];
	/** A new run that is refused leaves nothing behind. */
	isNew?: boolean;
	isBackground: boolean;
	type?: Order["type"];
}

/** Sees a run through until it comes to rest, and sums it up. Call it with the run's lock held. */
export async function work({
	checkout,
	run,
	program,
	changes = [],
	isNew,
	isBackground,
	type = "work",
}: Job): Promise<number> {
	const view = new ProgressView(process.stderr);
	const say = (text: string): void => {
		appendOutput(run.outputPath, text);
		view.say(text);
		tellStarter({ progress: text });
	};
	// What there is to say of a new worktree waits until Pi has taken the run, so that a refusal stands alone.
	const news: string[] = [];
	const tellNews = (): void => {
		if (news.length > 0 && run.order.read()?.stage) news.splice(0).forEach(say);
	};
	const pass = (line: string): void => {
		tellNews();
		say(line);
	};
	// Only their first run shows whether the tests are of use, and the user should hear that before they leave.
	const awaitsBaseline = (): boolean => {
		const hasTests = settingsOf(run.record.flags).tests !== undefined;
		return isNew === true && hasTests && run.loop()?.run.testCommand === undefined;
	};
	let hasStarterLeft = false;
	const showProgress = (): void => {
		tellNews();
		view.showFooter(run.live.read()?.footer);
		if (!isBackground || hasStarterLeft) return;
		const order = run.order.read();
		hasStarterLeft = isUnderWay(order) && order?.exitCode === undefined && !awaitsBaseline();
		if (hasStarterLeft) tellStarter({ result: describeDetached(run), isRunning: true });
	};

	const supervisor = new Supervisor(checkout, run, pass);
	const timer = setInterval(showProgress, POLL_MS);
	const letSleep = keepAwake();
	const endPushing = isOn(run.record.flags, "--push") ? keepPushing(checkout, run.record, say) : undefined;
	let exitCode = 1;
	try {
		await prepareWorktree(checkout, run, changes, (text) => news.push(text));
		exitCode = await supervisor.carryOut(program, { type, changes });
	} catch (error) {
		say((error as Error).message);
	} finally {
		clearInterval(timer);
		view.showFooter();
		supervisor.close();
		await endPushing?.();
		letSleep();
	}

	const hasStarted = run.loop() !== undefined;
	if (isNew && !hasStarted && exitCode === 1 && !hasStarterLeft) await removeRun(checkout, run);
	else if (exitCode !== 1 || run.order.read()?.stage === "launched") await showSummary(run);
	return exitCode;
}

export async function showSummary(run: RunFolder): Promise<void> {
	const result = await summaryOf(run);
	print(result);
	tellStarter({ result });
}
