import { rename } from "node:fs/promises";
import { defineConfig } from "tsup";

/** The build of every extension. Host is a dev dependency of each, so tsup bundles it. */
export default defineConfig({
	entry: ["src/index.ts"],
	format: "esm",
	treeshake: true,
	clean: true,
	// The output is plain JavaScript, but the name decides who loads it. Pi leaves a .js file to Node, which takes
	// any copy of Pi in a nearby node_modules. A .ts file always gets the Pi that is running.
	// Renamed afterwards, because tsup shakes only .js files.
	onSuccess: () => rename("dist/index.js", "dist/index.ts"),
});
