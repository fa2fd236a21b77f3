import type { ExtensionAPI, ExtensionCommandContext } from "@mariozechner/pi-coding-agent";

/** The type of the message that stands between the last reply and the end of the session. */
export const COMMAND_MESSAGE = "tireless-command";

/**
 * `pi -p` ends by printing the session's last reply, however old, and exits 1 if that was aborted.
 * Call this after a command that made no request. If another Pi is writing to the session (`isShared`), this one must
 * not add to it, so it opens a new one.
 */
export async function hideLastReply(pi: ExtensionAPI, ctx: ExtensionCommandContext, isShared: boolean): Promise<void> {
	const last = ctx.sessionManager.getBranch().findLast(({ type }) => type === "message" || type === "custom_message");
	if (ctx.hasUI || last?.type !== "message" || last.message.role !== "assistant") return;
	if (isShared) await ctx.newSession();
	else pi.sendMessage({ customType: COMMAND_MESSAGE, content: "(The user ran a /loop command.)", display: false });
}
