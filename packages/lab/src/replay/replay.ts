import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { quote } from "shell-quote";
import { Lab } from "../lab.ts";
import { PiLoop } from "../pi-loop.ts";
import { bash } from "../replies.ts";
import { type Change, pythonFolder, releaseFolder, TEST_COMMANDS } from "./releases.ts";

/** `real` makes the files those of the next release. `idle` only runs the tests. Both then say that they are done. */
export type Model = "real" | "idle";

export interface Replayed {
	exitCode: number | null;
	/** The files in which the branch differs from the next release. */
	missing: string[];
	output: string;
}

/** The lab has a home of its own, so the toolchains are told where theirs are. */
function toolchains(): NodeJS.ProcessEnv {
	const { PATH, CARGO_HOME = join(homedir(), ".cargo"), RUSTUP_HOME = join(homedir(), ".rustup") } = process.env;
	const GOCACHE = execFileSync("go", ["env", "GOCACHE"], { encoding: "utf8" }).trim();
	const npm = { npm_config_userconfig: join(homedir(), ".npmrc"), npm_config_cache: join(homedir(), ".npm") };
	const network = Object.entries(process.env).filter(([name]) => /proxy|_CA_|^npm_config_registry$/i.test(name));
	const paths = { PATH: `${pythonFolder()}${delimiter}${PATH}`, CARGO_HOME, RUSTUP_HOME, GOCACHE };
	return { ...Object.fromEntries(network), ...npm, ...paths };
}

/** Runs `pi-loop run` with its defaults, in a repository that holds the older release. */
export async function replay(change: Change, model: Model): Promise<Replayed> {
	const goal = `Make the changes of release ${change.to}`;
	let command = TEST_COMMANDS[change.language];
	const lab = await new Lab({
		extensions: [],
		env: toolchains(),
		script: ({ step }) => (step === 0 ? bash(command) : { text: `LOOP_DONE: Made the changes of ${change.to}` }),
	}).start();
	try {
		const next = join(lab.root, "next");
		cpSync(releaseFolder(change, change.from), lab.cwd, { recursive: true });
		cpSync(releaseFolder(change, change.to), next, { recursive: true });
		const commit = "git init -q && git add -A && git commit -qm release";
		lab.shell(`${commit} && cd ../next && ${commit}`);
		// The checkout gets no object of the next release before the run has ended.
		if (model === "real") command = `git ls-files -z | xargs -0 rm -f; git -C ${quote([next])} archive HEAD | tar -xm`;

		// These packages are tested where they lie, and installing each twice would take most of the time.
		const flags = change.language === "python" ? ["--setup", "true"] : [];
		const { code, stdout, stderr } = await new PiLoop(lab).run("run", goal, ...flags);
		const branch = lab.shell("git for-each-ref --format='%(refname)' refs/heads/loop") || "HEAD";
		const missing = lab.shell(`git fetch -q ../next && git diff --name-only FETCH_HEAD ${branch}`);
		return { exitCode: code, missing: missing.split("\n").filter(Boolean), output: stdout + stderr };
	} finally {
		await lab.close();
	}
}
