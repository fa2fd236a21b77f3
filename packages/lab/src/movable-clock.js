// Preloaded into Pi. It sets `Date.now` ahead by the milliseconds in a file, and leaves timers alone.
import { readFileSync } from "node:fs";

const realNow = Date.now;
let aheadMs = 0;

function catchUp() {
	// The file is empty for a moment while it is written.
	aheadMs = Math.max(aheadMs, Number(readFileSync(process.env.LAB_CLOCK, "utf8")));
}

catchUp();
setInterval(catchUp, 50).unref();
Date.now = () => realNow() + aheadMs;
