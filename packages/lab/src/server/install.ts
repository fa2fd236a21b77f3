import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

/** Downloads are kept here, outside the repository, and reused. */
export const CACHE: string = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "pi-tireless");

const BUILD = 9222;
const PREFIX = join(CACHE, `llama.cpp-${BUILD}`);

function isOnPath(program: string): boolean {
	return spawnSync(program, ["--version"]).status === 0;
}

/** Finds a program of llama.cpp. With micromamba that is the pinned build, which the first call installs. */
export function llamaProgram(name: "llama-server" | "llama-quantize"): string {
	const pinned = join(PREFIX, "bin", name);
	if (existsSync(pinned)) return pinned;
	if (isOnPath("micromamba")) {
		console.error(`Installing llama.cpp build ${BUILD} from conda-forge into ${PREFIX} (about 1 GB)`);
		const source = ["--override-channels", "--channel", "conda-forge", `llama.cpp=${BUILD}=cpu*`];
		execFileSync("micromamba", ["create", "--yes", "--quiet", "--prefix", PREFIX, ...source], { stdio: "inherit" });
		return pinned;
	}
	if (isOnPath("llama-server")) return name;
	throw new Error(
		"This needs llama.cpp, and neither llama-server nor micromamba is on the PATH. Install one of them, and run this again.",
	);
}
