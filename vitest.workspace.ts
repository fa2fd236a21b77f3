import type { TestProjectConfiguration } from "vitest/config";

const HOSTS = ["0.73.1", "0.80.10", "1.10.0"];

const unit: TestProjectConfiguration = {
	test: {
		name: "unit",
		include: ["packages/*/test/**/*.test.ts"],
		exclude: ["**/*.{e2e,pi}.test.ts"],
		testTimeout: 120_000,
		// The sources hold no state, so each worker loads them once.
		isolate: false,
	},
};

/** A `.e2e` test runs on each supported Pi, and a `.pi` test on the newest alone. */
const endToEnd: TestProjectConfiguration[] = HOSTS.map((version) => ({
	test: {
		name: `pi-${version}`,
		include: [`packages/*/test/**/*.${version === HOSTS.at(-1) ? "{e2e,pi}" : "e2e"}.test.ts`],
		env: { PI_HOST: version },
		globalSetup: "packages/lab/src/bundle.ts",
		testTimeout: 180_000,
		// These tests mostly wait for Pi's timers, so they overlap.
		sequence: { concurrent: true },
		maxConcurrency: 4,
	},
}));

export default [unit, ...endToEnd];
