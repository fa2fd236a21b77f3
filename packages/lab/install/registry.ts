import { writeFileSync } from "node:fs";
import type { Server } from "node:http";
import { join } from "node:path";
import { runServer } from "verdaccio";
import { listen } from "./loopback.ts";
import { SCOPE } from "./packages.ts";
import { run, usersShell } from "./run.ts";

export interface Registry {
	url: string;
	/** Points npm and pnpm at this registry alone, and keeps the user's own tokens from them. */
	env: Record<string, string>;
	close(): void;
}

/** A verdaccio on loopback. It reads other people's packages from the registry that npm is set to use. */
export async function startRegistry(folder: string): Promise<Registry> {
	const uplink = await run(usersShell(folder), "npm", "config", "get", "registry");
	const config = join(folder, "verdaccio.yaml");
	const settings = {
		storage: join(folder, "storage"),
		uplinks: { upstream: { url: uplink, timeout: "120s" } },
		packages: {
			// No proxy, so that a real release cannot stand in for the one under test.
			[`${SCOPE}/*`]: { access: "$all", publish: "$all" },
			"**": { access: "$all", proxy: "upstream" },
		},
		web: { enable: false },
		log: { type: "stdout", level: "fatal" },
	};
	writeFileSync(config, JSON.stringify(settings));
	const server: Server = await runServer(config);
	const address = await listen(server);
	const url = `http://${address}/`;

	// Clients want some token before they publish, though this registry asks for none.
	const npmrc = join(folder, "npmrc");
	const lines = [`registry=${url}`, `${SCOPE}:registry=${url}`, `//${address}/:_authToken=none`];
	writeFileSync(npmrc, [...lines, "audit=false", "update-notifier=false"].join("\n"));
	const env = { npm_config_userconfig: npmrc, npm_config_cache: join(folder, "npm-cache"), pnpm_config_registry: url };
	return { url, env, close: () => server.close().closeAllConnections() };
}
