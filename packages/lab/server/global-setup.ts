import { llamaServerProgram, ollamaProgram } from "../src/server/install.ts";
import { smallModel } from "../src/server/ollama.ts";

/** Installs the servers and the model once, before any test's time runs. */
export function setup(): void {
	llamaServerProgram();
	ollamaProgram();
	smallModel();
}
