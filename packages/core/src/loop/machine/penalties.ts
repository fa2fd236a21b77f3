import type { Run } from "../state.ts";
import type { Transition } from "./transition.ts";

const NAMES_PENALTIES = /penalt|temperature/i;
const BLAME_NEEDED = 2;
const REFUSERS_REMEMBERED = 3;

/** A refusal that goes away with the penalties settles it. A server error may be chance, and has to do so twice. */
export function tryWithoutPenalties({ loop: { run, memory } }: Transition, message: string, isRefusal: boolean): void {
	const model = memory.lastModel ?? "";
	if (NAMES_PENALTIES.test(message)) addRefuser(run, model);
	else memory.penaltyTrial = { model, weight: isRefusal ? BLAME_NEEDED : 1 };
}

function addRefuser(run: Run, model: string): void {
	run.penaltyRefusers = [...run.penaltyRefusers, model].slice(-REFUSERS_REMEMBERED);
}

/** The turn failed without them too. */
export function clearPenaltiesOfBlame({ loop: { memory } }: Transition): void {
	if (memory.penaltyTrial) memory.penaltyTrial = { ...memory.penaltyTrial, weight: 0 };
}

/** Call when a turn has ended without a failure. */
export function endPenaltyTrial({ loop: { run, memory } }: Transition): void {
	const trial = memory.penaltyTrial;
	const blame = trial && trial.model === memory.lastModel ? (memory.penaltyBlame ?? 0) + trial.weight : 0;
	if (trial && blame >= BLAME_NEEDED) addRefuser(run, trial.model);
	memory.penaltyTrial = undefined;
	memory.penaltyBlame = blame % BLAME_NEEDED;
}
