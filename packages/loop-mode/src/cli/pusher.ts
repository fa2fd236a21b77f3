import { setTimeout } from "node:timers/promises";
import { oneLine } from "@pi-tireless/core/internal";
import type { RunFolder } from "./run-folder.ts";

const POLL_MS = 1000;
const RETRY_MS = 5 * 60_000;
/** On a runner that is thrown away, the last push is the only copy of the work. */
const LAST_TRIES_MS = [0, 2000, 10_000];

/** Pushes the run's branch whenever it moves. The returned function ends that with a last push, and says if it worked. */
export function keepPushing({ checkout, record }: RunFolder, say: (text: string) => void): () => Promise<boolean> {
	const { branch } = record;
	const ending = new AbortController();
	let pushed = record.commit;
	let lastError = "";

	async function push(): Promise<boolean> {
		try {
			const tip = await checkout.tipOf(branch);
			if (tip && tip !== pushed) say(`Pushed ${branch} to ${await (await checkout.remote()).push(branch)}.`);
			pushed = tip || pushed;
			return true;
		} catch (error) {
			const { message } = error as Error;
			if (message !== lastError) say(`Could not push ${branch}. Its commits are safe here. ${oneLine(message, 300)}`);
			lastError = message;
			return false;
		}
	}

	async function follow(): Promise<boolean> {
		let waitMs = POLL_MS;
		while (await setTimeout(waitMs, true, ending).catch(() => false)) waitMs = (await push()) ? POLL_MS : RETRY_MS;
		for (const ms of LAST_TRIES_MS) if (await setTimeout(ms).then(push)) return true;
		return false;
	}

	const following = follow();
	return () => {
		ending.abort();
		return following;
	};
}
