import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { isOn, textOf } from "../arguments.ts";
import type { RunFolder } from "../run-folder.ts";

const TOKEN = /^(?:(?:GH|GITHUB|GLAB|GITLAB)_\w*TOKEN|OAUTH_TOKEN|CI_JOB_TOKEN)$/;
const REFUSAL =
	'#!/bin/sh\necho "This program is off in this run. pi-loop pushes and replies by itself." >&2\nexit 1\n';

/** Overrides for the environment of Pi and of commands, so that a run on a tracker cannot act there as the user. */
export function withoutLogins(run: RunFolder, path = process.env.PATH): NodeJS.ProcessEnv {
	const { flags } = run.record;
	if (!isOn(flags, "--pr") && textOf(flags, "--issue") === undefined) return {};
	const folder = run.file("no-logins");
	mkdirSync(folder, { recursive: true });
	// An empty configuration is not enough: `gh auth token` would still print what the system's keyring holds.
	for (const program of [join(folder, "gh"), join(folder, "glab")])
		if (!existsSync(program)) writeFileSync(program, REFUSAL, { mode: 0o755 });
	const tokens = Object.keys(process.env).filter((name) => TOKEN.test(name));
	return {
		...Object.fromEntries(tokens.map((name) => [name, undefined])),
		PATH: folder + delimiter + path,
		GH_CONFIG_DIR: folder,
		GLAB_CONFIG_DIR: folder,
	};
}
