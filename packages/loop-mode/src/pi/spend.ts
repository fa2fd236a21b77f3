import type { Spend } from "@pi-tireless/core/internal";
import type { Reply } from "@pi-tireless/host";

type Usage = Pick<Reply["usage"], "input" | "output"> & Partial<Reply["usage"]>;

/** Usage that was only estimated has no cost of Pi's, and is priced by the model's rates. */
export function spendOf(usage: Usage, model?: { cost: { input: number; output: number } }): Spend {
	const { input, output, cacheRead = 0, cacheWrite = 0 } = usage;
	const rates = model?.cost ?? { input: 0, output: 0 };
	return {
		tokens: usage.totalTokens || input + output + cacheRead + cacheWrite,
		cost: usage.cost?.total ?? (input * rates.input + output * rates.output) / 1e6,
	};
}
