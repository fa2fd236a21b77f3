import type { Store } from "../ports.ts";
import { error } from "../wording/message.ts";
import { describeNotice } from "../wording/notices.ts";
import { describeRefusal } from "../wording/problems.ts";
import type { Context, Handlers } from "./handler.ts";

/** What is written down, and what the user is told. */
export function recordHandlers(store: Store): Handlers<"save" | "log" | "tell" | "refuse"> {
	return {
		save: { now: (_, context) => write("state", context, () => store.save(context.loop)) },
		log: { now: ({ line }, context) => write("log", context, () => store.appendLog(line)) },
		tell: { now: ({ notice }, { loop, tell, spell }) => void describeNotice(notice, loop, spell).forEach(tell) },
		refuse: { now: ({ refusal }, { tell, spell }) => void tell(error(describeRefusal(refusal, spell))) },
	};
}

/** A full disk stops nothing. */
function write(what: string, { warnOnce }: Context, action: () => void): undefined {
	try {
		action();
	} catch (cause) {
		warnOnce(what, `Loop: the ${what} cannot be written, and the loop goes on without it. ${cause}`);
	}
}
