import type { Settings } from "@pi-tireless/core/internal";

function limits({ allowWrite = [], allowHost = [] }: Settings): { writes: string; network: string } {
	return {
		writes: ["this project", "$TMPDIR", ...allowWrite].join(", "),
		network: allowHost.length > 0 ? `no network except ${allowHost.join(", ")}` : "no network",
	};
}

/** For the model. It is not told what `--hide` covers. */
export function sandboxRule(settings: Settings): string {
	const { writes, network } = limits(settings);
	return `You are in a sandbox. You can write only in: ${writes}. Use $TMPDIR, not /tmp. Git's hooks and config and .pi are read-only, and some files are hidden. There is ${network}. A server on localhost works, but ends with the command that started it. These limits are fixed: do not try to get around them.`;
}

/** For the user. `freeTools` are the agent's tools that the sandbox does not reach. */
export function describeSandbox(settings: Settings, freeTools: readonly string[]): string {
	const { writes, network } = limits(settings);
	const free =
		freeTools.length > 0 ? ` These tools of other extensions are not confined: ${freeTools.join(", ")}.` : "";
	return `Loop: the sandbox is on, with ${network}. Commands and file tools can write only in: ${writes}.${free}`;
}
