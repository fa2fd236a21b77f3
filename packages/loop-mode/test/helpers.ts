import { bash, batch, distinctWords, failure, prose } from "@pi-tireless/lab";
import { testWith } from "@pi-tireless/lab/testing";

export const test = testWith("loop-mode");

/** Scores the number in the file `score`, and passes from 3 up. */
export const SCORED = { "check.sh": 'n=$(cat score); echo "SCORE: $n"; [ "$n" -ge 3 ]\n', score: "0\n" };
export const CHECK = '--check "bash check.sh"';

/** `/loop resume` ends a wait early, which spares a test the real delays. */
export async function skipWait(pi, waiting) {
	await pi.untilFooter("loop", waiting);
	await pi.type("/loop resume");
}

export const endlessTurn = ({ index }) => ({
	...bash(`echo ${distinctWords(index)}`),
	usage: { input: 9000, output: 1000 },
});

/** Hangs once, on the second request of the given iteration. */
export function hangingAt(iteration) {
	let hasHung = false;
	return (request) => {
		if (hasHung || request.iteration !== iteration || request.step === 0) return batch(request);
		hasHung = true;
		return { hang: true };
	};
}

export const parts = (count, length = 6000) =>
	Object.fromEntries(Array.from({ length: count }, (_, index) => [`part${index}`, prose(index, length)]));

/** Answers as llama-server does with a window of this size. */
export const serverWith = (window, script) => (request) => {
	const limit = request.body.max_tokens ?? request.body.max_completion_tokens;
	if (request.tokens > window) {
		return failure(
			400,
			`request (${request.tokens} tokens) exceeds the available context size (${window} tokens), try increasing it`,
		);
	}
	return limit < 200 ? { text: "I", finish: "length" } : script(request);
};

/** Turns of `calls` calls, each of which prints another part. */
export function reading(calls) {
	let requests = 0;
	return ({ index }) =>
		++requests % (calls + 1) ? bash(`echo ${index} > work; cat part${index}`) : { text: distinctWords(index) };
}

export const summaries = (lab) => lab.requests.filter(({ isSummary }) => isSummary);

/** A healthy turn that prints the file `noise`. */
export const noisy = (request) => batch(request, `echo work >> work.txt; echo ${request.index}; cat noise`);

/** The second iteration reports a window so full that Pi compacts. */
export function filling(summary) {
	return {
		files: { noise: prose(0, 6000) },
		settings: { compaction: { keepRecentTokens: 1000 } },
		script: (request) => {
			if (request.isSummary) return summary;
			const isFull = request.iteration === 2 && request.step === 1;
			return { ...noisy(request), usage: isFull ? { input: 190_000, output: 10 } : { input: 100, output: 10 } };
		},
	};
}
