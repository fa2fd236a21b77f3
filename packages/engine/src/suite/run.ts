import { readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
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

/** Beyond this, the middle of the output is dropped. */
const MAX_OUTPUT_LENGTH = 32e6;

/** `isAside`: the files are not as the model left them, so nothing is to be learned from what the run writes. */
export function runSuite(
	workspace: Workspace,
	{ command, goFlags }: Guarding,
	limits: Limits,
	isAside = false,
): Promise<Outcome> {
	return workspace.withCommandFolder(async (given) => {
		const folder = realpathSync(given);
		const preload = join(folder, "preload.cjs");
		writeFileSync(preload, PRELOAD);
		const { NODE_OPTIONS = "", PYTEST_ADDOPTS = "" } = process.env;
		const env = {
			NODE_OPTIONS: `${NODE_OPTIONS} --require ${JSON.stringify(preload)}`,
			// With this set, node --test takes itself for a test, and runs nothing.
			NODE_TEST_CONTEXT: undefined,
			PYTEST_ADDOPTS: `${PYTEST_ADDOPTS} --junitxml=${JSON.stringify(join(folder, "pytest.report"))}`,
			GOFLAGS: `${goFlags ?? process.env.GOFLAGS ?? ""} -v`.trim(),
		};
		let [head, tail] = ["", ""];
		const onOutput = (text: string): void => {
			if (head.length < MAX_OUTPUT_LENGTH / 2) head += text;
			else tail = (tail.length > MAX_OUTPUT_LENGTH / 2 ? tail.slice(tail.length / 2) : tail) + text;
		};
		// Cargo names a binary on one stream and its tests on the other, and two pipes would mix up their order.
		const script = `exec 2>&1\n${withEveryTestNamed(command)}`;
		const result = await workspace[isAside ? "run" : "runCheck"](script, { ...limits, env, onOutput });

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
		return {
			exitCode,
			cause: "failure" in result ? result.failure : SHELL_FAILURES[result.exitCode],
			run: combineReadings(readSuiteOutput(head + tail, exitCode ?? 1), reports),
			hasReport: reports.length > 0,
			exits: notes("exit"),
			replaced: notes("assert"),
			output: plainText((head + tail).slice(-200_000).replace(/\r\n?/g, "\n"))
				.replaceAll(`${root}/`, "")
				.trim(),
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
