import { defineConfig } from "vitest/config";

export default defineConfig({
	test: {
		root: import.meta.dirname,
		include: ["*.gauntlet.ts", "*.test.ts"],
		globalSetup: "install.ts",
		testTimeout: 600_000,
	},
});
