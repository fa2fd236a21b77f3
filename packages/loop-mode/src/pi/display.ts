import { type Engine, footer, type Message } from "@pi-tireless/engine";
import type { Host } from "@pi-tireless/host";

/** Shows the loop's messages and its footer, and tells the other extensions whether it wants the next turn. */
export function showLoop({ session, claims }: Host, engine: Engine, shows = (_: Message) => true): void {
	let shown: string | undefined;
	engine.on("stepped", () => {
		claims.hold(engine.isRunning);
		const text = session.ctx.hasUI && engine.state ? footer(engine.state, Date.now()) : undefined;
		if (text !== shown) session.ctx.ui.setStatus("loop", text);
		shown = text;
	});
	engine.on("messages", (messages) => {
		if (!session.isOpen) return;
		const elsewhere = session.ctx.hasUI ? "headless" : "interactive";
		for (const { text, level } of joinInfos(messages.filter((one) => one.only !== elsewhere && shows(one))))
			session.tell(text, level);
	});
}

/** In the terminal, a plain notice replaces the one just before it, so neighbours are told as one. */
function joinInfos(messages: readonly Message[]): Message[] {
	const joined: Message[] = [];
	for (const message of messages) {
		const last = joined.at(-1);
		if (last?.level === "info" && message.level === "info") last.text += `\n${message.text}`;
		else joined.push({ ...message });
	}
	return joined;
}
