import { join } from "node:path";
import { expect, test } from "vitest";
import { repository as project } from "./helpers.ts";

const SAVED = { run: "r", label: "1" };

function repository(setup) {
	const { cwd, shell, begin } = project(setup);
	return { shell, open: async (folder = ".") => (await begin({ cwd: join(cwd, folder) })).checkpoints };
}

test("odd names, links and the executable bit come back, and a private file stays private", async () => {
	const { shell, open } = repository(
		"echo a > '-ü *.txt'; echo b > run; chmod +x run; ln -s run link; echo c > key; chmod 600 key",
	);
	const checkpoints = await open();
	await checkpoints.save(SAVED, "saved");
	shell("rm -- -ü* link; chmod -x run; echo changed > key");
	await checkpoints.restore(SAVED);
	expect(shell("cat -- -ü* link key; test -x run; ls -l key | cut -c1-10")).toBe("a\nb\nc\n-rw-------");
});

test("a restore in a subfolder leaves the rest of the repository alone", async () => {
	const { shell, open } = repository("mkdir app; echo 1 > app/a; echo 1 > b; git add -A; git commit -qm one");
	const checkpoints = await open("app");
	await checkpoints.save(SAVED, "saved");
	shell("echo 2 > app/a; echo 2 > b; touch app/new new; git add -A; git commit -qm two");
	expect((await checkpoints.restore(SAVED)).files).toEqual(["a", "new"]);
	expect(shell("cat app/a b; ls app new")).toBe("1\n2\nnew\n\napp:\na");
});

test("another worktree or folder does not see the checkpoints", async () => {
	const { open } = repository("mkdir app; touch app/a; git add -A; git commit -qm one; git worktree add -q other");
	await (await open()).save(SAVED, "saved");
	const counts = await Promise.all(
		[".", "app", "other"].map(async (folder) => (await (await open(folder)).list()).length),
	);
	expect(counts).toEqual([1, 0, 0]);
});

test("a file that was ignored then is not deleted, and one that is ignored now is saved before it is overwritten", async () => {
	const { shell, open } = repository("echo .env > .gitignore; echo secret > .env; echo old > data");
	const checkpoints = await open();
	await checkpoints.save(SAVED, "saved");
	shell("echo data > .gitignore; echo new > data");
	const { replaced } = await checkpoints.restore(SAVED);
	expect(shell(`cat .env data; git show refs/pi-loop/r/${replaced}:data`)).toBe("secret\nold\nnew");
});

test("a folder that stands where a file belongs is moved aside with its ignored content", async () => {
	const { shell, open } = repository("echo '*.db' > .gitignore; echo file > data");
	const checkpoints = await open();
	await checkpoints.save(SAVED, "saved");
	shell("rm data; mkdir data; echo rows > data/x.db");
	const { keptIn } = await checkpoints.restore(SAVED);
	expect(shell(`cat data ${keptIn}/data.rejected/x.db`)).toBe("file\nrows");
});
