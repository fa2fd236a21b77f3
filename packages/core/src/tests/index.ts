export * from "./baseline.ts";
export * from "./commands.ts";
export * from "./declarations.ts";
export * from "./edits.ts";
export type { Toml } from "./manifests.ts";
export * from "./reports.ts";
export * from "./roles.ts";
export * from "./signs.ts";
