import { writeFileSync } from "node:fs";
import loopMode from "../../../loop-mode/src/index.ts";
import type { LabApi } from "./floor.ts";

/**
 * loop-mode with a stopwatch. Its own time in an iteration is what Pi waits for its handlers,
 * plus all the time from Pi settling to the next prompt. The times go to the file named by `OWN_TIMES`.
 */
export default function timedLoopMode(pi: LabApi): void {
	const times: number[] = [];
	let inHandlers = 0;
	let settledAt: number | undefined;

	const on: LabApi["on"] = (event, handler) =>
		pi.on(event, async (...args) => {
			const start = performance.now();
			if (event === "agent_settled") settledAt ??= start;
			const result = await handler(...args);
			if (event !== "agent_settled") inHandlers += performance.now() - start;
			return result;
		});
	const sendUserMessage: LabApi["sendUserMessage"] = (text) => {
		if (settledAt !== undefined) times.push(inHandlers + performance.now() - settledAt);
		inHandlers = 0;
		settledAt = undefined;
		pi.sendUserMessage(text);
	};
	loopMode({ ...pi, on, sendUserMessage } as unknown as Parameters<typeof loopMode>[0]);
	pi.on("session_shutdown", () => writeFileSync(process.env.OWN_TIMES ?? "", JSON.stringify(times)));
}
