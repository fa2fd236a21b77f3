import { plainText } from "@pi-tireless/core/internal";
import { confine, type Engine, handoffSummary, readMemo } from "@pi-tireless/engine";
import type { ModelShell, Workspace } from "@pi-tireless/workspace";

/** What Pi's hooks may ask of the engine's process. Under pi-loop the calls cross a pipe, so they carry plain data. */
export interface Services extends ModelShell {
	/** Stands in for Pi's summary of the history. */
	handoffSummary(): Promise<string>;
}

export function createServices(engine: Engine, workspace: Workspace): Services {
	// After a restart, a tool call may come before the engine has confined anything.
	const confinedShell = async (): Promise<ModelShell> => {
		if (engine.state && engine.isRunning) await confine(workspace, engine.state.setup.settings);
		return workspace.shell;
	};
	return {
		handoffSummary: async () => (engine.state ? plainText(handoffSummary(readMemo(workspace), engine.state)) : ""),
		wrap: async (id, command) => (await confinedShell()).wrap(id, command),
		refusals: async (access, paths) => (await confinedShell()).refusals(access, paths),
		finish: (id) => workspace.shell.finish(id),
		explainFailure: (output) => workspace.shell.explainFailure(output),
	};
}
