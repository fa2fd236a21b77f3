import { surviveKills } from "./kills.ts";

const KILLS = Number(process.env.SOAK_KILLS ?? 200);
const SEED = Number(process.env.SOAK_SEED ?? 1);

if (process.argv[2] === "in-pi") {
	await import("./in-pi.ts");
} else {
	for (const [claim, holds] of await surviveKills(KILLS, SEED)) {
		console.log(`${holds ? "ok    " : "FAILED"} ${claim}`);
		if (!holds) process.exitCode = 1;
	}
}
