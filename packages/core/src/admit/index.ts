export * from "./admit.ts";
export * from "./committable.ts";
export * from "./private-files.ts";
