import { readFileSync } from "node:fs";
import { constants } from "node:os";
import { join } from "node:path";
import { oneLine, type Settings, usualTestCommand } from "@pi-tireless/core/internal";
import { confine, requireModel, tryTestCommand } from "@pi-tireless/engine";
import { MISSING, unless, type Workspace } from "@pi-tireless/workspace";
import type { Finding } from "../../pi/examine.ts";
import { settingsOf } from "../arguments.ts";
import { Project } from "../project.ts";
import { RemoteAgent } from "../remote-agent.ts";
import { portsOf } from "../run-engine.ts";
import type { RunFolder } from "../run-folder.ts";
import { print, printError } from "../terminal.ts";
import { prepareCleanFolder, prepareWorkingCopy, setUp } from "../working-copy.ts";
import { readLine, startRun } from "./start.ts";

const TEST_SECONDS = 30;

/** Tries what a run needs, in a run that is thrown away. It takes that run's flags, and passes over its goal. */
export async function doctor(args: string[]): Promise<number> {
	const flags = (await readLine(args)).flags.filter(({ name }) => !["--name", "--branch"].includes(name));
	return startRun(await Project.open(), "doctor", flags, async (run) => {
		const stopping = new AbortController();
		const agent = new RemoteAgent(run);
		process.once("SIGINT", () => {
			stopping.abort();
			void agent.close();
		});
		let failures = 0;
		try {
			for await (const { topic, text, fix } of examine(run, agent, stopping.signal)) {
				if (stopping.signal.aborted) return 128 + constants.signals.SIGINT;
				print(`${fix ? "FAIL" : "ok  "}  ${topic}: ${text}${fix ? `\n      ${fix}` : ""}`);
				failures += Number(fix !== undefined);
			}
		} finally {
			await agent.close();
		}
		return Number(failures > 0);
	});
}

async function* examine(run: RunFolder, agent: RemoteAgent, signal: AbortSignal): AsyncGenerator<Finding> {
	await prepareWorkingCopy(run, [], () => {});
	const { models, shell } = await agent.start();
	const settings = settingsOf(
		run.record.flags,
		models.map(({ name }) => name),
	);
	if (settings.model) await agent.switchModel(settings.model);
	else requireModel(agent);
	yield* await agent.examine();

	const warnings: string[] = [];
	const { workspace } = await portsOf(run, agent, { ...shell, signal, onWarning: (text) => warnings.push(text) });
	try {
		await prepareCleanFolder(run);
		const failure = await confine(workspace, { ...settings, sandbox: true }).catch(({ message }: Error) => message);
		// It is an option, so its absence fails only a run that asks for it.
		if (!failure) yield { topic: "Sandbox", text: "--sandbox works." };
		else if (settings.sandbox) yield { topic: "Sandbox", text: "--sandbox cannot start.", fix: failure };
		else yield { topic: "Sandbox", text: `Not asked for, and --sandbox could not start. ${failure}` };
		warnings.length = 0;
		await confine(workspace, failure ? { ...settings, sandbox: undefined } : settings);
		if (warnings.length > 0)
			yield { topic: "Fence", text: "Commands are not fully confined.", fix: warnings.join(" ") };
		yield await tryTests(run, workspace, settings, signal);
	} finally {
		await workspace.shell.confine(undefined);
	}
}

async function tryTests(
	run: RunFolder,
	workspace: Workspace,
	settings: Partial<Settings>,
	signal: AbortSignal,
): Promise<Finding> {
	const topic = "Tests";
	const cwd = join(run.cleanTop, run.record.prefix);
	const read = (path: string): string =>
		unless([...MISSING, "EISDIR"], () => readFileSync(join(cwd, path), "utf8")) ?? "";
	const listing = { paths: await run.checkout.committedFiles(), read };
	const command = settings.tests === "auto" ? usualTestCommand(listing) : (settings.tests ?? settings.check);
	if (!command) return { topic, text: "None were found.", fix: 'Name the command: --tests "make test", or --check.' };
	const fix = "Commit what they need, name the install command with --setup, or bring an ignored file in with --copy.";
	const setUpFailure = await setUp(run, workspace, run.cleanTop, { say: printError, signal }).catch(
		({ message }: Error) => message,
	);
	if (setUpFailure) return { topic, text: setUpFailure, fix };

	const ran = `${oneLine(command, 80)}, in a clean folder`;
	const { outcome, start } = await tryTestCommand(workspace.shell, command, listing, settings, {
		cwd,
		timeoutSeconds: TEST_SECONDS,
		signal,
	});
	const { run: tests, exitCode = 127, cause } = outcome;
	if (cause?.startsWith("timed out"))
		return { topic, text: `${ran}: not known, since it takes over ${TEST_SECONDS} s.` };
	if (start?.level === "error" && (settings.tests || exitCode >= 126)) return { topic, text: `${start.text}.`, fix };
	// Tests that fail may be the very goal.
	if (tests && !tests.broken) return { topic, text: `${ran}: ${tests.passed} passed, ${tests.failed} failed.` };
	const ending = exitCode === 0 ? "" : ` It ended with: ${oneLine(outcome.output.slice(-300), 300)}`;
	return {
		topic,
		text: `${ran}: exit code ${exitCode}.${ending}`,
		fix: settings.tests && exitCode !== 0 ? fix : undefined,
	};
}
