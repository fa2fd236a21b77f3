import { resolve } from "node:path";
import type { ExtensionAPI } from "@mariozechner/pi-coding-agent";
import { type Host, pathsMeantBy, textOf } from "@pi-tireless/host";
import type { Access } from "@pi-tireless/workspace";
import type { LoopView } from "./loop-view.ts";
import type { Services } from "./services.ts";

const FILE_TOOLS = new Map<string, Access>([
	["read", "read"],
	["grep", "read"],
	["find", "read"],
	["ls", "read"],
	["write", "write"],
	["edit", "write"],
]);

/** Puts Pi's own tools under the sandbox. Call it last, so that the loop's other hooks see a command as it was written. */
export function confineTools({ pi }: Host, loop: LoopView, services: Services): void {
	const running = new Set<string>();
	const finish = async (id: string): Promise<void> => {
		if (running.delete(id)) await services.endCommand(id);
	};

	// Pi gives this hook a copy of the arguments, so the history keeps the model's own. If it throws, the call is blocked.
	pi.on("tool_call", async ({ toolName, toolCallId, input }, { cwd }) => {
		if (!(await services.isConfined())) return undefined;
		const args = input as { command: string; path?: string };
		if (toolName === "powershell") return { block: true, reason: "Use bash in the sandbox." };
		if (toolName === "bash") {
			args.command = await services.wrapCommand(toolCallId, args.command);
			running.add(toolCallId);
		}
		const access = FILE_TOOLS.get(toolName);
		const reason = access && (await services.refusals(access, pathsMeantBy(args.path || ".", cwd))).find(Boolean);
		return reason ? { block: true, reason } : undefined;
	});
	pi.on("tool_result", async ({ toolName, toolCallId, input, content }, { cwd }) => {
		await finish(toolCallId);
		if ((toolName !== "grep" && toolName !== "find") || !(await services.isConfined())) return undefined;
		const [folder] = pathsMeantBy(String(input.path || "."), cwd);
		// If this hook threw, Pi would send the result as it is.
		const text = await withoutHidden(services, folder, textOf({ content })).catch((error: Error) => error.message);
		return { content: [{ type: "text", text }] };
	});
	// A call that was blocked or aborted has no result.
	pi.on("tool_execution_end", ({ toolCallId }) => finish(toolCallId));
	pi.on("agent_end", async () => void (await Promise.all([...running.keys()].map(finish))));

	let wasRunning = false;
	loop.on("stepped", () => {
		if (loop.isRunning && !wasRunning && loop.state?.setup.settings.sandbox)
			void services.announceSandbox(freeTools(pi));
		wasRunning = loop.isRunning;
	});
}

/** A search runs outside, through hidden folders too. Each line of its result starts with a path. */
async function withoutHidden(services: Services, folder: string, text: string): Promise<string> {
	const lines = text.split("\n").map((line) => {
		// In `name:12: text` and `name-12- text`, the name itself may hold such a mark.
		const names = [...line.matchAll(/:\d+: |-\d+- /g)].map(({ index }) => line.slice(0, index));
		return { line, paths: (names.length > 0 ? names : [line]).map((name) => resolve(folder, name)) };
	});
	const paths = [...new Set(lines.flatMap(({ paths }) => paths))];
	const refusals = await services.refusals("read", paths);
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
