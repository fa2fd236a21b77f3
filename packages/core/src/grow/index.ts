export { type Next, nextAfterRun } from "./next.ts";
export {
	type GrowEffect,
	type GrowEvent,
	type GrowInput,
	type GrowInput as GrowHappening,
	type GrowState,
	initialState,
	step,
} from "./step.ts";
