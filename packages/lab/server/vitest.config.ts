import { defineConfig } from "vitest/config";

export default defineConfig({
	test: {
		root: import.meta.dirname,
		globalSetup: "./global-setup.ts",
		testTimeout: 120_000,
		sequence: { concurrent: true },
		maxConcurrency: 2,
	},
});
