import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PACKAGES } from "../src/index.ts";

const readme = readFileSync(join(PACKAGES, "core", "README.md"), "utf8");
const examples = [...readme.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);

test.for(examples.map((code) => [/\w+(?=[,\s])/.exec(code.slice("import".length))[0], code]))(
	"the example prints what it says: %s",
	([, code]) => {
		const options = { cwd: import.meta.dirname, encoding: "utf8", env: {} };
		const printed = execFileSync(process.execPath, ["--input-type=module", "--eval", code], options);
		expect(printed.trimEnd().split("\n")).toEqual([...code.matchAll(/\/\/ → (.*)/g)].map(([, output]) => output));
	},
);

test.for(["", "/grow", "/resume"])("every export of core%s has an example", async (subpath) => {
	const entry = `@pi-tireless/core${subpath}`;
	const imports = examples.flatMap(
		(code) => new RegExp(`import {([^}]*)} from "${entry}"`).exec(code)?.[1].match(/\w+/g) ?? [],
	);
	expect(new Set(imports)).toEqual(new Set(Object.keys(await import(entry))));
});
