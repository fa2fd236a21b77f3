import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { Workspace } from "@pi-tireless/workspace";
import { type Figure, interleave, timed } from "./figure.ts";

const FILES_PER_FOLDER = 10;
/** The sandbox reads a folder again until it is this old. */
const SETTLING_MS = 2000;

export async function sandboxCost(): Promise<Figure[]> {
	return [await extraTime(100), await extraTime(20_000)];
}

/** All that the sandbox adds to a command: the policy before it, its start, and the tidying after it. */
async function extraTime(files: number): Promise<Figure> {
	const root = mkdtempSync(join(tmpdir(), "pi-bench-"));
	const cwd = join(root, "project");
	const open = (): Workspace =>
		new Workspace({ cwd, stateFolder: join(root, "state"), session: "s", ownPrefix: ".pi-loop-" });
	const [confined, plain] = [open(), open()];
	try {
		for (let file = 0; file < files; file++) {
			const folder = join(cwd, `folder-${Math.floor(file / FILES_PER_FOLDER)}`);
			mkdirSync(folder, { recursive: true });
			writeFileSync(join(folder, `${file}.txt`), "text\n");
		}
		const commit = "git -c user.name=lab -c user.email=lab@example.invalid commit -qm start";
		execFileSync("sh", ["-c", `git init -q && git add -A && ${commit}`], { cwd });
		await Promise.all([confined.confine({}), setTimeout(SETTLING_MS)]);
		const [ours, floor] = await interleave(
			41,
			() => timeCommand(confined),
			() => timeCommand(plain),
		);
		return {
			name: `A confined command's extra time, among ${files.toLocaleString("en")} files`,
			value: ours - floor,
			unit: " ms",
			target: 100,
			basis: `${ours.toFixed(0)} ms against ${floor.toFixed(0)} ms`,
		};
	} finally {
		await confined.confine(undefined);
		rmSync(root, { recursive: true, force: true });
	}
}

function timeCommand(workspace: Workspace): Promise<number> {
	return timed(async () => {
		const result = await workspace.run("true", { timeoutSeconds: 60 });
		if ("failure" in result || result.exitCode !== 0) throw new Error("The command failed, so its time means nothing");
	});
}
