import type { Admission } from "../admission.ts";
import { Committer } from "../committer.ts";
import type { JobQueue } from "../job-queue.ts";
import { Measurer } from "../measurer.ts";
import type { Ports } from "../ports.ts";
import type { TestSuite } from "../suite/suite.ts";
import type { Turns } from "../turns.ts";
import { agentHandlers } from "./agent.ts";
import { attemptHandlers } from "./attempts.ts";
import { branchHandlers } from "./branch.ts";
import { checkpointHandlers } from "./checkpoints.ts";
import { fileHandlers } from "./files.ts";
import type { Handlers } from "./handler.ts";
import { judgeHandlers } from "./judges.ts";
import { measureHandlers } from "./measure.ts";
import { notifyHandlers } from "./notify.ts";
import { promptHandlers } from "./prompts.ts";
import { recordHandlers } from "./records.ts";
import { taskHandlers } from "./tasks.ts";

/** One handler for each effect. The compiler names any that is missing. */
export function createHandlers(
	ports: Ports,
	turns: Turns,
	jobs: JobQueue,
	suite: TestSuite,
	admission: Admission,
): Handlers {
	const { agent, workspace, store, clock } = ports;
	const measurer = new Measurer(workspace, admission, suite, agent);
	const committer = new Committer(workspace, admission);
	return {
		...recordHandlers(store),
		...agentHandlers(agent, clock, turns),
		...promptHandlers(agent, workspace, turns),
		...fileHandlers(workspace, admission, suite, agent),
		...measureHandlers(workspace, admission, committer, measurer),
		...checkpointHandlers(admission),
		...attemptHandlers(ports, admission, measurer),
		...branchHandlers(workspace, admission, committer),
		...taskHandlers(workspace, admission, measurer),
		...judgeHandlers(workspace, suite, agent, clock),
		...notifyHandlers(workspace),
		cancel_jobs: { now: () => void jobs.cancel() },
	};
}
