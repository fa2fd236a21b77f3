import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Confinement, Shell } from "@pi-tireless/workspace";
import { type Figure, interleave, timed } from "./figure.ts";

const FILES_PER_FOLDER = 10;
const FENCE = { allowWrite: [] };
const STRICT = { allowWrite: [], strict: { hide: [], allowHosts: [], outsideCommands: [] } };

export async function sandboxCost(): Promise<Figure[]> {
	return [
		await fenceTime(),
		await extraTime("The sandbox's extra time for a command, among 100 files", 100),
		await extraTime("The sandbox's extra time for a command, among 20,000 files", 20_000),
	];
}

/** Processor time, since a few milliseconds of elapsed time are lost in the noise of a busy machine. */
async function fenceTime(): Promise<Figure> {
	const cwd = mkdtempSync(join(tmpdir(), "pi-bench-"));
	const shell = new Shell({ cwd, stateFolder: join(cwd, "state"), ownPrefix: ".pi-loop-" });
	const timeCommand = async (confinement: Confinement | undefined): Promise<number> => {
		await shell.confine(confinement);
		const before = process.cpuUsage();
		const script = await shell.wrap("id", "true");
		const { user, system } = process.cpuUsage(before);
		const times = execFileSync("bash", ["-c", 'for i in {1..20}; do bash -c "$0"; done; times', script], { cwd });
		const seconds = [...String(times).matchAll(/m([\d.]+)s/g)].reduce((sum, [, part]) => sum + Number(part), 0);
		return (user + system) / 1000 + (seconds * 1000) / 20;
	};
	try {
		const [ours, floor] = await interleave(
			11,
			() => timeCommand(FENCE),
			() => timeCommand(undefined),
		);
		const basis = `${ours.toFixed(1)} ms against ${floor.toFixed(1)} ms`;
		return {
			name: "The write fence's extra processor time for a command",
			value: ours - floor,
			unit: " ms",
			target: 5,
			basis,
		};
	} finally {
		await shell.confine(undefined);
		rmSync(cwd, { recursive: true, force: true });
	}
}

/** All that the sandbox adds to a command of the model's: the policy before it, its start, and the tidying after it. */
async function extraTime(name: string, files: number): Promise<Figure> {
	const root = mkdtempSync(join(tmpdir(), "pi-bench-"));
	const cwd = join(root, "project");
	const open = (): Shell => new Shell({ cwd, stateFolder: join(root, "state"), ownPrefix: ".pi-loop-" });
	const [confined, plain] = [open(), open()];
	const timeCommand = (shell: Shell): Promise<number> =>
		timed(async () => {
			execFileSync("bash", ["-c", await shell.wrap("id", "true")], { cwd });
			await shell.finish("id");
		});
	try {
		for (let file = 0; file < files; file++) {
			const folder = join(cwd, `folder-${Math.floor(file / FILES_PER_FOLDER)}`);
			mkdirSync(folder, { recursive: true });
			writeFileSync(join(folder, `${file}.txt`), "text\n");
		}
		const commit = "git -c user.name=lab -c user.email=lab@example.invalid commit -qm start";
		execFileSync("sh", ["-c", `git init -q && git add -A && ${commit}`], { cwd });
		await confined.confine(STRICT);
		const [ours, floor] = await interleave(
			41,
			() => timeCommand(confined),
			() => timeCommand(plain),
		);
		return {
			name,
			value: ours - floor,
			unit: " ms",
			target: 100,
			basis: `${ours.toFixed(1)} ms against ${floor.toFixed(1)} ms`,
		};
	} finally {
		await confined.confine(undefined);
		rmSync(root, { recursive: true, force: true });
	}
}
