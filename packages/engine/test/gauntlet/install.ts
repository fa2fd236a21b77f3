import { execSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Each project of the gauntlet gets a copy of its runner from here. */
export const RUNNERS = join(import.meta.dirname, "../../../../node_modules/.cache/gauntlet");

const npm = (spec) => `echo {} > package.json && npm install --no-audit --no-fund ${spec}`;
const INSTALLS = {
	jest: npm("jest@30.5.2"),
	mocha: npm("mocha@12.0.3"),
	vitest: npm("vitest@5.1.2"),
	venv: "python3 -m venv . && bin/pip install --quiet pytest==9.0.3",
};

export function setup() {
	for (const [name, command] of Object.entries(INSTALLS)) {
		const [cwd, done] = [join(RUNNERS, name), join(RUNNERS, name, encodeURIComponent(command))];
		if (existsSync(done)) continue;
		mkdirSync(cwd, { recursive: true });
		execSync(command, { cwd, stdio: "inherit" });
		writeFileSync(done, "");
	}
}
