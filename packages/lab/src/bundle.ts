import { writeFileSync } from "node:fs";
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
/** A fixed place, since Node and Pi's loader cache what they have compiled by path. */
const FOLDER = join(PACKAGES, "lab", "node_modules", ".cache", "bundles");

/** For the CommonJS libraries in a bundle. */
const REQUIRE = 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);';

const PI_MODULES = ["pi-coding-agent", "pi-ai", "pi-tui"].map((name) => `@mariozechner/${name}`);

/**
 * Only a .ts file is sure to import the Pi that is running, but Pi takes many seconds to compile a bundle as one.
 * So each extension is this small .ts file, which passes Pi's modules on to a bundle that Node loads by itself.
 */
const loaderOf = (name: string): string => `
${PI_MODULES.map((path, index) => `import * as module${index} from "${path}";`).join("\n")}
export default async (pi) => {
	globalThis.piModules = [${PI_MODULES.map((_, index) => `module${index}`)}];
	return (await import("./${name}.mjs")).default(pi);
};`;

const fromLoader: NonNullable<Options["esbuildPlugins"]>[number] = {
	name: "pi-modules",
	setup({ onResolve, onLoad }) {
		onResolve({ filter: /^@mariozechner\// }, ({ path }) => ({ path, namespace: "pi" }));
		onLoad({ filter: /./, namespace: "pi" }, ({ path }) => ({
			contents: `module.exports = { ...globalThis.piModules[${PI_MODULES.indexOf(path)}] };`,
		}));
	},
};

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
	const loaded = { ...extensions, extension: join(cli, "extension.ts") };
	await build({
		config: false,
		entry: { ...loaded, main: join(cli, "main.ts") },
		outDir: FOLDER,
		format: "esm",
		splitting: false,
		silent: true,
		noExternal: [/^(?!@deepseek-ai\/)/],
		external: [/^@deepseek-ai\//],
		esbuildPlugins: [fromLoader],
		outExtension: () => ({ js: ".mjs" }),
		banner: { js: REQUIRE },
	});
	for (const name of Object.keys(loaded)) writeFileSync(join(FOLDER, `${name}.ts`), loaderOf(name));
}
