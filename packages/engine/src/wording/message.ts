/** Something that the user is told. */
export interface Message {
	text: string;
	level: "info" | "warning" | "error";
	/** Where there are keys and a footer, or where there are none. */
	only?: "interactive" | "headless";
	/** Which part it is of the summary that ends a run. */
	part?: "outcome" | "branch";
	/** Of a `branch` part: its sentence on the changes that are not on the branch, if there are any. */
	unverified?: string;
}

export const info = (text: string): Message => ({ text, level: "info" });
export const warning = (text: string): Message => ({ text, level: "warning" });
export const error = (text: string): Message => ({ text, level: "error" });
/** What the footer shows anyway. */
export const routine = (text: string): Message => ({ ...info(text), only: "headless" });
