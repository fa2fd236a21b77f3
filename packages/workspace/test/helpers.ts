import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { Workspace } from "../src/index.ts";
import { processStat, signalProcess } from "../src/process/processes.ts";

Object.assign(process.env, { GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" });
const IDENTITY = {
	GIT_AUTHOR_NAME: "lab",
	GIT_AUTHOR_EMAIL: "lab@example.invalid",
	GIT_COMMITTER_NAME: "lab",
	GIT_COMMITTER_EMAIL: "lab@example.invalid",
};
export const INIT = "git init -q -b main --template=";
export const COMMIT = "git add -A; git commit -qm work --allow-empty";

/** A scratch project in which `setup` has run. The caller removes it. */
export function scratch(setup = "") {
	const root = realpathSync(mkdtempSync(join(tmpdir(), "workspace-")));
	const cwd = join(root, "project");
	const warnings = [];
	mkdirSync(cwd);
	const shell = (command) =>
		execFileSync("bash", ["-ec", command], {
			cwd,
			encoding: "utf8",
			stdio: "pipe",
			env: { ...process.env, ...IDENTITY },
		}).trim();
	const options = {
		cwd,
		stateFolder: join(root, "state"),
		session: "s",
		ownPrefix: ".pi-loop-",
		workingFiles: ["PROGRESS.md"],
		onWarning: (message) => warnings.push(message),
	};
	const create = (more = {}) => new Workspace({ ...options, ...more });
	/** As a new process would have it, when run `r` starts or resumes. */
	const begin = async (more = {}, run = "r") => {
		const workspace = create(more);
		await workspace.beginRun(run);
		return workspace;
	};
	if (setup) shell(setup);
	return {
		root,
		cwd,
		options,
		warnings,
		shell,
		create,
		begin,
		remove: () => rmSync(root, { recursive: true, maxRetries: 3 }),
	};
}

export function folder(setup = "") {
	const project = scratch(setup);
	onTestFinished(project.remove);
	return project;
}

export function repository(setup = "") {
	return folder(`${INIT}; ${setup}`);
}

/** One turn in which the model runs a command. Returns the fingerprints. */
export async function turn({ progress, protection }, shell, command) {
	progress.beginTurn();
	await progress.beforeTool({ command });
	shell(command);
	progress.afterTool();
	progress.lookAhead();
	protection.restore();
	return progress.endTurn();
}

/** Keeps only the newest checkpoint and the current run's start. */
export const keepFew = (all, run) =>
	all.slice(0, -1).filter((checkpoint) => checkpoint.run !== run || checkpoint.label !== "0");

/** A process that has exited and was never reaped is still listed. */
export function isAlive(pid) {
	return signalProcess(pid, 0) && !processStat(pid)?.isZombie;
}
