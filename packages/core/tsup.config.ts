import { copyFile } from "node:fs/promises";
import { defineConfig } from "tsup";

// zod is a dependency for its types alone. The little of it that runs is bundled, since loading the whole package
// would add a tenth to Pi's start-up.
export default defineConfig({
	entry: {
		index: "src/index.ts",
		"internal/index": "src/internal/index.ts",
		"internal/text": "src/text/format.ts",
		"grow/index": "src/grow/index.ts",
		"resume/index": "src/resume/index.ts",
	},
	format: "esm",
	noExternal: ["zod"],
	dts: true,
	treeshake: true,
	clean: true,
	onSuccess: () => copyFile("node_modules/zod/LICENSE", "dist/internal/zod.LICENSE"),
});
