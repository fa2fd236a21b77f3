import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { type ExtensionAPI, type ExtensionContext, stripFrontmatter } from "@mariozechner/pi-coding-agent";

/**
 * A typed prompt as an extension has to send it to the oldest Pi, which expands nothing for extensions.
 * Undefined if it cannot be sent: a prompt template, or any prompt without credentials, which would never settle.
 */
export function textToResend(
	pi: ExtensionAPI,
	{ model, modelRegistry }: ExtensionContext,
	text: string,
): string | undefined {
	if (!model || !modelRegistry.hasConfiguredAuth(model)) return undefined;
	const [firstWord = ""] = text.split(" ", 1);
	const command = pi.getCommands().find(({ name }) => `/${name}` === firstWord);
	if (!command) return text;
	if (command.source !== "skill") return undefined;

	// The form that Pi itself gives a skill, and recognises when it shows the session.
	const { path } = command.sourceInfo;
	const skill = [
		`<skill name="${command.name.replace("skill:", "")}" location="${path}">`,
		`References are relative to ${dirname(path)}.\n`,
		stripFrontmatter(readFileSync(path, "utf8")).trim(),
		"</skill>",
	];
	return `${skill.join("\n")}\n\n${text.slice(firstWord.length).trim()}`.trimEnd();
}
