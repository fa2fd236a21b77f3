import { join } from "node:path";
import { prose } from "./prose.ts";
import { bash } from "./replies.ts";
import type { Reply, Request } from "./scripted-model.ts";

export const FLOOR: string = join(import.meta.dirname, "extensions", "floor.ts");

/** The iteration that benchmarks and the soak repeat: a command that changes a file and prints 400 characters, then a short reply. */
export function work({ index, step, isSummary }: Request): Reply {
	if (isSummary || step > 0) return { text: prose(index, 200) };
	return bash(`echo ${index} > work.txt; head -c 400 output.txt`);
}

export const WORK_FILES: Record<string, string> = { "work.txt": "", "output.txt": prose(0, 400) };
