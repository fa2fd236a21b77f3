import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, inject, test } from "vitest";
import { PUBLISHED, SCOPE } from "./packages.ts";
import { run } from "./run.ts";

describe.for(PUBLISHED)("the published tarball of %s", (name) => {
	const cwd = mkdtempSync(join(inject("scratch"), "tarball-"));
	const place = { cwd, env: { PATH: process.env.PATH, HOME: cwd, ...inject("registryEnv") } };
	let tarball: string;

	beforeAll(async () => {
		tarball = await run(place, "npm", "pack", "--silent", `${SCOPE}/${name}`);
	});

	test("passes publint and attw", async ({ expect }) => {
		await expect(run(place, "publint", "--strict", tarball)).resolves.toContain("All good");
		await expect(run(place, "attw", "--profile", "esm-only", tarball)).resolves.toContain("node16 (from ESM)");
	});

	test("holds its build, its licence and its pages, and no source or tests", async ({ expect }) => {
		const files = (await run(place, "tar", "-tf", tarball)).split("\n").map((path) => path.replace("package/", ""));
		const loose = files.filter((path) => !/^(dist|skills|prompts)\//.test(path));
		expect(loose.sort()).toEqual(["CHANGELOG.md", "LICENSE", "README.md", "package.json"]);
		expect(files).toContain(name === "core" ? "dist/index.js" : "dist/index.ts");
		expect(files.filter((path) => path.includes(".test."))).toEqual([]);
	});

	test("names no private package, and no path in the repository", async ({ expect }) => {
		const manifest = await run(place, "tar", "-xOf", tarball, "package/package.json");
		expect(manifest).not.toMatch(new RegExp(`${SCOPE}/(engine|host|lab|workspace)|workspace:|file:|\\./src/`));
	});
});
