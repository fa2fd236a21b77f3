import { defineConfig } from "vitest/config";

export default defineConfig({
	test: {
		root: import.meta.dirname,
		globalSetup: "./global-setup.ts",
		// With empty caches, one install can take minutes.
		testTimeout: 600_000,
		hookTimeout: 600_000,
		teardownTimeout: 120_000,
		sequence: { concurrent: true },
		maxConcurrency: 3,
	},
});
