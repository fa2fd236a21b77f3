import type { Stats } from "node:fs";

/** Git stores only the executable bit. Nearly all files share one mode, so only the others are named. */
export interface Permissions {
	usual: number;
	others: [path: string, mode: number][];
}

export const permissionBits = ({ mode }: Stats): number => mode & 0o7777;

export function packPermissions(entries: readonly (readonly [string, Stats])[]): Permissions {
	const modes = entries.map(([path, stats]): [string, number] => [path, permissionBits(stats)]);
	const counts = new Map<number, number>();
	for (const [, mode] of modes) counts.set(mode, (counts.get(mode) ?? 0) + 1);
	const [usual = 0] = [...counts].sort((a, b) => b[1] - a[1] || a[0] - b[0])[0] ?? [];
	return { usual, others: modes.filter(([, mode]) => mode !== usual).sort(([a], [b]) => (a < b ? -1 : 1)) };
}

export function unpackPermissions(permissions: Permissions | undefined): (path: string) => number | undefined {
	const others = new Map(permissions?.others);
	return (path) => others.get(path) ?? permissions?.usual;
}
