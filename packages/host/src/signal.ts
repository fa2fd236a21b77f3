export interface Signal<T = void> {
	/** Returns a function that unsubscribes. */
	on(listener: (value: T) => void): () => void;
	next(): Promise<T>;
	fire(value: T): void;
}

export function createSignal<T = void>(): Signal<T> {
	const listeners = new Set<(value: T) => void>();
	const on: Signal<T>["on"] = (listener) => {
		listeners.add(listener);
		return () => listeners.delete(listener);
	};
	return {
		on,
		next: () =>
			new Promise((resolve) => {
				const unsubscribe = on((value) => {
					unsubscribe();
					resolve(value);
				});
			}),
		fire(value) {
			for (const listener of [...listeners]) listener(value);
		},
	};
}
