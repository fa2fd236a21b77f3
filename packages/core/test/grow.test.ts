import { describe, expect, it } from "vitest";
import { initialState, nextAfterRun, step } from "../src/grow/index.ts";

const CALL = { type: "called" };
const settled = (next, now = 0) => ({ type: "settled", next, now });
const tick = (now, idle = true) => ({ type: "tick", idle, now });

function play(...events) {
	let state = initialState;
	const sent = events.flatMap((event) => {
		const next = step(state, { now: 0, ...event });
		state = next.state;
		return next.effects;
	}).length;
	return { sent, phase: state.phase.type, count: state.count };
}

describe("grow-loop", () => {
	it("sends one continuation, 3 s after Pi has settled", () => {
		expect(play(CALL, tick(9000))).toMatchObject({ sent: 0, phase: "armed" });
		expect(play(CALL, settled("go", 9000), tick(11_999))).toMatchObject({ sent: 0, phase: "counting" });
		expect(play(CALL, settled("go", 9000), tick(12_000), tick(13_000))).toMatchObject({ sent: 1, phase: "sent" });
	});

	it("makes one continuation of several calls", () => {
		expect(play(CALL, CALL, CALL, settled("go"), tick(3000))).toMatchObject({ sent: 1, count: 1 });
	});

	it.each([{ type: "busy" }, tick(3000, false)])("goes back to waiting when Pi becomes busy: %j", (busy) => {
		expect(play(CALL, settled("go"), busy, tick(4000))).toMatchObject({ sent: 0, phase: "armed" });
		expect(play(CALL, settled("go"), busy, settled("go", 5000), tick(7999)).sent).toBe(0);
		expect(play(CALL, settled("go"), busy, { type: "rested", idle: true, now: 5000 }, tick(8000)).sent).toBe(1);
	});

	it("keeps its status while the turn runs, and ends when that arms no other", () => {
		const turn = [CALL, settled("go"), tick(3000), { type: "busy" }, { type: "rested", idle: true }];
		expect(play(...turn).phase).toBe("sent");
		expect(play(...turn, settled("go"), tick(9000))).toMatchObject({ sent: 1, phase: "idle" });
	});

	it("is cancelled by a prompt, and takes a later call with a higher count", () => {
		const cancelled = [CALL, settled("go"), { type: "cancel" }, tick(3000)];
		expect(play(...cancelled)).toEqual({ sent: 0, phase: "idle", count: 1 });
		expect(play(...cancelled, CALL, settled("go"), tick(3000))).toEqual({ sent: 1, phase: "sent", count: 2 });
	});

	it("lets a resume go first, and is dropped with it", () => {
		const behind = [CALL, settled("resume"), { type: "rested", idle: true }, tick(9000)];
		expect(play(...behind).sent).toBe(0);
		expect(play(...behind, settled("go"), tick(3000)).sent).toBe(1);
		expect(play(...behind, { type: "resume_withdrawn" })).toMatchObject({ sent: 0, phase: "idle" });
	});

	it.each([
		[{}, "go"],
		[{ hasPendingMessages: true }, "wait"],
		[{ end: "failed", resume: "pending" }, "resume"],
		[{ end: "failed", resume: "idle" }, "drop"],
		[{ end: "failed", resume: "absent" }, "go"],
		[{ end: "interrupted" }, "drop"],
		[{ belongedToLoop: true }, "drop"],
	])("after a run with %j, the armed turn is to %s", (facts, next) => {
		expect(
			nextAfterRun({ end: "answered", belongedToLoop: false, resume: "idle", hasPendingMessages: false, ...facts }),
		).toBe(next);
	});
});
