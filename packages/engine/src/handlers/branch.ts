import { haltLabel } from "@pi-tireless/core/internal";
import type { Workspace } from "@pi-tireless/workspace";
import type { Admission } from "../admission.ts";
import type { Committer } from "../committer.ts";
import { keepEvidence } from "../report/evidence.ts";
import { describeBranch, describeUnverified } from "../wording/branch.ts";
import { info } from "../wording/message.ts";
import type { Handlers } from "./handler.ts";

export function branchHandlers(
	workspace: Workspace,
	admission: Admission,
	committer: Committer,
): Handlers<"commit" | "close_branch"> {
	return {
		commit: {
			async queued({ commit }, context) {
				const { loop, report, warnOnce } = context;
				if (!loop) return undefined;
				const fail = ({ message }: Error): void => {
					warnOnce(message, `Loop: could not commit to ${loop.setup.settings.branch}. ${message}`);
					report({ type: "commit_ended", commit, error: message });
				};
				try {
					// A crash may have put this commit off until the run was at rest.
					if (!admission.isOpen) await admission.open(loop, context);
					// The next turn need not wait. Its measurement does, and so does `close_branch`.
					committer.commit(loop, commit).then((id) => report({ type: "commit_ended", commit, id }), fail);
				} catch (error) {
					fail(error as Error);
				}
				return undefined;
			},
		},
		close_branch: {
			async queued(_, { loop, tell }) {
				const branch = loop && admission.isOpen && (await committer.branch(loop));
				if (!branch) return undefined;
				const { iteration } = loop.run;
				const [label, paths] = [haltLabel(iteration), committer.missing(branch)];
				keepEvidence(workspace, loop, "unverified", { iteration, label, paths });
				const unverified = describeUnverified(paths, label, admission.files.leftOut);
				tell({ ...info(describeBranch(branch.name, await branch.history(), unverified)), part: "branch", unverified });
				return undefined;
			},
		},
	};
}
