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
		await extraTime("The write fence's extra time for a command", FENCE, 100, 5),
		await extraTime("The sandbox's extra time for a command, among 100 files", STRICT, 100, 100),
		await extraTime("The sandbox's extra time for a command, among 20,000 files", STRICT, 20_000, 100),
	];
}

/** All that confinement adds to a command of the model's: the policy before it, its start, and the tidying after it. */
async function extraTime(name: string, confinement: Confinement, files: number, target: number): Promise<Figure> {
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
		await confined.confine(confinement);
		const [ours, floor] = await interleave(
			101,
			() => timeCommand(confined),
			() => timeCommand(plain),
		);
		return {
			name,
			value: ours - floor,
			unit: " ms",
			target,
			basis: `${ours.toFixed(1)} ms against ${floor.toFixed(1)} ms`,
		};
	} finally {
		await confined.confine(undefined);
		rmSync(root, { recursive: true, force: true });
	}
}
