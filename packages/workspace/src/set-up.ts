import { existsSync, readdirSync, readFileSync } from "node:fs";
import { delimiter, isAbsolute, join, posix } from "node:path";
import { GENERATED } from "./files.ts";
import { pathInside } from "./paths.ts";
import { quote } from "./process/model-command.ts";
import { pythonNeedsOf } from "./python-needs.ts";

/** A copy of the user's checkout, by the tops of both. `prefix` leads to the working folder. */
export interface Copy {
	checkout: string;
	top: string;
	prefix: string;
}

export interface SetUpStep {
	/** What the user is told. It also names the step in the run's record. */
	label: string;
	command: string;
	/** What to do if the command fails, as it does offline or without the tool. */
	otherwise?: SetUpStep;
}

/** For each language, the first that is found counts. No command rewrites its lockfile. Cargo and Go need none. */
const INSTALLS: Record<string, Record<string, string>> = {
	node: {
		"pnpm-lock.yaml": "pnpm install --frozen-lockfile",
		"yarn.lock": "yarn install --frozen-lockfile",
		"bun.lock": "bun install --frozen-lockfile",
		"bun.lockb": "bun install --frozen-lockfile",
		"package-lock.json": "npm ci",
		"npm-shrinkwrap.json": "npm ci",
	},
	python: {
		"uv.lock": "uv sync --frozen",
		"poetry.lock": "poetry install",
		"pdm.lock": "pdm sync",
		"Pipfile.lock": "pipenv sync --dev",
	},
	ruby: { "Gemfile.lock": "BUNDLE_FROZEN=true bundle install" },
	php: { "composer.lock": "composer install --no-interaction" },
	elixir: { "mix.lock": "mix deps.get" },
};
export const LOCKFILES = Object.values(INSTALLS).flatMap(Object.keys);
const VENVS = [".venv/pyvenv.cfg", "venv/pyvenv.cfg", "env/pyvenv.cfg"];
const PYTHON_FILES = ["pyproject.toml", "setup.py", "requirements.txt", "requirements-dev.txt", "Pipfile"];

/**
 * Makes a virtual environment that sees the packages of the Python that runs this, and installs into itself.
 * An editable install of the checkout is pointed at the copy, or else the tests would import the user's code.
 */
const LAYERED_VENV = String.raw`
import sys; del sys.path[0]
import importlib.metadata, pathlib, re, venv
checkout, copy, target = sys.argv[1], sys.argv[2], pathlib.Path(sys.argv[3])
venv.create(target, symlinks=True)
packages = next(target.glob("lib/*/site-packages"))
inherited = [path for path in map(pathlib.Path, sys.path) if path.name.endswith("-packages") and path.is_dir()]
(packages / "0-inherited.pth").write_text("".join(f"{path}\n" for path in inherited))
for file in (file for folder in reversed(inherited) for file in folder.iterdir()):
    if re.search(r"\.pth$|^_+editable.*\.py$", file.name):
        (packages / file.name).write_text(re.sub(re.escape(checkout) + r"(?![\w.-])", lambda _: copy, file.read_text()))
for entry in (entry for package in importlib.metadata.distributions() for entry in package.entry_points):
    script = target / "bin" / entry.name
    if entry.group == "console_scripts" and not script.exists():
        load = f"EntryPoint('', {entry.value!r}, '').load()"
        script.write_text(f"#!/bin/sh\n'''exec' \"{target}/bin/python\" \"$0\" \"$@\" #'''\n"
            f"from importlib.metadata import EntryPoint\nif __name__ == '__main__': raise SystemExit({load}())\n")
        script.chmod(0o755)
(target / ".gitignore").write_text("*\n")
`;

/** The working folder and those above it, as paths from the top. */
export function foldersUpFrom(prefix: string): string[] {
	const names = prefix.split("/").filter(Boolean);
	return [...names.map((_, up) => names.slice(0, names.length - up).join("/")), ""];
}

/** The first of these files in the working folder or above it, as a path from the top. */
function nearest(top: string, prefix: string, names: readonly string[]): string | undefined {
	return foldersUpFrom(prefix)
		.flatMap((folder) => names.map((name) => posix.join(folder, name)))
		.find((path) => existsSync(join(top, path)));
}

/** Where the user keeps their virtual environment, or else where a Python project would. */
function venvOf({ checkout, prefix }: Copy): string | undefined {
	const found = nearest(checkout, prefix, VENVS);
	const manifest = nearest(checkout, prefix, PYTHON_FILES);
	return found ? posix.dirname(found) : manifest && posix.join(manifest, "../.venv");
}

/** The commands that give a fresh copy its dependencies. */
export function setUpSteps(copy: Copy): SetUpStep[] {
	const steps = stepsFor(copy);
	for (const folder of innerProjects(copy)) {
		const named = ({ label, command, otherwise }: SetUpStep): SetUpStep => ({
			label: `${label} in ${folder}`,
			command,
			otherwise: otherwise && named(otherwise),
		});
		// A member of a workspace leads back to the lockfile at the top.
		const isNew = ({ command }: SetUpStep): boolean => !steps.some((step) => step.command === command);
		steps.push(
			...stepsFor({ ...copy, prefix: `${copy.prefix}${folder}/` })
				.filter(isNew)
				.map(named),
		);
	}
	return steps;
}

/** The folders up to two levels down, such as `frontend`, in which the user has installed packages. */
function innerProjects({ checkout, top, prefix }: Copy): string[] {
	const foldersIn = (folder: string): string[] =>
		readdirSync(join(top, prefix, folder), { withFileTypes: true })
			.filter((entry) => entry.isDirectory() && !GENERATED.includes(entry.name))
			.map(({ name }) => posix.join(folder, name));
	return foldersIn("")
		.flatMap((folder) => [folder, ...foldersIn(folder)])
		.filter((folder) => ["node_modules", ...VENVS].some((name) => existsSync(join(checkout, prefix, folder, name))));
}

function stepsFor(copy: Copy): SetUpStep[] {
	const { checkout, top, prefix } = copy;
	const stepAt = (file: string, label: string, command = label): SetUpStep => ({
		label,
		command: `cd ${quote(join(top, file, ".."))} && ${command}`,
	});
	const venv = venvOf(copy);
	const layered = venv === undefined ? undefined : layeredVenv(copy, venv);
	return Object.entries(INSTALLS).flatMap(([language, installs]) => {
		const lockfile = nearest(top, prefix, Object.keys(installs));
		const options = lockfile?.endsWith("uv.lock") ? uvOptions(join(top, lockfile, "..")) : "";
		const install = lockfile && stepAt(lockfile, `${installs[posix.basename(lockfile)]}${options}`);
		if (language === "python" && layered)
			return install ? { ...install, otherwise: layered } : [layered, ...pipInstalls(copy, venv ?? "")];
		const manifest = language === "node" && (lockfile ?? nearest(top, prefix, ["package.json"]));
		if (!manifest) return install || [];
		if (!install && !/"(?:\w*ependencies|workspaces)"/.test(readFileSync(join(top, manifest), "utf8"))) return [];
		const installed = join(checkout, manifest, "../node_modules");
		const copying = `rm -rf node_modules && cp -Rp ${quote(installed)} .`;
		const otherwise = existsSync(installed) ? stepAt(manifest, "a copy of your node_modules", copying) : undefined;
		return { ...(install || stepAt(manifest, "npm install --no-package-lock")), otherwise };
	});
}

function layeredVenv({ checkout, top }: Copy, venv: string): SetUpStep {
	const folders = [join(checkout, venv, "bin"), ...(process.env.PATH ?? "").split(delimiter)];
	const python = folders.map((folder) => join(folder, "python3")).find(existsSync) ?? "python3";
	const command = [python, "-c", LAYERED_VENV, checkout, top, join(top, venv)].map(quote).join(" ");
	return { label: `a ${posix.basename(venv)} that has your Python's packages`, command };
}

function pipInstalls({ checkout, top, prefix }: Copy, venv: string): SetUpStep[] {
	const manifest = nearest(top, prefix, PYTHON_FILES);
	if (!manifest) return [];
	const [folder, python] = [join(top, manifest, ".."), quote(join(top, venv, "bin", "python"))];
	// An environment that uv has made has no pip.
	const pip = `pip() { if ${python} -c "import pip" 2>/dev/null; then ${python} -m pip "$@" --retries 1; else uv pip "$@" --python ${python}; fi; }`;
	const install = (what: string, otherwise?: SetUpStep): SetUpStep => ({
		label: `pip install ${what}`,
		command: `${pip}; cd ${quote(folder)} && pip install ${what}`,
		otherwise,
	});
	const { requirementFiles, isPackage, extra, inGroup } = pythonNeedsOf(folder);
	// The user's own environment has what their tests need.
	const isBare = !existsSync(join(checkout, venv));
	const project = isBare && extra ? install(`-e ".[${extra}]"`, install("-e .")) : install("-e .");
	return [
		...requirementFiles.map((name) => install(`-r ${name}`)),
		...(isPackage ? [project] : []),
		...(isBare && inGroup.length > 0 && !extra ? [install(inGroup.map(quote).join(" "))] : []),
	];
}

/** By itself, uv installs only the group `dev`. */
function uvOptions(folder: string): string {
	const { extra, group = "dev" } = pythonNeedsOf(folder);
	return `${extra ? ` --extra ${extra}` : ""}${group === "dev" ? "" : ` --group ${group}`}`;
}

/** Shell text that makes the commands after it use a copy's own code, tools and build folder, and not the checkout's. */
export function enterCopy(copy: Copy): string {
	const { checkout, top, prefix } = copy;
	const venv = venvOf(copy);
	// The user's own entries stay behind the copy's, since they may lead to tools that git ignores.
	const searchPaths = ["PATH", "PYTHONPATH", "NODE_PATH", "RUBYLIB", "PERL5LIB"].flatMap((name) => {
		const theirs = (process.env[name] ?? "").split(delimiter).filter(isAbsolute);
		const ways = [
			...(name === "PATH" && venv ? [`${venv}/bin`] : []),
			...theirs.flatMap((path) => pathInside(checkout, path) ?? []),
		];
		return ways.length > 0
			? `export ${name}=${quote(ways.map((way) => join(top, way)).join(delimiter))}:"$${name}"`
			: [];
	});
	const python = ["unset VIRTUAL_ENV", "export POETRY_VIRTUALENVS_IN_PROJECT=true PIPENV_VENV_IN_PROJECT=1"];
	// Two folders that shared one would run each other's builds.
	const cargo = process.env.CARGO_TARGET_DIR ? ["unset CARGO_TARGET_DIR"] : [];
	// A lockfile that the project does without would count as the model's work.
	const isUnlocked = nearest(top, prefix, ["package.json"]) && !nearest(top, prefix, Object.keys(INSTALLS.node ?? {}));
	const npm = isUnlocked ? ["export npm_config_package_lock=false"] : [];
	return [...searchPaths, ...(venv ? python : []), ...cargo, ...npm].map((line) => `${line}; `).join("");
}
