import { join } from "node:path";
import { build, type Options } from "tsup";
import type { TestProject } from "vitest/node";
import { PACKAGES } from "./lab.ts";

declare module "vitest" {
	interface ProvidedContext {
		/** The path of the bundle of each extension and of pi-loop, by its name. */
		bundles?: Record<string, string>;
	}
}

const EXTENSIONS = ["loop-mode", "grow-loop", "error-resume"];
/** A fixed place, since Pi's loader caches what it has compiled by path. */
const FOLDER = join(PACKAGES, "lab", "node_modules", ".cache", "bundles");

/** For the CommonJS libraries in a bundle that Node runs by itself. */
const REQUIRE = 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);';

let building: Promise<void> | undefined;

/** Vitest's global setup. Pi loads one file for each extension much faster than a hundred sources. */
export default async function bundleExtensions(project: TestProject): Promise<void> {
	const piLoop = await bundlePiLoop();
	project.onTestsRerun(bundle);
	const extensions = EXTENSIONS.map((name) => [name, join(FOLDER, `${name}.ts`)]);
	project.provide("bundles", { ...Object.fromEntries(extensions), "pi-loop": piLoop });
}

/** The path of pi-loop as one file, which starts as fast as the published command. */
export async function bundlePiLoop(): Promise<string> {
	building ??= bundle();
	await building;
	return join(FOLDER, "main.mjs");
}

async function bundle(): Promise<void> {
	await build({
		config: false,
		entry: { "sandbox-server": join(PACKAGES, "workspace", "src", "sandbox", "strict", "main.ts") },
		outDir: FOLDER,
		format: "esm",
		silent: true,
		external: ["@anthropic-ai/sandbox-runtime", "tinyglobby", "tinyexec", "birpc"],
		outExtension: () => ({ js: ".mjs" }),
	});
	const cli = join(PACKAGES, "loop-mode", "src", "cli");
	const extensions = Object.fromEntries(EXTENSIONS.map((name) => [name, join(PACKAGES, name, "src", "index.ts")]));
	const options: Options = {
		config: false,
		outDir: FOLDER,
		format: "esm",
		splitting: false,
		silent: true,
		noExternal: [/^(?!@mariozechner\/|@deepseek-ai\/)/],
		external: [/^@mariozechner\//, /^@deepseek-ai\//],
	};
	await Promise.all([
		// Only a .ts file is sure to get the Pi that is running.
		build({
			...options,
			entry: { ...extensions, extension: join(cli, "extension.ts") },
			outExtension: () => ({ js: ".ts" }),
		}),
		build({ ...options, entry: [join(cli, "main.ts")], outExtension: () => ({ js: ".mjs" }), banner: { js: REQUIRE } }),
	]);
}
