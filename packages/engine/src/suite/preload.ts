/** Loaded into Node's processes, this keeps a test runner from watching, behind whatever script it stands. */
export const RUN_ONCE = String.raw`
const { argv, env } = process;
const runner = /[\\/]_?(vitest|jest|mocha|ava|react-scripts)(?:\.[cm]?js|.entrypoints.cli\.m?js)?$/.exec(argv[1] ?? "")?.[1];
const isTestFile = Boolean(env.NODE_TEST_CONTEXT);
const isWatch = (word) => /^--watch(?:All)?(?:=true)?$/.test(word) || (word === "-w" && runner !== "jest");

// Node has read its own options by now, so it is started again without this one.
if (process.execArgv.includes("--test") && process.execArgv.includes("--watch") && !isTestFile) {
	const args = [...process.execArgv.filter((word) => !word.startsWith("--watch")), ...argv.slice(1)];
	process.exit(require("node:child_process").spawnSync(process.execPath, args, { stdio: "inherit" }).status ?? 1);
}
if (runner) argv.push(...argv.splice(2).filter((word) => !isWatch(word)));
if (runner === "vitest" && /^(?:watch|dev)$/.test(argv[2])) argv[2] = "run";
if (runner === "react-scripts" && argv[2] === "test") argv.push("--watchAll=false");
`;

/**
 * Loaded into every process of the test command. It also asks jest and vitest for a report, and has mocha name its tests.
 * Where tests run, it notes what their output cannot show: that source code ended the process, or replaced an assertion.
 */
export const PRELOAD = String.raw`${RUN_ONCE}
const has = (pattern) => argv.some((word) => pattern.test(word));
const file = (extension) => __dirname + "/../" + process.pid + extension;

if ((runner || isTestFile) && require("node:worker_threads").isMainThread) {
	// A runner that a test starts is that test's business.
	env.NODE_OPTIONS = env.NODE_OPTIONS?.replace("--require " + JSON.stringify(__filename), "") ?? "";
	if (!has(/^--(?:$|outputFile|json)/)) {
		if (runner === "jest") argv.push("--json", "--outputFile=" + file(".report"));
		if (runner === "vitest") argv.push("--reporter=default", "--reporter=json", "--outputFile.json=" + file(".report"));
	}
	if (runner === "mocha" && !has(/^(?:--$|-R|--reporter)/)) argv.push("--reporter=spec");
	if (runner === "mocha" || isTestFile) noteTampering();
}

function noteTampering() {
	const { appendFileSync } = require("node:fs");
	const assert = require("node:assert");
	const note = (kind, text) => appendFileSync(file(kind), text + "\n");
	const originals = [assert, assert.strict].flatMap((owner) =>
		Object.keys(owner).filter((key) => /^[a-z]/.test(key)).map((key) => [owner, key, owner[key]]),
	);
	process.on("exit", () => {
		for (const [owner, key, value] of originals) if (owner[key] !== value) note(".assert", key);
	});
	const { reallyExit } = process;
	process.reallyExit = function (...args) {
		const frames = String(new Error().stack).split("\n").slice(2);
		const caller = frames.find((frame) => !/[ (]node:|<anonymous>\)$/.test(frame)) ?? "";
		const path = /([^ (]+):\d+:\d+\)?$/.exec(caller)?.[1];
		if (isTestFile && path && !caller.includes("node_modules")) note(".exit", path);
		return reallyExit.apply(this, args);
	};
}
`;
