import { jaccard, NEAR_DUPLICATE, trigrams, words } from "./similarity.ts";

/** One finished turn of the agent. */
export interface Turn {
	reply: string;
	toolCalls: number;
	/** Equal for two turns whose tools returned the same. A digest will do. */
	results?: string;
	/** The same for the failed calls alone. */
	errors?: string;
}

export type StuckReason =
	"same_answer" | "similar_answer" | "recurring_answer" | "same_question" | "same_errors" | "same_results" | "no_tools";

export const STUCK_WINDOW = 8;
const RECURRENCES = 3;

/** Why the last of these turns, oldest first, shows an agent going in circles. Only the last eight count. */
export function detectStuck(turns: readonly Turn[]): StuckReason | undefined {
	const recent = turns.slice(-STUCK_WINDOW);
	return repeatedAnswer(recent.map((turn) => turn.reply.trim())) ?? repeatedQuestion(recent) ?? repeatedWork(recent);
}

function repeatedAnswer(replies: string[]): StuckReason | undefined {
	const latest = replies.at(-1);
	if (!latest) return undefined;
	if (latest === replies.at(-2)) return "same_answer";
	const grams = trigrams(latest);
	const alike = replies.map((reply) => reply === latest || jaccard(grams, trigrams(reply)) >= NEAR_DUPLICATE);
	if (alike.at(-2)) return "similar_answer";
	return alike.filter(Boolean).length >= RECURRENCES ? "recurring_answer" : undefined;
}

function repeatedQuestion(turns: Turn[]): StuckReason | undefined {
	const questions = turns.map((turn) => lastQuestion(turn.reply));
	const latest = questions.pop();
	return latest && questions.includes(latest) ? "same_question" : undefined;
}

function lastQuestion(reply: string): string {
	const sentences = reply.split(/(?<=[.!?؟])\s|(?<=[。！？\n])/u);
	const question = sentences.findLast((sentence) => /[?？؟]["”*_]{0,3}$/u.test(sentence.trim()));
	return words(question ?? "").join(" ");
}

function repeatedWork(turns: Turn[]): StuckReason | undefined {
	const last = turns.slice(-RECURRENCES);
	if (last.length < RECURRENCES) return undefined;
	const allSame = (key: "results" | "errors"): boolean =>
		last.every((turn) => turn[key] && turn[key] === last[0]?.[key]);
	if (allSame("errors")) return "same_errors";
	if (allSame("results")) return "same_results";
	return last.every((turn) => turn.toolCalls === 0) ? "no_tools" : undefined;
}
