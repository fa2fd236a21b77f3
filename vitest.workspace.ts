import type { TestProjectConfiguration } from "vitest/config";
import { HOSTS } from "./packages/lab/src/hosts.ts";

const unit: TestProjectConfiguration = {
	test: {
		name: "unit",
		include: ["packages/*/test/**/*.test.ts"],
		exclude: ["**/*.{contract,e2e,pi}.test.ts"],
		testTimeout: 120_000,
		// The sources hold no state, so each worker loads them once.
		isolate: false,
	},
};

/** The contract suite runs on each supported Pi, and every other end-to-end test on the newest alone. */
const endToEnd: TestProjectConfiguration[] = HOSTS.map((version) => ({
	test: {
		name: `pi-${version}`,
		include: [`packages/*/test/**/*.${version === HOSTS.at(-1) ? "{contract,e2e,pi}" : "contract"}.test.ts`],
		env: { PI_HOST: version },
		globalSetup: "packages/lab/src/bundle.ts",
		testTimeout: 180_000,
		// These tests mostly wait for Pi's timers, so they overlap.
		sequence: { concurrent: true },
		maxConcurrency: 4,
	},
}));

export default [unit, ...endToEnd];
