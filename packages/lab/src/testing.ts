import { test as base, inject, type TestAPI } from "vitest";
import { Lab, type LabOptions } from "./lab.ts";

type Start = (options: Omit<LabOptions, "extensions"> & Partial<LabOptions>) => Promise<Lab>;

/** Vitest's `test`, with a `start` fixture that opens a lab with these extensions and closes it afterwards. */
export function testWith(...extensions: string[]): TestAPI<{ start: Start }> {
	return base.extend<{ start: Start }>({
		start: async ({ onTestFinished }, use) => {
			await use((options) => {
				const loaded = (options.extensions ?? extensions).map((name) => inject("bundles")?.[name] ?? name);
				const lab = new Lab({ movableClock: true, ...options, extensions: loaded });
				onTestFinished(() => lab.close());
				return lab.start();
			});
		},
	});
}
