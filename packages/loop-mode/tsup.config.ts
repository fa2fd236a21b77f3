import { rename } from "node:fs/promises";
import { defineConfig, type Options } from "tsup";
import { buildExtension } from "../host/tsup.extension.ts";

const cli: Options = { format: "esm", outDir: "dist/cli", splitting: false, treeshake: true };

export default defineConfig([
	{ ...(buildExtension("loop-mode") as Options), clean: ["!cli/**"] },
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
