export {
	type FailedTurn,
	initialState,
	type ResumeEffect,
	type ResumeEvent,
	type ResumeInput,
	type ResumeInput as ResumeHappening,
	type ResumeNotice,
	type ResumeState,
	step,
} from "./step.ts";
export { type EndedReply, type Unfinished, whyUnfinished } from "./unfinished.ts";
