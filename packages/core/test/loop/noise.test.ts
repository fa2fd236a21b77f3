import { expect, it } from "vitest";
import { combineSamples, needsAnotherSample, readReview } from "../../src/internal/index.ts";
import { Driver, passing, times } from "./driver.ts";

function randomFrom(seed) {
	let state = Math.imul(seed + 1, 0x9e3779b1);
	return () => {
		state = (Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 0x6d2b79f5) | 0;
		return (state >>> 0) / 2 ** 32;
	};
}

const NOISES = {
	"evenly within 5%": (random) => (random() * 2 - 1) * 0.05,
	"normally, by 5%": (random) => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random()) * 0.05,
};

it.for(Object.keys(NOISES))("--samples 5 tells a 20% gain from scores that vary %s", (name) => {
	const runs = times(60, (seed) => {
		const random = randomFrom(seed);
		const loop = new Driver().type("start Work --check c --samples 5 --minimize");
		const measure = (truth, isBaseline = false) => {
			const samples = [];
			while (needsAnotherSample(loop.state, samples, isBaseline))
				samples.push(passing(truth * (1 + NOISES[name](random))));
			return combineSamples(samples);
		};
		loop.measured(measure(100, true));
		const gains = (count, truth) =>
			times(count, () => loop.work({ check: measure(truth) }).log.at(-1).gain).filter(Boolean).length;
		return { falseBests: gains(24, 100), kept: gains(2, 80) > 0 };
	});
	expect(runs.filter(({ falseBests, kept }) => falseBests > 1 || !kept)).toEqual([]);
});

it.for([
	["Looks right.\nAPPROVED", true],
	["**Verdict:** approve.", true],
	["APPROVED: the parser handles weeks", true],
	["<think>REJECTED, or?</think>\nApproved", true],
	["Approved changes would need a test.", false],
	["NOT APPROVED", false],
	["APPROVED\nREJECTED: on second thought", false],
	["It cannot be APPROVED", false],
	["", false],
])("the review %j approves: %s", ([reply, approves]) => {
	expect(readReview(reply).approves).toBe(approves);
});
