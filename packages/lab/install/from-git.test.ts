import { inject } from "vitest";
import { expectWorking } from "./jobs.ts";
import { EXTENSIONS, INSTALLING_HOSTS } from "./packages.ts";
import { piInstall, test } from "./user.ts";

test.for(INSTALLING_HOSTS)("git gives Pi %s all three extensions, unbuilt", async (host, { newUser, expect }) => {
	const lab = await newUser(host);
	await piInstall(lab, `git:${inject("gitUrl")}`);
	expect(lab.shell("find ../.pi/agent/git -name node_modules -prune -o -name dist -print")).toBe("");
	await expectWorking(lab, EXTENSIONS, expect);
});
