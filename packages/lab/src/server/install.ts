import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

/** Downloads are kept here, outside the repository, and reused. */
export const CACHE: string = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "pi-tireless");

/** With micromamba this finds the pinned build from conda-forge, which the first call installs. Else one on the PATH. */
function installed(program: string, name: string, version: string): string {
	const prefix = join(CACHE, `${name}-${version}`);
	const pinned = join(prefix, "bin", program);
	if (existsSync(pinned)) return pinned;
	if (isOnPath("micromamba")) {
		console.error(`Installing ${name} ${version} from conda-forge into ${prefix}`);
		const source = ["--override-channels", "--channel", "conda-forge", `${name}=${version}=cpu*`];
		execFileSync("micromamba", ["create", "--yes", "--quiet", "--prefix", prefix, ...source], { stdio: "inherit" });
		return pinned;
	}
	if (isOnPath(program)) return program;
	throw new Error(`Neither ${program} nor micromamba is on the PATH. Install one of them, and run this again.`);
}

function isOnPath(program: string): boolean {
	return spawnSync(program, ["--version"]).status === 0;
}

export const llamaServerProgram = (): string => installed("llama-server", "llama.cpp", "9222");
export const ollamaProgram = (): string => installed("ollama", "ollama", "0.24.0");
