import type { LogLine, Loop, Setback, Spend, TaskOutcome } from "@pi-tireless/core/internal";
import type { Workspace } from "@pi-tireless/workspace";
import { readableTasks } from "./task-file.ts";

export interface TaskRow extends Spend {
	title: string;
	/** `ticked` is a task that was done without this run. */
	state: TaskOutcome | "current" | "waiting" | "ticked";
	iterations: number;
	/** Why it is parked. */
	setback?: Setback;
	/** The positions of the tasks that it needs and that are parked, or wait for a parked one. */
	waitsFor?: number[];
}

/** Each task of a run with its state and its cost: from the list while that can be read, and else from the log. */
export function taskRows(workspace: Workspace, loop: Loop | undefined, log: readonly LogLine[]): TaskRow[] {
	const logged = rowsIn(log);
	const listed = readableTasks(workspace, loop?.setup.settings.tasks);
	if (listed.length === 0 || !loop) return [...logged.values()];
	const { current, parked = [], setbacks } = loop.run.tasks ?? {};
	const heldUp = new Map(
		listed.flatMap(({ key, isDone }, index) => (!isDone && parked.includes(key) ? [[key, index + 1]] : [])),
	);
	// This also visits the keys that it adds, so it finds the tasks that wait at second hand.
	for (const held of heldUp.keys()) {
		for (const [index, { key, isDone, needs }] of listed.entries())
			if (!isDone && needs?.includes(held)) heldUp.set(key, index + 1);
	}
	const rows = listed.map(({ key, title, isDone, needs = [] }): TaskRow => {
		const row = { tokens: 0, cost: 0, iterations: 0, state: "waiting" as const, ...logged.get(key), title };
		if (isDone) return row.state === "verified" || row.state === "claimed" ? row : { ...row, state: "ticked" };
		if (parked.includes(key)) return { ...row, state: "parked", setback: setbacks?.[key] };
		if (key === current?.key) return { ...row, state: "current" };
		return {
			...row,
			state: "waiting",
			waitsFor: heldUp.has(key) ? needs.flatMap((needed) => heldUp.get(needed) ?? []) : undefined,
		};
	});
	// A task that this run did may have left the list, or be a step now that it is ticked.
	for (const { key } of listed) logged.delete(key);
	return [...rows, ...[...logged.values()].filter(({ state }) => state !== "current" && state !== "parked")];
}

/** Each log line has the run's totals so far. A task's cost is the sum of the increases on its own lines. */
function rowsIn(log: readonly LogLine[]): Map<string, TaskRow> {
	const rows = new Map<string, TaskRow>();
	for (const [index, { task, event, by, notice, productive, tokens = 0, cost = 0 }] of log.entries()) {
		if (!task) continue;
		const row = rows.get(task) ?? { title: "", state: "current", iterations: 0, tokens: 0, cost: 0 };
		rows.set(task, row);
		row.tokens += tokens - (log[index - 1]?.tokens ?? tokens);
		row.cost += cost - (log[index - 1]?.cost ?? cost);
		if (productive !== undefined) row.iterations++;
		if (event === "task_start") Object.assign(row, { title: notice ?? "", state: "current" });
		if (event === "task_done" || event === "task_parked") row.state = by as TaskOutcome;
	}
	return rows;
}
