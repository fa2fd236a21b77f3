import type { TestProjectConfiguration } from "vitest/config";

const HOSTS = ["0.73.1", "0.80.10", "1.10.0"];

const unit: TestProjectConfiguration = {
	test: {
		name: "unit",
		include: ["packages/*/test/**/*.test.ts"],
		exclude: ["**/*.e2e.test.ts"],
		testTimeout: 120_000,
	},
};

/** Every end-to-end test runs once on each supported Pi. */
const endToEnd: TestProjectConfiguration[] = HOSTS.map((version) => ({
	test: {
		name: `pi-${version}`,
		include: ["packages/*/test/**/*.e2e.test.ts"],
		env: { PI_HOST: version },
		testTimeout: 180_000,
		// These tests mostly wait for Pi's timers, so they overlap.
		sequence: { concurrent: true },
		maxConcurrency: 3,
	},
}));

export default [unit, ...endToEnd];
