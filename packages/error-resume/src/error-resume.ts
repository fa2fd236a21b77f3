import type { Host } from "@pi-tireless/host";
import { type ResumeCommand, resumeCommand } from "./command.ts";
import { callsOf, failureOf } from "./replies.ts";
import { Resumer } from "./resumer.ts";

/** Follows Pi's runs from now on, and returns the command that controls it. */
export function startErrorResume(host: Host): ResumeCommand {
	const { pi } = host;
	const resumer = new Resumer(host);
	const cancel = (): void => resumer.dispatch({ type: "cancel" });

	host.runs.on("settled", ({ end, reply, retryAfterMs, belongedToLoop }) => {
		const endedByItself = end === "failed" || end === "answered";
		const failed = endedByItself && reply && !belongedToLoop && failureOf(reply);
		resumer.dispatch(failed ? { type: "failed", failed, retryAfterMs } : { type: "settled" });
	});
	pi.on("message_end", ({ message }) => {
		if (message.role !== "assistant" || message.stopReason === "aborted" || failureOf(message)) return;
		resumer.dispatch({ type: "answered", calls: callsOf(message) });
		// `pi -p` takes several prompts, and its exit code is about the last.
		host.setExitCode(undefined);
	});

	// Whoever takes over, the failed turn is no longer what comes next.
	host.runs.on("keyPressed", cancel);
	host.claims.onChange(() => host.claims.owner() === "loop" && cancel());
	pi.on("input", ({ source }) => (source === "extension" ? undefined : cancel()));
	pi.on("agent_start", () => (resumer.state.phase.type === "waiting" ? cancel() : undefined));
	pi.on("user_bash", cancel);
	pi.on("model_select", cancel);
	pi.on("session_before_switch", cancel);
	pi.on("session_before_fork", cancel);
	pi.on("session_before_tree", cancel);
	return resumeCommand(host, resumer);
}
