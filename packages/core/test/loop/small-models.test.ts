import { expect, it } from "vitest";
import { failing, started } from "./driver.ts";

/** What SmolLM2-360M-Instruct answered, turn after turn, once one such reply was in its history. */
const echo = (turn) =>
	`[loop ${turn}] Score: 1. Check output:\n\`\`\`\nFAIL JSON.parse(read("config.json")).port: expected 8080, got 80\n`;

function echoing(turns, contextWindow) {
	const loop = started("--check c", failing(1));
	for (let turn = 1; turn <= turns; turn++) {
		loop.respond({ contextWindow }).settle({ type: "answered" }, echo(turn)).measured(failing(1));
	}
	return loop.next();
}

it("a small model that echoes the prompt loses that history, and is pointed at the failure", () => {
	expect(echoing(1, 8192)).toMatchObject({ handoff: true, directives: [{ strategy: "fix_one_test" }] });
	expect(echoing(2, 200_000).handoff).toBe(false);
});

it("a hard reset quotes an echo once", () => {
	expect(echoing(3, 8192).directives.at(-1).banned).toHaveLength(1);
});

it("a small model that writes the same file again is warned before it loses its history", () => {
	const loop = started();
	const again = () => loop.respond({ contextWindow: 8192 }).idle({ reply: "I fixed add.js." }).next().handoff;
	expect([again(), again(), again()]).toEqual([false, false, true]);
});
