import { Lab } from "../lab.ts";
import { PiLoop } from "../pi-loop.ts";
import { ARGUMENTS, BRANCH, demoScript, FILES } from "./project.ts";

/** Slow enough to follow. */
const THINKING_MS = 250;

const lab = await new Lab({ extensions: [], script: demoScript(THINKING_MS), files: FILES, git: true }).start();
try {
	console.log("The model in this demo is scripted, so it needs no key.");
	console.log("Pi, pi-loop, the edits, the tests and git are real.\n");
	console.log(`$ pi-loop ${ARGUMENTS.map((word) => (word.includes(" ") ? `"${word}"` : word)).join(" ")}\n`);
	const { child, exited } = new PiLoop(lab).spawn(ARGUMENTS);
	child.stderr.pipe(process.stdout);
	const { code, stdout } = await exited;
	console.log(`\n${stdout}\npi-loop exited with code ${code}. The tests, run once more on a clone of the branch:`);
	console.log(lab.shell(`git clone -qb ${BRANCH} . ../clone && cd ../clone && node --test --test-reporter=spec`));
	console.log(`\n$ git log main..${BRANCH}\n`);
	console.log(lab.shell(`git log --reverse --format='%h %s%n%w(0,8,8)%b' main..${BRANCH}`));
	process.exitCode = code ?? 1;
} finally {
	await lab.close();
}
