import { rename } from "node:fs/promises";
import { basename } from "node:path";
import { defineConfig, type Options } from "tsup";
import { buildExtension } from "../host/tsup.extension.ts";

const cli: Options = { format: "esm", outDir: "dist/cli", splitting: false, treeshake: true };

/** Pi takes seconds to compile these as part of a .ts file. They import no Pi, so they can be left to Node. */
const LIBRARIES = ["engine", "workspace"];
const fromLibraries: NonNullable<Options["esbuildPlugins"]>[number] = {
	name: "libraries",
	setup: ({ onResolve }) =>
		onResolve({ filter: new RegExp(`^@pi-tireless/(${LIBRARIES.join("|")})$`) }, ({ path }) => ({
			path: `./lib/${basename(path)}.js`,
			external: true,
		})),
};

export default defineConfig([
	{ ...buildExtension("loop-mode"), esbuildPlugins: [fromLibraries], clean: ["!cli/**", "!lib/**"] },
	{
		entry: Object.fromEntries(LIBRARIES.map((name) => [name, `../${name}/src/index.ts`])),
		format: "esm",
		outDir: "dist/lib",
		treeshake: true,
		clean: true,
	},
	// With core inside, the command also runs from a checkout, where core is TypeScript.
	{ ...cli, entry: ["src/cli/main.ts"], noExternal: [/^@pi-tireless\/core/] },
	{
		...cli,
		entry: ["src/cli/extension.ts"],
		onSuccess: () => rename("dist/cli/extension.js", "dist/cli/extension.ts"),
	},
	{
		...cli,
		entry: { "sandbox-server": "../workspace/src/sandbox/strict/main.ts" },
		outExtension: () => ({ js: ".mjs" }),
	},
]);
