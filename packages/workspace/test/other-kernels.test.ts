import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { folder } from "./helpers.ts";

const LANDLOCK = "@deepseek-ai/node-addon-system/landlock-run";
const onLinux = test.skipIf(process.platform !== "linux");

/** Fences a project with a script that stands in for Landlock's launcher. */
async function fenceWith(script) {
	const { root, cwd, options, warnings, shell: outside } = folder();
	outside(`printf '#!/bin/sh\\n${script}' > ../launcher; chmod +x ../launcher`);
	// Test files share their modules, so the stand-in is for this import alone.
	vi.resetModules();
	vi.doMock(LANDLOCK, () => ({ launcherPath: () => join(root, "launcher"), grantArgs: () => [] }));
	const { Shell } = await import("../src/process/shell.ts");
	vi.doUnmock(LANDLOCK);
	vi.resetModules();
	const shell = new Shell({ ...options, clone: { top: cwd, checkout: root } });
	onTestFinished(() => shell.confine(undefined));
	await shell.confine({ allowWrite: [] });
	let output = "";
	const onOutput = (text) => {
		output += text;
	};
	await shell.run(cwd, "echo own >&2", { timeoutSeconds: 60, onOutput });
	return { root, shell, warnings, output };
}

onLinux("without Landlock the user is told, commands run, and the file tools are still refused", async () => {
	const { root, shell, warnings, output } = await fenceWith("exit 125");
	expect([warnings, output]).toEqual([[expect.stringContaining("offers no write fence")], "own\n"]);
	expect(await shell.refusals("write", [`${root}/file`])).toEqual([expect.stringContaining("is read-only")]);
});

onLinux("the launcher's remark on an older Landlock is not part of a command's output", async () => {
	const { warnings, output } = await fenceWith('echo partial >&2; shift; exec "$@"');
	expect([warnings, output]).toEqual([[], "own\n"]);
});
