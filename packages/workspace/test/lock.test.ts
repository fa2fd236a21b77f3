import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { folder, INIT, repository } from "./helpers.ts";

const SHARED = { exclusive: false };
const EXCLUSIVE = { exclusive: true };

/** Another process, which asks for the lock when it is told to. */
async function rival(options) {
	const script = `import { Workspace } from ${JSON.stringify(new URL("../src/index.ts", import.meta.url))};
		const workspace = new Workspace(${JSON.stringify(options)});
		await workspace.open();
		process.on("message", async (request) => process.send(await workspace.lock.acquire(request)));
		process.send("ready");`;
	const child = spawn(process.execPath, ["--input-type=module", "-e", script], {
		stdio: ["ignore", "ignore", "ignore", "ipc"],
	});
	onTestFinished(() => void child.kill("SIGKILL"));
	await once(child, "message");
	const acquire = async (request) => child.send(request) && (await once(child, "message"))[0];
	return { child, acquire };
}

test.for([true, false])(
	"loops share a folder unless one is exclusive, whatever their state folders (git: %s)",
	async (git) => {
		const { root, shell, create } = folder(git ? INIT : "");
		const [first, second] = ["a", "b"].map((session) => create({ session, stateFolder: join(root, session) }).lock);
		const holder = { pid: process.pid, session: "a", exclusive: false, since: expect.any(Number) };
		expect(await first.acquire(SHARED)).toEqual({ acquired: true, others: [] });
		expect(await second.acquire(EXCLUSIVE)).toMatchObject({ acquired: false, reason: "exclusive", holder });
		expect(await second.acquire(SHARED)).toMatchObject({ acquired: true, others: [holder] });
		expect((await first.acquire(EXCLUSIVE)).acquired).toBe(false);
		expect(await second.holders()).toMatchObject([holder]);
		second.release();
		expect((await first.acquire(EXCLUSIVE)).acquired).toBe(true);
		expect((await second.acquire(SHARED)).acquired).toBe(false);
		first.release();
		expect(shell("ls -A")).toBe(git ? ".git" : "");
	},
);

test("of two processes that race for a session one wins, and keeps it while stopped but not once dead", async () => {
	const { options, create } = repository();
	const rivals = await Promise.all([rival(options), rival(options)]);
	const results = await Promise.all(rivals.map(({ acquire }) => acquire(SHARED)));
	expect(results.map(({ reason }) => reason).sort()).toEqual(["same_session", undefined]);

	const { child } = rivals[results.findIndex(({ acquired }) => acquired)];
	const { lock } = create();
	child.kill("SIGSTOP");
	vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 86_400_000 });
	onTestFinished(() => void vi.useRealTimers());
	expect(await lock.acquire(SHARED)).toMatchObject({ acquired: false, holder: { pid: child.pid } });
	child.kill("SIGKILL");
	await once(child, "exit");
	expect(await lock.acquire(SHARED)).toEqual({ acquired: true, others: [] });
	lock.release();
});

test("a lock that is deleted comes back, and one that cannot be written throws nothing", async () => {
	const { shell, create } = folder();
	const { lock } = create();
	vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
	onTestFinished(() => void vi.useRealTimers());
	await lock.acquire(EXCLUSIVE);
	shell("rm -r .pi-loop-lock");
	vi.advanceTimersByTime(5000);
	await vi.waitFor(async () => expect(await create({ session: "other" }).lock.holders()).toHaveLength(1));
	shell("rm -r .pi-loop-lock ../state; touch .pi-loop-lock ../state");
	expect(() => vi.advanceTimersByTime(5000)).not.toThrow();
	expect((await lock.acquire(SHARED)).acquired).toBe(true);
	lock.release();
});
