import { execFile } from "node:child_process";
import { delimiter } from "node:path";

export interface Place {
	cwd: string;
	env: NodeJS.ProcessEnv;
}

/** Gives the command's output. A failure carries stdout too, where most of these tools explain themselves. */
export function run({ cwd, env }: Place, command: string, ...args: string[]): Promise<string> {
	return new Promise((resolve, reject) => {
		execFile(command, args, { cwd, env, maxBuffer: 2 ** 26 }, (error, stdout) => {
			if (error) reject(new Error(`${error.message}\n${stdout}`));
			else resolve(stdout.trim());
		}).stdin?.end();
	});
}

/** A place as the user's own shell has it: without the Node and the tools that `npm run` puts on the PATH. */
export function usersShell(cwd: string): Place {
	const folders = process.env.PATH?.split(delimiter).filter((folder) => !folder.includes("node_modules"));
	return { cwd, env: { ...process.env, PATH: folders?.join(delimiter) } };
}
