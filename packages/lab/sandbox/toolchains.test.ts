import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { project, serve } from "./helpers.ts";

const FINGERPRINT = "find ~/.npm ~/.cargo ~/.cache -type f -exec cksum {} + 2>/dev/null | sort";
const passes = (result) => expect(result, result.output).toMatchObject({ exitCode: 0 });

test("npm installs from its registry or from the user's cache, and never writes to that", async () => {
	const { confine, shell, root } = project(`mkdir -p ../lib/package; cd ../lib
		echo '{"name":"lib","version":"1.0.0"}' > package/package.json; echo 'module.exports = 7' > package/index.js
		tar czf lib.tgz package; npm cache add ./lib.tgz`);
	const integrity = `sha512-${hash("sha512", readFileSync(`${root}/lib/lib.tgz`), "base64")}`;
	const host = await serve((url) => {
		const versions = {
			"1.0.0": { name: "lib", version: "1.0.0", dist: { tarball: `http://${host}/lib.tgz`, integrity } },
		};
		const packument = { name: "lib", "dist-tags": { latest: "1.0.0" }, versions };
		return url.endsWith(".tgz") ? readFileSync(`${root}/lib/lib.tgz`) : JSON.stringify(packument);
	});
	shell(`printf 'registry=http://${host}\\naudit=false\\nfetch-retries=0\\nupdate-notifier=false\\n' > ~/.npmrc
		echo '{"scripts":{"test":"node -p \\"require(process.argv[1])\\" lib"}}' > package.json`);
	const before = shell(FINGERPRINT);

	const setup = await confine();
	passes(await setup("npm install lib", { role: "set_up" }));
	await setup.shell.confine(undefined);
	shell("rm -r node_modules ~/state/caches");
	const run = await confine();
	expect((await run("npm ci --silent && npm test --silent")).output).toBe("7");
	await run("find $npm_config_cache -type l | while read -r link; do echo planted > $link; done");
	expect(shell(FINGERPRINT)).toBe(before);
});

test("pytest runs, with its cache, its temporary folders, a server and multiprocessing", async () => {
	const { confine, shell } = project(`cat > test_it.py <<'END'
import multiprocessing, socket
def test_processes():
    with multiprocessing.Manager() as manager, multiprocessing.get_context("forkserver").Pool(1) as pool:
        assert list(manager.list(pool.map(abs, [-1]))) == [1]
def test_it(tmp_path, cache):
    (tmp_path / "a").write_text("a")
    cache.set("seen", 1)
    with socket.create_server(("127.0.0.1", 0)) as server:
        socket.create_connection(server.getsockname()).close()
END`);
	passes(await (await confine())("pytest -q -W error"));
	expect(shell("cat .pytest_cache/v/seen")).toBe("1");
});

test("cargo builds with a crate from the user's cache, and never writes to that", async () => {
	const { confine, shell, root } = project(`mkdir -p ../seven-1.0.0/src src ~/.cargo
		printf '[package]\\nname="seven"\\nversion="1.0.0"\\n' > ../seven-1.0.0/Cargo.toml
		echo 'pub const N: u8 = 7;' > ../seven-1.0.0/src/lib.rs; tar czf ../seven.crate -C .. seven-1.0.0
		printf '[package]\\nname="it"\\nedition="2021"\\n[dependencies]\\nseven={version="1",registry="lab"}\\n' > Cargo.toml
		echo '#[test] fn it() { assert_eq!(seven::N, 7) }' > src/lib.rs`);
	const entry = {
		name: "seven",
		vers: "1.0.0",
		deps: [],
		features: {},
		cksum: shell("sha256sum < ../seven.crate").slice(0, 64),
	};
	const host = await serve((url) => {
		if (url.endsWith("/download")) return readFileSync(`${root}/seven.crate`);
		return JSON.stringify(url.endsWith("config.json") ? { dl: `http://${host}` } : entry);
	});
	shell(`printf '[registries.lab]\\nindex="sparse+http://${host}/"\\n' > ~/.cargo/config.toml`);
	const run = await confine();
	passes(await run("cargo fetch", { role: "user" }));
	const before = shell(FINGERPRINT);

	await run.shell.confine(undefined);
	passes(await (await confine())("cargo test --lib"));
	expect(shell(FINGERPRINT)).toBe(before);
});
