export {
	initialState,
	type ResumeEffect,
	type ResumeEvent,
	type ResumeNotice,
	type ResumeState,
	step,
} from "./step.ts";
