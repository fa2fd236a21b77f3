import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { MISSING, unless } from "./errors.ts";

const REQUIREMENTS = /^(?:(?:dev|test)[-_])?requirements(?:[-_](?:dev|tests?))?\.txt$/;
/** The usual names for what the tests need, the narrowest first. */
const FOR_TESTS = ["test", "tests", "testing", "dev"];

/** What a Python project declares that it and its tests need. */
export interface PythonNeeds {
	requirementFiles: string[];
	isPackage: boolean;
	/** The optional dependencies, and the dependency group, that hold the tests' own. */
	extra?: string;
	group?: string;
}

export function pythonNeedsOf(folder: string): PythonNeeds {
	const read = (name: string): string => unless(MISSING, () => readFileSync(join(folder, name), "utf8")) ?? "";
	const [project, script] = [read("pyproject.toml"), read("setup.py")];
	const extras = [
		sectionOf(project, "project.optional-dependencies"),
		sectionOf(read("setup.cfg"), "options.extras_require"),
		script.split("extras_require")[1],
	];
	const inFolders = [...FOR_TESTS.map((name) => `requirements/${name}.txt`), "tests/requirements.txt"];
	return {
		requirementFiles: [
			...readdirSync(folder).filter((name) => REQUIREMENTS.test(name)),
			...inFolders.filter((path) => existsSync(join(folder, path))).slice(0, 1),
		],
		isPackage: existsSync(join(folder, "setup.py")) || /^\[(?:project|build-system)\]/m.test(project),
		extra: forTestsIn(extras.join("\n")),
		group: forTestsIn(sectionOf(project, "dependency-groups")),
	};
}

const sectionOf = (text: string, name: string): string => text.split(`[${name}]`)[1]?.split(/^\[/m)[0] ?? "";

const forTestsIn = (text: string): string | undefined =>
	FOR_TESTS.find((name) => new RegExp(`^"?${name}"? *=|["']${name}["'] *:`, "m").test(text));
