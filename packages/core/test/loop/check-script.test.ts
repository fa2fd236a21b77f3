import { expect, it } from "vitest";
import { scriptOf } from "../../src/released/loop.ts";

it.each([
	["./check.sh --fast", "./check.sh"],
	["bash check.sh", "check.sh"],
	["/bin/sh -e ci/check.sh|tail", "ci/check.sh"],
	["bash -euo pipefail check.sh", "check.sh"],
	['bash "my checks/all.sh"', "my checks/all.sh"],
	[String.raw`./my\ check.sh`, "./my check.sh"],
	["env CI=1 NAME='a b' ./check.sh", "./check.sh"],
	["bash -lc './check.sh && echo ok'", "./check.sh"],
	["npm test", "npm"],
	["bash", undefined],
	["CI=1", undefined],
	["", undefined],
])("the script of %j is %j", (command, script) => {
	expect(scriptOf(command)).toBe(script);
});
