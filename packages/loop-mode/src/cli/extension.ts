import type { ExtensionAPI } from "@mariozechner/pi-coding-agent";
import { createHost, hideLastReply } from "@pi-tireless/host";
import { serve } from "./pi/serve.ts";
import { RunFolder } from "./run-folder.ts";

/** loop-mode as pi-loop loads it. It has no `/loop`, so it does not clash with a copy that is installed. */
export default function register(pi: ExtensionAPI): void {
	const host = createHost(pi, "loop");
	pi.registerCommand("pi-loop", {
		description: "Works on the run that is kept in this folder",
		async handler(path, ctx) {
			host.claims.answerLast();
			await serve(host, new RunFolder(path));
			await hideLastReply(pi, ctx, false);
		},
	});
}
