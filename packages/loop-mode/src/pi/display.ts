import { type Engine, footer, type Message } from "@pi-tireless/engine";
import type { Host } from "@pi-tireless/host";

/** Shows the loop's messages and its footer, and tells the other extensions whether it wants the next turn. */
export function showLoop({ pi, session, claims }: Host, engine: Engine): { beginCommand(): void } {
	engine.on("stepped", () => {
		claims.hold(engine.isRunning);
		session.setFooter("loop", session.ctx.hasUI && engine.state ? footer(engine.state, Date.now()) : undefined);
	});
	let lastInfo: Message[] = [];
	const forgetInfo = (): void => {
		lastInfo = [];
	};
	pi.on("message_start", forgetInfo);
	engine.on("messages", (messages) => {
		const elsewhere = session.isOpen && session.ctx.hasUI ? "headless" : "interactive";
		const news = messages.filter((one) => one.only !== elsewhere);
		if (!session.isOpen || news.length === 0) return;
		const wouldReplace = session.ctx.hasUI && process.stdout.isTTY && news[0]?.level === "info";
		const joined = joinInfos(wouldReplace ? [...lastInfo, ...news] : news);
		for (const { text, level } of joined) session.tell(text, level);
		lastInfo = joined.slice(-1).filter(({ level }) => level === "info");
	});
	return { beginCommand: forgetInfo };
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
