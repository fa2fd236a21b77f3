import { setTimeout } from "node:timers/promises";
import { oneLine } from "@pi-tireless/core/internal";
import type { Checkout } from "@pi-tireless/workspace";

const POLL_MS = 1000;
const RETRY_MS = 5 * 60_000;

/** Pushes a branch whenever it has moved on from `base`, beside the loop. The returned function ends that, after a last push. */
export function keepPushing(
	checkout: Checkout,
	{ branch, commit: base }: { branch: string; commit: string },
	say: (text: string) => void,
): () => Promise<void> {
	const ending = new AbortController();
	let pushed = base;
	let failed = { tip: "", at: 0, message: "" };

	async function push(isLast: boolean): Promise<void> {
		const tip = await checkout.tipOf(branch).catch(() => "");
		if (!tip || tip === pushed || (tip === failed.tip && Date.now() < failed.at + RETRY_MS && !isLast)) return;
		try {
			say(`Pushed ${branch} to ${await checkout.push(branch)}.`);
			pushed = tip;
		} catch (error) {
			const { message } = error as Error;
			if (message !== failed.message)
				say(`Could not push ${branch}. Its commits are safe here. ${oneLine(message, 300)}`);
			failed = { tip, at: Date.now(), message };
		}
	}

	async function follow(): Promise<void> {
		while (await setTimeout(POLL_MS, true, { signal: ending.signal }).catch(() => false)) await push(false);
		await push(true);
	}

	const following = follow();
	return () => {
		ending.abort();
		return following;
	};
}
