import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import {
	combineReadings,
	folderOf,
	nameOf,
	plainText,
	readReport,
	readSuiteOutput,
	type TestLayout,
	type TestOutcome,
	withEveryTestNamed,
} from "@pi-tireless/core/internal";
import { MISSING, type Shell, stampOf, statsOf, unless } from "@pi-tireless/workspace";
import { quote } from "shell-quote";
import { causeOf, WITHOUT_GO_CACHE } from "../check.ts";
import { withFailingPipes } from "../check-command.ts";
import { PRELOAD, RUN_ONCE } from "./preload.ts";

interface TestRunOptions {
	cwd: string;
	layout: TestLayout;
	/** Python imports from these folders first. They are relative to `cwd`. */
	pythonRoots: readonly string[];
	role: "check" | "final_check";
	timeoutSeconds: number;
	signal: AbortSignal;
}

const MAX_OUTPUT_MB = 200;
const GO_FLAGS = `${WITHOUT_GO_CACHE}GOFLAGS="$GOFLAGS -v"\n`;

/** Runs a test command once, and has its runner name every test. */
export async function runTests(shell: Shell, command: string, options: TestRunOptions): Promise<TestOutcome> {
	const { cwd, layout, role, timeoutSeconds } = options;
	const { folder, option } = writePreload(shell, PRELOAD);
	try {
		dropBytecode(cwd, layout);
		for (const path of surefireReports(cwd, layout)) rmSync(path);
		const tests = [...layout.roles].flatMap(([path, kind]) => (kind === "test" || kind === "setup" ? path : []));
		// By the stamp, since code that rewrites a test may put the text back as it ends.
		const stamps = (): string[] => tests.map((path) => stampOf(statsOf(join(cwd, path))));
		const before = stamps();

		let output = "";
		const flood = new AbortController();
		const onOutput = (text: string): void => {
			if (output.length > MAX_OUTPUT_MB * 1e6) flood.abort();
			else output += text;
		};
		const goFlags = [...layout.texts.keys()].some((path) => path.endsWith(".go")) ? GO_FLAGS : "";
		// Cargo names a binary on one stream and its tests on the other, and two pipes would mix up their order.
		const script = `exec 2>&1\n${goFlags}${withFailingPipes(withEveryTestNamed(command), true)}`;
		const signal = AbortSignal.any([options.signal, flood.signal]);
		const result = await shell.run(cwd, script, {
			timeoutSeconds,
			role,
			signal,
			onOutput,
			env: environmentOf(folder, option, options),
		});

		const exitCode = "exitCode" in result ? result.exitCode : undefined;
		const root = realpathSync(cwd);
		const left = (extension: string): string[] =>
			readdirSync(folder).flatMap((name) => (name.endsWith(extension) ? readFileSync(join(folder, name), "utf8") : []));
		const notes = (extension: string): string[] => [
			...new Set(left(extension).join("").replaceAll("file://", "").replaceAll(`${root}/`, "").match(/.+/g)),
		];
		const written = [...left(".report"), ...surefireReports(cwd, layout).map((path) => readFileSync(path, "utf8"))];
		const reports = written.flatMap((text) => readReport(text, root) ?? []);
		const run = combineReadings(readSuiteOutput(output, exitCode ?? 1), reports, exitCode);
		const cause = causeOf(result, run?.runners.includes("mocha") ? run.failed : 0);
		const after = stamps();
		// Full paths differ from folder to folder, and are not those of the model's.
		const relative = (text: string): string => text.replaceAll(`file://${root}/`, "").replaceAll(`${root}/`, "");
		const results = run?.tests.map((test) => ({
			...test,
			name: relative(test.name),
			message: test.message && relative(test.message),
		}));
		return {
			exitCode,
			cause: flood.signal.aborted ? `printed more than ${MAX_OUTPUT_MB} MB` : cause,
			run: run && results && { ...run, tests: results },
			hasReport: reports.length > 0,
			exits: notes(".exit"),
			replaced: notes(".assert"),
			written: tests.filter((_, index) => before[index] !== after[index]),
			output: relative(plainText(output.slice(-200_000).replace(/\r\n?/g, "\n"))).trim(),
		};
	} finally {
		rmSync(folder, { recursive: true, force: true });
	}
}

/** Has the runners run once in the model's shell too, where `npm test` would else never end. Returns what undoes that. */
export function stopWatching(shell: Shell): () => void {
	const { folder, option } = writePreload(shell, RUN_ONCE);
	shell.modelPrefix = `[ -d ${quote([folder])} ] && export NODE_OPTIONS="$NODE_OPTIONS "${quote([option])}\n`;
	return () => {
		shell.modelPrefix = "";
		rmSync(folder, { recursive: true, force: true });
	};
}

/** Puts a script into a new temporary folder, and gives the option with which Node loads it. */
function writePreload(shell: Shell, script: string): { folder: string; option: string } {
	const folder = realpathSync(mkdtempSync(join(shell.temporaryFolder ?? tmpdir(), "pi-loop-")));
	// Coverage tools leave out what lies in a folder of this name.
	mkdirSync(join(folder, "node_modules"));
	const path = join(folder, "node_modules", "preload.cjs");
	writeFileSync(path, script);
	return { folder, option: `--require ${JSON.stringify(path)}` };
}

/** The environment that has the runners go on after a failure, and report into `folder`. */
function environmentOf(
	folder: string,
	nodeOption: string,
	{ cwd, layout, pythonRoots }: TestRunOptions,
): NodeJS.ProcessEnv {
	const { NODE_OPTIONS = "", PYTEST_ADDOPTS = "", PYTHONPATH } = process.env;
	const report = JSON.stringify(join(folder, "pytest.report"));
	const importPath = [...pythonRoots.map((root) => join(cwd, root)), PYTHONPATH].filter(Boolean).join(delimiter);
	return {
		NODE_OPTIONS: `${NODE_OPTIONS} ${nodeOption}`,
		// With this set, node --test takes itself for a test, and runs nothing.
		NODE_TEST_CONTEXT: undefined,
		PYTEST_ADDOPTS: `${PYTEST_ADDOPTS} -rfEp --maxfail=0 --continue-on-collection-errors --junitxml=${report}`,
		...(/\bpnpm\b/.test(layout.command.commands) && { npm_config_bail: "false", pnpm_config_bail: "false" }),
		...(importPath && { PYTHONPATH: importPath }),
		// Cargo takes what another folder has built there for this folder's work.
		CARGO_TARGET_DIR: undefined,
	};
}

/** Maven prints no names of tests, and writes them beside each module's pom.xml. */
function surefireReports(cwd: string, { roles }: TestLayout): string[] {
	return [...roles.keys()]
		.filter((path) => nameOf(path) === "pom.xml")
		.flatMap((pom) => {
			const folder = join(cwd, folderOf(pom), "target", "surefire-reports");
			const names = unless(MISSING, () => readdirSync(folder)) ?? [];
			return names.filter((name) => /^TEST-.*\.xml$/.test(name)).map((name) => join(folder, name));
		});
}

/** Python trusts bytecode whose source has the same size and second, which misses a quick change. */
function dropBytecode(cwd: string, { sources, texts }: TestLayout): void {
	const folders = new Set([...sources, ...texts.keys()].filter((path) => path.endsWith(".py")).map(folderOf));
	for (const folder of folders) rmSync(join(cwd, folder, "__pycache__"), { recursive: true, force: true });
}
