import { defineConfig } from "vitest/config";
import { HOSTS } from "../src/hosts.ts";

const shared = { root: import.meta.dirname, testTimeout: 120_000 };
const throughPi = HOSTS.map((version) => ({
	test: {
		...shared,
		name: `pi-${version}`,
		include: [version === HOSTS.at(-1) ? "*.{e2e,pi}.test.ts" : "*.e2e.test.ts"],
		env: { PI_HOST: version },
		globalSetup: "../src/bundle.ts",
	},
}));

export default defineConfig({
	test: {
		// The sandbox hides every socket on the machine, and a command fails to start if another test closes one just then.
		maxWorkers: 1,
		projects: [{ test: { ...shared, name: "workspace", exclude: ["*.{e2e,pi}.test.ts"] } }, ...throughPi],
	},
});
