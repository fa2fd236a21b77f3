import assert from "node:assert/strict";
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGES } from "../src/index.ts";
import { PUBLISHED, SCOPE } from "./packages.ts";
import type { Registry } from "./registry.ts";
import { type Place, run, usersShell } from "./run.ts";

/** Follows docs/contributing/publishing.md on a copy of the checkout, which is left in `copy` with the release committed. */
export async function release(copy: string, registry: Registry): Promise<void> {
	await copyCheckout(copy);
	const home = join(copy, "..");
	const shell = usersShell(copy);
	const author = { GIT_AUTHOR_NAME: "lab", GIT_COMMITTER_NAME: "lab", EMAIL: "lab@example.invalid" };
	const bin = join(copy, "node_modules", ".bin");
	const sealed = { cwd: copy, env: { PATH: `${bin}:${shell.env.PATH}`, HOME: home, ...author, ...registry.env } };

	// After a real release no changeset is left, so the rehearsal brings its own.
	const bumps = PUBLISHED.map((name) => `"${SCOPE}/${name}": patch\n`).join("");
	writeFileSync(join(copy, ".changeset", "rehearsal.md"), `---\n${bumps}---\n\nRehearsal.\n`);
	await run(sealed, "git", "init", "--initial-branch=main");
	await commit(sealed, "Copy the checkout");
	await run(shell, "npm", "run", "release:version");
	await commit(sealed, "Release");

	await assertRegistry(sealed, registry.url);
	// Skips the pre-script: the tools are installed already.
	await run(sealed, "npm", "run", "--ignore-scripts", "release:publish");
}

/** Takes uncommitted work along, and leaves behind what git ignores. */
async function copyCheckout(copy: string): Promise<void> {
	const checkout = join(PACKAGES, "..");
	const list = await run(usersShell(checkout), "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
	for (const path of list.split("\0")) {
		if (path && existsSync(join(checkout, path))) cpSync(join(checkout, path), join(copy, path));
	}
}

async function commit(place: Place, message: string): Promise<void> {
	await run(place, "git", "add", "--all");
	await run(place, "git", "commit", "--message", message);
}

/** A publish cannot be taken back, so every setting that could send it elsewhere is checked first. */
async function assertRegistry(place: Place, url: string): Promise<void> {
	for (const key of ["registry", `${SCOPE}:registry`]) {
		assert.equal(await run(place, "pnpm", "config", "get", key), url, `pnpm's ${key} is not the test's own`);
	}
	for (const name of PUBLISHED) {
		const manifest = JSON.parse(readFileSync(join(place.cwd, "packages", name, "package.json"), "utf8"));
		assert.equal(manifest.name, `${SCOPE}/${name}`);
		const overrides = Object.keys(manifest.publishConfig ?? {}).filter((key) => key.endsWith("registry"));
		assert.deepEqual(overrides, [], `${name} names a registry in its publishConfig`);
	}
}
