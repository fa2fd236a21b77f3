import type { Engine } from "../engine.ts";

/** What a command may do with the engine. */
export type Controls = Pick<Engine, "state" | "isRunning" | "dispatch" | "tell" | "finished" | "releaseFolderIfIdle">;
