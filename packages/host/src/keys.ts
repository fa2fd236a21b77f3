import type { ExtensionAPI } from "@mariozechner/pi-coding-agent";
import { isKeyRelease, matchesKey } from "@mariozechner/pi-tui";
import type { Session } from "./session.ts";

export type Key = "escape" | "ctrl+c";

/** Reports the keys with which a user calls things off. They still reach Pi. */
export function watchKeys(pi: ExtensionAPI, session: Session, pressed: (key: Key) => void): void {
	let unsubscribe: (() => void) | undefined;
	session.onClose(() => unsubscribe?.());
	pi.on("session_start", (_event, ctx) => {
		unsubscribe?.();
		unsubscribe = ctx.ui.onTerminalInput((data) => {
			if (!session.isOpen || isKeyRelease(data)) return undefined;
			if (matchesKey(data, "ctrl+c")) pressed("ctrl+c");
			// While a command is being typed, Esc closes its completion list.
			if (matchesKey(data, "escape") && !ctx.ui.getEditorText().startsWith("/")) pressed("escape");
			return undefined;
		});
	});
}
