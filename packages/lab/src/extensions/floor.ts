/** The parts of Pi's API that the lab's own extensions use. */
export interface LabApi {
	on(event: string, handler: (...args: unknown[]) => unknown): void;
	registerCommand(name: string, command: { handler(args: string): Promise<void> }): void;
	sendUserMessage(text: string): void;
}

/** The least that a loop can be: `/floor N` prompts again when Pi settles, N times. Needs `agent_settled`. */
export default function floor(pi: LabApi): void {
	let settled = (): void => {};
	pi.on("agent_settled", () => settled());
	pi.registerCommand("floor", {
		async handler(count) {
			for (let iteration = 1; iteration <= Number(count); iteration++) {
				await new Promise<void>((resolve) => {
					settled = resolve;
					pi.sendUserMessage(`[loop ${iteration}] Goal: Work`);
				});
			}
		},
	});
}
