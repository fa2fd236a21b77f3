import { existsSync, globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { FLAGS, RUN_FLAGS } from "@pi-tireless/core/internal";
import { expect, test } from "vitest";
import { PACKAGES } from "../src/lab.ts";

const ROOT = dirname(PACKAGES);
const PAGES = globSync(["README.md", "docs/**/*.md", "packages/*/README.md"], { cwd: ROOT });
const proseOf = (page) => readFileSync(join(ROOT, page), "utf8").replace(/^```.*?^```/gms, "");

function anchorsIn(page) {
	const headings = proseOf(page).match(/(?<=^#+ ).*/gm);
	return headings.map((heading) =>
		heading
			.toLowerCase()
			.replace(/[^\w -]/g, "")
			.replaceAll(" ", "-"),
	);
}

test("every link in the docs leads to a file or a heading", () => {
	const broken = PAGES.flatMap((page) =>
		[...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].flatMap(([link, path, anchor]) => {
			const target = path ? join(dirname(page), path) : page;
			return existsSync(join(ROOT, target)) && (!anchor || anchorsIn(target).includes(anchor)) ? [] : page + link;
		}),
	);
	expect(broken).toEqual([]);
});

test("the README leads to every page, and the reference has every flag", () => {
	const [readme, reference] = [proseOf("README.md"), proseOf("docs/commands.md")];
	expect(PAGES.filter((page) => page.startsWith("docs/") && !readme.includes(`(${page})`))).toEqual([]);
	const names = [...FLAGS, ...RUN_FLAGS].map(({ name }) => name);
	expect(names.filter((name) => !new RegExp(`^\\|[^|]*\`${name}[ \`]`, "m").test(reference))).toEqual([]);
});
