export { type GrowEffect, type GrowEvent, type GrowState, initialState, step } from "./step.ts";
