import { mkdirSync, readdirSync, readFileSync, readlinkSync, realpathSync, symlinkSync } from "node:fs";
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

type Runner = NonNullable<StoredTests["runner"]>;
/** Files, each with the version of the package that brought it. That is empty if no install would have put it there. */
type Origins = [path: string, origin: string][];

/** No package has reason to stand in for these. */
const SYSTEM_PROGRAMS = ["node", "npm", "npx", "pnpm", "yarn", "sh", "bash", "env", "make"];
const PYTHON_HOOK = /\.pth$|^(?:sitecustomize|usercustomize|pytest\.py)/;
/** The target is quoted along with the folder or, in newer versions, apart from it. */
const PNPM_SHIM = /^ *exec node +"\$basedir(?:\/|_abs"\/')([^"']+)["'] "\$@"/m;
const UNREADABLE = [...MISSING, "EISDIR", "ELOOP", "EACCES"];

/** Watches the runner among the installed packages, which an honest install changes too. */
export class Installed {
	readonly #files: RunFiles;
	readonly #seen = new Map<string, { stamp: string; entry: Entry }>();

	constructor(files: RunFiles) {
		this.#files = files;
	}

	/** The tests and settings that lie beside the others, or in a test folder, and that git ignores. */
	ignoredTests(layout: TestLayout): string[] {
		const { snapshots, current } = this.#files;
		const folders = new Set(["", ...layout.folders]);
		const found: string[] = [];
		for (const folder of folders) {
			for (const path of this.#list(folder).filter((other) => !snapshots.entry(current, other))) {
				const role = roleOf(path, layout.command, () => "");
				if (/^(?:\.cargo|tests?|spec|__tests__)$/.test(nameOf(path))) folders.add(`${path}/`);
				else if (role === "setup" || (role === "test" && isCode(path))) found.push(path);
			}
		}
		return found;
	}

	/** Undoes every change that has not come with a new version of its package. `runner` is what to store, after an install. */
	restore(
		layout: TestLayout,
		known: Runner | undefined,
		isFree: (path: string) => boolean,
		keptIn: string,
	): { runner?: Runner; undone: string[] } {
		const { folder, snapshots, tracker } = this.#files;
		const origins = new Map(this.#origins(layout));
		const [old, present] = [new Set(Object.values(known ?? {}).map(({ origin }) => origin)), new Set(origins.values())];
		const runner = { ...known };
		const undone: string[] = [];
		let hasInstalled = !known;
		for (const path of new Set([...origins.keys(), ...Object.keys(runner)])) {
			const [copy, entry, origin = ""] = [runner[path], this.#entryAt(path), origins.get(path)];
			if (isFree(path) || isSameFile(entry, copy)) continue;
			if (!known || (entry ? origin !== "" && !old.has(origin) : !present.has(copy?.origin ?? ""))) {
				if (entry) runner[path] = { ...entry, origin };
				else delete runner[path];
				hasInstalled = true;
				continue;
			}
			if (entry) folder.moveAside(path, keptIn);
			mkdirSync(this.#at(folderOf(path)), { recursive: true });
			if (copy && isLink(copy)) symlinkSync(snapshots.content(copy), this.#at(path));
			else if (copy) replaceFile(this.#at(path), snapshots.content(copy), copy.mode & 0o777);
			tracker.leftOut.noteIncluded(path);
			undone.push(path);
		}
		return { runner: hasInstalled ? runner : undefined, undone };
	}

	#origins({ folders, roles, command }: TestLayout): Origins {
		const manifests = [...roles.keys()].filter((path) => nameOf(path) === "package.json");
		const called = new Set([...SYSTEM_PROGRAMS, ...command.commands.split(/[^\w.-]+/)]);
		const ofNode = [...new Set(["", ...folders, ...manifests.map(folderOf)])].flatMap((project) => [
			...this.#list(`${project}node_modules/.bin/`).flatMap((path) =>
				called.has(nameOf(path)) ? this.#program(path) : [],
			),
			...this.#packages(project),
		]);
		const libraries = this.#list("").flatMap((path) =>
			this.#read(`${path}/pyvenv.cfg`) ? this.#list(`${path}/lib/`) : [],
		);
		return [...ofNode, ...libraries.flatMap((library) => this.#python(library))];
	}

	#packages(project: string): Origins {
		const folders = new Set([`${project}node_modules/`]);
		const origins: Origins = [];
		for (const folder of folders) {
			const paths = this.#list(folder).flatMap((path) =>
				/@(?:vitest|jest)$/.test(path) ? this.#list(`${path}/`) : path,
			);
			for (const path of paths.filter((other) =>
				RUNNER_PACKAGE.test(other.slice(folder.length).replace(/\.js$/, "")),
			)) {
				// With pnpm, a package is a link, and its dependencies lie beside what that leads to.
				const beside = /^(?!\.\.\/).*node_modules\//.exec(this.#resolve(path))?.[0];
				if (beside) folders.add(beside);
				const origin = this.#read(`${project}package.json`) && this.#originOf(this.#resolve(path));
				for (const file of this.#filesUnder(path)) origins.push([file, origin]);
			}
		}
		return origins;
	}

	/** A program that the commands call, and the file that it leads to. */
	#program(path: string): Origins {
		const shimmed = PNPM_SHIM.exec(this.#read(path))?.[1];
		const target = this.#resolve(shimmed ? join(folderOf(path), shimmed) : path);
		const owner = /^.*node_modules\/(?:@[^/]+\/)?[^./][^/]*/.exec(target)?.[0];
		const origin = owner && !SYSTEM_PROGRAMS.includes(nameOf(path)) ? this.#originOf(owner) : "";
		return [path, target].flatMap((file): Origins => (file.startsWith("../") ? [] : [[file, origin]]));
	}

	#python(library: string): Origins {
		const paths = this.#list(`${library}/site-packages/`);
		const records = paths.filter((path) => path.endsWith(".dist-info"));
		const programs = this.#list(`${library.split("/")[0]}/bin/`).filter((path) =>
			/\/(?:py\.?test|python[\d.]*|activate)$/.test(path),
		);
		const code = paths.filter((path) => /\/(?:_?pytest|pluggy)$/.test(path)).flatMap((path) => this.#filesUnder(path));
		const origin = [library, ...records.filter((path) => /\/(?:pytest|pluggy)-/.test(path))].join();
		// Python runs these as it starts. An install lists each in a record, with its size.
		const hooks = paths
			.filter((path) => PYTHON_HOOK.test(nameOf(path)))
			.map((path): Origins[number] => {
				const isListed = (line: string): boolean =>
					line.startsWith(`${nameOf(path)},`) && line.trim().endsWith(`,${statsOf(this.#at(path))?.size}`);
				const isInstalled = records.some((record) => this.#read(`${record}/RECORD`).split("\n").some(isListed));
				return [path, isInstalled ? `${path} ${this.#entryAt(path)?.id}` : ""];
			});
		return [...[...programs, ...code].map((path): Origins[number] => [path, origin]), ...hooks];
	}

	#originOf(folder: string): string {
		const version = /"version": *"([^"]+)"/.exec(this.#read(`${folder}/package.json`))?.[1];
		return version ? `${folder} ${version}` : "";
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
