export { type Next, nextAfterRun } from "./next.ts";
export { type GrowEffect, type GrowEvent, type GrowHappening, type GrowState, initialState, step } from "./step.ts";
