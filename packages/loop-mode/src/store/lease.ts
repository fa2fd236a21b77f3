import { readFileSync, rmSync } from "node:fs";
import { hostname } from "node:os";
import type { Host } from "@pi-tireless/host";
import { sideFile, writeJson } from "./paths.ts";

const RENEW_MS = 10_000;
/** Process ids are reused, so a lease that nobody renews is void whatever its id says. */
const VALID_MS = 30_000;

/** Marks a session's loop as being run, so that a second Pi that opens the session does not run it too. */
export class Lease {
	readonly #host: Host;
	#renewedAt: number | undefined;

	constructor(host: Host) {
		this.#host = host;
	}

	get #path(): string {
		return sideFile(`${this.#host.session.ctx.sessionManager.getSessionId()}.lease.json`);
	}

	hold(held: boolean): void {
		const renewedAt = this.#renewedAt;
		const now = Date.now();
		if (held && now - (renewedAt ?? 0) >= RENEW_MS) {
			this.#renewedAt = now;
			writeJson(this.#path, { pid: process.pid, host: hostname(), at: now });
		} else if (!held && renewedAt !== undefined) {
			this.#renewedAt = undefined;
			rmSync(this.#path, { force: true });
		}
	}

	isHeldElsewhere(): boolean {
		try {
			const { pid, host, at } = JSON.parse(readFileSync(this.#path, "utf8"));
			// Signal 0 only asks whether the process exists.
			return pid !== process.pid && host === hostname() && Date.now() - at < VALID_MS && process.kill(pid, 0);
		} catch {
			return false;
		}
	}
}
