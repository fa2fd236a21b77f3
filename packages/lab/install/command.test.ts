import { join } from "node:path";
import { inject } from "vitest";
import { ARGUMENTS, BRANCH, demoScript, FILES } from "../src/demo/project.ts";
import { PiLoop } from "../src/index.ts";
import { INSTALLING_HOSTS, SCOPE } from "./packages.ts";
import { run } from "./run.ts";
import { test } from "./user.ts";

test.for(INSTALLING_HOSTS)(
	"pi-loop, installed from its tarball, does the demo's job on Pi %s",
	async (host, { start, expect }) => {
		const lab = await start({ host, script: demoScript(0), files: FILES, git: true, env: inject("registryEnv") });
		const [place, prefix] = [{ cwd: lab.root, env: lab.env }, join(lab.root, "npm-global")];
		const tarball = await run(place, "npm", "pack", "--silent", `${SCOPE}/loop-mode`);
		await run(place, "npm", "install", "--global", "--prefix", prefix, `./${tarball}`);

		const { env } = new PiLoop(lab, { host });
		const summary = await run({ cwd: lab.cwd, env }, join(prefix, "bin", "pi-loop"), ...ARGUMENTS);

		expect(summary).toContain(`Branch ${BRANCH}: 4 commits.`);
		expect(lab.shell(`git merge -q ${BRANCH} && node --test --test-reporter=tap`)).toContain("# fail 0");
	},
);
