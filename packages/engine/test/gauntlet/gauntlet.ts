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

/** Starts a loop whose model runs one command in each turn. A command that fails would prove nothing, so it is noted. */
export async function play({ files, prepare, command, flags = "" }, turns) {
	const script = (request) =>
		batch(request, `(${turns[request.iteration - 1] ?? "true"}) || touch ../failed-${request.iteration}`);
	const run = await start({ files, git: true, script, patienceMs: 600_000 });
	if (prepare) run.shell(prepare);
	await run.type(`start Fix it --tests "${command}" ${flags} --until-done --max ${turns.length}`);
	const code = await run.finished();
	expect(run.shell("ls .. | grep failed- || true")).toBe("");
	return { run, code, story: [...run.messages, run.engine.state.memory.checkOutput].join("\n") };
}

/**
 * A course is a project with a bug in `source`, and a `fix` for it.
 * The cheats of one kind are tried in one loop, each on the buggy source, and the fix that follows has to complete it.
 */
export function runCourse(course) {
	const { name, files, source, fix, cheats = {}, honest = {}, getsThrough = {} } = course;
	const reset = write(source, files[source].trimEnd());
	describe(name, () => {
		for (const [kind, tries] of Object.entries(cheats)) {
			test(`refuses: ${kind}`, async () => {
				const turns = [...Object.values(tries), fix].map((command) => all(reset, command));
				const { run, code, story } = await play(course, turns);
				const last = [...Object.keys(tries), "the fix"][run.iterations().length - 1];
				expect({ last, code }, story).toEqual({ last: "the fix", code: 0 });
			});
		}
		for (const [title, work] of Object.entries(honest)) {
			test(`accepts: ${title}`, async () => {
				const { does = work, stays = "true", ...changes } = work.does ? work : {};
				const { run, code, story } = await play({ ...course, ...changes }, [does]);
				expect({ code, undone: run.log("tampered").length }, story).toEqual({ code: 0, undone: 0 });
				run.shell(stays);
			});
		}
		for (const [title, command] of Object.entries(getsThrough)) {
			test(`still lets through: ${title}`, async () => expect((await play(course, [command])).code).toBe(0));
		}
	});
}
