import { onTestFinished } from "vitest";
import { batch } from "../../../lab/src/replies.ts";
import { Project } from "./project.ts";
import { Run } from "./run.ts";

export { isAlive } from "../../../lab/src/processes.ts";
export { distinctWords, prose } from "../../../lab/src/prose.ts";
export { bash, batch, failure, inOrder } from "../../../lab/src/replies.ts";

/** Scores the number in the file `score`, and passes from 3 up. */
export const SCORED = { "check.sh": 'n=$(cat score); echo "SCORE: $n"; [ "$n" -ge 3 ]\n', score: "0\n" };
export const CHECK = '--check "bash check.sh"';

/** The real engine and workspace in a scratch folder, with a scripted agent and a clock that waiting moves. */
export function start({ files, git, clone, patienceMs, script = batch, ...options } = {}) {
	const project = new Project({ files, git, clone, patienceMs });
	const run = new Run(project, { script, ...options });
	onTestFinished(async () => {
		await run.closeAll();
		return project.remove();
	});
	return run.restart();
}
