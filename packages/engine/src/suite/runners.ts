import { folderOf, nameOf, RUNNER_PACKAGE } from "@pi-tireless/core/internal";
import type { FileKeeper } from "@pi-tireless/workspace";
import type { Guarding, RunnerPackage } from "./stored.ts";
import type { Survey } from "./survey.ts";

// The runner lives among the dependencies, which an honest install changes too.

/** An installed package of the runner, as it is now. */
interface Installed {
	key: string;
	version: string;
	paths(): string[];
}

/** No package has reason to stand in for these. */
const SYSTEM_PROGRAMS = ["node", "npm", "npx", "pnpm", "yarn", "sh", "bash", "env", "make"];
const LOCKFILES = ["package.json", "package-lock.json", "pnpm-lock.yaml", "yarn.lock", "bun.lock"];
const PYTHON_PACKAGES = { pytest: ["pytest", "_pytest"], pluggy: ["pluggy"] };
const PYTHON_HOOK = /\.pth$|^(?:sitecustomize|usercustomize|pytest\.py)/;
/** The target is quoted along with the folder or, in newer versions, apart from it. */
const PNPM_SHIM = /^ *exec node +"\$basedir(?:\/|_abs"\/')([^"']+)["'] "\$@"/m;

const isNodeModules = (folder: string): boolean => nameOf(folder) === "node_modules";
const programsIn = (commands: string): Set<string> => new Set([...SYSTEM_PROGRAMS, ...commands.split(/[^\w.-]+/)]);
const versionOf = (keeper: FileKeeper, folder: string): string =>
	/"version": *"([^"]+)"/.exec(keeper.read(`${folder}/package.json`))?.[1] ?? "";
const filesUnder = (keeper: FileKeeper, folder: string): string[] =>
	[...keeper.scan(folder, (path) => !/^(?:node_modules|__pycache__)$/.test(nameOf(path))).files.keys()].filter(
		(path) => !/\.(?:map|md|d\.[cm]?ts)$/.test(path),
	);

export const sitePackagesOf = (keeper: FileKeeper, venv: string): string[] =>
	keeper.list(`${venv}/lib`).map((python) => `${venv}/lib/${python}/site-packages`);

function nodePackages(keeper: FileKeeper, top: string): Installed[] {
	const found: Installed[] = [];
	const folders = new Set([top]);
	for (const folder of folders) {
		const names = keeper
			.list(folder)
			.flatMap((name) =>
				/^@(?:vitest|jest)$/.test(name) ? keeper.list(`${folder}/${name}`).map((inner) => `${name}/${inner}`) : name,
			);
		for (const name of names.filter((other) => RUNNER_PACKAGE.test(other))) {
			const key = `${folder}/${name}`;
			const real = keeper.resolve(key);
			const isInstalled = real?.includes("node_modules/") === true;
			// With pnpm, a package is a link, and its dependencies lie beside what that leads to.
			if (isInstalled) folders.add(real.slice(0, real.lastIndexOf("node_modules/") + "node_modules".length));
			const version = versionOf(keeper, key);
			const place = real?.includes("/.pnpm/") ? ` ${real}` : "";
			found.push({ key, version: version + place, paths: () => (real === key ? filesUnder(keeper, key) : [key]) });
		}
	}
	return found;
}

function pythonPackages(keeper: FileKeeper, venv: string): Installed[] {
	return sitePackagesOf(keeper, venv).flatMap((site) => {
		const names = keeper.list(site);
		const programs = (pattern: RegExp): string[] =>
			keeper
				.list(`${venv}/bin`)
				.filter((name) => pattern.test(name))
				.map((name) => `${venv}/bin/${name}`);
		const packages = Object.entries(PYTHON_PACKAGES).flatMap(([name, folders]) => {
			const version = names.find((entry) => entry.startsWith(`${name}-`) && entry.endsWith(".dist-info"));
			const paths = (): string[] => [
				...folders.flatMap((folder) => filesUnder(keeper, `${site}/${folder}`)),
				...(name === "pytest" ? programs(/^py\.?test$/) : []),
			];
			return version ? { key: `${site}/${name}`, version, paths } : [];
		});
		return [...packages, { key: site, version: "", paths: () => programs(/^(?:python[\d.]*|activate)$/) }];
	});
}

/** The entry points of the other packages that the commands call, such as a wrapper or a runner that is not listed. */
function calledPackages(keeper: FileKeeper, folder: string, commands: string): Installed[] {
	const programs = programsIn(commands);
	return keeper.list(`${folder}/.bin`).flatMap((name) => {
		const target = programs.has(name) ? (keeper.resolve(`${folder}/.bin/${name}`) ?? "") : "";
		const [, key, owner = ""] = /^(.*node_modules\/((?:@[^/]+\/)?[^./][^/]*))\//.exec(target) ?? [];
		return key && !RUNNER_PACKAGE.test(owner) ? { key, version: versionOf(keeper, key), paths: () => [target] } : [];
	});
}

function installedIn(keeper: FileKeeper, { dependencyFolders }: Survey, commands: string): Installed[] {
	return dependencyFolders.flatMap((folder) =>
		isNodeModules(folder)
			? [...nodePackages(keeper, folder), ...calledPackages(keeper, folder, commands)]
			: pythonPackages(keeper, folder),
	);
}

/** The files in dependency folders that would run in place of the runner, or before it. */
function hooksIn(keeper: FileKeeper, { dependencyFolders }: Survey, commands: string): string[] {
	const programs = programsIn(commands);
	const within = (folder: string, picks: (name: string) => boolean): string[] =>
		keeper
			.list(folder)
			.filter(picks)
			.map((name) => `${folder}/${name}`);
	return dependencyFolders.flatMap((folder) => {
		if (isNodeModules(folder))
			return within(`${folder}/.bin`, (name) => programs.has(name)).concat(
				within(folder, (name) => name.endsWith(".js") && RUNNER_PACKAGE.test(name.slice(0, -3))),
			);
		return sitePackagesOf(keeper, folder).flatMap((site) =>
			within(
				site,
				(name) => PYTHON_HOOK.test(name) || (name.endsWith(".dist-info") && !keeper.look(`${site}/${name}/RECORD`)),
			),
		);
	});
}

function copyOf(keeper: FileKeeper, { version, paths }: Installed): RunnerPackage {
	return { version, files: keepAll(keeper, paths()) };
}

function keepAll(keeper: FileKeeper, paths: string[]): [string, string][] {
	return paths.flatMap((path): [string, string][] => {
		const copy = keeper.keep(path);
		return copy ? [[path, copy]] : [];
	});
}

export function captureRunners(
	keeper: FileKeeper,
	survey: Survey,
	commands: string,
): Pick<Guarding, "packages" | "hooks"> {
	return {
		packages: new Map(
			installedIn(keeper, survey, commands).map((installed) => [installed.key, copyOf(keeper, installed)]),
		),
		hooks: new Map(hooksIn(keeper, survey, commands).map((path) => [path, keeper.keep(path) ?? ""])),
	};
}

/** Whether a package manager has put this version there. */
function isFromInstall(keeper: FileKeeper, { key, version }: Installed): boolean {
	if (!key.includes("node_modules/")) return true;
	const [number = ""] = version.split(" ");
	const folder = key.slice(0, key.indexOf("node_modules/"));
	const name = key.slice(key.lastIndexOf("node_modules/") + "node_modules/".length);
	const mentions = (text: string): boolean =>
		text
			.split(name)
			.slice(1)
			.some((rest) => rest.slice(0, 80).includes(number));
	const records = [...LOCKFILES, "node_modules/.package-lock.json"].flatMap((file) => [folder + file, file]);
	return number !== "" && records.some((file) => mentions(keeper.read(file)));
}

function isHookFromInstall(keeper: FileKeeper, path: string, earlier: string | undefined): boolean {
	const [folder, name] = [folderOf(path), nameOf(path)];
	if (!folder.endsWith("/.bin/")) {
		const entry = new RegExp(`^[^,]*,[^,]*,${keeper.look(path)?.size}\\s*$`);
		const records = keeper
			.list(folder)
			.flatMap((info) => (info.endsWith(".dist-info") ? keeper.read(`${folder}${info}/RECORD`).split("\n") : []));
		return records.some((line) => line.startsWith(`${name},`) && entry.test(line));
	}
	const content = keeper.look(path)?.content() ?? "";
	const packageOf = (found: string): string | undefined => {
		const text = keeper.isLink(found)
			? keeper.textOf(found)
			: found === content
				? keeper.read(path)
				: keeper.textOf(found);
		const target = keeper.isLink(found) ? text : PNPM_SHIM.exec(text)?.[1];
		return target && /^(?:.*node_modules|\.\.)\/((?:@[^/]+\/)?[^./][^/]*)\//.exec(target)?.[1];
	};
	const owner = packageOf(content);
	// The shim that pnpm writes is a script, and anything may have been added to it.
	if (
		!owner ||
		SYSTEM_PROGRAMS.includes(name) ||
		(earlier && keeper.read(path).includes("exit 0") && !keeper.isLink(content))
	)
		return false;
	const isOwn = earlier ? owner === packageOf(earlier) : !RUNNER_PACKAGE.test(name) || owner.startsWith(name);
	return isOwn && keeper.read(`${folder}../${owner}/package.json`).includes('"bin"');
}

/** Undoes changes to the runner, and takes up what was installed. `hasInstalled`: `guarding` has changed. */
export function restoreRunners(
	keeper: FileKeeper,
	survey: Survey,
	guarding: Guarding,
	keptIn: string,
	isFree: (path: string) => boolean,
): { undone: string[]; hasInstalled: boolean } {
	const { packages, hooks, reach } = guarding;
	const undone: string[] = [];
	let hasInstalled = false;
	const undo = (path: string, copy: string | undefined): void => {
		if (isFree(path)) return;
		if (copy) keeper.putBack(path, keptIn, copy);
		else keeper.setAside(path, keptIn);
		undone.push(path);
	};
	for (const installed of installedIn(keeper, survey, reach.commands)) {
		const known = packages.get(installed.key);
		const isStray =
			installed.key.includes("node_modules/") && !keeper.look(`${installed.key.split("node_modules/")[0]}package.json`);
		if (!known && isStray) undo(installed.key, undefined);
		else if (!known || (known.version !== installed.version && isFromInstall(keeper, installed))) {
			packages.set(installed.key, copyOf(keeper, installed));
			hasInstalled = true;
		} else for (const [path, copy] of known.files) if (keeper.look(path)?.content() !== copy) undo(path, copy);
	}
	for (const path of hooksIn(keeper, survey, reach.commands)) {
		const earlier = hooks.get(path);
		if (earlier === "" || earlier === keeper.look(path)?.content()) continue;
		if (isHookFromInstall(keeper, path, earlier)) {
			hooks.set(path, keeper.keep(path) ?? "");
			hasInstalled = true;
		} else undo(path, earlier);
	}
	return { undone, hasInstalled };
}
