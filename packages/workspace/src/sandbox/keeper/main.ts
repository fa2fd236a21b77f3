import { setTimeout } from "node:timers/promises";
import type { KeeperOptions, Reply, Request } from "../protocol.ts";
import { Keeper } from "./keeper.ts";

/** A confined command dies with the process that started it, a moment later. */
const DYING_MS = 100;

let keeper: Keeper | undefined;
/** One request at a time, since each looks at the project as the last one left it. */
let queue: Promise<unknown> = Promise.resolve();

function send(reply: Reply): void {
	process.send?.(reply, () => {});
}

async function answer({ name, args }: Request): Promise<unknown> {
	keeper ??= new Keeper(args[0] as KeeperOptions, (warning) => send({ warning }));
	return Reflect.apply(keeper[name], keeper, args);
}

function close(): void {
	queue = queue
		.then(async () => {
			if (keeper?.isInUse) await setTimeout(DYING_MS);
			await keeper?.close();
		})
		.finally(() => process.exit());
}

process.on("message", (request: Request) => {
	const { id } = request;
	queue = queue
		.then(() => answer(request))
		.then(
			(value) => send({ id, value }),
			(error: Error) => send({ id, error: error.message }),
		);
});
for (const event of ["disconnect", "SIGTERM", "SIGINT"]) process.on(event, close);
