import { join } from "node:path";
import * as fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { Folder, NO_FILES, Snapshots } from "../src/index.ts";
import { folder as project } from "./helpers.ts";

function open(setup, prefix = "") {
	const { root, cwd, shell } = project(setup);
	const snapshots = new Snapshots(join(root, "snapshots.git"), prefix);
	const folder = new Folder(snapshots, { top: cwd, index: join(root, "index") });
	const paths = async () => [...snapshots.files(await folder.snapshot()).keys()];
	return { shell, snapshots, folder, paths };
}

test.skipIf(process.platform !== "linux")("files come back byte for byte, with their modes", async () => {
	const { shell, folder } = open(`printf '*.txt text eol=crlf\\n*.c ident\\n' > .gitattributes
		printf 'a\\nb\\r\\n' > mixed.txt; echo '$Id: 1 $' > a.c; echo k > key; chmod 600 key; echo r > run; chmod 555 run
		mkdir -m 700 $'d\\xff'; echo x > $'d\\xff/caf\\xe9'; echo y > $'new\\nline "\\\\'; echo z > ':(top)'; ln -s $'\\xfe' link`);
	const listing = () => shell("find . -printf '%p %m %l\\n' -type f -exec cksum {} + | LC_ALL=C sort | cat -v");
	const [before, start] = [listing(), await folder.snapshot()];
	shell("rm -rf -- *; echo 1 > $'junk\\xff'; mkdir -p key/deep; touch key/deep/x; echo 2 > link");
	await folder.snapshot();
	await folder.checkout(start, "aside");
	expect([listing(), await folder.snapshot()]).toEqual([before, start]);
});

test("a snapshot is the tree that git would write", async () => {
	const { shell, folder, snapshots } = open("umask 022; mkdir a a.b; touch a/x a.b/x a-b a0 é; ln -s a l");
	const snapshot = await folder.snapshot();
	expect(snapshot).toBe(shell("git init -q; git add -A; git write-tree"));
	expect(await snapshots.patch(snapshot, snapshots.with(snapshot, [["a/x", "new\n"]]))).toContain("+new");
});

test("packages and caches stay out with no .gitignore, and inner repositories are entered", async () => {
	const { folder, paths } = open(`mkdir -p node_modules/x env target src/target; git init -q lib
		touch node_modules/x/a env/pyvenv.cfg env/b target/CACHEDIR.TAG src/target/c .DS_Store lib/d hidden; echo hidden > .gitignore`);
	expect(await paths()).toEqual([".gitignore", "lib/d", "src/target/c"]);
	folder.include(["hidden"]);
	expect(await paths()).toContain("hidden");
});

test("every change is seen among more files than are watched one by one", async () => {
	const { shell, folder, snapshots } = open("mkdir d; for n in $(seq 300); do echo 0 > d/$n; done");
	const changedBy = async (command) => {
		const before = await folder.snapshot();
		shell(command);
		return snapshots.changes(before, await folder.snapshot()).map(({ path }) => path);
	};
	expect(await changedBy("echo 1 > d/1; rm d/2; touch d/3 new")).toEqual(["d/1", "d/2", "new"]);
	expect(await changedBy("echo 0 > d/1; echo 1 > d/4; echo d > .gitignore")).toEqual([".gitignore", "d/1", "d/4"]);
	expect(await changedBy("rm .gitignore; mv d e; ln -s e d")).toHaveLength(600);
});

test("what a snapshot does not hold is moved aside, and never written through", async () => {
	const { shell, folder } = open("echo '*.db' > .gitignore; echo file > data; mkdir src ../outside; touch src/a");
	const start = await folder.snapshot();
	shell("rm -r data src; mkdir data; echo rows > data/x.db; ln -s ../outside src; echo src >> .gitignore");
	await folder.snapshot();
	expect((await folder.checkout(start, "aside")).movedAside).toEqual(["data", "src"]);
	expect(shell("cat data aside/data.rejected/x.db; ls ../outside src")).toMatch(
		/^file\nrows\n..\/outside:\n\nsrc:\na$/,
	);
});

test("paths are relative to the working folder", async () => {
	expect(await open("mkdir app shared; touch app/a shared/b", "app/").paths()).toEqual(["a", "../shared/b"]);
});

test("a merge keeps both sides' lines, and the later side where they collide", async () => {
	const { snapshots } = open("");
	const of = (a, b) => snapshots.with(NO_FILES, Object.entries({ a, b }));
	const theirs = snapshots.changes(of("1\n2\n3\n", "1\n"), of("1\n2\nthree\n", "theirs\n"));
	expect(await snapshots.merge(of("one\n2\n3\n", "ours\n"), theirs)).toBe(of("one\n2\nthree\n", "theirs\n"));
});

test("the changes between two snapshots turn one into the other", () => {
	const { snapshots } = open("");
	const path = fc
		.array(fc.constantFrom("a", "b", "a.b"), { minLength: 1, maxLength: 3 })
		.map((names) => names.join("/"));
	const snapshot = fc
		.array(fc.tuple(path, fc.constantFrom("1", "2", undefined)))
		.map((edits) => edits.reduce((built, edit) => snapshots.with(built, [edit]), NO_FILES));
	fc.assert(
		fc.property(snapshot, snapshot, (from, to) => {
			const edits = snapshots.changes(from, to).map(({ path, after }) => [path, after]);
			expect(snapshots.with(from, edits)).toBe(to);
		}),
		{ seed: 19 },
	);
});

test("a small folder that has been quiet is still listed anew when a name or an ignore rule changes", async () => {
	const { shell, paths } = open("mkdir empty; echo b > .gitignore; touch a b");
	const later = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 60_000);
	onTestFinished(() => later.mockRestore());
	expect([await paths(), await paths()]).toEqual(Array(2).fill([".gitignore", "a"]));
	shell("touch empty/c");
	expect(await paths()).toEqual([".gitignore", "a", "empty/c"]);
	shell("echo '# none' > .gitignore");
	expect(await paths()).toEqual([".gitignore", "a", "b", "empty/c"]);
});
