import { Workspace, type WorkspaceOptions } from "@pi-tireless/workspace";

/** All that the loop writes into a workspace starts with this. */
const OWN_PREFIX = ".pi-loop-";
export const LOG_FILE = `${OWN_PREFIX}log.jsonl`;
export const REPORT_FILE = `${OWN_PREFIX}report.html`;
export const SUMMARY_FILE = `${OWN_PREFIX}report.md`;

/** A workspace that knows the loop's own files. */
export function openWorkspace(options: Omit<WorkspaceOptions, "ownPrefix">): Workspace {
	return new Workspace({ ...options, ownPrefix: OWN_PREFIX });
}
