import { plainText } from "@pi-tireless/core/internal";
import { confine, describeSandbox, type Engine, handoffSummary, readMemo } from "@pi-tireless/engine";
import type { Access, ConfinedCommand, Workspace } from "@pi-tireless/workspace";

/** What Pi's hooks may ask of the engine's process. Under pi-loop the calls cross a pipe, so they carry plain data. */
export interface Services {
	/** Stands in for Pi's summary of the history. */
	handoffSummary(): Promise<string>;
	isConfined(): Promise<boolean>;
	wrapCommand(id: string, command: string): Promise<string>;
	endCommand(id: string): Promise<void>;
	refusals(access: Access, paths: readonly string[]): Promise<string[]>;
	announceSandbox(freeTools: string[]): Promise<void>;
}

export function createServices(engine: Engine, workspace: Workspace): Services {
	const running = new Map<string, ConfinedCommand>();
	return {
		handoffSummary: async () => (engine.state ? plainText(handoffSummary(readMemo(workspace), engine.state)) : ""),
		async isConfined() {
			if (engine.state && engine.isRunning) await confine(workspace, engine.state.setup.settings);
			return workspace.sandbox !== undefined;
		},
		async wrapCommand(id, command) {
			const confined = await workspace.sandbox?.wrap(command);
			if (!confined) throw new Error("The sandbox is closed.");
			running.set(id, confined);
			return confined.command;
		},
		async endCommand(id) {
			const command = running.get(id);
			running.delete(id);
			await command?.done();
		},
		refusals: async (access, paths) => (await workspace.sandbox?.refusals(access, paths)) ?? [],
		async announceSandbox(free) {
			const settings = engine.state?.setup.settings;
			if (settings) engine.tell({ text: describeSandbox(settings, free), level: free.length > 0 ? "warning" : "info" });
		},
	};
}
