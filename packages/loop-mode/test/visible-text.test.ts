import { expect, test } from "vitest";
import { visibleText } from "../src/cli/tracker/visible-text.ts";

test.for([
	"Fix it <!-- SECRET -->",
	"Fix it\n\n<!--\n\nSECRET",
	"- Fix it\n  > <!-- SECRET -->",
	"Fix it \\`<!-- SECRET -->`",
	"Fix it\n\n[//]: # (SECRET)",
	"Fix it ![SECRET](a.png)",
	'[Fix it](a "SECRET")',
	'<details>\n<summary>Fix it</summary><img alt="a > SECRET">\n</details>',
	"**Fix it <b SECRET>**",
	"The <input hidden alt=SECRET> is wrong. Fix it",
	"<span hidden>SECRET</span> Fix it [](SECRET)",
	"<div style='display:none'>\nSECRET\n</div>\nFix it",
	"Fix it\n\n[^a]: An unused footnote is\n  a SECRET",
	"```js SECRET\nFix it\n```",
	"| a |\n|---|\n| Fix it | SECRET |",
	`Fix it${[..."SECRET"].map((letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0))).join("")}\u200b`,
	`${">".repeat(20_000)} Fix it ${"*a ".repeat(6000)}<!-- SECRET -->`,
])("what a page does not show is dropped: %#", (markdown) => {
	expect(visibleText(markdown)).toContain("Fix it");
	expect(visibleText(markdown)).not.toMatch(/SECRET|[^\n -~]/);
});

test.for([
	"## Steps\n\n1. Call `a(<!-- b -->)` in __init__.py\n2. See [the log](https://example.com/a%20b?c=d)\n\nThen a < b && c.",
	"It is slow.[^1]\n\n[^1]: On a Mac.",
	"It keeps this:\n\n```html\n<!-- a -->\n<a href='b'>\n```\n\n- [ ] one\n  - two\n\n> Vec<String> می‌خواهم",
])("what it shows stays as it was typed: %j", (markdown) => {
	for (const end of ["\n", "\r\n", "\r"]) expect(visibleText(markdown.replaceAll("\n", end))).toBe(markdown);
});
