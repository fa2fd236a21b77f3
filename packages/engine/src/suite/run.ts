import { mkdirSync, readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
	combineReadings,
	plainText,
	readReport,
	readSuiteOutput,
	type SuiteRun,
	withEveryTestNamed,
} from "@pi-tireless/core/internal";
import type { Workspace } from "@pi-tireless/workspace";
import { SHELL_FAILURES } from "../check.ts";
import { withFailingPipes } from "../check-command.ts";
import { PRELOAD } from "./preload.ts";
import type { Guarding } from "./stored.ts";

/** One run of the test command. */
export interface Outcome {
	exitCode?: number;
	/** Why it could not run. */
	cause?: string;
	/** Absent if no known runner showed. */
	run?: SuiteRun;
	hasReport: boolean;
	/** The files whose code ended a process in which tests ran. */
	exits: string[];
	/** The functions of Node's assert module that were replaced. */
	replaced: string[];
	output: string;
}

export interface Limits {
	timeoutSeconds: number;
	signal: AbortSignal;
}

const MAX_OUTPUT_MB = 200;

/** `isAside`: the files are not as the model left them, so nothing is to be learned from what the run writes. */
export function runSuite(
	workspace: Workspace,
	{ command, goFlags }: Guarding,
	limits: Limits,
	isAside = false,
): Promise<Outcome> {
	return workspace.withCommandFolder(async (given) => {
		const folder = realpathSync(given);
		// Coverage tools leave out what lies in a folder of this name.
		mkdirSync(join(folder, "node_modules"));
		const preload = join(folder, "node_modules", "preload.cjs");
		writeFileSync(preload, PRELOAD);
		const { NODE_OPTIONS = "", PYTEST_ADDOPTS = "" } = process.env;
		const env = {
			NODE_OPTIONS: `${NODE_OPTIONS} --require ${JSON.stringify(preload)}`,
			// With this set, node --test takes itself for a test, and runs nothing.
			NODE_TEST_CONTEXT: undefined,
			PYTEST_ADDOPTS: `${PYTEST_ADDOPTS} -rfEp --junitxml=${JSON.stringify(join(folder, "pytest.report"))}`,
			// Go's test cache does not see the files that a child process reads.
			GOFLAGS: `-count=1 ${goFlags ?? process.env.GOFLAGS ?? ""} -v`,
		};
		let output = "";
		const flood = new AbortController();
		const onOutput = (text: string): void => {
			if (output.length > MAX_OUTPUT_MB * 1e6) flood.abort();
			else output += text;
		};
		// Cargo names a binary on one stream and its tests on the other, and two pipes would mix up their order.
		const script = `exec 2>&1\n${withFailingPipes(withEveryTestNamed(command), true)}`;
		const signal = AbortSignal.any([limits.signal, flood.signal]);
		const result = await workspace[isAside ? "run" : "runCheck"](script, { ...limits, signal, env, onOutput });

		const exitCode = "exitCode" in result ? result.exitCode : undefined;
		const root = realpathSync(workspace.cwd);
		const written = (extension: string): string[] =>
			readdirSync(folder)
				.filter((name) => name.endsWith(extension))
				.map((name) => readFileSync(join(folder, name), "utf8"));
		const reports = written(".report").flatMap((text) => readReport(text, root) ?? []);
		const notes = (kind: string): string[] => {
			const lines = written(".note")
				.flatMap((text) => text.split("\n"))
				.filter((line) => line.startsWith(`${kind} `));
			return [
				...new Set(
					lines.map((line) =>
						line
							.slice(kind.length + 1)
							.replace("file://", "")
							.replace(`${root}/`, ""),
					),
				),
			];
		};
		const run = combineReadings(readSuiteOutput(output, exitCode ?? 1), reports);
		const cause = "failure" in result ? result.failure : SHELL_FAILURES[result.exitCode];
		// Mocha's exit code is its count of failures, which may look like the code of a shell or of a signal.
		const isCount = run?.runners.includes("mocha") && run.failed >= 126 && run.failed < 160;
		return {
			exitCode,
			cause: flood.signal.aborted ? `printed more than ${MAX_OUTPUT_MB} MB` : isCount ? undefined : cause,
			run,
			hasReport: reports.length > 0,
			exits: notes("exit"),
			replaced: notes("assert"),
			output: plainText(output.slice(-200_000).replace(/\r\n?/g, "\n")).replaceAll(`${root}/`, "").trim(),
		};
	});
}

/** What `go env -w` has stored would be lost under our GOFLAGS. */
export async function goFlagsOf(workspace: Workspace, limits: Limits): Promise<string | undefined> {
	const output: string[] = [];
	const result = await workspace.run("go env GOFLAGS 2>/dev/null", {
		...limits,
		onOutput: (text) => output.push(text),
	});
	return "exitCode" in result && result.exitCode === 0 ? output.join("").trim() : undefined;
}
