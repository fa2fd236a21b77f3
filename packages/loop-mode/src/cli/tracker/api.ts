import { oneLine } from "@pi-tireless/core/internal";
import { x } from "tinyexec";

type Program = "gh" | "glab";

const TIMEOUT_MS = 120_000;
const PAGE_SIZE = 100;
const GH_NOT_LOGGED_IN = 4;
const QUIET = {
	GH_NO_UPDATE_NOTIFIER: "1",
	GLAB_CHECK_UPDATE: "false",
	NO_COLOR: "1",
	GH_FORCE_TTY: "",
	CLICOLOR_FORCE: "0",
};

class NotFound extends Error {}

export function unlessMissing<T>(request: Promise<T>): Promise<T | undefined> {
	return request.catch((error) => (error instanceof NotFound ? undefined : Promise.reject(error)));
}

/** A host's API, reached through the user's own `gh` or `glab`, which hold the login. */
export class Api {
	readonly program: Program;
	readonly host: string;

	constructor(program: Program, host: string) {
		this.program = program;
		this.host = host;
	}

	async isLoggedIn(): Promise<boolean> {
		return (await this.#run(["auth", "status"]))?.exitCode === 0;
	}

	/** Throws one sentence that says what is wrong. The body goes through stdin, where nothing in it is interpreted. */
	async request<T>(path: string, body?: object, method = body ? "POST" : "GET"): Promise<T> {
		const { program, host } = this;
		const input = body ? ["--input", "-", "--header", "Content-Type: application/json"] : [];
		const result = await this.#run(["api", path, "--method", method, ...input], JSON.stringify(body));
		if (!result) throw new Error(`There is no ${program} on the PATH. Install it, and run ${program} auth login.`);
		if (result.exitCode === 0) return JSON.parse(result.stdout);
		const said = `${result.stderr} ${result.stdout}`;
		if (result.exitCode === GH_NOT_LOGGED_IN || /HTTP 401|unauthenticated/i.test(said))
			throw new Error(`${program} is not logged in to ${host}. Run ${program} auth login --hostname ${host}.`);
		if (/HTTP 429|rate limit/i.test(result.stderr))
			throw new Error(`The rate limit of ${host} is reached. Give the same command again later.`);
		const Fault = /HTTP 404|"NOT_FOUND"/.test(said) ? NotFound : Error;
		throw new Fault(`${program} failed at ${method} ${path} on ${host}: ${oneLine(said, 300)}`);
	}

	/** Pages are counted here, because what `--paginate` prints differs from version to version. */
	async list<T>(path: string, query: Record<string, string> = {}): Promise<T[]> {
		const all: T[] = [];
		for (let page = 1; all.length === (page - 1) * PAGE_SIZE; page++) {
			const search = new URLSearchParams({ ...query, per_page: String(PAGE_SIZE), page: String(page) });
			all.push(...(await this.request<T[]>(`${path}?${search}`)));
		}
		return all;
	}

	/** Undefined if the program is not installed. */
	async #run(args: string[], stdin = "") {
		const options = { stdin, timeout: TIMEOUT_MS, nodePath: false, nodeOptions: { env: QUIET } };
		try {
			return await x(this.program, [...args, "--hostname", this.host], options);
		} catch (error) {
			const { code, message } = error as NodeJS.ErrnoException;
			if (code !== "ENOENT") throw new Error(`${this.program} got no answer from ${this.host}: ${message}`);
			return undefined;
		}
	}
}
