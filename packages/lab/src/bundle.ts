import { join } from "node:path";
import { build } from "tsup";
import type { TestProject } from "vitest/node";
import { PACKAGES } from "./lab.ts";

declare module "vitest" {
	interface ProvidedContext {
		/** The path of each extension's bundle, by its name. */
		bundles?: Record<string, string>;
	}
}

const EXTENSIONS = ["loop-mode", "grow-loop", "error-resume"];
/** A fixed place, since Pi's loader caches what it has compiled by path. */
const FOLDER = join(PACKAGES, "lab", "node_modules", ".cache", "bundles");

let building: Promise<void> | undefined;

/** Vitest's global setup. Pi loads one file for each extension much faster than a hundred sources. */
export default async function bundleExtensions(project: TestProject): Promise<void> {
	building ??= bundle();
	await building;
	project.onTestsRerun(bundle);
	project.provide("bundles", Object.fromEntries(EXTENSIONS.map((name) => [name, join(FOLDER, `${name}.ts`)])));
}

function bundle(): Promise<void> {
	return build({
		config: false,
		entry: Object.fromEntries(EXTENSIONS.map((name) => [name, join(PACKAGES, name, "src", "index.ts")])),
		outDir: FOLDER,
		format: "esm",
		splitting: false,
		silent: true,
		noExternal: [/^(?!@mariozechner\/)/],
		external: [/^@mariozechner\//],
		// Only a .ts file is sure to get the Pi that is running.
		outExtension: () => ({ js: ".ts" }),
	});
}
