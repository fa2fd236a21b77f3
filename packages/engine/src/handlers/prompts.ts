import { hasRoom, isTinyWindow, plainText, REQUEST_SHARE, windowOf } from "@pi-tireless/core/internal";
import type { Workspace } from "@pi-tireless/workspace";
import type { Agent } from "../ports.ts";
import type { Turns } from "../turns.ts";
import { handoffPrompt, readMemo } from "../wording/handoff.ts";
import { preparationPrompt, rules, turnPrompt } from "../wording/prompts.ts";
import type { Handlers } from "./handler.ts";

export function promptHandlers(
	agent: Agent,
	workspace: Workspace,
	turns: Pick<Turns, "begin">,
): Handlers<"send" | "send_preparation"> {
	function send(prompt: string, instructions?: string): undefined {
		turns.begin(prompt);
		agent.send(prompt, instructions);
	}

	return {
		send_preparation: { now: (_, { loop }) => loop && send(plainText(preparationPrompt(loop.setup))) },
		send: {
			now({ brief }, { loop }) {
				if (!loop) return undefined;
				const window = windowOf(loop, agent.model, agent.window);
				const instructions = isTinyWindow(window) ? plainText(rules(loop, workspace.shell.confinement)) : undefined;
				const hasRoomForFocus =
					brief.focus && agent.tokensWith(`${brief.focus}${instructions}`) < window * REQUEST_SHARE;
				const usual = turnPrompt(
					loop,
					{ ...brief, focus: hasRoomForFocus ? brief.focus : undefined, rules: brief.rules && !instructions },
					workspace.has(loop.setup.settings.file),
					workspace.shell.confinement,
				);
				// Pi shows the prompt, and parts of it come from the model.
				const prompt = plainText(brief.handoff ? handoffPrompt(readMemo(workspace), usual) : usual);
				const request = { tokens: agent.tokensWith(prompt + (instructions ?? "")), window };
				if (!hasRoom(request)) return { type: "no_room", request };
				send(prompt, instructions);
				workspace.files?.tracker.beginTurn();
				return undefined;
			},
		},
	};
}
