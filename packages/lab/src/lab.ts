import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { type LogLine, parseLog } from "@pi-tireless/core/internal";
import { cliOf, hostUnderTest } from "./hosts.ts";
import { type Exit, type Launch, PiProcess } from "./pi-process.ts";
import { RpcPi } from "./rpc-pi.ts";
import { type Request, type Script, type ScriptedModel, startScriptedModel } from "./scripted-model.ts";
import { TerminalPi } from "./terminal-pi.ts";

export interface LabOptions {
	script: Script;
	/** Names of packages in this repository, or paths. */
	extensions: readonly string[];
	host?: string;
	files?: Record<string, string>;
	/** Commits the files to a new repository. */
	git?: boolean;
	contextWindow?: number;
	maxTokens?: number;
	/** More fields for each model in models.json. */
	model?: object;
	/** Pi's settings. Its own retries are off unless this turns them on. */
	settings?: object;
	env?: NodeJS.ProcessEnv;
	/** Long runs turn this off: each request holds its whole history. */
	recordsRequests?: boolean;
	/** Lets `hurry` and `pass` move the time of day in Pi. */
	movableClock?: boolean;
}

/** A lab whose model is on a real server. */
export type ServerLabOptions = Omit<LabOptions, "script"> & { serverUrl: string };

export const PACKAGES: string = join(import.meta.dirname, "..", "..");

/** Dollars per million tokens. `free` is like a local model. */
const PRICES = { weak: 1, strong: 10, spare: 2, free: 0 };

const MOVABLE_CLOCK = pathToFileURL(join(import.meta.dirname, "movable-clock.js")).href;
/** An extension that waits looks at the time at least once a second. */
const NOTICED_MS = 1300;

/** A throwaway home and project for the real Pi, in which only the model is scripted. */
export class Lab {
	readonly root: string = realpathSync(mkdtempSync(join(tmpdir(), "pi-lab-")));
	readonly cwd: string = join(this.root, "project");
	readonly agentDir: string = join(this.root, ".pi", "agent");
	readonly requests: Request[] = [];
	readonly env: NodeJS.ProcessEnv;
	readonly #options: LabOptions | ServerLabOptions;
	readonly #running: { kill(): Promise<unknown> }[] = [];
	#model: ScriptedModel | undefined;
	#aheadMs = 0;
	#hurrying: NodeJS.Timeout | undefined;

	constructor(options: LabOptions | ServerLabOptions) {
		this.#options = options;
		// Nothing else is inherited, so that no real key or setting can reach Pi.
		const quiet = { PI_OFFLINE: "1", PI_SKIP_VERSION_CHECK: "1", PI_TELEMETRY: "0", GIT_CONFIG_NOSYSTEM: "1" };
		this.env = { PATH: process.env.PATH, HOME: this.root, LANG: "C.UTF-8", ...quiet, ...options.env };
		if (options.movableClock) this.env.LAB_CLOCK = join(this.root, "clock");
	}

	async start(): Promise<this> {
		const { files = {}, git, contextWindow = 200_000, maxTokens = 4096, settings } = this.#options;
		const baseUrl = "serverUrl" in this.#options ? this.#options.serverUrl : await this.#serve(this.#options);
		const models = Object.entries(PRICES).map(([id, price]) => {
			const cost = { input: price, output: price, cacheRead: 0, cacheWrite: 0 };
			return { id, contextWindow, maxTokens, cost, ...this.#options.model };
		});
		const provider = { baseUrl, api: "openai-completions", apiKey: "scripted", models };
		const defaults = { defaultProvider: "lab", defaultModel: "weak", retry: { enabled: false }, quietStartup: true };
		this.write("../.pi/agent/models.json", JSON.stringify({ providers: { lab: provider } }));
		this.write("../.pi/agent/settings.json", JSON.stringify({ ...defaults, ...settings }));
		this.write("../.gitconfig", "[user]\nname = lab\nemail = lab@example.invalid\n[init]\ndefaultBranch = main\n");
		mkdirSync(this.cwd);
		if (this.#options.movableClock) this.#skip(0);
		for (const [path, text] of Object.entries(files)) this.write(path, text);
		if (git) this.shell("git init -q && git add -A && git commit -q --allow-empty -m start");
		return this;
	}

	write(path: string, text: string): void {
		mkdirSync(dirname(join(this.cwd, path)), { recursive: true });
		writeFileSync(join(this.cwd, path), text);
	}

	read(path: string): string {
		return this.has(path) ? readFileSync(join(this.cwd, path), "utf8") : "";
	}

	has(path: string): boolean {
		return existsSync(join(this.cwd, path));
	}

	shell(command: string): string {
		return execFileSync("bash", ["-c", command], { cwd: this.cwd, env: this.env, encoding: "utf8" }).trim();
	}

	log(event?: string): LogLine[] {
		return parseLog(this.read(".pi-loop-log.jsonl")).lines.filter((line) => !event || line.event === event);
	}

	/** The event of each line that closes an iteration. */
	iterations(): string[] {
		return this.log().flatMap(({ event, productive }) => (productive === undefined ? [] : event));
	}

	/** The prompt of each turn. */
	prompts(): string[] {
		return this.requests.filter(({ step, isSummary }) => step === 0 && !isSummary).map(({ prompt }) => prompt);
	}

	/** The path of the newest Pi session. */
	sessionFile(): string {
		const folder = join(this.agentDir, "sessions");
		const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".jsonl"));
		return join(folder, names.sort().at(-1) ?? "");
	}

	sessionEntries(): Record<string, unknown>[] {
		return readFileSync(this.sessionFile(), "utf8")
			.trim()
			.split("\n")
			.map((line) => JSON.parse(line));
	}

	/** Makes time pass five times as fast for the extensions, until the returned function is called. */
	hurry(): () => void {
		this.#hurrying ??= setInterval(() => this.#skip(200), 50);
		return () => clearInterval(this.#hurrying);
	}

	/** Skips this much time, and lets the extensions act on it. Pi's own timers, as for its retries, do not move. */
	async pass(ms: number): Promise<void> {
		this.#skip(ms);
		await setTimeout(NOTICED_MS);
	}

	/** Starts Pi with these arguments and no input. */
	spawn(...args: string[]): PiProcess {
		const pi = this.own(new PiProcess(this.launch(args)));
		pi.child.stdin.end();
		return pi;
	}

	/** Runs `pi -p` to its end. */
	print(prompt: string, ...args: string[]): Promise<Exit> {
		return this.spawn(...args, "-p", prompt).exited;
	}

	rpc(...args: string[]): RpcPi {
		return this.own(new RpcPi(this.launch(args), (event) => this.log(event)));
	}

	async terminal(args: string[] = [], size?: { columns: number; rows: number }): Promise<TerminalPi> {
		const pi = this.own(new TerminalPi(this.launch(args), join(this.root, `tmux-${this.#running.length}`), size));
		await pi.ready();
		return pi;
	}

	launch(args: string[]): Launch {
		const { extensions, host = hostUnderTest() } = this.#options;
		const paths = extensions.map((name) => (name.includes("/") ? name : join(PACKAGES, name, "src", "index.ts")));
		const node = this.#options.movableClock ? ["--import", MOVABLE_CLOCK] : [];
		return {
			args: [...node, cliOf(host), ...paths.flatMap((path) => ["-e", path]), ...args],
			cwd: this.cwd,
			env: this.env,
		};
	}

	async close(): Promise<void> {
		clearInterval(this.#hurrying);
		await Promise.all(this.#running.map((pi) => pi.kill()));
		this.#model?.close();
		// A git process of a killed Pi may still be writing.
		await rm(this.root, { recursive: true, force: true, maxRetries: 10 });
	}

	#skip(ms: number): void {
		if (!this.env.LAB_CLOCK) throw new Error("This lab has no movable clock.");
		this.#aheadMs += ms;
		writeFileSync(this.env.LAB_CLOCK, String(this.#aheadMs));
	}

	async #serve({ script, recordsRequests = true }: LabOptions): Promise<string> {
		this.#model = await startScriptedModel((request) => {
			if (recordsRequests) this.requests.push(request);
			return script(request);
		});
		return this.#model.url;
	}

	/** Ends the process when the lab closes. */
	own<T extends { kill(): Promise<unknown> }>(pi: T): T {
		this.#running.push(pi);
		return pi;
	}
}
