import { existsSync, mkdirSync, renameSync } from "node:fs";
import { basename, join } from "node:path";
import type { CheckResult, Loop } from "@pi-tireless/core/internal";
import { DISK_FULL, digestOf, readJson, unless, type Workspace, writeJson } from "@pi-tireless/workspace";
import { testCommandOf } from "../wording/status.ts";

/** What the report may say of a loop. The model can read the report, so the final check's command is not here. */
export interface Outline {
	goal: string;
	criteria?: string;
	check?: string;
	tests?: string;
	branch?: string;
	hasFinalCheck: boolean;
	reviewModel?: string;
	sandbox?: { allowWrite: readonly string[]; allowHost: readonly string[] };
}

/** What a later process needs for the report, and cannot get from the log or from git. */
export interface Evidence {
	start: { outline: Outline; protectedFiles: string[]; hasRunUnconfined: boolean };
	/** `task` is the key of the task whose check it was. */
	failure: { iteration: number; output: string; cause?: string; task?: string };
	unverified: { iteration: number; label: string; paths: string[] };
}

const VERSION = 1;

/** A file for each kind, so that an iteration writes only what is new. Earlier releases kept them outside the run's folder. */
function pathOf(workspace: Workspace, run: string, kind: keyof Evidence): string {
	const [folder, old] = [
		join(workspace.folderOfRun(run), "evidence"),
		join(workspace.privateFolder(), "reports", digestOf(run)),
	];
	if (existsSync(old) && !existsSync(folder)) {
		mkdirSync(workspace.folderOfRun(run), { recursive: true });
		renameSync(old, folder);
	}
	return join(folder, `${kind}.json`);
}

export function outlineOf(loop: Loop): Outline {
	const { goal, criteria, settings } = loop.setup;
	const tests = testCommandOf(loop);
	const { check, branch, finalCheck, reviewModel, allowWrite = [], allowHost = [] } = settings;
	const sandbox = settings.sandbox ? { allowWrite, allowHost } : undefined;
	return { goal, criteria, check, tests, branch, hasFinalCheck: Boolean(finalCheck), reviewModel, sandbox };
}

export function readEvidence<Kind extends keyof Evidence>(
	workspace: Workspace,
	run: string | undefined,
	kind: Kind,
): Evidence[Kind] | undefined {
	const stored = run && readJson<{ version: number; value: Evidence[Kind] }>(pathOf(workspace, run, kind));
	return stored && stored.version === VERSION ? stored.value : undefined;
}

export function keepEvidence<Kind extends keyof Evidence>(
	workspace: Workspace,
	{ run }: Loop,
	kind: Kind,
	value: Evidence[Kind],
): void {
	// A full disk stops nothing, and the report does without.
	unless(DISK_FULL, () => writeJson(pathOf(workspace, run.id, kind), { version: VERSION, value }));
}

export function keepStart(workspace: Workspace, loop: Loop, paths: readonly string[]): void {
	const { check = "", tests = "", finalCheck = "" } = loop.setup.settings;
	// The name of its script would give the final check away.
	const isSecret = (name: string): boolean => finalCheck.includes(name) && !`${check} ${tests}`.includes(name);
	const protectedFiles = paths.filter((path) => !isSecret(basename(path)));
	const earlier = readEvidence(workspace, loop.run.id, "start");
	const hasRunUnconfined = !loop.setup.settings.sandbox || (earlier?.hasRunUnconfined ?? loop.run.iteration > 0);
	keepEvidence(workspace, loop, "start", { outline: outlineOf(loop), protectedFiles, hasRunUnconfined });
}

/** Where both fail, the task's own check says more about what the model was at. */
export function keepFailure(
	workspace: Workspace,
	loop: Loop,
	iteration: number,
	check?: CheckResult,
	ofTask?: CheckResult,
): void {
	const failed = [ofTask, check].find((result) => result && result.verdict !== "pass");
	if (!failed) return;
	const task = failed === ofTask ? loop.run.tasks?.current?.key : undefined;
	keepEvidence(workspace, loop, "failure", { iteration, output: failed.output, cause: failed.cause, task });
}
