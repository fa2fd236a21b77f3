import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { parse, TomlError } from "smol-toml";
import { readText } from "./files.ts";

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
	/** What that group lists. Only pip 25.1 and later can read a group by itself. */
	inGroup: string[];
}

type Groups = Record<string, (string | { "include-group"?: string })[]>;

interface PyProject {
	project?: { "optional-dependencies"?: object };
	"build-system"?: object;
	"dependency-groups"?: Groups;
}

export function pythonNeedsOf(folder: string): PythonNeeds {
	const { project, "build-system": build, "dependency-groups": groups = {} } = pyProjectIn(folder);
	const optional = project?.["optional-dependencies"] ?? {};
	const inSetup = ["setup.cfg", "setup.py"]
		.map((name) => readText(join(folder, name)).split("extras_require")[1])
		.join("\n");
	const isExtra = (name: string): boolean =>
		name in optional || new RegExp(`^${name} *=|["']${name}["'] *:`, "m").test(inSetup);
	const inFolders = [...FOR_TESTS.map((name) => `requirements/${name}.txt`), "tests/requirements.txt"];
	const group = FOR_TESTS.find((name) => name in groups);
	return {
		requirementFiles: [
			...readdirSync(folder).filter((name) => REQUIREMENTS.test(name)),
			...inFolders.filter((path) => existsSync(join(folder, path))).slice(0, 1),
		],
		isPackage: Boolean(project ?? build) || existsSync(join(folder, "setup.py")),
		extra: FOR_TESTS.find(isExtra),
		group,
		inGroup: group ? requirementsIn(groups, group) : [],
	};
}

function requirementsIn(groups: Groups, group: string): string[] {
	const [names, requirements] = [new Set([group]), [] as string[]];
	// The loop also reaches the groups that it adds.
	for (const name of names)
		for (const entry of [groups[name] ?? []].flat())
			if (typeof entry === "string") requirements.push(entry);
			else names.add(entry["include-group"] ?? name);
	return requirements.filter((requirement) => /^\w/.test(requirement));
}

function pyProjectIn(folder: string): PyProject {
	try {
		return parse(readText(join(folder, "pyproject.toml"))) as PyProject;
	} catch (error) {
		// pip will say what is wrong with it.
		if (error instanceof TomlError) return { project: {} };
		throw error;
	}
}
