import { llamaProgram } from "../src/server/install.ts";

/** Installs the server once, before any test's time runs. */
export function setup(): void {
	llamaProgram("llama-server");
}
