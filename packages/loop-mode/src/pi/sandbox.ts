import { resolve } from "node:path";
import type { ExtensionAPI } from "@mariozechner/pi-coding-agent";
import { type Host, omitShellPrefix, pathsMeantBy, textOf } from "@pi-tireless/host";
import { type Access, isConfined, type ModelShell } from "@pi-tireless/workspace";
import type { LoopView } from "./loop-view.ts";

const FILE_TOOLS = new Map<string, Access>([
	["read", "read"],
	["grep", "read"],
	["find", "read"],
	["ls", "read"],
	["write", "write"],
	["edit", "write"],
]);

/** Puts Pi's own tools under the fence or the sandbox. Call it last, so that other hooks see a command as it was written. */
export function confineTools({ pi, session }: Host, loop: LoopView, shell: ModelShell): void {
	const isStrict = (): boolean => loop.isRunning && Boolean(loop.state?.setup.settings.sandbox);
	let hasNamedFreeTools = false;
	let isBashOurs: boolean | undefined;

	pi.on("before_agent_start", (_, ctx) => {
		if (loop.isRunning) isBashOurs ??= omitShellPrefix(pi, ctx, isConfined);
	});
	// Pi gives this hook a copy of the arguments, so the history keeps the model's own. If it throws, the call is blocked.
	pi.on("tool_call", async ({ toolName, toolCallId, input }, { cwd }) => {
		if (!loop.isRunning) return undefined;
		const args = input as { command: string; path?: string };
		if (toolName === "powershell" && isStrict()) return { block: true, reason: "Use bash in the sandbox." };
		if (toolName === "bash") args.command = await shell.wrap(toolCallId, args.command);
		const access = FILE_TOOLS.get(toolName);
		const reason = access && (await shell.refusals(access, pathsMeantBy(args.path || ".", cwd))).find(Boolean);
		return reason ? { block: true, reason } : undefined;
	});
	pi.on("tool_result", async ({ toolName, toolCallId, input, content, isError }, { cwd }) => {
		if (toolName === "bash") {
			await shell.finish(toolCallId);
			const text = isError && (await shell.explainFailure(textOf({ content })));
			return text ? { content: [...content, { type: "text", text }] } : undefined;
		}
		if (!isStrict() || (toolName !== "grep" && toolName !== "find")) return undefined;
		const folders = pathsMeantBy(String(input.path || "."), cwd);
		// If this hook threw, Pi would send the result as it is.
		const text = await withoutHidden(shell, folders, textOf({ content })).catch((error: Error) => error.message);
		return { content: [{ type: "text", text }] };
	});
	// A call that was blocked or aborted has no result, and neither has one whose Pi has died.
	pi.on("agent_end", () => shell.finish());
	pi.on("agent_start", () => {
		const free = isStrict() && !hasNamedFreeTools ? freeTools(pi).filter((name) => name !== "bash" || !isBashOurs) : [];
		hasNamedFreeTools = isStrict();
		if (free.length > 0)
			session.tell(`Loop: these tools of other extensions are not confined: ${free.join(", ")}.`, "warning");
		return shell.finish();
	});
}

/** A search runs outside, through hidden folders too. Each line of its result starts with a path. */
async function withoutHidden(shell: ModelShell, folders: string[], text: string): Promise<string> {
	const lines = text.split("\n").map((line) => {
		// In `name:12: text` and `name-12- text`, the name itself may hold such a mark.
		const marked = [...line.matchAll(/:\d+: |-\d+- /g)].map(({ index }) => line.slice(0, index));
		const names = marked.length > 0 ? marked : [line];
		return { line, paths: folders.flatMap((folder) => names.map((name) => resolve(folder, name))) };
	});
	const paths = [...new Set(lines.flatMap(({ paths }) => paths))];
	const refusals = await shell.refusals("read", paths);
	const hidden = new Set(paths.filter((_, index) => refusals[index]));
	const shown = lines.filter(({ paths }) => !paths.some((path) => hidden.has(path)));
	return shown.map(({ line }) => line).join("\n") || "No matches found";
}

function freeTools(pi: ExtensionAPI): string[] {
	const active = pi.getActiveTools();
	const isPisOwn = (name: string): boolean => name === "bash" || name === "powershell" || FILE_TOOLS.has(name);
	return pi
		.getAllTools()
		.filter(({ name, sourceInfo }) => sourceInfo.source !== "builtin" || (active.includes(name) && !isPisOwn(name)))
		.map(({ name }) => name);
}
