import { Lab } from "../lab.ts";
import { COMMAND, demoScript, FILES } from "./project.ts";

/** Slow enough to follow. */
const THINKING_MS = 250;

const lab = await new Lab({
	extensions: ["loop-mode"],
	script: demoScript(THINKING_MS),
	files: FILES,
	git: true,
}).start();
try {
	console.log("The model in this demo is scripted, so it needs no key.");
	console.log("Pi, loop-mode, the edits, the tests and git are real.\n");
	console.log(`$ pi -p '${COMMAND}'\n`);
	const pi = lab.spawn("-p", COMMAND);
	pi.child.stderr.pipe(process.stdout);
	const { code } = await pi.exited;
	console.log(`\nPi exited with code ${code}. The tests, run once more outside Pi:`);
	console.log(lab.shell("node --test --test-reporter=spec"));
	process.exitCode = code ?? 1;
} finally {
	await lab.close();
}
