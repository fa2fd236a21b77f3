import { isAbsolute, join, relative, resolve } from "node:path";
import type { LabApi, LabContext } from "../extensions/floor.ts";

/** The path of this file, which is a Pi extension. */
export const FENCE: string = join(import.meta.dirname, "fence.ts");

interface ToolCall {
	toolName: string;
	input: { path: string };
}

/** Pi expands these at the start of a path. */
const EXPANDED = /^(?:[~@]|file:)/;

/** Small models invent paths, so their tools stay in the project. They may read a skill. */
export default function fence(pi: LabApi): void {
	pi.on("tool_call", ({ toolName, input: { path } }: ToolCall, { cwd }: LabContext) => {
		const route = relative(cwd, resolve(cwd, path));
		const isInside = !EXPANDED.test(path) && !route.startsWith("..") && !isAbsolute(route);
		if (isInside || (toolName === "read" && path.endsWith("/SKILL.md"))) return undefined;
		return { block: true, reason: `${path} is outside the project. Use a relative path.` };
	});
}
