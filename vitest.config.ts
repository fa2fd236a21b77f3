import { defineConfig } from "vitest/config";
import projects from "./vitest.workspace.ts";

// Vitest does not look for a workspace file by itself.
export default defineConfig({ test: { projects, maxWorkers: "100%" } });
