import { makefileSplitter } from "./makefile.ts";
import { type ExpandedCommand, folderOf, MAKEFILE_NAME, nameOf } from "./roles.ts";

/** A project's files. `read` gives "" for one that is not there. */
export interface Listing {
	paths: readonly string[];
	read(path: string): string;
}

const SCRIPT_RUNNER = /\b(?:p?npm|yarn|bun|turbo|lerna|nx|run-[sp]|npm-run-all2?|concurrently|--run)\b|--run\b/;
const RUNNER =
	/\b(?:vitest|jest|mocha|ava|tape|pytest|unittest|rspec|minitest|ctest|bats|prove)\b|\b(?:cargo|go|bun|manage\.py) test\b|--test\b|\bmvnw?(?: \S+){0,9} (?:test|verify)\b/;
const RUNNER_CONFIG = /^(?:(?:vite|vitest|jest)\.(?:[\w-]+\.)?config\.|\.mocharc|bunfig\.toml$|\.rspec$)/;
/** Settings with which a runner finds the source of a package, in place of its build. */
const LEADS_TO_SOURCE = /alias|tsconfigPaths|moduleNameMapper|conditions/;
/** An option or setting whose value is one or more files for the runner to load. */
const LOADS =
	/(?:\s(?:-[rcp]|--(?:import|require|config|file|loader|preload|env-file|test-reporter|setupFiles\w*))[ =]|\b(?:setupFiles\w*|global(?:Setup|Teardown)|testEnvironment|(?:testR|r)unner|reporters?|snapshot\w+|require|preload|pytest_plugins)["']? ?[:=]\s{0,99})(\[[^\]]{0,2000}\]|(?:- \S+\s{0,99})+|\S+)/g;
/** Compilers and installers have options of the same names. */
const NOT_LOADED = /\.(?:c|cc|cpp|go|rs|java)$|(?:tsconfig|requirements)[^/]*$|requirements\/[^/]+\.txt$/;
const TEST_SCRIPT = /\b(?:p?npm|yarn|make|rake|just)(?: run)?(?: -\S+)* (?:test\b|t$)|\b(?:tox|nox|nextest)\b/m;

/** `npm init` writes a test script that only says that there is none. */
export const isScript = (script: unknown): boolean =>
	typeof script === "string" && !script.includes("no test specified");
export const namesRunner = (commands: string): boolean => RUNNER.test(commands);
export const mayWatch = (commands: string): boolean => /watch|\s-w\b|vitest dev|react-scripts test/.test(commands);
export const runsTests = (commands: string): boolean => RUNNER.test(commands) || TEST_SCRIPT.test(commands);

type Package = { name?: string; main?: string } & Partial<
	Record<
		"scripts" | "dependencies" | "devDependencies" | "exports" | "workspaces" | "jest" | "mocha",
		Record<string, unknown>
	>
>;

const dependenciesOf = (manifest: Package): string[] =>
	Object.keys({ ...manifest.dependencies, ...manifest.devDependencies });

function packageOf(text: string): Package {
	try {
		return JSON.parse(text.trim()) ?? {};
	} catch {
		return {};
	}
}

/** Whether commands or tests load what a build has made. */
export function usesBuildOutput(texts: readonly string[]): boolean {
	return texts.some((text) =>
		/(?:(?:from |require\(|import\()["'][./]+|(?:--test|mocha|ava|tape|jest) ["'./]*)(?:dist|build|out)[/"' ]/.test(
			text,
		),
	);
}

/** How each package manager runs a script in every package of a workspace that has it. */
const IN_EVERY_PACKAGE = {
	npm: "npm run --workspaces --if-present",
	pnpm: "pnpm -r run",
	yarn: "yarn workspaces foreach -At run",
	bun: "bun run --filter '*'",
};

function usualScript({ paths, read }: Listing): string | undefined {
	const has = (pattern: RegExp): boolean => paths.some((path) => pattern.test(path));
	const manager = has(/^pnpm-(?:lock|workspace)\.yaml$/)
		? "pnpm"
		: has(/^bun\.lockb?$/)
			? "bun"
			: has(/^yarn\.lock$/)
				? "yarn"
				: "npm";
	const top = packageOf(read("package.json"));
	const isWorkspace = top.workspaces !== undefined || /^packages:/m.test(read("pnpm-workspace.yaml"));
	const members = paths.flatMap((path) => (isWorkspace && path.endsWith("/package.json") ? packageOf(read(path)) : []));
	const commandFor = (script: string): string | undefined => {
		const run = script === "test" && manager !== "bun" ? manager : `${manager} run`;
		if (isScript(top.scripts?.[script])) return `${run} ${script}`;
		// Yarn 1 fails on a package that lacks the script.
		const inEvery = IN_EVERY_PACKAGE[manager === "yarn" && !has(/^\.yarnrc\.yml$/) ? "npm" : manager];
		return members.some(({ scripts }) => isScript(scripts?.[script])) ? `${inEvery} ${script}` : undefined;
	};
	const tests = paths.filter((path) => /(?:test|spec).*\.[cm]?[jt]sx?$/.test(path));
	const runner = tests.length > 0 && ["vitest", "jest", "mocha"].find((name) => top.devDependencies?.[name]);
	const command = commandFor("test") ?? (runner ? `npx ${runner}` : undefined);
	if (!command) return undefined;
	const { test = "", pretest } = top.scripts ?? {};
	const builds = /\b(?:build(?!\/)|tsc|compile|turbo|nx)\b/.test(`${pretest} ${test}`);
	const configs = paths.filter((path) => RUNNER_CONFIG.test(nameOf(path)));
	const needsBuild =
		usesBuildOutput([String(test), ...tests.map(read)]) ||
		(importsBuiltPackage(members) && !configs.some((path) => LEADS_TO_SOURCE.test(read(path))));
	const build = needsBuild && !builds && commandFor("build");
	return build ? `${build} && ${command}` : command;
}

/** Whether one package of a workspace depends on another whose entry point has to be built. */
function importsBuiltPackage(members: Package[]): boolean {
	const used = new Set(members.flatMap(dependenciesOf));
	return members.some(({ name = "", main, exports, scripts }) => {
		const entries = JSON.stringify(exports ?? main ?? "");
		return (
			used.has(name) && scripts?.build && /"[./]*(?:dist|build|lib|out)\b/.test(entries) && !entries.includes("src/")
		);
	});
}

/** The command that someone who knows this kind of project would try first. */
export function usualTestCommand({ paths, read }: Listing): string | undefined {
	const has = (...names: string[]): boolean => names.some((name) => paths.includes(name));
	const any = (pattern: RegExp): boolean => paths.some((path) => pattern.test(path));
	const script = usualScript({ paths, read });
	if (script) return script;
	if (has("Cargo.toml")) return /^\[workspace\]/m.test(read("Cargo.toml")) ? "cargo test --workspace" : "cargo test";
	if (has("go.mod")) return "go test ./...";
	if (has("pom.xml")) return `${has("mvnw") ? "./mvnw" : "mvn"} -B test`;
	const pythonTests = paths.filter((path) => /(?:^|\/)(?:test[^/]*|[^/]+_test)\.py$/.test(path));
	if (pythonTests.length > 0) {
		const venv = [".venv", "venv"].find((folder) => read(`${folder}/pyvenv.cfg`) !== "");
		const python = venv ? `${venv}/bin/python` : has("uv.lock") ? "uv run python" : "python3";
		const settings = ["pyproject.toml", "setup.cfg", "tox.ini", "requirements.txt", "requirements-dev.txt"].map(read);
		const isPytest =
			any(/(?:conftest\.py|pytest\.ini)$/) ||
			[...settings, ...pythonTests.map(read)].some((text) => /pytest|^def test/m.test(text));
		if (isPytest) return `${python} -m pytest`;
		if (has("manage.py")) return `${python} manage.py test`;
		const folder = ["tests", "test"].find((name) => any(new RegExp(`^${name}/test`)) && !has(`${name}/__init__.py`));
		return `${python} -m unittest${folder ? ` discover -s ${folder}` : ""}`;
	}
	if (any(/^spec\/.*_spec\.rb$/)) return has("Gemfile") ? "bundle exec rspec" : "rspec";
	if (has("Rakefile") && any(/^test\/.*\.rb$/)) return has("Gemfile") ? "bundle exec rake test" : "rake test";
	const target = /^(test|check) *:/m.exec(read("Makefile"))?.[1];
	if (target) return `make ${target}`;
	if (any(/^t\/.*\.t$/)) return "prove -l";
	if (any(/^tests?\/[^/]+\.bats$/)) return `bats ${any(/^test\//) ? "test" : "tests"}`;
	if (has("bun.lock", "bun.lockb", "bunfig.toml")) return "bun test";
	return any(/(?:\.test|(?:^|\/)test(?:\/.*)?)\.[cm]?js$/) ? "node --test" : undefined;
}

/** Gives a test of whether the commands run a package script, or have it run as a hook. */
export function scriptMatcher(commands: string): (name: string) => boolean {
	const calls = commands.split(/[\n;&|]/).filter((command) => SCRIPT_RUNNER.test(command));
	const words = calls
		.flatMap((call) => call.split(/[\s"']+/))
		.map((word) => (word === "t" ? "test" : word.replace(/^p?npm:/, "")));
	const isCalled = (name: string): boolean =>
		words.some((word) => word === name || (/\w:\*+$/.test(word) && name.startsWith(word.replace(/\*+$/, ""))));
	return (name) => isCalled(name) || isCalled(name.replace(/^(?:pre|post)/, ""));
}

/** Follows a command through package scripts, Makefiles and shell scripts. `scriptsOf` names the files that a command runs. */
export function expandCommand(
	command: string,
	{ paths, read }: Listing,
	scriptsOf: (command: string) => string[],
): ExpandedCommand {
	const present = new Set(paths);
	const named = (pattern: RegExp): string[] => paths.filter((path) => pattern.test(nameOf(path)));
	const packages = named(/^package\.json$/).map((path) => ({ path, ...packageOf(read(path)) }));
	/** Each text, with the folder that its paths start from. */
	const commands = new Map([[command, ""]]);
	const files = new Set<string>();
	const find = (folder: string, word: string): string[] => {
		const path = folder + word.replace(/^(?:<rootDir>|\.)\//, "");
		const candidates = [path, `${path}.js`, `${path}.ts`, `${path.replaceAll(".", "/")}.py`];
		return candidates.filter((candidate) => present.has(candidate));
	};
	const joined = (): string => [...commands.keys()].join("\n");

	for (let size = 0; size !== commands.size; ) {
		size = commands.size;
		const isRun = scriptMatcher(joined());
		for (const { path, scripts } of packages) {
			for (const [name, script] of Object.entries(scripts ?? {}))
				if (isRun(name)) commands.set(String(script), folderOf(path));
		}
		for (const path of /\bmake\b/.test(joined()) ? named(MAKEFILE_NAME) : []) {
			const parts = makefileSplitter(read(path), joined())(read(path)).filter(({ guarded }) => guarded);
			for (const { text } of parts) commands.set(text.replace(/^\t[@-]*/gm, ""), folderOf(path));
		}
		for (const [text, folder] of [...commands]) {
			for (const path of scriptsOf(text).flatMap((script) => find(folder, script))) {
				files.add(path);
				if (/\.(?:ba)?sh$/.test(path) || /^#!.*sh\b/.test(read(path))) commands.set(read(path), folder);
			}
		}
	}

	const configs = named(RUNNER_CONFIG);
	const python = named(/^(?:conftest\.py|\.?pytest\.(?:ini|toml)|pyproject\.toml|setup\.cfg|tox\.ini)$/);
	const settings: [string, string][] = [
		...commands,
		...[...configs, ...python].map((path): [string, string] => [read(path), folderOf(path)]),
		...packages.map(({ path, jest, mocha }): [string, string] => [
			JSON.stringify([jest, mocha], null, 1),
			folderOf(path),
		]),
	];
	for (const [text, folder] of settings) {
		const words = [...` ${text}`.matchAll(LOADS)].flatMap(([, value = ""]) => value.split(/[\s"'`,()[\]]+/));
		for (const path of words.flatMap((word) => find(folder, word))) if (!NOT_LOADED.test(path)) files.add(path);
	}
	for (const path of configs) if (nameOf(path).startsWith("vitest.")) files.add(path);
	return {
		commands: joined(),
		files: [...files],
		targets: [...commands].flatMap(([text, folder]) => (namesRunner(text) ? filesNamedIn(text, folder, paths) : [])),
		doctests: settings.some(([text]) => /--doctest-modules|-m doctest/.test(text)),
	};
}

/** The files that the words of a command name, be it by a glob or by their folder. */
function filesNamedIn(command: string, folder: string, paths: readonly string[]): string[] {
	const patterns = command
		.split(/[\s"';&|]+/)
		.filter((word) => /^[\w.*][\w./*-]{0,200}$/.test(word) && /[./]\w|\w\/$/.test(word))
		.map((word) =>
			word
				.replace(/^\.\/|\/$/g, "")
				.replaceAll(".", "\\.")
				.replace(/(?:\*+\/?)+/g, ".*"),
		);
	const pattern = new RegExp(`^(?:${patterns.join("|")})(?:/|$)`);
	return paths.filter((path) => path.startsWith(folder) && pattern.test(path.slice(folder.length)));
}

const NOT_FOUND =
	/Cannot find (?:module|package) ['"]((?:@[\w.-]+\/)?\w[\w.-]*)|Failed to (?:resolve import|load url) "?((?:@[\w.-]+\/)?\w[\w.-]*)|No module named '?(\w+)|Could not find gem '([\w-]+)/g;

/** A package that the output misses and the project depends on. Any other module may be the model's to write. */
export function missingDependency(output: string, { paths, read }: Listing): string | undefined {
	const option = /: error: unrecognized arguments: (-[\w-]+).*\n +inifile:/.exec(output);
	if (option) return `pytest plugin for ${option[1]}`;
	const lists = paths.filter((path) =>
		/(?:requirements[^/]*(?:\/[^/]+)?\.txt|pyproject\.toml|setup\.(?:cfg|py)|Pipfile|Gemfile)$/.test(path),
	);
	const requirements = lists
		.flatMap((path) => read(path).toLowerCase().split("\n"))
		.filter((line) => !/^\s*(?:#|\[|(?:name|description|keywords|packages|py.modules|\w*url)\b)/.test(line))
		.flatMap((line) => [...line.matchAll(/(?:^\s*|["'])([a-z][\w.-]*)\s*(?=$|[=<>~!]=|[<>;["']|= ["{][\^~*\d ])/g)])
		.map(([, name = ""]) => name.replaceAll("-", "_"));
	const packages = paths
		.filter((path) => nameOf(path) === "package.json")
		.flatMap((path) => dependenciesOf(packageOf(read(path))));
	const isOwn = (name: string): boolean =>
		paths.some((path) => `/${path}`.includes(`/${name}/`) || nameOf(path) === `${name}.py`);
	// The module `yaml` comes from PyYAML, and `dateutil` from python-dateutil.
	const isRequired = (name: string): boolean =>
		["", "py", "python_"].some((prefix) => requirements.includes(prefix + name.toLowerCase().replaceAll("-", "_")));
	return [...output.matchAll(NOT_FOUND)]
		.map((match) => match.slice(1).join(""))
		.find((name) => name === "pytest" || packages.includes(name) || (isRequired(name) && !isOwn(name)));
}

/** Asks a runner that the command calls directly to name every test, and to go on after a failure. */
export function withEveryTestNamed(command: string): string {
	return command
		.replace(/ -m unittest(?: discover)?(?= |$)/g, "$& -v")
		.replace(/\bmanage\.py test(?= |$)/g, "$& -v 2")
		.replace(/\bcargo test\b([^;&|\n]*)/g, (_, args: string) => {
			const loud = args.replace(/ (?:-q|--quiet)(?= |$)/g, "");
			return `cargo test${args.includes("--no-fail-fast") ? "" : " --no-fail-fast"}${loud}`;
		});
}
