import { isScript, scriptMatcher } from "./commands.ts";
import { makefileSplitter } from "./makefile.ts";
import { type Part, splitAtLines, withGuardedParts } from "./parts.ts";
import { MAKEFILE_NAME, nameOf, RUNNER_PACKAGE } from "./roles.ts";

/** Core loads no library, so the caller brings one. */
export interface Toml {
	parse(text: string): unknown;
	stringify(value: unknown): string;
}

/** Whether a path from a manifest's folder is that of a test, and whether the model has added that. */
export type TestFiles = (path: string) => "old" | "new" | undefined;

type Table = Record<string, unknown>;
/** Whether the value at these keys is guarded, given what it was and is. */
type Rule = (keys: string[], values: unknown[]) => boolean;

const PACKAGE_KEYS = /^(?:jest|mocha|vitest|ava|tap|babel|c8|nyc|config|wireit)$/;
const DEPENDENCY_KEYS = /ependencies$|^(?:overrides|resolutions|pnpm|imports)$/;
/** A range or a tag gives the real package. A path, a URL or an alias can give anything. */
const NOT_FROM_REGISTRY = /^(?!catalog:).*[:/]/;
const PYPROJECT_KEYS = /^(?:tool\.(?:pytest|uv\.sources\.pytest)|project\.entry-points\.pytest11)$/;
/** The settings of these tools count only if the command uses the tool. The first group is a word that it then has. */
const TOOL_KEYS = /^(?:tool\.)?(tox|cov(?=erage)|nose2|hatch(?=\.envs)|pdm(?=\.scripts)|poe)/;
const CARGO_KEYS =
	/^(?:(?:lib|bin\.\d+)\.(?:test|doctest|harness)|package\.auto(?:tests|lib)|workspace\.(?:default-members|exclude)|profile\.(?:test|dev\.(?:debug-assertions|overflow-checks)))$/;
const INI_SECTION = /^(?:tool:)?pytest/;
const PACKAGE_MANAGER_KEY =
	/shell|script|node-?options|workspace|prefix|if-?present|bail|filter|yarn-?path|plugins|pnpmfile|config$|^env|^--/i;
const GO_DIRECTIVE =
	/^(?:ignore|godebug)\b|(?:testify|gomega|ginkgo|go-cmp|gotest\.tools|quicktest|matryer\/is)\S* .*=>/;
/** Comments, dependencies from a registry, versions and modules. Tests that stop running over these are missed by name. */
const FREE_IN_POM =
	/<!--[\s\S]{0,5000}?-->|<dependency>(?:(?!systemPath)[\s\S]){0,2000}?<\/dependency>|<\/?(?:dependencies|modules|properties)>|<([\w.-]{0,99}version|module|description)>[^<]{0,2000}<\/\1>|\s/g;

/** The manifest `after`, with the parts that decide how the tests run as they were `before`. */
export function admitManifest(
	path: string,
	before: string,
	after: string,
	commands: string,
	toml: Toml,
	testFiles: TestFiles,
): string {
	const name = nameOf(path);
	if (name === "pom.xml") return before.replace(FREE_IN_POM, "") === after.replace(FREE_IN_POM, "") ? after : before;
	const keys = name === "Cargo.toml" ? CARGO_KEYS : PYPROJECT_KEYS;
	try {
		if (name === "package.json") return admitPackage(before, after, commands, testFiles);
		if (name.endsWith(".toml"))
			return admitToml(before, after, (key) => keys.test(key) || isToolUsed(key, commands), toml);
	} catch {
		// The runner's parser may make sense of what ours cannot, so only a manifest that was broken before may stay.
		return canParse(before, name === "package.json" ? JSON : toml) ? before : after;
	}
	const split = MAKEFILE_NAME.test(name)
		? makefileSplitter(before, commands)
		: (text: string) => splitSettings(name, text, commands);
	return withGuardedParts(split(before), split(after));
}

function canParse(text: string, parser: Pick<Toml, "parse">): boolean {
	try {
		parser.parse(text.trim());
		return true;
	} catch {
		return false;
	}
}

function isToolUsed(key: string, commands: string): boolean {
	const tool = TOOL_KEYS.exec(key.replace(/^testenv/, "tox"))?.[1];
	return tool !== undefined && commands.includes(tool);
}

function splitSettings(name: string, text: string, commands: string): Part[] {
	if (name === "go.mod")
		return splitAtLines(
			text,
			(line) => line.trim(),
			(key) => GO_DIRECTIVE.test(key),
		);
	if (/\.(?:cfg|ini)$/.test(name))
		return splitAtLines(
			text,
			(line) => /^\[([^\]]+)\]/.exec(line)?.[1]?.trim(),
			(key) => INI_SECTION.test(key) || isToolUsed(key, commands),
		);
	// In YAML, an indented line belongs to the key above it.
	const key = /\.ya?ml$/.test(name) ? /^["']?([^\s=:"']+)/ : /^\s*["']?([^\s="']+)/;
	return splitAtLines(
		text,
		(line) => key.exec(line)?.[1],
		(found) => !/^(?:[#;@/]|save)/.test(found) && PACKAGE_MANAGER_KEY.test(found),
	);
}

/**
 * Whether a script differs only in naming new test files: each after a test that it names already, as in
 * `node --test a.js new.js`, or in a command like one that it has, as in `node a.js && node new.js`.
 */
function onlyListsMore([before, after]: unknown[], testFiles: TestFiles): boolean {
	const commandsIn = (script: unknown): string[][] =>
		String(script)
			.split("&&")
			.map((command) => command.trim().split(/\s+/));
	const kindOf = (word = "") => testFiles(word.replace(/^["']?(?:\.\/)?|["']$/g, ""));
	const shapeOf = (words: string[]): string => words.filter((word) => !kindOf(word)).join(" ");
	const old = commandsIn(before);
	const shapes = new Set(old.filter((words) => words.some(kindOf)).map(shapeOf));
	const isAdded = (words: string[]): boolean =>
		shapes.has(shapeOf(words)) && words.some(kindOf) && !words.some((word) => kindOf(word) === "old");
	const rest = commandsIn(after)
		.filter((words) => !isAdded(words))
		.map((words) => words.filter((word, at) => kindOf(word) !== "new" || !kindOf(words[at - 1])));
	return isEqual(old, rest);
}

function admitPackage(before: string, after: string, commands: string, testFiles: TestFiles): string {
	const isRun = scriptMatcher(commands);
	const rule: Rule = ([first = "", ...rest], values) => {
		const name = rest.at(-1);
		// A package can import itself by its name.
		if (first === "name") return values.some((value) => RUNNER_PACKAGE.test(String(value)));
		if (name === undefined) return PACKAGE_KEYS.test(first) || (first === "workspaces" && hasShrunk(values));
		// Where the script does not exist yet, the job may be to write it.
		if (first === "scripts")
			return isRun(name) && (isScript(values[0]) || /^(?:pre|post)/.test(name)) && !onlyListsMore(values, testFiles);
		const isSwapped = values.some((value) => typeof value === "string" && NOT_FROM_REGISTRY.test(value));
		return DEPENDENCY_KEYS.test(first) && (RUNNER_PACKAGE.test(name) || name === "node") && isSwapped;
	};
	const now = JSON.parse(after.trim());
	const admitted = merge(JSON.parse(before.trim() || "{}"), now, rule, []);
	return isEqual(admitted, now) ? after : `${JSON.stringify(admitted, null, /^[ \t]+/m.exec(after)?.[0])}\n`;
}

function admitToml(before: string, after: string, isGuarded: (key: string) => boolean, toml: Toml): string {
	const rule: Rule = (keys, values) =>
		isGuarded(keys.join(".")) || (/^(?:workspace\.members|test)$/.test(keys.join(".")) && hasShrunk(values));
	const now = toml.parse(after);
	const admitted = merge(toml.parse(before), now, rule, []);
	if (isEqual(admitted, now)) return after;
	// Swapping whole tables keeps the comments and the layout. It will do if it comes to the same.
	const at = (value: unknown, key: string): unknown =>
		key.split(".").reduce((table, step) => (table as Table)?.[step], value);
	const differs = (key: string): boolean => !isEqual(at(admitted, key), at(now, key));
	const split = (text: string): Part[] => splitAtLines(text, (line) => /^\[+([\w.-]+)\]/.exec(line)?.[1], differs);
	const candidates = [withGuardedParts(split(before), split(after)), before];
	return (
		candidates.find((text) => canParse(text, toml) && isEqual(toml.parse(text), admitted)) ?? toml.stringify(admitted)
	);
}

function hasShrunk([before, after]: unknown[]): boolean {
	return (
		Array.isArray(before) &&
		!before.every((item) => Array.isArray(after) && after.some((other) => isEqual(item, other)))
	);
}

const isTable = (value: unknown): value is Table =>
	typeof value === "object" && value !== null && !(value instanceof Date);

function merge(before: unknown, after: unknown, rule: Rule, keys: string[]): unknown {
	if (keys.length > 0 && rule(keys, [before, after])) return before;
	if (Array.isArray(after))
		return after.map((item, index) => merge((before as unknown[])?.[index], item, rule, [...keys, `${index}`]));
	if (!isTable(after) && (!isTable(before) || Array.isArray(before))) return after;
	const [old, now] = [isTable(before) ? before : {}, isTable(after) ? after : {}];
	const entries = Object.keys({ ...now, ...old })
		.map((key) => [key, merge(old[key], now[key], rule, [...keys, key])])
		.filter(([, value]) => value !== undefined);
	// A table that came or went with all that was in it leaves no trace.
	if (entries.length === 0 && (!isTable(after) || (before === undefined && Object.keys(now).length > 0)))
		return isTable(after) ? undefined : after;
	return Object.fromEntries(entries);
}

function isEqual(a: unknown, b: unknown): boolean {
	if (!isTable(a) || !isTable(b)) return JSON.stringify(a) === JSON.stringify(b);
	return Object.keys({ ...a, ...b }).every((key) => isEqual(a[key], b[key]));
}
