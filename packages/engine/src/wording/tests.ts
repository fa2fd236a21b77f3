const WAY_OUT = 'If a test is wrong, start a line with "LOOP_BLOCKED:" and say which and why. The user will see it.';

export const NO_USUAL_COMMAND =
	'--tests auto found no tests that it knows how to run. Name the command, as in --tests "npm test"';
export const suggestTests = (runner: string): string =>
	`Loop: this check runs tests (${runner}). With --tests in place of --check, each passing test counts toward the score, and the model cannot get a pass by changing or skipping them.`;
export function tellModelOfUndoing(reasons: readonly string[]): string {
	return `Some of your changes were undone. ${reasons.join(" ")} Fix the code that is tested. New tests are welcome. ${WAY_OUT}`;
}
