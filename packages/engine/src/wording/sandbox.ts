import type { Confinement } from "@pi-tireless/workspace";

function limits({ allowWrite, strict }: Confinement): { writes: string; network: string } {
	return {
		writes: ["this project", "$TMPDIR", ...allowWrite].join(", "),
		network: strict?.allowHosts.length ? `no network except ${strict.allowHosts.join(", ")}` : "no network",
	};
}

/** For the model. It is not told what `--hide` covers. */
export function confinementRule(confinement: Confinement): string {
	const { writes, network } = limits(confinement);
	if (!confinement.strict)
		return `Your working folder is your own copy of the project: use relative paths. You can write only in: ${writes} and package caches.`;
	return `You are in a sandbox. You can write only in: ${writes}. Use $TMPDIR, not /tmp. .git and .pi may be read-only, and some files are hidden. There is ${network}. A server on localhost works, but ends with the command that started it. These limits are fixed: do not try to get around them.`;
}

/** For the user. */
export function describeSandbox(confinement: Confinement): string {
	const { writes, network } = limits(confinement);
	return `Loop: the sandbox is on, with ${network}. Commands and file tools can write only in: ${writes}.`;
}
