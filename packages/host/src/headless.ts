import { EventEmitter, once } from "node:events";
import { setImmediate } from "node:timers/promises";
import type { ExtensionAPI } from "@mariozechner/pi-coding-agent";
import type { Claims } from "./claims.ts";
import { textToResend } from "./resend.ts";
import type { Runs } from "./runs.ts";
import type { Session } from "./session.ts";
import { hasNativeSettling, onNewerEvent } from "./settling.ts";

const SENT = "pi-tireless:sent";

export interface Headless {
	/** Call when sending a turn. */
	announceSend(): void;
	/** Wins over the code that Pi would exit with. Without effect when there is a UI. */
	setExitCode(code: number | undefined): void;
}

/**
 * `pi -p` exits once its prompt returns. This keeps the prompt pending while a resume or a grow turn is due.
 * A `/loop` needs none of it: its command stays pending instead.
 */
export function stayAliveHeadless(pi: ExtensionAPI, session: Session, claims: Claims, runs: Runs): Headless {
	const events = new EventEmitter<{ changed: [] }>();
	let turn: "none" | "sent" | "started" = "none";
	const setTurn = (next: typeof turn): void => {
		turn = next;
		events.emit("changed");
	};
	session.listen(SENT, () => setTurn("sent"));
	pi.on("input", () => setTurn("started"));
	runs.on("settled", () => setTurn("none"));
	claims.onChange(() => events.emit("changed"));
	session.onClose(() => events.emit("changed"));

	/** Resolves after the next change has run its course. */
	async function nextChange(): Promise<void> {
		await once(events, "changed");
		await setImmediate();
	}

	const isWorkDue = (): boolean => session.isOpen && ["resume", "grow"].includes(claims.owner() ?? "");
	// Newer Pis put off a turn sent from `agent_settled` until its handlers return, and then await it themselves.
	const isPutOff = (): boolean => turn === "sent" && session.ctx.isIdle();

	if (hasNativeSettling(pi)) {
		onNewerEvent(pi, "agent_settled", async () => {
			while (session.isOpen && !session.ctx.hasUI && !isPutOff() && (isWorkDue() || !session.ctx.isIdle())) {
				await nextChange();
			}
		});
	} else {
		// By itself this Pi would exit after a good reply, and not sit out a compaction whose failure it never reports.
		pi.on("agent_end", ({ messages }) => {
			const last = messages.at(-1);
			if (last?.role === "assistant" && last.stopReason === "stop") setTurn("none");
		});
		// This Pi awaits nothing at the end of a run, so the prompt is sent again from a handler that it does await.
		pi.on("input", async ({ text: typed, images = [], source }, ctx) => {
			const text = ctx.hasUI || source === "extension" ? undefined : textToResend(pi, ctx, typed);
			if (text === undefined) return { action: "continue" };
			setTurn("sent");
			pi.sendUserMessage([{ type: "text", text }, ...images]);
			while (session.isOpen && (turn !== "none" || isWorkDue())) await nextChange();
			return { action: "handled" };
		});
	}
	return { announceSend: () => pi.events.emit(SENT, undefined), setExitCode: exitCodeSetter(session) };
}

function exitCodeSetter(session: Session): Headless["setExitCode"] {
	let exitCode: number | undefined;
	const apply = (): void => {
		process.exitCode = exitCode;
	};
	return (code) => {
		if (!session.isOpen || session.ctx.hasUI) return;
		exitCode = code;
		process.off("exit", apply);
		if (code !== undefined) process.on("exit", apply);
	};
}
