import { defineConfig } from "tsup";

// The private host package is a dev dependency, which tsup bundles.
export default defineConfig({ entry: ["src/index.ts"], format: "esm", treeshake: true, clean: true });
