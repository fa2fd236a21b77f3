import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setImmediate, setTimeout } from "node:timers/promises";
import { ManualClock } from "./clock.ts";

Object.assign(process.env, { GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" });
const IDENTITY = { NAME: "lab", EMAIL: "lab@example.invalid" };
const PATIENCE = { realMs: 60_000, clockMs: 3 * 24 * 3_600_000 };

/** A scratch folder and its clock: what outlasts a process, and what two of them share. */
export class Project {
	root = realpathSync(mkdtempSync(join(tmpdir(), "engine-")));
	cwd = join(this.root, "project");
	clock = new ManualClock();
	requests = [];
	/** For the commands of the model and of the test. */
	env = { ...process.env };
	#work = new Set();

	constructor({ files = {}, git = false, clone, patienceMs = PATIENCE.realMs }) {
		this.patienceMs = patienceMs;
		for (const [key, value] of Object.entries(IDENTITY)) {
			Object.assign(this.env, { [`GIT_AUTHOR_${key}`]: value, [`GIT_COMMITTER_${key}`]: value });
		}
		mkdirSync(this.cwd);
		for (const [path, text] of Object.entries(files)) this.write(path, text);
		if (!git && !clone) return;
		this.shell("git init -q -b main --template=");
		this.write(
			".git/config",
			`${this.read(".git/config")}[user]\nname = ${IDENTITY.NAME}\nemail = ${IDENTITY.EMAIL}\n`,
		);
		this.shell("git add -A && git -c maintenance.auto=false commit -q --allow-empty -m start");
		if (clone) this.#clone(clone);
	}

	/** As under pi-loop: the files so far become the user's checkout, and the run gets two clones of it. */
	#clone({ setUp = "" }) {
		const [checkout, cleanFolder] = ["checkout", "clean"].map((name) => join(this.root, name));
		this.shell("cd ..; mv project checkout; for to in project clean; do git clone -q --template= checkout $to; done");
		if (setUp) this.shell(setUp);
		const setUpClean = async () => void (setUp && this.shell(`cd ../clean; ${setUp}`));
		this.own = {
			top: this.cwd,
			project: checkout,
			base: this.shell("git rev-parse HEAD"),
			cleanFolder,
			privateFiles: [],
			setUpClean,
		};
	}

	/** Runs a command in the user's checkout. */
	asUser(command) {
		return this.shell(`cd ${this.own?.project ?? "."}; ${command}`);
	}

	/** Runs a command in a fresh clone of a branch. */
	inClone(branch, command) {
		return this.asUser(
			`to=$(mktemp -d ../clone-XXXXXX); git clone -q --template= -b ${branch} . $to; cd $to; ${command}`,
		);
	}

	write(path, text) {
		mkdirSync(dirname(join(this.cwd, path)), { recursive: true });
		writeFileSync(join(this.cwd, path), text);
	}

	read(path) {
		return this.has(path) ? readFileSync(join(this.cwd, path), "utf8") : "";
	}

	has(path) {
		return existsSync(join(this.cwd, path));
	}

	shell(command) {
		return execFileSync("bash", ["-c", command], { cwd: this.cwd, env: this.env, encoding: "utf8" }).trim();
	}

	/** The clock stands still until this real work is done. */
	track(promise) {
		const work = promise.catch(() => {}).then(() => this.#work.delete(work));
		this.#work.add(work);
		return promise;
	}

	/** Lets real time go by, as the times of files need, while the clock stands still. */
	sleep(ms) {
		return this.track(setTimeout(ms));
	}

	/** Waits until only the clock can make something happen. */
	async settle() {
		do {
			await Promise.all(this.#work);
			await setImmediate();
		} while (this.#work.size > 0);
	}

	/** Waits until `probe` gives something truthy, and moves the clock whenever nothing else is going on. */
	async until(probe, context = () => "") {
		const [realStart, clockStart] = [performance.now(), this.clock.now()];
		while (performance.now() - realStart < this.patienceMs && this.clock.now() - clockStart < PATIENCE.clockMs) {
			await setImmediate();
			const value = probe();
			if (value) return value;
			if (this.#work.size > 0 || !this.clock.next()) await Promise.race([...this.#work, setTimeout(10)]);
		}
		throw new Error(`Gave up waiting for ${probe}\n${context()}`);
	}

	async remove() {
		await this.settle();
		await rm(this.root, { recursive: true, force: true, maxRetries: 10 });
	}
}
