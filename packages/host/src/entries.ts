import { closeSync, existsSync, fstatSync, openSync, readSync } from "node:fs";
import type { SessionEntry } from "@mariozechner/pi-coding-agent";
import type { Reply } from "./messages.ts";
import type { Session } from "./session.ts";

type Usage = Reply["usage"];

const TAIL_BYTES = 256 * 1024;

/** What Pi counts besides replies and compactions: a tool's own model calls, cache warming, a branch's summary. */
export function sideUsageOf(entry: SessionEntry): Usage | undefined {
	if (entry.type === "compaction") return undefined;
	if (entry.type !== "message") return (entry as { usage?: Usage }).usage;
	return entry.message.role === "toolResult" ? (entry.message as { usage?: Usage }).usage : undefined;
}

/** No event tells of all such usage. The returned function gives what the session has gained since its last call. */
export function watchSideUsage(session: Session): () => Usage[] {
	let seen = session.ctx.sessionManager.getLeafId();
	return () => {
		const { sessionManager } = session.ctx;
		const usages: Usage[] = [];
		let id = sessionManager.getLeafId();
		const earlier = seen;
		seen = id;
		while (id && id !== earlier) {
			const entry = sessionManager.getEntry(id);
			const usage = entry && sideUsageOf(entry);
			if (usage) usages.push(usage);
			id = entry?.parentId ?? null;
		}
		// If the earlier entry is not an ancestor, the user has moved to another branch, whose usage is old.
		return id === earlier ? usages : [];
	};
}

/** Whether another Pi has lately added an entry of this type to the session's file. Pi reads that file only once. */
export function hasUnknownEntry({ ctx: { sessionManager } }: Session, customType: string): boolean {
	const lines = tailOf(sessionManager.getSessionFile() ?? "").split("\n");
	const line = lines.findLast((text) => text.startsWith(`{"type":"custom","customType":"${customType}"`));
	const id = /"id":"(\w+)","parentId"/.exec(line ?? "")?.[1];
	return id !== undefined && sessionManager.getEntry(id) === undefined;
}

function tailOf(path: string): string {
	// Pi writes no file before the first reply.
	if (!existsSync(path)) return "";
	const [file, tail] = [openSync(path, "r"), Buffer.alloc(TAIL_BYTES)];
	try {
		return tail.toString("utf8", 0, readSync(file, tail, { position: Math.max(0, fstatSync(file).size - TAIL_BYTES) }));
	} finally {
		closeSync(file);
	}
}
