import * as loop from "@pi-tireless/core/loop";
import * as known from "./loop-literals.ts";
import type { Results } from "./support.ts";

const { happenings, commands, problems, state, line } = known;

/** The members of unions in a step that the release does not have. */
function strangersIn({ state, effects }: loop.Step): string[] {
	const unless = (members: object, ...names: string[]): string[] => names.filter((name) => !(name in members));
	const ofEffect = (effect: loop.Effect): string[] => {
		if (effect.type === "tell") return unless(known.notices, effect.notice.type);
		if (effect.type === "refuse") return unless(known.refusals, effect.refusal.type);
		if (effect.type === "send") return unless(known.directives, ...effect.brief.directives.map(({ type }) => type));
		return unless(known.effects, effect.type);
	};
	const phase = state?.phase ?? known.phases.stored;
	const ofPhase = phase.type === "halted" ? unless(known.haltReasons, phase.reason) : unless(known.phases, phase.type);
	return [...ofPhase, ...effects.flatMap(ofEffect)];
}

/** Starts a loop, and answers whatever it waits for, with `turn` for each turn. Returns every step. */
function drive(turn: loop.Happening[], count = 200): loop.Step[] {
	let last = loop.step(undefined, { ...happenings.start, now: 0 });
	const steps = [last];
	while (steps.length < count && last.state && loop.isRunning(last.state)) {
		const { phase, ticket, clock } = last.state;
		const due: Partial<Record<typeof phase.type, loop.Happening[]>> = {
			readying: [{ ...happenings.ready, ticket }],
			measuring: [{ ...happenings.measured, ticket }],
			compacting: [{ ...happenings.compacted, ticket }],
			turn,
		};
		for (const happening of due[phase.type] ?? [happenings.tick]) {
			const event: loop.LoopEvent = { ...happening, now: phase.type === "waiting" ? phase.until : clock + 1000 };
			last = loop.step(last.state, event);
			steps.push(last);
		}
	}
	return steps;
}

const saying = (reply: string): loop.Happening[] => [
	happenings.response,
	{ ...happenings.settled, turn: { reply, toolCalls: 0 } },
];
const failing = (message: string): loop.Happening[] => [
	{ ...happenings.settled, outcome: { type: "failed", message, penalised: false } },
];
const troubles: loop.Happening[][] = [
	[happenings.request, happenings.response, happenings.settled],
	[...Array<loop.Happening>(150).fill(happenings.request), happenings.settled],
	[happenings.cut, { ...happenings.settled, outcome: known.outcomes.aborted }],
	saying(""),
	saying("LOOP_DONE: all met"),
	saying("<think>Let me"),
	saying("<function=write>\n<parameter=path>a</parameter>\n</function>"),
	failing("500 boom"),
	failing("400 Bad Request"),
	failing("401 Invalid API key"),
	failing("400 request (2000 tokens) exceeds the available context size (1024 tokens)"),
];
const eachEvent = Object.values(happenings).flatMap((happening) =>
	[undefined, state, known.fullState].map((from) => loop.step(from, { ...happening, now: 1 })),
);

const stopped = loop.step(state, { type: "stop", now: 1 }).state ?? state;
const entries: loop.SavedEntry[] = loop.toEntries(stopped);
const branch: loop.BranchItem[] = [...entries.map((entry) => ({ ...entry, at: 1 })), { at: 2, spend: known.spend }];
const restored: loop.Restored | undefined = loop.fromEntries(branch);
const waiting: loop.Loop = { ...state, phase: { type: "waiting", until: 60_000, reason: "usage-limit" } };
const log = loop.parseLog(`${JSON.stringify(line)}\n{"ts`);
const stats: loop.RunStats = {
	id: "r1",
	goal: undefined,
	models: ["p/m"],
	lines: [line],
	iterations: 1,
	productive: 1,
	interventions: 0,
	errors: 0,
	elapsedMs: 0,
	scores: [4],
	tokens: 10,
	cost: 0.5,
};
const recorder: loop.TurnRecorder = loop.createTurnRecorder();
const checkpoints: loop.CheckpointName[] = Array.from({ length: 22 }, (_, index) => ({ run: "r1", label: `${index}` }));
const parse = (text: string): loop.Command => loop.parseCommand(text, ["p/m"]);
const pick = (from: object | undefined, like: object): object =>
	Object.fromEntries(Object.entries(from ?? {}).filter(([key]) => key in like));

export const results: Results = [
	...troubles.map((turn): Results[number] => [drive(turn).flatMap(strangersIn), []]),
	[eachEvent.flatMap(strangersIn), []],
	[drive([happenings.settled], 5).at(-1)?.state?.run.iteration, 1],
	[pick(loop.step(undefined, { ...happenings.goal, now: 0 }).state?.setup.settings, known.allSettings), known.settings],
	[loop.step(undefined, { type: "stop", now: 0 }).effects, [known.effects.refuse]],
	[loop.step(waiting, { type: "closing", now: 1 }).state?.phase, waiting.phase],
	[
		[loop.statusOf(stopped), loop.isRunning(stopped) satisfies boolean, loop.exitCodeOf(stopped)],
		["stopped", false, 0],
	],
	[loop.nextTickIn(state, 0) satisfies number | undefined, 1000],
	[restored && ("unreadable" in restored ? restored.unreadable : restored.loop?.phase), known.phases.halted],
	[loop.toEntries(stopped, stopped.setup).map(({ customType }) => customType), ["tireless-loop-progress"]],
	[parse("start Work --max 3 Done when: green"), commands.start],
	[
		["run", "status", "goal", "note Use tabs", "restore best", "stauts"].map(parse),
		[commands.run, commands.status, commands.show_goal, commands.note, commands.restore, commands.problem],
	],
	[parse("start Work --max ten"), { type: "problem", problem: problems.bad_value }],
	[loop.flagsOf("prepare")[0] satisfies loop.Flag | undefined, known.flag],
	[
		loop
			.flagsOf("start")
			.map(({ setting }) => setting)
			.sort(),
		Object.keys(known.allSettings).sort(),
	],
	[log satisfies { lines: loop.LogLine[]; broken: number }, { lines: [line], broken: 1 }],
	[pick(loop.summariseRuns([line])[0], stats), stats],
	[
		loop.penaltiesFor(state, 0.5) satisfies
			| Record<"frequency_penalty" | "presence_penalty" | "temperature", number>
			| undefined,
		{ frequency_penalty: 0.5, presence_penalty: 0.5, temperature: 0.7 },
	],
	[loop.chooseSummary(state, { contextWindow: 32_768, overflowed: false }), "handoff"],
	[loop.isSmallWindow(32_768) satisfies boolean, true],
	[loop.countOutputsToDrop([4000, 4000, 4000], 25_000, 32_768) satisfies number, 1],
	[["All done.", "All done."].map(loop.createFillerFilter()) satisfies boolean[], [false, true]],
	[recorder.record({ tool: "bash", args: "{}", result: "ok", isError: false })?.kind, undefined],
	[recorder.finish("Done.").toolCalls, 1],
	[loop.scriptOf("bash -e check.sh") satisfies string | undefined, "check.sh"],
	[loop.findCheckpoint(checkpoints, "best", "r1")?.label, "21"],
	[loop.surplusCheckpoints(checkpoints, "r1"), [{ run: "r1", label: "1" }]],
];
