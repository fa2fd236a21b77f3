import type { ExtensionAPI, ExtensionContext } from "@mariozechner/pi-coding-agent";
import { createHost } from "@pi-tireless/host";
import type { LoopMode } from "./loop-mode.ts";

/** Most sessions never loop, so all the rest is loaded on first use, and costs them nothing. */
export default function register(pi: ExtensionAPI): void {
	const host = createHost(pi, "loop");
	let loading: Promise<LoopMode> | undefined;
	const load = (isCopy = false): Promise<LoopMode> => {
		loading ??= import("./loop-mode.ts").then(({ startLoopMode }) => startLoopMode(host, isCopy));
		return loading;
	};

	pi.registerCommand("loop", {
		description: "Work on a goal unattended. /loop help lists the subcommands",
		getArgumentCompletions: async (typed) => (await load()).complete(typed),
		handler: async (line, ctx) => (await load()).command(line, ctx),
	});
	pi.on("session_start", async ({ reason }, ctx) => {
		if (mayHoldLoop(ctx)) await load(reason === "fork");
	});
	pi.on("session_tree", async (_event, ctx) => {
		if (loading) await (await loading).changeBranch();
		else if (mayHoldLoop(ctx)) await load(true);
	});
}

function mayHoldLoop({ sessionManager }: ExtensionContext): boolean {
	return sessionManager.getBranch().some((entry) => entry.type === "custom" && entry.customType.includes("loop"));
}
