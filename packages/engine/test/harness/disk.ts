import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { onTestFinished } from "vitest";

/** A disk under `root` that can be filled. Then this process cannot write there, and neither can git to the branch. */
export function diskOf({ root, asUser }, branch) {
	const originals = { writeFileSync: fs.writeFileSync, appendFileSync: fs.appendFileSync };
	const replace = (functions) => {
		Object.assign(fs, functions);
		syncBuiltinESMExports();
	};
	// As on a real one, the file is opened, and perhaps emptied, before the write fails.
	const failing = (write) => (path, data, options) => {
		if (!String(path).startsWith(root)) return write(path, data, options);
		write(path, "", options);
		throw Object.assign(new Error("ENOSPC: no space left on device, write"), { code: "ENOSPC" });
	};
	onTestFinished(() => replace(originals));
	return {
		fill() {
			if (branch) asUser(`touch .git/refs/heads/${branch}.lock`);
			replace({ writeFileSync: failing(originals.writeFileSync), appendFileSync: failing(originals.appendFileSync) });
		},
		free() {
			replace(originals);
			if (branch) asUser(`rm -f .git/refs/heads/${branch}.lock`);
		},
	};
}
