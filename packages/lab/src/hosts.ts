import { readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";

export const HOSTS = ["0.73.1", "0.80.10", "1.11.0"] as const;

export function hostUnderTest(): string {
	return process.env.PI_HOST ?? "1.11.0";
}

/** The three Pis compete for the `pi` command, so each is started through its own manifest. */
export function cliOf(host: string): string {
	const folder = realpathSync(join(import.meta.dirname, "..", "node_modules", `pi-${host}`));
	return join(folder, JSON.parse(readFileSync(join(folder, "package.json"), "utf8")).bin.pi);
}
