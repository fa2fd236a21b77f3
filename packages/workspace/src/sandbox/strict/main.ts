import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { createBirpc } from "birpc";
import type { Sandbox } from "../sandbox.ts";
import type { StrictOptions } from "./policy.ts";
import { StrictSandbox } from "./server.ts";

export type Calls = Pick<Sandbox, "enter" | "leave" | "refusals"> & { start(options: StrictOptions): Promise<void> };

/** A confined command dies with the process that started it, a moment later. */
const DYING_MS = 100;
const [root = ""] = process.argv.slice(2);

let sandbox: StrictSandbox;
let queue: Promise<unknown> = Promise.resolve();

/** One call runs at a time, since each looks at the project as the last one left it. */
function inTurn<T>(work: () => T | Promise<T>): Promise<T> {
	const result = queue.then(work);
	queue = result.catch(() => {});
	return result;
}

const client = createBirpc<{ warn(message: string): void }, Calls>(
	{
		start: (options) =>
			inTurn(() => {
				sandbox = new StrictSandbox(options, (message) => void client.warn.asEvent(message));
				return sandbox.start();
			}),
		enter: (...args) => inTurn(() => sandbox.enter(...args)),
		leave: () => inTurn(() => sandbox.leave()),
		refusals: (...args) => inTurn(() => sandbox.refusals(...args)),
	},
	{ post: (data) => process.send?.(data, () => {}), on: (listener) => process.on("message", listener) },
);

async function close(): Promise<void> {
	try {
		if (sandbox?.isInUse) await setTimeout(DYING_MS);
		while (sandbox?.isInUse) await sandbox.leave();
	} finally {
		// Tests leave read-only folders behind.
		spawnSync("chmod", ["-R", "u+rwX", root]);
		rmSync(root, { recursive: true, force: true });
	}
}
for (const event of ["disconnect", "SIGTERM", "SIGINT"])
	process.on(event, () => inTurn(close).finally(() => process.exit()));
