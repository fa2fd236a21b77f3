import { closeSync, fstatSync, openSync, readSync } from "node:fs";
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
		// Without the earlier entry on the way, this is another branch, and its past is no news.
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
	let file: number | undefined;
	try {
		file = openSync(path, "r");
		const tail = Buffer.alloc(TAIL_BYTES);
		return tail.toString("utf8", 0, readSync(file, tail, { position: Math.max(0, fstatSync(file).size - TAIL_BYTES) }));
	} catch {
		// Pi writes no file before the first reply.
		return "";
	} finally {
		if (file !== undefined) closeSync(file);
	}
}
