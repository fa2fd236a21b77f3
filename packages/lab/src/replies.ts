import { distinctWords } from "./prose.ts";
import type { Reply, Request, Script } from "./scripted-model.ts";

export function bash(command: string): Reply {
	return { calls: [{ name: "bash", args: { command } }] };
}

export function failure(status: number, message: string, headers?: Record<string, string>): Reply {
	return { error: { status, message, headers } };
}

/** A healthy turn: one shell command, then a reply in new words. */
export function batch(request: Request, command = "echo work >> work.txt", ending = ""): Reply {
	return request.step === 0 ? bash(command) : { text: `${distinctWords(request.index)}\n${ending}`.trim() };
}

/** Gives these replies one by one, and the last for ever. */
export function inOrder(...replies: Reply[]): Script {
	return ({ index }) => replies[Math.min(index, replies.length - 1)] ?? {};
}
