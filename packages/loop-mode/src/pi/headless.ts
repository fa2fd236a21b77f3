import { type Effect, exitCodeOf } from "@pi-tireless/core/internal";
import type { Engine } from "@pi-tireless/engine";
import type { Host } from "@pi-tireless/host";

const EXIT_FAILED = 1;
const EXIT_INTERRUPTED = 130;

/** `pi -p` exits when the command's handler returns, so it stays pending for the whole loop. */
export async function runHeadless({ setExitCode }: Host, engine: Engine): Promise<void> {
	let exitCode: number | undefined;
	// The check has a process group of its own, which Ctrl+C would leave running.
	const interrupt = (): void => {
		engine.dispatch({ type: "interrupted" });
		exitCode = EXIT_INTERRUPTED;
	};
	// A preparation leaves no state to read an exit code from.
	const watch = (effects: readonly Effect[]): void => {
		for (const effect of effects) {
			if (effect.type === "tell" && effect.notice.type === "prepared") exitCode = effect.notice.ready ? 0 : EXIT_FAILED;
		}
	};
	process.once("SIGINT", interrupt);
	engine.on("stepped", watch);
	await engine.finished();
	engine.off("stepped", watch);
	process.off("SIGINT", interrupt);
	if (engine.state) setExitCode(exitCode ?? exitCodeOf(engine.state));
}
