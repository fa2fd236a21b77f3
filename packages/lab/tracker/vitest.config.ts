import { defineConfig } from "vitest/config";
import { HOSTS } from "../src/hosts.ts";

export default defineConfig({
	test: {
		root: import.meta.dirname,
		env: { PI_HOST: HOSTS.at(-1) },
		globalSetup: "../src/bundle.ts",
		testTimeout: 300_000,
	},
});
