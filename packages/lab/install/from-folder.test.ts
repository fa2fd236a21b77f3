import { mkdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, inject } from "vitest";
import { expectWorking } from "./jobs.ts";
import { EXTENSIONS, INSTALLING_HOSTS } from "./packages.ts";
import { run, usersShell } from "./run.ts";
import { piInstall, test } from "./user.ts";

const clone = join(inject("scratch"), "clone");

beforeAll(async () => {
	await run(usersShell(inject("scratch")), "git", "clone", inject("gitUrl"), clone);
	await run(usersShell(clone), "npm", "run", "build");
	for (const name of EXTENSIONS) markNearbyPi(join(clone, "packages", name));
});

/** Each package has a Pi for its types. Loading that one would mostly work, so it is made to announce itself. */
function markNearbyPi(folder: string): void {
	const link = join(folder, "node_modules", "@mariozechner", "pi-coding-agent");
	const entry = pathToFileURL(join(realpathSync(link), "dist", "index.js"));
	rmSync(link);
	mkdirSync(link);
	writeFileSync(join(link, "package.json"), '{ "type": "module", "exports": "./index.js" }');
	writeFileSync(join(link, "index.js"), `export * from "${entry}"; console.error("Loaded the wrong Pi");`);
}

test("building leaves a clone clean", async ({ expect }) => {
	expect(await run(usersShell(clone), "git", "status", "--porcelain")).toBe("");
});

describe.for(INSTALLING_HOSTS)("on Pi %s", (host) => {
	test.for(EXTENSIONS)("%s works alone from its folder", async (name, { newUser, expect }) => {
		const lab = await newUser(host);
		await piInstall(lab, `./packages/${name}`, clone);
		await expectWorking(lab, [name], expect);
	});
});
