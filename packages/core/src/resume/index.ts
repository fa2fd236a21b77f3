export {
	initialState,
	type ResumeEffect,
	type ResumeEvent,
	type ResumeHappening,
	type ResumeNotice,
	type ResumeState,
	step,
} from "./step.ts";
