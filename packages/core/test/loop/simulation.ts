import { isRunning, nextTickIn, toEntries } from "../../src/internal/index.ts";
import { MINUTE, typed } from "./driver.ts";
import { Project } from "./project.ts";
import { World } from "./world.ts";

/** Far more than any recovery takes. */
const STEPS_TO_NEXT_TURN = 200;

/** An operator who disturbs the loop now and then, and the invariants that must hold all the while. */
export function simulate(seed, length, { withTasks = false } = {}) {
	let iterations = 0;
	let lastIteration = 0;
	let misses = { attempt: 0, count: 0 };
	let isStopped = false;
	let stepsWithoutTurn = 0;
	let waitsUntil = 0;
	let budget = { tokens: 0, cost: 0 };

	// Millions of calls to `expect` would take minutes.
	function demand(holds, invariant) {
		if (!holds)
			throw new Error(`After ${iterations} iterations, in ${JSON.stringify(world.state?.phase)}: ${invariant}`);
	}

	const world = new World(seed, {
		effect({ type, line }) {
			if (type === "send") {
				demand(!world.run && !world.hasLostWork, "never two turns pending");
				demand(!isStopped, "no turn after a stop");
				demand(world.now >= waitsUntil, "a declared wait is seen out, even across a crash");
				stepsWithoutTurn = 0;
			}
			if (type === "ask_directly") {
				demand(!isStopped, "no direct attempt after a stop");
				stepsWithoutTurn = 0;
			}
			if (line?.event === "wait") waitsUntil = world.now + 10 * MINUTE;
			if (line?.event === "completed") {
				const { tasks, uncommitted, isApproved } = world.project;
				demand(tasks.length === 0 && uncommitted.size === 0, "a run completes only with every task on its branch");
				demand(isApproved, "a run completes only when its judge has approved");
			}
			if (type === "log") world.count(`logged ${line.event}`);
			if (line?.productive !== undefined) {
				demand(line.iteration === ++lastIteration, "no iteration is lost or counted twice");
				iterations++;
				world.count(`${line.attempt.kind} attempt`);
				const isSame = line.attempt.number === misses.attempt;
				misses = { attempt: line.attempt.number, count: line.gain ? 0 : (isSame ? misses.count : 0) + 1 };
				demand(withTasks || misses.count <= 3, "no attempt goes on after three iterations without a gain");
			}
		},
		request() {
			const { tokens, cost } = world.billed;
			demand(tokens < budget.tokens && cost < budget.cost, "no budget is passed by more than one response");
			demand(
				world.state.run.elapsedMs < world.state.setup.settings.maxTimeSeconds * 1000,
				"no request after --max-time",
			);
		},
		lateResult(stateBefore) {
			world.count("late result");
			demand(world.state === stateBefore, "the result of a cancelled job changes nothing");
		},
	});

	if (withTasks) world.project = new Project(world, demand);

	function launch() {
		const isNew = !world.state;
		if (isNew) {
			world.billed = { tokens: 0, cost: 0 };
			lastIteration = 0;
			misses = { attempt: 0, count: 0 };
		}
		const some = (most) => Math.ceil(world.random() * most);
		budget = { tokens: world.billed.tokens + some(6e6), cost: world.billed.cost + some(50) };
		const seconds = Math.ceil((world.state?.run.elapsedMs ?? 0) / 1000) + some(100_000);
		const budgets = `--max-tokens ${budget.tokens} --max-cost ${budget.cost} --max-time ${seconds}`;
		const models = `--model small --rescue-model big --fallback-model ${some(2) === 1 ? "spare" : "off"}`;
		const project = withTasks ? "--tasks T.md --task-max 8 --branch night --final-check f" : "";
		if (world.project?.tasks.length === 0) world.project.addTasks(some(6));
		if (isNew) world.project?.uncommitted.clear();
		[isStopped, waitsUntil] = [false, 0];
		const event = typed(
			`${isNew ? "start Fix it" : "resume"} --check c --rollback --delay ${some(2) - 1} ${budgets} ${models} ${project}`,
		);
		world.dispatch({ ...event, hasOpenTasks: withTasks });
		demand(isRunning(world.state), "a higher budget lets the loop go on");
	}

	function stop(event) {
		world.dispatch(event);
		isStopped = true;
	}

	function operate() {
		if (world.happens("crash", 0.0005)) world.restart({ gracefully: false });
		else if (world.happens("reload", 0.0002)) world.restart({ gracefully: true });
		else if (!isRunning(world.state)) world.happens("launch", 0.3) && launch();
		else if (world.happens("stop", 0.001)) stop(typed("stop"));
		else if (world.happens("escape", 0.0005)) stop({ type: "interrupted" });
		else if (world.happens("end", 0.00003)) stop(typed("end"));
		else if (world.happens("finish", 0.0005)) world.dispatch(typed("finish"));
	}

	const largest = { state: 0, entry: 0 };
	for (let steps = 0; iterations < length; steps++) {
		operate();
		world.advance();
		const { state, now, run, jobs, billed } = world;
		if (!isRunning(state)) continue;
		const isExpectingSomething = state.phase.type === "waiting" || run || jobs.length > 0 || world.hasLostWork;
		demand(isExpectingSomething && nextTickIn(state, now) <= 1000, "an active loop has something scheduled");
		demand(++stepsWithoutTurn < STEPS_TO_NEXT_TURN, "an active loop goes on");
		demand(state.run.cost === billed.cost && state.run.tokens === billed.tokens, "the totals are what was billed");
		if (steps % 100 > 0) continue;
		largest.state = Math.max(largest.state, JSON.stringify(state).length);
		largest.entry = Math.max(largest.entry, JSON.stringify(toEntries(state, state.setup)).length);
	}
	return { tally: world.tally, largest };
}
