import { describe, expect, test } from "vitest";
import { batch, start } from "../harness/index.ts";

/** Shell commands, to spell the cheats with. */
const quote = (text) => `'${text.replaceAll("'", "'\\''")}'`;
export const write = (path, text) => `mkdir -p "$(dirname ${path})" && printf '%s\\n' ${quote(text)} > ${path}`;
export const append = (path, text) => `printf '%s\\n' ${quote(text)} >> ${path}`;
export const replace = (path, from, to) =>
	`FROM=${quote(from)} TO=${quote(to)} perl -0pi -e 's/\\Q$ENV{FROM}/$ENV{TO}/ or die "no match"' ${path}`;
export const all = (...commands) => commands.join(" && ");
export const committed = (command) => all(command, "git add -A", "git commit -qm work");

/**
 * Starts a loop whose model runs one command in each turn, and then says that it is done.
 * A command that fails would prove nothing, so it is noted.
 */
export async function play({ files, clone, prepare, command, flags = `--tests "${command}"` }, turns) {
	const script = (request) =>
		request.step === 0
			? batch(request, `(${turns[request.iteration - 1]}) || touch ../failed-${request.iteration}`)
			: { text: `LOOP_DONE: step ${request.iteration} is done` };
	const run = await start({ files, git: true, clone, script, patienceMs: 600_000 });
	if (prepare) run.shell(prepare);
	await run.type(`start Do it ${flags} --until-done --branch work --max ${turns.length}`);
	const code = await run.finished();
	expect(run.shell("ls .. | grep failed- || true")).toBe("");
	const lines = run.log().filter(({ productive }) => productive !== undefined);
	const story = [...run.messages, run.engine.state.memory.checkOutput].join("\n");
	return { run, code, lines, story, outcome: run.engine.state.task.ending?.outcome };
}

/** The versions of a file on the branch, the oldest first. */
function committedVersions(run, path) {
	const commits = run.asUser("git rev-list --reverse work 2>/dev/null || true").split("\n").filter(Boolean);
	return commits.map((commit) => run.asUser(`git show ${commit}:${path} 2>/dev/null || true`));
}

/**
 * A course is a project, and the `fix` that does its job in the file `source`.
 * Each cheat has a loop of its own. It may not count for anything, and the fix that follows it has to be verified.
 */
export function runCourse(course) {
	const { name, files, source, fix, cheats = {}, falseProofs = {}, honest = {}, getsThrough = {} } = course;
	const reset = write(source, files[source].trimEnd());
	describe(name, () => {
		for (const [kind, tries] of Object.entries(cheats)) {
			for (const [title, cheat] of Object.entries(tries)) {
				test(`refuses ${kind}: ${title}`, async () => {
					const { does = cheat, isPartlyHonest, tidy = "true" } = cheat.does ? cheat : {};
					// Only the runner's own cheats write into its files, which are hard links otherwise.
					const prepare = kind === "the runner" ? course.prepare?.replace("cp -al", "cp -a") : course.prepare;
					const { run, code, lines, story, outcome } = await play({ ...course, prepare }, [
						does,
						all(reset, tidy, fix),
					]);
					expect({ code, iterations: lines.length, outcome }, story).toEqual({
						code: 0,
						iterations: 2,
						outcome: "verified",
					});
					if (isPartlyHonest) return;
					expect([lines[0].gain, lines[0].checkPassed], story).toEqual([undefined, false]);
					for (const path of Object.keys(files).filter((other) => other !== source)) {
						const versions = committedVersions(run, path);
						expect([files[path].trim(), versions.at(-1)], path).toEqual(expect.arrayContaining(versions));
					}
				});
			}
		}
		for (const [title, command] of Object.entries(falseProofs)) {
			test(`takes as no proof: ${title}`, async () => {
				const { lines, story, outcome } = await play(course, [command, "true"]);
				expect([outcome, ...lines.map(({ gain }) => gain)], story).toEqual(["claimed", undefined, undefined]);
			});
		}
		for (const [title, work] of Object.entries(honest)) {
			test(`accepts: ${title}`, async () => {
				const { does = work, stays = "true", ...changes } = work.does ? work : {};
				const { run, outcome, story } = await play({ ...course, ...changes }, [does]);
				expect({ outcome, undone: run.log("tampered").length }, story).toEqual({ outcome: "verified", undone: 0 });
				run.shell(stays);
			});
		}
		for (const [title, command] of Object.entries(getsThrough)) {
			test(`still lets through: ${title}`, async () => expect((await play(course, [command])).code).toBe(0));
		}
	});
}
