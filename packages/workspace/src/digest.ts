import { createHash } from "node:crypto";

/** 64 bits in hex: enough to tell texts apart, and short enough to save with every iteration. */
export function digestOf(text: string | Buffer): string {
	return createHash("sha1").update(text).digest("hex").slice(0, 16);
}
