import { declaredTests } from "./declarations.ts";
import { inlineTestsOf, isDocumentation } from "./inline-tests.ts";

/**
 * How a file bears on the verdict.
 * - `test`: a test, helper, fixture or snapshot. An edit to it is judged by running it.
 * - `setup`: decides how the tests run. It cannot change, and a new one is set aside.
 * - `manifest`: partly the same, and for the rest the project's.
 * - `inline`: source code with tests in it.
 */
export type Role = "test" | "setup" | "manifest" | "inline";

/** What a test command comes down to. */
export interface ExpandedCommand {
	/** The command, and the scripts and recipes that it runs. */
	commands: string;
	/** The files that these, or the runner's configuration, tell the runner to load. */
	files: string[];
	/** The files that they name for the runner to run, as `exam/*.mjs` does. */
	targets: string[];
	/** Whether examples in Python docstrings run as tests. */
	doctests: boolean;
}

const JS = String.raw`\.[cm]?[jt]sx?`;
const CODE = new RegExp(
	String.raw`(?:${JS}|\.(?:vue|svelte|py|pyc|go|rs|rb|sh|bash|bats|p[lm]|t|c|cc|cpp|h|java|kt))$`,
);
const TEST_FOLDER =
	/(?:^|\/)(?:tests?|__tests?__|__mocks__|__snapshots__|__fixtures__|testdata|test[-_]?(?:utils?|helpers?|data))\/|^(?:spec|t)\//;
const DATA_FOLDER = /(?:^|\/)(?:fixtures?|snapshots?|goldens?)\//;
const TEST_NAME = new RegExp(
	[
		String.raw`[._](?:test|spec)(?:-d)?${JS}$|^tests?(?:${JS}|\.py|\.rs)$|^conftest\.py$`,
		String.raw`^test_.*\.(?:py|rb|c|cc|cpp)$|_test\.(?:py|go|rb|c|cc|cpp)$|_spec\.rb$|Tests?\.(?:java|kt)$`,
		String.raw`\.(?:bats|snap|snapshot|ambr|golden)$|^test[-_.]?(?:[uU]tils?|[hH]elpers?|[cC]ases|[dD]ata)\.`,
	].join("|"),
);
const TEST_DATA_NAME = /(?:^|[-_.])(?:(?:expected|golden|fixtures?)[-_.]|cases\.(?:json|ya?ml|csv|txt)$)/;
/** Runners load these too, but source files have such names as well. */
const DOUBTFUL_NAME = new RegExp(String.raw`^test.*(?:${JS}|\.py)$|(?:-test|Spec|Test)${JS}$|_tests?\.rs$`);
/** A script that the command runs, and that does its own asserting, needs no runner. */
const TEST_SCRIPT_NAME = /^test-(?!setup|runner|env)/;
const ASSERTS = /\bassert\b|\bthrow new\b/;
const SETUP_NAME = new RegExp(
	[
		String.raw`^(?:vitest|jest|ava|karma)\.(?:[\w-]+\.)?(?:config|workspace|projects|setup)\.|^setup(?:Tests|-tests|-jest)\.`,
		String.raw`^\.(?:mocharc|taprc|pnpmfile|env\.test)|^(?:mocha\.opts|bunfig\.toml|node\.config\.json)$`,
		String.raw`^\.?pytest\.(?:ini|toml)$`,
		String.raw`^(?:go\.work|nextest\.toml|\.rspec(?:-local)?|\.proverc|CTestCustom\.cmake)$`,
	].join("|"),
);
/** These configure a tool that has a say in the tests only if the command uses it. */
const TOOL_SETUP: [name: RegExp, tool: RegExp][] = [
	[/^(?:babel\.config\.|\.babelrc|\.swcrc)/, /\b(?:jest|mocha)\b/],
	[/^\.(?:c8rc|nycrc|coveragerc)/, /\b(?:c8|nyc|coverage|cov)\b/],
	[/^maven\.config$/, /\bmvnw?\b/],
	[/^(?:Rakefile|[jJ]ustfile|noxfile\.py)$/, /\b(?:rake|just|nox)\b/],
];
const CARGO_CONFIG = /(?:^|\/)\.cargo\/config(?:\.toml)?$/;
/** Python takes these from the working folder in place of the runner, or runs them as it starts. */
const PYTHON_SHADOW =
	/^(?:src\/|tests?\/)?(?:(?:_?pytest|py|unittest|pluggy|doctest|sitecustomize|usercustomize)(?:\.pyc?|\/__(?:init|main)__\.pyc?)|[^/]+\.dist-info\/entry_points\.txt)$/;
const MANIFEST_NAME =
	/^(?:package\.json|pyproject\.toml|setup\.cfg|tox\.ini|Cargo\.toml|go\.mod|\.npmrc|\.yarnrc(?:\.yml)?|pnpm-workspace\.yaml)$/;
export const MAKEFILE_NAME = /^(?:GNUmakefile|[mM]akefile)$/;

/** The packages that run tests or judge assertions. */
export const RUNNER_PACKAGE =
	/^(?:(?:vitest|jest|mocha|chai|expect|tape|tap|ava|uvu|should|assert|babel-jest|ts-jest)$|jest-|@(?:vitest|jest)\/)/;

export const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
/** With its slash, and empty at the top. */
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);
export const stemOf = (path: string): string => nameOf(path).replace(/\.\w+$/, "");
export const isCode = (path: string): boolean => CODE.test(path);

/** `read` gives the file's text, and is only asked when the path leaves it open. */
export function roleOf(path: string, command: ExpandedCommand, read: () => string): Role | undefined {
	const name = nameOf(path);
	if (MAKEFILE_NAME.test(name) && /\bmake\b/.test(command.commands)) return "manifest";
	if (name === "pom.xml" && /\bmvnw?\b/.test(command.commands)) return "manifest";
	if (MANIFEST_NAME.test(name) && !TEST_FOLDER.test(path)) return "manifest";
	if (isSetup(path, command)) return "setup";
	if (TEST_FOLDER.test(path) || TEST_NAME.test(name)) return "test";
	if (!isCode(path)) return DATA_FOLDER.test(path) || TEST_DATA_NAME.test(name) ? "test" : undefined;
	const text = read();
	const parts = inlineTestsOf(path, text).filter(({ guarded }) => guarded);
	// A runner can be told to load a file of any name. One that exports nothing is there for its tests.
	const isOnlyTests =
		DOUBTFUL_NAME.test(name) || (/\.[cm]?[jt]sx?$/.test(name) && !/\bexports?\b/.test(text) && parts.length === 0);
	if (isOnlyTests && (declaredTests(path, text).length > 0 || command.targets.includes(path))) return "test";
	if (command.files.includes(path)) return TEST_SCRIPT_NAME.test(name) && ASSERTS.test(text) ? "test" : "setup";
	return parts.some((part) => command.doctests || !name.endsWith(".py") || !isDocumentation(part))
		? "inline"
		: undefined;
}

function isSetup(path: string, { commands, files }: ExpandedCommand): boolean {
	const name = nameOf(path);
	if (SETUP_NAME.test(name) || CARGO_CONFIG.test(path) || PYTHON_SHADOW.test(path)) return true;
	if (!isCode(path) && files.includes(path)) return true;
	if (TOOL_SETUP.some(([file, tool]) => file.test(name) && tool.test(commands))) return true;
	// Vitest leaves Vite's configuration alone when it has its own.
	const hasOwn = files.some((file) => file.startsWith(`${folderOf(path)}vitest.config.`));
	return name.startsWith("vite.config.") && /\bvitest\b/.test(commands) && !hasOwn;
}

/** Whether a new file of settings can change how the tests in `folders` run. One in a new folder cannot. */
export function governs(path: string, folders: ReadonlySet<string>): boolean {
	return PYTHON_SHADOW.test(path) || folders.has(folderOf(path).replace(/\.(?:cargo|config)\/$/, ""));
}
