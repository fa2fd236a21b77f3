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
		onWarning: (message) => warnings.push(message),
	};
	const create = (more = {}) => new Workspace({ ...options, ...more });
	if (setup) shell(setup);
	return {
		root,
		cwd,
		options,
		warnings,
		shell,
		create,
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

/** A process that has exited and was never reaped is still listed. */
export function isAlive(pid) {
	return signalProcess(pid, 0) && !processStat(pid)?.isZombie;
}
