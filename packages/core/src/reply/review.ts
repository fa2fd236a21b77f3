import { withoutThinking } from "./thinking.ts";

const VERDICT =
	/^[#*_` ]{0,8}(?:(?:final )?(?:verdict|decision|review)[*_ ]{0,4}[:：][*_` ]{0,4})?(?:(APPROVED?|LGTM)[*_`]{0,3}(?:[.!]?[*_` ]{0,4}$| ?[:：—–-] )|(REJECT(?:ED)?|NOT APPROVED)\b)/i;

/** Whether a reviewer approves. It has to say so on a line of its own, and nowhere say the opposite. */
export function readReview(reply: string): { approves: boolean; reasons: string } {
	const reasons = withoutThinking(reply).trim();
	const verdicts = reasons
		.split("\n")
		.flatMap((line) => [VERDICT.exec(line.trim()) ?? []].filter((match) => match.length > 0));
	return { approves: verdicts.length > 0 && verdicts.every(([, approval]) => approval !== undefined), reasons };
}
