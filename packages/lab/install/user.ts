import { join } from "node:path";
import { inject } from "vitest";
import type { Lab } from "../src/index.ts";
import { testWith } from "../src/testing.ts";
import { FILES, script } from "./jobs.ts";
import { run } from "./run.ts";

/** Vitest's `test`, with a `newUser` fixture: a fresh home with this Pi, no extensions and the test's registry. */
export const test = testWith().extend<{ newUser: (host: string) => Promise<Lab> }>({
	newUser: async ({ start }, use) => {
		await use(async (host) => {
			const lab = await start({ host, script, files: FILES, git: true, env: inject("registryEnv") });
			// The oldest Pi installs under npm's global prefix.
			lab.env.npm_config_prefix = join(lab.root, "npm-global");
			return lab;
		});
	},
});

export async function piInstall(lab: Lab, source: string, cwd: string = lab.cwd): Promise<void> {
	const { args, env } = lab.launch(["install", source]);
	await run({ cwd, env }, process.execPath, ...args);
}
