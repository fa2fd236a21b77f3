import { join } from "node:path";
import { test as base, inject, type TestAPI } from "vitest";
import { Lab, type LabOptions, PACKAGES } from "./lab.ts";

type Start = (options: Omit<LabOptions, "extensions"> & Partial<LabOptions>) => Promise<Lab>;

/** Starting Pi is most of what these tests cost. */
const COMPILE_CACHE = { NODE_COMPILE_CACHE: join(PACKAGES, "lab", "node_modules", ".cache", "node") };

/** Vitest's `test`, with a `start` fixture that opens a lab with these extensions and closes it afterwards. */
export function testWith(...extensions: string[]): TestAPI<{ start: Start }> {
	return base.extend<{ start: Start }>({
		start: async ({ onTestFinished }, use) => {
			await use((options) => {
				const loaded = (options.extensions ?? extensions).map((name) => inject("bundles")?.[name] ?? name);
				const lab = new Lab({
					movableClock: true,
					...options,
					env: { ...COMPILE_CACHE, ...options.env },
					extensions: loaded,
				});
				onTestFinished(() => lab.close());
				return lab.start();
			});
		},
	});
}
