import { statsOf } from "../../files.ts";
import {
	type GitFolders,
	gitFoldersOf,
	otherBranches,
	otherCheckoutSeals,
	type Setting,
	settingsOf,
	stateSeals,
} from "./git-seals.ts";
import { HiddenFromGit } from "./hidden-files.ts";
import { HistoryLinks } from "./history-links.ts";
import { type Seal, sealAll } from "./seals.ts";

/** The project's own repository: commands commit to it, and the loop keeps its checkpoints there. */
export class ProjectGit {
	readonly folders: GitFolders;
	readonly writable: string[];
	readonly history: HistoryLinks;
	readonly hidden: HiddenFromGit;
	/** As at the start, so that a branch that a command makes stays its own. */
	readonly #otherBranches: string[];

	constructor(top: string, ignoreFile: string) {
		this.folders = gitFoldersOf(top);
		this.writable = [this.folders.commonFolder];
		this.history = new HistoryLinks(this.folders);
		this.hidden = new HiddenFromGit(top, settingsOf(this.folders), ignoreFile);
		this.#otherBranches = otherBranches(this.folders);
	}

	seals(branch: string | undefined): Seal[] {
		return [
			...stateSeals(this.folders, branch),
			...otherCheckoutSeals(this.folders),
			...sealAll(this.#otherBranches.filter((path) => statsOf(path))),
		];
	}

	beforeCommands(): void {
		this.history.record();
		this.hidden.skip();
	}
}

/** What lets a commit succeed where signing keys are hidden, and the packs and the configuration are read-only. */
export function gitEnvironment(settings: readonly Setting[], ignoreFile: string | undefined): Record<string, string> {
	const hasIdentity = settings.length === 0 || settings.some(({ key }) => key === "user.email");
	const config = {
		"gc.auto": "0",
		"maintenance.auto": "false",
		"commit.gpgSign": "false",
		"tag.gpgSign": "false",
		...(ignoreFile && { "core.excludesFile": ignoreFile }),
		...(!hasIdentity && { "user.name": "pi-loop", "user.email": "pi-loop@localhost" }),
	};
	const first = Number(process.env.GIT_CONFIG_COUNT) || 0;
	const pairs = Object.entries(config).flatMap(([key, value], index) => [
		[`GIT_CONFIG_KEY_${first + index}`, key],
		[`GIT_CONFIG_VALUE_${first + index}`, value],
	]);
	return {
		...Object.fromEntries(pairs),
		GIT_CONFIG_COUNT: String(first + pairs.length / 2),
		// Inside a hidden folder, the way up to the repository's top crosses a mount.
		GIT_DISCOVERY_ACROSS_FILESYSTEM: "1",
	};
}
