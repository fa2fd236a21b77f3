import { readdirSync, readFileSync, readlinkSync, realpathSync, symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import {
	folderOf,
	isCode,
	nameOf,
	RUNNER_PACKAGE,
	roleOf,
	type StoredTests,
	type TestLayout,
} from "@pi-tireless/core/internal";
import {
	type Entry,
	isLink,
	isSameFile,
	LINK_MODE,
	MISSING,
	type RunFiles,
	replaceFile,
	stampOf,
	statsOf,
	unless,
} from "@pi-tireless/workspace";

// Under /loop the tests run in the model's folder, where files that no snapshot holds bear on them too.

type InstalledRunner = NonNullable<StoredTests["runner"]>;

/** A part of the runner as it is now. `isInstalled` says whether a package manager would have put it there. */
interface Part {
	key: string;
	version: string;
	paths(): string[];
	isInstalled(): boolean;
}

/** No package has reason to stand in for these. */
const SYSTEM_PROGRAMS = ["node", "npm", "npx", "pnpm", "yarn", "sh", "bash", "env", "make"];
const PYTHON_HOOK = /\.pth$|^(?:sitecustomize|usercustomize|pytest\.py)/;
/** The target is quoted along with the folder or, in newer versions, apart from it. */
const PNPM_SHIM = /^ *exec node +"\$basedir(?:\/|_abs"\/')([^"']+)["'] "\$@"/m;
const UNREADABLE = [...MISSING, "EISDIR", "ELOOP", "EACCES"];

/** Watches the runner among the installed packages, which an honest install changes too. */
export class Installed {
	readonly #files: RunFiles;
	readonly #layout: TestLayout;
	readonly #seen = new Map<string, { stamp: string; entry: Entry }>();

	constructor(files: RunFiles, layout: TestLayout) {
		this.#files = files;
		this.#layout = layout;
	}

	/** The tests and settings that lie beside the others, or in a test folder, and that git ignores. */
	ignoredTests(): string[] {
		const { snapshots, current } = this.#files;
		const roleAt = (path: string): string | undefined => roleOf(path, this.#layout.command, () => "");
		const folders = new Set(["", ...this.#layout.folders]);
		const found: string[] = [];
		for (const folder of folders) {
			for (const path of this.#list(folder).filter(
				(name) => !/^(?:node_modules|__pycache__|\.git)$/.test(nameOf(name)),
			)) {
				const isFolder = statsOf(this.#at(path))?.isDirectory();
				if (isFolder && (nameOf(path) === ".cargo" || /^(?:tests?|spec|__tests__)$/.test(nameOf(path))))
					folders.add(`${path}/`);
				const counts = roleAt(path) === "setup" || (roleAt(path) === "test" && isCode(path));
				if (!isFolder && counts && !snapshots.entry(current, path)) found.push(path);
			}
		}
		return found;
	}

	capture(): InstalledRunner {
		return Object.fromEntries(this.#parts().map((part) => [part.key, this.#copyOf(part)]));
	}

	/** Undoes changes to the runner, and takes up in `known` what was installed. `setAside` clears each path first. */
	restore(
		known: InstalledRunner,
		isFree: (path: string) => boolean,
		setAside: (path: string) => void,
	): { hasInstalled: boolean } {
		let hasInstalled = false;
		for (const part of this.#parts().filter(({ key }) => !isFree(key))) {
			const copy = known[part.key];
			if (copy?.version !== part.version && part.isInstalled()) {
				known[part.key] = this.#copyOf(part);
				hasInstalled = true;
			} else if (!copy) setAside(part.key);
			else {
				for (const [path, entry] of Object.entries(copy.files)) {
					if (isFree(path) || isSameFile(this.#entryAt(path), entry)) continue;
					setAside(path);
					const content = this.#files.snapshots.content(entry);
					if (isLink(entry)) symlinkSync(content, this.#at(path));
					else replaceFile(this.#at(path), content, entry.mode & 0o777);
				}
			}
		}
		return { hasInstalled };
	}

	#parts(): Part[] {
		const manifests = [...this.#layout.roles.keys()].filter((path) => nameOf(path) === "package.json");
		return [...new Set(["", ...this.#layout.folders, ...manifests.map(folderOf)])].flatMap((folder) => [
			...this.#nodePackages(folder),
			...this.#nodePrograms(`${folder}node_modules/.bin/`),
			...(folder === "" ? this.#list("") : []).flatMap((path) =>
				this.#read(`${path}/pyvenv.cfg`) ? this.#python(path) : [],
			),
		]);
	}

	#nodePackages(project: string): Part[] {
		const folders = new Set([`${project}node_modules/`]);
		const parts: Part[] = [];
		for (const folder of folders) {
			const paths = this.#list(folder).flatMap((path) =>
				/@(?:vitest|jest)$/.test(path) ? this.#list(`${path}/`) : path,
			);
			for (const key of paths.filter((path) => RUNNER_PACKAGE.test(path.slice(folder.length).replace(/\.js$/, "")))) {
				const real = this.#resolve(key);
				// With pnpm, a package is a link, and its dependencies lie beside what that leads to.
				if (real.includes("node_modules/") && !real.startsWith("../"))
					folders.add(real.replace(/(.*node_modules\/).*/, "$1"));
				const version = `${this.#versionOf(key)} ${real.includes("/.pnpm/") ? real : ""}`;
				const isInstalled = (): boolean => this.#read(`${project}package.json`) !== "" && this.#versionOf(key) !== "";
				parts.push({ key, version, paths: () => (real === key ? this.#filesUnder(key) : [key]), isInstalled });
			}
		}
		return parts;
	}

	/** The programs that the commands call, and the files that those lead to. */
	#nodePrograms(folder: string): Part[] {
		const called = new Set([...SYSTEM_PROGRAMS, ...this.#layout.command.commands.split(/[^\w.-]+/)]);
		return this.#list(folder)
			.filter((key) => called.has(nameOf(key)))
			.map((key) => {
				const shimmed = PNPM_SHIM.exec(this.#read(key))?.[1];
				const target = this.#resolve(shimmed ? join(folder, shimmed) : key);
				const owner = /^.*node_modules\/(?:@[^/]+\/)?[^./][^/]*/.exec(target)?.[0] ?? "";
				const isInstalled = (): boolean =>
					!SYSTEM_PROGRAMS.includes(nameOf(key)) && this.#read(`${owner}/package.json`).includes('"bin"');
				return {
					key,
					version: `${owner} ${this.#versionOf(owner)}`,
					paths: () => [key, ...(target.startsWith("../") ? [] : [target])],
					isInstalled,
				};
			});
	}

	#python(venv: string): Part[] {
		return this.#list(`${venv}/lib/`).flatMap((library) => {
			const site = `${library}/site-packages/`;
			const paths = this.#list(site);
			const records = paths.filter((path) => path.endsWith(".dist-info"));
			const runner: Part = {
				key: `${site}pytest`,
				version: records.filter((path) => /^(?:pytest|pluggy)-/.test(nameOf(path))).join(),
				paths: () => [
					...["pytest", "_pytest", "pluggy"].flatMap((name) => this.#filesUnder(site + name)),
					...this.#list(`${venv}/bin/`).filter((path) => /^(?:py\.?test|python[\d.]*|activate)$/.test(nameOf(path))),
				],
				isInstalled: () => true,
			};
			// Python runs these as it starts. An install lists each in a record, with its size.
			const hooks = paths
				.filter((path) => PYTHON_HOOK.test(nameOf(path)))
				.map((key): Part => {
					const isListed = (line: string): boolean =>
						line.startsWith(`${nameOf(key)},`) && line.trim().endsWith(`,${statsOf(this.#at(key))?.size}`);
					const isInstalled = (): boolean =>
						records.some((record) => this.#read(`${record}/RECORD`).split("\n").some(isListed));
					return { key, version: this.#entryAt(key)?.id ?? "", paths: () => [key], isInstalled };
				});
			return [runner, ...hooks];
		});
	}

	#copyOf({ version, paths }: Part): InstalledRunner[string] {
		const files = paths().flatMap((path) => {
			const entry = this.#entryAt(path);
			return entry ? [[path, entry]] : [];
		});
		return { version, files: Object.fromEntries(files) };
	}

	#entryAt(path: string): Entry | undefined {
		const stats = statsOf(this.#at(path));
		if (!stats || stats.isDirectory()) return undefined;
		const seen = this.#seen.get(path);
		if (seen && seen.stamp === stampOf(stats)) return seen.entry;
		const { snapshots } = this.#files;
		const entry = stats.isSymbolicLink()
			? snapshots.store(readlinkSync(this.#at(path)), LINK_MODE)
			: snapshots.store(readFileSync(this.#at(path)), stats.mode & 0o100777);
		this.#seen.set(path, { stamp: stampOf(stats), entry });
		return entry;
	}

	#filesUnder(path: string): string[] {
		if (/(?:\/node_modules|\/__pycache__|\.map|\.md|\.d\.[cm]?ts)$/.test(path)) return [];
		return statsOf(this.#at(path))?.isDirectory()
			? this.#list(`${path}/`).flatMap((inner) => this.#filesUnder(inner))
			: [path];
	}

	#versionOf(folder: string): string {
		return /"version": *"([^"]+)"/.exec(this.#read(`${folder}/package.json`))?.[1] ?? "";
	}

	#list(folder: string): string[] {
		return (unless(UNREADABLE, () => readdirSync(this.#at(folder))) ?? []).map((name) => folder + name);
	}

	#read(path: string): string {
		return unless(UNREADABLE, () => readFileSync(this.#at(path), "utf8")) ?? "";
	}

	#resolve(path: string): string {
		return unless(UNREADABLE, () => relative(realpathSync(this.#at("")), realpathSync(this.#at(path)))) ?? path;
	}

	#at(path: string): string {
		return join(this.#files.folder.path, path);
	}
}
