import { FAIL } from "./jobs.ts";
import { INSTALLING_HOSTS, SCOPE } from "./packages.ts";
import { run } from "./run.ts";
import { test } from "./user.ts";

const EXTENSION = `
import { type ClassifiedError, classifyError } from "${SCOPE}/core";
import type {} from "${SCOPE}/core/grow";
import type {} from "${SCOPE}/core/resume";

interface Pi {
	on(event: "message_end", handler: (event: { message: { errorMessage?: string } }) => void): void;
}

// @ts-expect-error Types that had decayed to any would let this through.
const wrong: ClassifiedError["kind"] = "no such kind";

export default function explainErrors(pi: Pi): void {
	pi.on("message_end", ({ message }) => {
		if (message.errorMessage) console.error("Worth resuming:", classifyError(message.errorMessage).resume);
	});
}
`;

test.for(INSTALLING_HOSTS)("an outside extension can use core on Pi %s", async (host, { newUser, expect }) => {
	const lab = await newUser(host);
	lab.write("package.json", '{ "type": "module" }');
	lab.write("explain.ts", EXTENSION);
	await run(lab, "npm", "install", `${SCOPE}/core`);
	// Without skipLibCheck, so that core's own declarations are checked too.
	await run(lab, "tsc", "--noEmit", "--strict", "--module", "nodenext", "explain.ts");
	const { stderr } = await lab.print(FAIL, "-e", "./explain.ts");
	expect(stderr).toContain("Worth resuming: true");
});
