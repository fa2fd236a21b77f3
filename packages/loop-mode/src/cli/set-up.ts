import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import type { Settings } from "@pi-tireless/core/internal";
import { confine } from "@pi-tireless/engine";
import type { Workspace } from "@pi-tireless/workspace";
import { quote } from "shell-quote";
import { textOf } from "./arguments.ts";
import type { RunRecord } from "./run-folder.ts";

const TIMEOUT_SECONDS = 3600;
const OUTPUT_KEPT = 2000;

/** The first that is found counts. None of the commands rewrites its lockfile. Cargo and Go fetch what they need by themselves. */
const LOCKFILES = [
	{
		"pnpm-lock.yaml": "pnpm install --frozen-lockfile",
		"yarn.lock": "yarn install --frozen-lockfile",
		"bun.lock": "bun install --frozen-lockfile",
		"bun.lockb": "bun install --frozen-lockfile",
		"package-lock.json": "npm ci",
		"npm-shrinkwrap.json": "npm ci",
	},
	{
		"uv.lock": "uv sync --frozen",
		"poetry.lock": "poetry install",
		"pdm.lock": "pdm sync",
		"Pipfile.lock": "pipenv sync --dev",
	},
	{ "Gemfile.lock": "BUNDLE_FROZEN=true bundle install" },
	{ "composer.lock": "composer install --no-interaction" },
	{ "mix.lock": "mix deps.get" },
];

export interface SetUpStep {
	command: string;
	/** The top of the worktree. */
	top: string;
	/** The one that suggested it, if the user did not. */
	lockfile?: string;
}

/** `--setup`, or for each language the usual install of the nearest lockfile, in the working folder or above. */
export function setUpSteps({ flags, worktree, prefix }: RunRecord): SetUpStep[] {
	const given = textOf(flags, "--setup");
	if (given !== undefined) return given.toLowerCase() === "off" ? [] : [{ command: given, top: worktree }];
	const folders = prefix.split("/").map((_, up) => "../".repeat(up));
	return LOCKFILES.flatMap((commands) => {
		const steps = folders.flatMap((folder) =>
			Object.entries(commands).map(([name, command]) => ({
				top: worktree,
				lockfile: posix.join(folder, name),
				command: folder ? `cd ${quote([folder])} && ${command}` : command,
			})),
		);
		return steps.find(({ lockfile }) => existsSync(join(worktree, prefix, lockfile))) ?? [];
	});
}

/** Throws if the user's own command fails. A guess that fails only warns: the project may not need it. */
export async function setUp(
	workspace: Workspace,
	step: SetUpStep,
	settings: Partial<Settings>,
	{ signal, say }: { signal: AbortSignal; say(text: string): void },
): Promise<void> {
	const { command, lockfile } = step;
	say(
		lockfile
			? `Setting up with ${command}, since there is a ${lockfile}. --setup names another command.`
			: `Setting up: ${command}`,
	);
	let output = "";
	const onOutput = (text: string): void => {
		output = `${output}${text}`.slice(-OUTPUT_KEPT);
	};
	await confine(workspace, settings);
	const result = await workspace.run(command, { signal, onOutput, timeoutSeconds: TIMEOUT_SECONDS, role: "set_up" });
	const failure = "failure" in result ? result.failure : result.exitCode !== 0 && `exit code ${result.exitCode}`;
	if (!failure || signal.aborted) return;
	if (output.trim()) say(output.trim());
	if (!lockfile) throw new Error(`The --setup command failed (${failure}), so the loop has not started.`);
	say(`${command} failed (${failure}). The run goes on without it.`);
}
