import { describe } from "vitest";
import { expectWorking } from "./jobs.ts";
import { EXTENSIONS, INSTALLING_HOSTS, SCOPE } from "./packages.ts";
import { piInstall, test } from "./user.ts";

describe.for(INSTALLING_HOSTS)("on Pi %s", (host) => {
	test.for(EXTENSIONS)("%s works alone from the registry", async (name, { newUser, expect }) => {
		const lab = await newUser(host);
		await piInstall(lab, `npm:${SCOPE}/${name}`);
		await expectWorking(lab, [name], expect);
	});
});
