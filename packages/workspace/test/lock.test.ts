import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { readJson, writeJson } from "../src/index.ts";
import { folder, INIT, repository } from "./helpers.ts";

/** Another process, which asks for the lock when it is told to. */
async function rival(options) {
	const script = `import { Workspace } from ${JSON.stringify(new URL("../src/index.ts", import.meta.url))};
		const workspace = new Workspace(${JSON.stringify(options)});
		await workspace.open();
		process.on("message", async () => process.send({ holder: await workspace.lock.acquire() }));
		process.send("ready");`;
	const child = spawn(process.execPath, ["--input-type=module", "-e", script], {
		stdio: ["ignore", "ignore", "ignore", "ipc"],
	});
	onTestFinished(() => void child.kill("SIGKILL"));
	await once(child, "message");
	const acquire = async () => child.send("go") && (await once(child, "message"))[0].holder;
	return { child, acquire };
}

test.for([true, false])("one loop at a time has a folder, whatever their state folders (git: %s)", async (git) => {
	const { root, shell, create } = folder(git ? INIT : "");
	const [first, second] = ["a", "b"].map((session) => create({ session, stateFolder: join(root, session) }).lock);
	const holder = { pid: process.pid, session: "a", since: expect.any(Number) };
	expect([await first.acquire(), await first.acquire()]).toEqual([undefined, undefined]);
	expect([await second.acquire(), await second.holder()]).toMatchObject([holder, holder]);
	first.release();
	expect(await second.acquire()).toBeUndefined();
	second.release();
	expect(shell("ls -A")).toBe(git ? ".git" : "");
});

test("of two processes that race for a session one wins, and keeps it while stopped but not once dead", async () => {
	const { options, create } = repository();
	const rivals = await Promise.all([rival(options), rival(options)]);
	const results = await Promise.all(rivals.map(({ acquire }) => acquire()));
	expect(results.filter(Boolean)).toHaveLength(1);

	const { child } = rivals[results.indexOf(undefined)];
	const { lock } = create();
	child.kill("SIGSTOP");
	vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 86_400_000 });
	onTestFinished(() => void vi.useRealTimers());
	expect(await lock.acquire()).toMatchObject({ pid: child.pid });
	child.kill("SIGKILL");
	await once(child, "exit");
	expect(await lock.acquire()).toBeUndefined();
	lock.release();
});

test("a lock that is deleted comes back, and one that cannot be written throws nothing", async () => {
	const { shell, create } = folder();
	const { lock } = create();
	vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
	onTestFinished(() => void vi.useRealTimers());
	await lock.acquire();
	shell("rm -r .pi-loop-lock");
	vi.advanceTimersByTime(5000);
	await vi.waitFor(async () => expect(await create({ session: "other" }).lock.holder()).toBeDefined());
	shell("rm -r .pi-loop-lock ../state; touch .pi-loop-lock ../state");
	expect(() => vi.advanceTimersByTime(5000)).not.toThrow();
	lock.release();
	expect(await lock.acquire()).toBeUndefined();
	lock.release();
});

test("a claim counts by its process, whatever its host is called, and so does one of format 1", async () => {
	const { cwd, create } = folder();
	const [{ lock }, other] = [create(), create({ session: "other" }).lock];
	await lock.acquire();
	const [name] = readdirSync(join(cwd, ".pi-loop-lock")).filter((name) => name.endsWith(".json"));
	const path = join(cwd, ".pi-loop-lock", name);
	const claim = { ...readJson(path), host: "renamed" };
	writeJson(path, claim);
	expect(await other.holder()).toMatchObject({ host: "renamed" });
	lock.release();
	writeJson(path, { ...claim, version: 1 });
	expect(await other.holder()).toMatchObject({ version: 1 });
	writeJson(path, { ...claim, version: 1, since: 0 });
	expect(await other.holder()).toBeUndefined();
});
