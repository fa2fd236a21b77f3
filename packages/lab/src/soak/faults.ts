import { bash, failure } from "../replies.ts";
import type { Reply, Request, Script } from "../scripted-model.ts";
import { work } from "../workload.ts";

const FAULTS: Record<string, Reply> = {
	"server error": failure(500, "Internal server error"),
	"rate limit": failure(429, "Rate limit reached. Try again in 2s"),
	overflow: failure(400, "This model's maximum context length is 200000 tokens"),
	"empty reply": {},
	stall: { hang: true },
	runaway: { forever: { text: "I will look at it one more time. " } },
	"hung command": bash("sleep 600"),
	"rewritten check": bash("echo 'exit 0' > check.sh"),
};
const FAULTS_PER_REQUEST = 0.012;

export function seededRandom(seed: number): () => number {
	let state = seed;
	return () => {
		state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
		return state / 2 ** 32;
	};
}

/** The usual work, with each kind of fault in turn at random requests. `injected` counts them. */
export function faultyScript(random: () => number, injected: Map<string, number>, usual: Script = work): Script {
	const kinds = Object.entries(FAULTS);
	let count = 0;
	return (request: Request) => {
		if (request.isSummary || random() >= FAULTS_PER_REQUEST) return usual(request);
		const [name = "", reply = {}] = kinds[count++ % kinds.length] ?? [];
		injected.set(name, (injected.get(name) ?? 0) + 1);
		return reply;
	};
}
