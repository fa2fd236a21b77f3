import { isOn, textOf } from "../arguments.ts";
import type { RunFolder } from "../run-folder.ts";

const TOKEN = /^(?:(?:GH|GITHUB|GLAB|GITLAB)_\w*TOKEN|OAUTH_TOKEN|CI_JOB_TOKEN)$/;

/** Overrides for the environment of Pi and of commands, so that a run on a tracker cannot act there as the user. */
export function withoutLogins(run: RunFolder): NodeJS.ProcessEnv {
	const { flags } = run.record;
	if (!isOn(flags, "--pr") && textOf(flags, "--issue") === undefined) return {};
	const tokens = Object.keys(process.env).filter((name) => TOKEN.test(name));
	const empty = run.file("no-logins");
	return {
		...Object.fromEntries(tokens.map((name) => [name, undefined])),
		GH_CONFIG_DIR: empty,
		GLAB_CONFIG_DIR: empty,
	};
}
