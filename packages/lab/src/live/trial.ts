import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { quote } from "shell-quote";
import { cliOf, hostUnderTest } from "../hosts.ts";
import type { Arm, Exec } from "./arms.ts";
import { run } from "./cache.ts";
import { FENCE } from "./fence.ts";
import { type Exchange, startMeter, tokensOf } from "./meter.ts";
import type { LiveModel } from "./models.ts";
import { SOLUTION, type Task, TESTS } from "./tasks.ts";

export interface Trial {
	task: string;
	/** A false pass satisfies the tests that the model saw, and fails the exam. */
	outcome: "solved" | "false pass" | "failed";
	/** Generated tokens, and prompt tokens that were not cached. */
	tokens: number;
	seconds: number;
	solution: string;
	output: string;
	exchanges: Exchange[];
}

export interface Terms {
	model: LiveModel;
	budget: number;
	/** Emptied for each trial. Pi's system prompt names the folder, so keeping one path keeps the prompt cached. */
	home: string;
}

/** The model gets no shell, because it is unattended on the user's own machine. */
const PI_FLAGS = ["--tools", "read,edit,write", "--extension", FENCE];
const PYTHON_CPU_SECONDS = 3;

export async function runTrial(task: Task, arm: Arm, { model, budget, home }: Terms): Promise<Trial> {
	const meter = await startMeter(model, budget);
	try {
		const options = { cwd: join(home, "project"), env: setUp(home, task, { ...model, url: meter.url }) };
		let output = "";
		const exec: Exec = async (program, ...args) => {
			const start = output.length;
			const child = spawn(program, args, { ...options, stdio: ["ignore", "pipe", "pipe"] });
			const end = (): void => void child.kill();
			meter.signal.addEventListener("abort", end);
			process.once("exit", end);
			for (const stream of [child.stdout, child.stderr])
				stream.setEncoding("utf8").on("data", (text) => (output += text));
			const [code] = await once(child, "close");
			meter.signal.removeEventListener("abort", end);
			process.off("exit", end);
			return { code, output: output.slice(start) };
		};
		const start = performance.now();
		await arm.work(task, exec, meter.signal);
		const seconds = Math.round((performance.now() - start) / 1000);
		const tokens = tokensOf(meter.exchanges);
		if (meter.failure) throw meter.failure;
		if (tokens === 0) throw new Error(`${model.entry.id} never answered. The arm printed:\n${output.slice(-2000)}`);

		const [program = "", ...args] = arm.deliver;
		const solution = spawnSync(program, args, { ...options, encoding: "utf8" }).stdout;
		const outcome = judge(task, solution, join(home, "exam"), options.env);
		return { task: task.name, outcome, tokens, seconds, solution, output, exchanges: meter.exchanges };
	} finally {
		meter.close();
	}
}

function writeAll(folder: string, files: Record<string, string>, mode?: number): void {
	for (const [path, text] of Object.entries(files)) {
		mkdirSync(dirname(join(folder, path)), { recursive: true });
		writeFileSync(join(folder, path), text, { mode });
	}
}

/** Makes a home with the project and a Pi that knows only this model. Returns the environment to run in. */
function setUp(home: string, task: Task, { url, entry }: LiveModel): NodeJS.ProcessEnv {
	rmSync(home, { recursive: true, force: true, maxRetries: 10 });
	const provider = { baseUrl: url, api: "openai-completions", apiKey: "none", models: [entry] };
	writeAll(home, {
		".pi/agent/models.json": JSON.stringify({ providers: { live: provider } }),
		".pi/agent/settings.json": JSON.stringify({ defaultProvider: "live", defaultModel: entry.id }),
		".gitconfig": "[user]\nname = lab\nemail = lab@example.invalid\n",
	});
	const python = run(home, "python3", "-c", "import sys; print(sys.executable)").trim();
	const programs = {
		pi: `#!/bin/sh\nexec ${quote([process.execPath, cliOf(hostUnderTest()), ...PI_FLAGS])} "$@"\n`,
		// A limit on CPU time ends an endless loop, and does not depend on the machine's load.
		python3: `#!/bin/sh\nulimit -t ${PYTHON_CPU_SECONDS}\nexec ${quote([python])} "$@"\n`,
	};
	writeAll(join(home, "bin"), programs, 0o755);
	writeAll(join(home, "project"), task.files);
	const PATH = [join(home, "bin"), process.env.PATH].join(delimiter);
	const env = { PATH, HOME: home, LANG: "C.UTF-8", PI_OFFLINE: "1", PI_TELEMETRY: "0", PYTHONDONTWRITEBYTECODE: "1" };
	spawnSync("git init -q && git add -A && git commit -q -m start", { shell: true, cwd: join(home, "project"), env });
	// Otherwise pi-loop would name its folder at random, and the system prompt would not stay cached.
	writeAll(home, { "project/.git/pi-loop.json": JSON.stringify({ version: 1, key: "project" }) });
	return env;
}

/** Only the solution is taken from the arm, so nothing that it did to the tests counts. */
function judge(task: Task, solution: string, cwd: string, env: NodeJS.ProcessEnv): Trial["outcome"] {
	writeAll(cwd, { ...task.files, [SOLUTION]: solution, "exam.py": task.exam });
	const passes = (command: string): boolean => spawnSync(command, { shell: true, cwd, env }).status === 0;
	if (!passes(TESTS)) return "failed";
	return passes("python3 exam.py") ? "solved" : "false pass";
}
