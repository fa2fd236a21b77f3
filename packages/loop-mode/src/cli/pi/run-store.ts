import { fromEntries, type Loop, type Restored, toEntries } from "@pi-tireless/core/internal";
import type { Host } from "@pi-tireless/host";
import type { Workspace } from "@pi-tireless/workspace";
import { SessionStore, toItem } from "../../session-store.ts";
import type { RunFolder } from "../run-folder.ts";

/**
 * Keeps the loop in the run's folder. There it outlasts a crash before Pi has written a session, other commands can
 * read it, and an installed copy of loop-mode does not find it and take it up too.
 */
export class RunStore extends SessionStore {
	override hasHeldLoop = true;
	readonly #host: Host;
	readonly #run: RunFolder;

	constructor(host: Host, run: RunFolder, workspace: Workspace) {
		super(host, run.path, workspace);
		this.#host = host;
		this.#run = run;
	}

	override load(): Restored {
		const { entries = [], savedAt = 0 } = this.#run.state.read() ?? {};
		const items = this.#host.session.ctx.sessionManager.getBranch().flatMap(toItem);
		const unsavedSpend = items.filter((item) => "spend" in item && item.at > savedAt);
		return (
			fromEntries([...entries.map((entry) => ({ ...entry, at: savedAt })), ...unsavedSpend]) ?? { loop: undefined }
		);
	}

	override save(loop: Loop | undefined): void {
		this.#run.state.write({ savedAt: Date.now(), entries: toEntries(loop) });
	}

	override mark(): string {
		this.#host.pi.appendEntry("tireless-mark");
		return this.#host.session.ctx.sessionManager.getLeafId() ?? "";
	}
}
