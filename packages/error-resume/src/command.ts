import { oneLine } from "@pi-tireless/core/internal/text";
import type { ResumeInput } from "@pi-tireless/core/resume";
import type { Host } from "@pi-tireless/host";
import type { Resumer } from "./resumer.ts";
import { describeStatus } from "./wording.ts";

const SUBCOMMANDS: { value: string; description: string; event?: ResumeInput }[] = [
	{ value: "status", description: "Show the settings and any pending resume" },
	{ value: "on", description: "Resume after recoverable errors", event: { type: "configure", enabled: true } },
	{ value: "off", description: "Leave every error to you", event: { type: "configure", enabled: false } },
	{ value: "cancel", description: "Cancel the pending resume", event: { type: "cancel" } },
	{ value: "wait on", description: "Sleep through usage limits", event: { type: "configure", waitsForLimits: true } },
	{ value: "wait off", description: "Leave usage limits to you", event: { type: "configure", waitsForLimits: false } },
];

const normalise = (typed: string): string => typed.trim().toLowerCase().replace(/\s+/g, " ");

export interface ResumeCommand {
	complete(typed: string): { value: string; label: string; description: string }[];
	run(typed: string): void;
}

export function resumeCommand(host: Host, resumer: Resumer): ResumeCommand {
	return {
		complete(typed) {
			const start = normalise(typed);
			const matches = SUBCOMMANDS.filter(({ value }) => value.startsWith(start) && value !== start);
			return matches.map(({ value, description }) => ({ value, label: value, description }));
		},
		run(typed) {
			const subcommand = SUBCOMMANDS.find(({ value }) => value === (normalise(typed) || "status"));
			if (!subcommand) {
				const valid = SUBCOMMANDS.map(({ value }) => value).join(", ");
				host.session.tell(`/model-resume does not know "${oneLine(typed, 40)}". It takes: ${valid}.`, "error");
				host.setExitCode(1);
				return;
			}
			const cancelsResume = subcommand.value === "cancel" && resumer.state.phase.type === "waiting";
			if (subcommand.event) resumer.dispatch(subcommand.event);
			if (!cancelsResume) host.session.tell(describeStatus(resumer.state, Date.now()));
		},
	};
}
