import { rename } from "node:fs/promises";
import type { Options } from "tsup";

/**
 * The build of every extension. Host is a dev dependency of each, so tsup bundles it.
 * `loadedLater` names the modules that the extension imports on first use.
 */
export function buildExtension(...loadedLater: string[]): Options {
	const names = ["index", ...loadedLater];
	return {
		entry: names.map((name) => `src/${name}.ts`),
		external: loadedLater.map((name) => `./${name}.ts`),
		format: "esm",
		splitting: false,
		treeshake: true,
		clean: true,
		// The output is plain JavaScript, but the name decides who loads it. Pi leaves a .js file to Node, which takes
		// any copy of Pi in a nearby node_modules. A .ts file always gets the Pi that is running.
		// Renamed afterwards, because tsup shakes only .js files.
		onSuccess: async () => {
			for (const name of names) await rename(`dist/${name}.js`, `dist/${name}.ts`);
		},
	};
}
