import { mkdtempSync, realpathSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";
import { startGitServer } from "./git-server.ts";
import { startRegistry } from "./registry.ts";
import { release } from "./release.ts";

declare module "vitest" {
	interface ProvidedContext {
		/** Removed when the tests end. */
		scratch: string;
		registryEnv: Record<string, string>;
		/** Of the repository, with the release committed. */
		gitUrl: string;
	}
}

/** Pi wants an owner and a name in a git URL. */
const REPOSITORY = "owner/pi-tireless";

export default async function setup(project: TestProject): Promise<() => Promise<void>> {
	const scratch = realpathSync(mkdtempSync(join(tmpdir(), "pi-install-")));
	const registry = await startRegistry(scratch);
	const git = await startGitServer(scratch);
	const close = (): Promise<void> => {
		registry.close();
		git.close();
		return rm(scratch, { recursive: true, force: true, maxRetries: 5 });
	};
	try {
		await release(join(scratch, REPOSITORY), registry);
	} catch (error) {
		await close();
		throw error;
	}
	project.provide("scratch", scratch);
	project.provide("registryEnv", registry.env);
	project.provide("gitUrl", `${git.url}/${REPOSITORY}`);
	return close;
}
