import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer, type IncomingMessage, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { answerAsGitHub } from "./github.ts";
import { answerAsGitLab } from "./gitlab.ts";
import { type Call, Project, Refusal } from "./project.ts";

export const TOKEN = "stand-in-token-0123456789";

/** Answers the real `gh` or `glab` on this machine, in place of GitHub or GitLab. */
export class StandIn extends Project {
	readonly host: string;
	/** Every request that changed something. */
	readonly writes: string[] = [];
	isRateLimited = false;
	/** Called after a write has taken effect, and before it is answered. */
	onWrite: () => unknown = () => {};
	readonly #program: "gh" | "glab";
	readonly #server: Server;

	constructor(program: "gh" | "glab", host = program === "gh" ? "github.localhost" : "gitlab.localhost") {
		super();
		this.#program = program;
		this.host = host;
		this.#server = createServer(async (request, response) => {
			const [status, body] = await this.#answer(request).then(
				(answer) => [200, answer] as const,
				(error) => [error instanceof Refusal ? error.status : 500, { message: error.message }] as const,
			);
			response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
		});
	}

	/** Points the program's configuration under `home` at this server, and returns the variables that log it in. */
	async listen(home: string): Promise<Record<string, string>> {
		const offline = { DO_NOT_TRACK: "1", GH_TELEMETRY: "false", GLAB_SEND_TELEMETRY: "false" };
		const folder = join(home, ".config", this.#program === "gh" ? "gh" : "glab-cli");
		const configure = (yaml: string): void => writeFileSync(join(folder, "config.yml"), yaml, { mode: 0o600 });
		mkdirSync(folder, { recursive: true });
		if (this.#program === "gh") {
			// gh takes no port, but sends everything to a socket if it is given one.
			await once(this.#server.listen(join(home, "github.sock")), "listening");
			configure(`version: "1"\nhttp_unix_socket: ${join(home, "github.sock")}\n`);
			return { ...offline, GH_TOKEN: TOKEN };
		}
		await once(this.#server.listen(0, "127.0.0.1"), "listening");
		const { port } = this.#server.address() as AddressInfo;
		const host = `  ${this.host}:\n    api_host: 127.0.0.1:${port}\n    api_protocol: http\n`;
		configure(`check_update: false\ntelemetry: false\nhost: ${this.host}\nhosts:\n${host}`);
		return { ...offline, GITLAB_TOKEN: TOKEN };
	}

	close(): void {
		this.#server.close().closeAllConnections();
	}

	async #answer(request: IncomingMessage): Promise<unknown> {
		const { method = "", headers, url = "" } = request;
		// Refused before it is read, a request would sometimes end in a broken pipe.
		const sent = await text(request);
		if (!`${headers.authorization} ${headers["private-token"]}`.includes(TOKEN))
			throw new Refusal(401, "Bad credentials");
		if (this.isRateLimited)
			throw this.#program === "gh" ? new Refusal(403, "API rate limit exceeded") : new Refusal(429, "Retry later");
		if (method !== "GET" && !headers["content-type"]?.includes("json")) throw new Refusal(415, "Unsupported type");
		const { pathname, searchParams } = new URL(url, "http://stand-in");
		const body = (method === "GET" ? {} : JSON.parse(sent)) as Call["body"];
		const call = { route: `${method} ${pathname}`, query: searchParams, body };
		const answer = await (this.#program === "gh" ? answerAsGitHub : answerAsGitLab)(this, call);
		if (method !== "GET" && !body.query?.startsWith("query")) {
			this.writes.push(call.route);
			await this.onWrite();
		}
		return answer;
	}
}
