import * as sdk from "@mariozechner/pi-coding-agent";
import { onNewerEvent } from "./settling.ts";

interface Trusting {
	ProjectTrustStore: new (agentFolder: string) => { get(folder: string): boolean | null };
}

/** Applies the user's decision on whether to trust `original` to Pi's working folder, which is a copy of it. */
export function trustAs(pi: sdk.ExtensionAPI, original: string): void {
	onNewerEvent(pi, "project_trust", () => {
		const decision = new (sdk as unknown as Trusting).ProjectTrustStore(sdk.getAgentDir()).get(original);
		return { trusted: decision === null ? "undecided" : decision ? "yes" : "no" };
	});
}
