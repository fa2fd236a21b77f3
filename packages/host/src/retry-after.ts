/** The wait that a response's headers ask for. */
export function retryAfterMs(headers: Record<string, string>, now: number): number | undefined {
	const value = headers["retry-after"] ?? "";
	const waits = [Number.parseFloat(headers["retry-after-ms"] ?? ""), value ? Number(value) * 1000 : Number.NaN];
	return [...waits, Date.parse(value) - now].find(Number.isFinite);
}
