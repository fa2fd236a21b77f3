import { cpSync, existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join, posix, relative, resolve } from "node:path";
import { FLAGS } from "@pi-tireless/core/internal";
import { formatList } from "@pi-tireless/engine";
import { digestOf, MISSING, pathInside, statsOf, unless } from "@pi-tireless/workspace";
import { type TypedFlag, textOf, textsOf } from "./arguments.ts";
import { INPUT_FLAGS } from "./project.ts";
import type { RunFolder } from "./run-folder.ts";

const COMMAND_FLAGS = ["--setup", ...FLAGS.filter(({ value }) => value.isCommand).map(({ name }) => name)];
const CHECK_FLAGS = ["--tests", "--check", "--final-check"];
const WORD_BREAK = /[\s"'`;&|<>()=]+/;
export const INSTALLED = /(?:^|\/)(?:node_modules|\.?venv|\.git)\//;
/** A file without such an ending may be a program that was built from older code. */
const SCRIPT = /\.(?:sh|bash|py|[cm]?[jt]s|rb|pl)$/;

/** Copies what `--copy` matches, and the files that the flags name, committed or not. */
export async function bringFiles(run: RunFolder, flags: TypedFlag[], say: (text: string) => void): Promise<void> {
	const { checkout } = run;
	const { worktree, prefix, copies, brought = {}, stage } = run.record;
	const contentOf = (path: string): Buffer => readFileSync(join(checkout.top, path));
	const inCheckout = (words: string[]): string[] =>
		words.flatMap((word) => pathInside(checkout.top, resolve(checkout.top, prefix, word)) || []);
	const isFile = (path: string): boolean =>
		unless([...MISSING, "ENAMETOOLONG"], () => statSync(join(checkout.top, path)))?.isFile() ?? false;
	const inputs = inCheckout(INPUT_FLAGS.flatMap((name) => textOf(flags, name) ?? [])).filter(isFile);
	const taskChecks = inputs.flatMap((path) => String(contentOf(path)).match(/\bcheck\W*:.*/gi) ?? []);
	const commands = [...COMMAND_FLAGS.flatMap((name) => textsOf(flags, name)), ...taskChecks];
	const named = inCheckout(commands.flatMap((command) => command.split(WORD_BREAK))).filter(
		(path) => !INSTALLED.test(path),
	);
	const scripts = named.filter((path) => isFile(path) && SCRIPT.test(path));
	const checks = [...CHECK_FLAGS.flatMap((name) => textsOf(flags, name)), ...taskChecks];
	const checkScripts = scripts.filter((path) => checks.some((check) => check.includes(posix.basename(path))));
	await refusePathsToCheckout(run, [...checks, ...checkScripts.map((path) => String(contentOf(path)))]);

	const privates: string[] = [];
	for (const glob of textsOf(flags, "--copy")) {
		const found = await checkout.untrackedMatching(posix.join(prefix, glob));
		say(
			found.length > 0 ? `Copied ${formatList(found)}.` : `--copy ${glob} matches no untracked file in the checkout.`,
		);
		privates.push(...found);
	}
	const needed = [...new Set([...inputs, ...(await checkout.uncommittedAmong(named, scripts))])].filter(
		// Once the run has started, its own copy counts.
		(path) => !privates.includes(path) && (stage === "new" || !existsSync(join(worktree, path))),
	);
	for (const path of privates) copies[path] = { digest: digestOf(contentOf(path)) };
	for (const path of needed) brought[path] ??= digestOf(contentOf(path));
	if (privates.length + needed.length > 0) run.recordFile.update({ copies, brought, isCleanMade: false });
	for (const path of [...privates, ...needed]) copyFile(checkout.top, worktree, path);
	const missing = named.filter((path) => isFile(path) && !existsSync(join(worktree, path)));
	if (missing.length > 0)
		say(`A command names ${formatList(missing)}, which git ignores, so the run does not have it. --copy brings it in.`);
}

/** A check that works in a folder of the checkout would measure the user's files. A single file may just be its script. */
async function refusePathsToCheckout({ checkout, checkoutCwd }: RunFolder, texts: string[]): Promise<void> {
	for (const text of texts) {
		const spelt = text
			.replace(/^\s*(?:#|\/\/).*/gm, "")
			.replace(/(?<!\w)(?:~|\$HOME|\$\{HOME\})(?=\/)/g, () => homedir());
		for (const after of spelt.split(checkout.top).slice(1)) {
			const rest = after.split(WORD_BREAK, 1)[0] ?? "";
			const path = checkout.top + rest;
			if (!/^(?:\/|$)/.test(rest) || pathInside(checkout.top, path) === undefined) continue;
			if (statsOf(`${path}/.`)?.isDirectory() && (await checkout.tracks(`.${rest}`)))
				throw new Error(
					`A check names ${path}, so it would measure your checkout and not the run's copy. Write ${relative(checkoutCwd, path) || "."} in its place.`,
				);
		}
	}
}

export function copyFile(from: string, to: string, path: string): void {
	// Were it a link, the copy would be written to whatever that points to.
	rmSync(join(to, path), { force: true });
	cpSync(join(from, path), join(to, path), { dereference: true, preserveTimestamps: true });
}
