import { readFileSync, statSync } from "node:fs";
import { MAX_SOURCE_LENGTH, nearestLines, syntaxWarning } from "@pi-tireless/engine";
import { type Host, pathsMeantBy } from "@pi-tireless/host";

interface FileInput {
	path?: unknown;
	edits?: { oldText?: string }[];
}

/** Tells the model in the tool's own result that an edit broke the syntax, or where the text that it missed is. */
export function helpWithEdits({ pi, claims }: Host): void {
	const before = new Map<string, string | undefined>();
	const pathOf = (toolName: string, { path }: FileInput): string | undefined =>
		["edit", "write"].includes(toolName) && claims.owner() === "loop" && typeof path === "string" ? path : undefined;

	pi.on("tool_call", ({ toolName, toolCallId, input }, { cwd }) => {
		const path = pathOf(toolName, input as FileInput);
		if (path) before.set(toolCallId, readSource(path, cwd));
	});
	// A call that is blocked has no result.
	pi.on("turn_start", () => before.clear());
	pi.on("tool_result", async ({ toolName, toolCallId, input, content, isError }, { cwd }) => {
		const path = pathOf(toolName, input);
		const text = path && readSource(path, cwd);
		if (!path || !text) return undefined;
		const unix = (lines: string): string => lines.replaceAll("\r\n", "\n");
		const missed = (input as FileInput).edits?.find(({ oldText = "" }) => !unix(text).includes(unix(oldText)))?.oldText;
		const help = isError
			? missed && nearestLines(path, text, missed)
			: await syntaxWarning(path, before.get(toolCallId), text);
		return help ? { content: [...content, { type: "text", text: help }] } : undefined;
	});
}

function readSource(argument: string, cwd: string): string | undefined {
	const [path] = pathsMeantBy(argument, cwd);
	try {
		const stats = statSync(path);
		return stats.isFile() && stats.size <= MAX_SOURCE_LENGTH ? readFileSync(path, "utf8") : undefined;
	} catch (error) {
		// The file is new, or the tool will tell the model what is wrong with its path.
		if ((error as NodeJS.ErrnoException).syscall) return undefined;
		throw error;
	}
}
