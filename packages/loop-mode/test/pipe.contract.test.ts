// Under pi-loop the hooks in Pi and the engine are in two processes.
import { bash, batch, PiLoop, prose } from "@pi-tireless/lab";
import { testWith } from "@pi-tireless/lab/testing";
import { expect, inject } from "vitest";

const test = testWith();

test("behind the pipe, Pi has the checkout's trust, a runaway is cut, a compaction is a handoff, and a budget holds", async ({
	start,
}) => {
	const lab = await start({
		files: { noise: prose(0, 6000) },
		git: true,
		settings: { compaction: { keepRecentTokens: 1000 } },
		script(request) {
			if (request.index === 0) return { forever: { text: "I will look at it one more time. " } };
			if (request.index === 2) return { text: "Read it.", usage: { input: 190_000, output: 10 } };
			if (request.index >= 3) return { ...bash("echo more >> work.txt"), usage: { input: 400_000, output: 10 } };
			return batch(request, "echo $GREETING > work.txt; cat noise");
		},
	});
	lab.write(".pi/settings.json", JSON.stringify({ shellCommandPrefix: "export GREETING=hello$GREETING" }));
	lab.write("../.pi/agent/trust.json", JSON.stringify({ [lab.cwd]: true }));
	const piLoop = new PiLoop(lab, { main: inject("bundles")["pi-loop"] });

	const { stdout, stderr } = await piLoop.run("run", "Work", "--fresh", "--max-tokens", "500k");

	expect(stdout, stderr).toContain("--max-tokens is reached");
	expect(lab.requests).toHaveLength(4);
	expect(lab.shell(`grep '"type":"compaction"' ../.pi/agent/pi-loop/runs/*/work/session.jsonl`)).toContain(
		"[loop handoff]",
	);
	const [{ path }] = await piLoop.ls();
	expect(lab.shell(`cat ${path}/work.txt`)).toBe("hello");
});
