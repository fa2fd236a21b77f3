import { basename } from "node:path";
import type { Launch } from "../sandbox/sandbox.ts";
import { UNATTENDED_ENV } from "./command.ts";

/**
 * Pi waits for as long as anything that a command started keeps printing, even past the timeout. So the output goes
 * through a `cat`, which is ended a second after the command if a background process still holds it.
 */
const RELAY = `exec > >(exec cat) 2>&1
trap 'exec >/dev/null 2>&1
for pause in 0 0.002 0.005 0.02 0.1 0.3 0.6; do kill -0 $! || break; sleep $pause; done
kill $! || :' EXIT`;
const CONFINED = "# confined";

/** Such a script runs the shell's prefix itself, inside the fence or the sandbox. */
export const isConfined = (script: string): boolean => script.startsWith(CONFINED);

export const quote = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;

export function exportsOf(env: Record<string, string>): string[] {
	return Object.entries(env).map(([name, value]) => `export ${name}=${quote(value)}`);
}

/** The script that the agent's shell runs in place of a command of the model's. `launch` confines it. */
export function modelScript(shell: string, command: string, launch?: Launch): string {
	const run = launch ? `exec ${launch.words.map(quote).join(" ")}` : `eval ${quote(command)}`;
	const lines = basename(shell) === "bash" && !launch?.isContained ? [RELAY, `(${run})`] : [run];
	return [...(launch ? [CONFINED] : []), ...exportsOf({ ...UNATTENDED_ENV, ...launch?.env }), ...lines].join("\n");
}
