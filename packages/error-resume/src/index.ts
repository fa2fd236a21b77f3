import type { ExtensionAPI } from "@mariozechner/pi-coding-agent";
import { createHost } from "@pi-tireless/host";
import type { ResumeCommand } from "./command.ts";

/** Nothing can fail before the first run, so all the rest is kept out of Pi's start-up. */
export default function register(pi: ExtensionAPI): void {
	const host = createHost(pi, "resume");
	let loading: Promise<ResumeCommand> | undefined;
	const load = (): Promise<ResumeCommand> => {
		loading ??= import("./error-resume.ts").then(({ startErrorResume }) => startErrorResume(host));
		return loading;
	};

	pi.registerCommand("model-resume", {
		description: "Show or change how work resumes after a model error",
		getArgumentCompletions: async (typed) => (await load()).complete(typed),
		handler: async (typed) => (await load()).run(typed),
	});
	pi.on("agent_start", async () => {
		await load();
	});
}
