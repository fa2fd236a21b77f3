import { describe, expect, it } from "vitest";
import { admit, committable, looksSecret, tracesOf } from "../src/internal/index.ts";

const file = (text) =>
	text === undefined ? undefined : { id: text.replace(/^->/, ""), mode: text.startsWith("->") ? 0o120000 : 0o100644 };
const RULES = {
	hasBranch: true,
	prefix: "app/",
	secrets: tracesOf(
		"HOST=localhost\nAPI_KEY=supersecret\nDB_PASSWORD=hunter22\nMODEL=text-embedding-3-small\nMAX_TOKENS=4096\n",
	),
	isPublic: () => false,
	isProtected: (path) => path.startsWith("spec/"),
	isHidden: (path) => path.startsWith("exam/"),
	isUntracked: (path) => path.startsWith("mine/"),
	isInInnerRepository: (path) => path.startsWith("vendor/"),
	read: ({ id }) => id,
};

function verdictOn(rules, path, before, after) {
	const { refused, keptOff } = admit(rules, [{ path, before: file(before), after: file(after) }]);
	return [...refused.map(({ reason }) => `refused: ${reason}`), ...keptOff.map(({ reason }) => reason)][0] ?? "stays";
}

describe("admit", () => {
	it.for([
		["src/a.js", "1", "2", "stays"],
		["../shared/a.js", "1", undefined, "stays"],
		["spec/a", "1", "2", "refused: protected"],
		["spec/a", "1", undefined, "refused: protected"],
		["spec/new", undefined, "1", "stays"],
		["progress.md", undefined, "1", "working_file"],
		["src/PROGRESS.md", undefined, "1", "working_file"],
		["docs/progress.md", undefined, "1", "stays"],
		["PROGRESS.md", "tracked", "2", "stays"],
		[".env.local", undefined, "A=1", "secret"],
		["fixtures/comments.env", undefined, "A=1", "stays"],
		[".env.example", undefined, "HOST=localhost\nAPI_KEY=", "stays"],
		["mine/secrets.py", "a", "b", "secret"],
		["mine/tokenizer.py", "a", "b", "stays"],
		["backup.txt", undefined, "API_KEY=supersecret\nMORE=1", "secret"],
		["src/db.js", "connect()", 'connect("hunter22")', "refused: leaks_secret"],
		["src/db.js", 'connect("hunter22")', 'open("hunter22")', "stays"],
		["src/ai.js", "", "text-embedding-3-small, MAX_TOKENS=4096", "stays"],
		["mine/db.js", 'connect("hunter22")', 'open("hunter22")', "secret"],
		["exam/answers", undefined, "1", "hidden"],
		["deps", undefined, "->/home/me/deps", "outside_link"],
		["deps", undefined, "->../../deps", "outside_link"],
		["shared", undefined, "->../shared", "stays"],
		["vendor/a.c", "1", "2", "inner_repository"],
		["mine/settings.json", "1", "2", "untracked"],
		["mine/README.md", "1", "2", "stays"],
	])("%s, from %j to %j: %s", ([path, before, after, verdict]) => {
		expect(verdictOn(RULES, path, before, after)).toBe(verdict);
	});

	it("counts work in an inner repository when there is no branch to miss it", () => {
		expect(verdictOn({ ...RULES, hasBranch: false }, "vendor/a.c", "1", "2")).toBe("stays");
	});

	it("knows private files by their names", () => {
		const names = [".env", "prod.env", "id_rsa", "a/tls.pem", "config.local.js", "credentials.json", "secrets/db"];
		expect([...names, ".env.sample", "password-field.tsx", "notes.txt"].filter(looksSecret)).toEqual(names);
	});
});

describe("the user's untracked files", () => {
	it("stay off the branch, but for their tests and what the committed code needs", () => {
		const texts = {
			"src/a.js": 'import "../mine/helper.js"; import "../mine/secrets.js"; // scratch, notes.txt',
			"mine/helper.js": 'import "./deep/index.js"',
			"mine/deep/index.js": "",
			"mine/a.test.js": 'read("test/cases.json")',
			"mine/test/cases.json": "",
			"mine/scratch.js": "",
			"mine/notes.txt": "",
			"mine/secrets.js": "",
		};
		const changes = Object.entries(texts).map(([path, text]) => ({ path, after: file(text) }));
		expect(
			committable(RULES, changes)
				.map(({ path }) => path)
				.sort(),
		).toEqual(Object.keys(texts).slice(0, 5).sort());
		expect(committable(RULES, changes.slice(1))).toEqual([]);
	});
});
