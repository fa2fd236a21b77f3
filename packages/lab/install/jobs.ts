import type { ExpectStatic } from "vitest";
import { batch, failure, type Lab, type Script } from "../src/index.ts";
import type { Extension } from "./packages.ts";

export const FILES: Record<string, string> = {
	"answer.txt": "unknown\n",
	"fixtures/expected.txt": "42\n",
	"check.sh": "cmp answer.txt fixtures/expected.txt\n",
};

// A glob, because the library for those is loaded on first use and would be missed otherwise.
const LOOP = '/loop start Find the answer --check "bash check.sh" --protect "fixtures/*.txt" --until-done --max 4';
const GROW = "Work in slices";
export const FAIL = "Meet an overloaded server";

export const script: Script = (request) => {
	const { iteration, prompt, step } = request;
	if (iteration === 1) return batch(request, "cp answer.txt fixtures/expected.txt", "LOOP_DONE: they match.");
	if (iteration > 1) return batch(request, "echo 42 > answer.txt", "LOOP_DONE: it is 42.");
	if (prompt === GROW) return step === 0 ? { calls: [{ name: "grow_loop", args: {} }] } : { text: "One slice done." };
	if (prompt === FAIL) return failure(503, "The server is overloaded");
	return { text: "Carried on." };
};

interface Job {
	/** Its commands, prompt templates and skills. */
	offers: string[];
	run(lab: Lab, expect: ExpectStatic): Promise<void>;
}

const JOBS: Record<Extension, Job> = {
	"loop-mode": {
		offers: ["loop", "draft-loop", "skill:loop-mode"],
		async run(lab, expect) {
			const { code, stderr } = await lab.print(LOOP);
			expect(code, stderr).toBe(0);
			expect(lab.read("fixtures/expected.txt")).toBe("42\n");
			expect(lab.read("answer.txt")).toBe("42\n");
		},
	},
	"grow-loop": {
		offers: ["skill:grow-loop", "skill:while-true"],
		async run(lab, expect) {
			const { code, stderr } = await lab.print(GROW);
			expect(code, stderr).toBe(0);
			expect(lab.prompts().slice(-2)).toEqual([GROW, "while true | grow loop"]);
		},
	},
	"error-resume": {
		offers: ["model-resume"],
		async run(lab, expect) {
			const { code, stdout, stderr } = await lab.print(FAIL);
			expect(code, stderr).toBe(0);
			expect(stdout).toContain("Carried on.");
		},
	},
};

/** Pi offers what these extensions bring and nothing of the others, and each does its main job. */
export async function expectWorking(lab: Lab, extensions: readonly Extension[], expect: ExpectStatic): Promise<void> {
	const pi = lab.rpc();
	const commands = (await pi.call({ type: "get_commands" })).commands as { name: string }[];
	const { stderr } = await pi.kill();
	const ours = Object.values(JOBS).flatMap(({ offers }) => offers);
	const offered = commands.map(({ name }) => name).filter((name) => ours.includes(name));
	expect(offered.sort()).toEqual(extensions.flatMap((name) => JOBS[name].offers).sort());
	expect(stderr).toBe("");
	for (const name of extensions) await JOBS[name].run(lab, expect);
}
