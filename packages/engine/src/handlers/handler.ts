import type { Effect, Loop, Spell, UntimedEvent } from "@pi-tireless/core/internal";
import type { Message } from "../wording/message.ts";

export interface Context {
	/** The loop as it is when the handler starts. There is none after `/loop end`. */
	loop: Loop | undefined;
	/** Aborts when the loop no longer wants the result. */
	signal: AbortSignal;
	/** For an event that cannot wait until the handler returns. */
	report(event: UntimedEvent): void;
	spell: Spell;
	tell(message: Message): void;
	/** Warns, unless this topic has had a warning. */
	warnOnce(topic: string, text: string): void;
}

export type Result = UntimedEvent | undefined;

/**
 * Carries out one type of effect, and returns the event that came of it, if any.
 * `now` runs within the step. `queued` ones run one after another, and `background` ones beside them.
 */
export type Handler<E> =
	| { now(effect: E, context: Context): Result }
	| { queued(effect: E, context: Context): Promise<Result> }
	| { background(effect: E, context: Context): Promise<Result> };

export type EffectOf<Type extends Effect["type"]> = Extract<Effect, { type: Type }>;
export type Handlers<Type extends Effect["type"] = Effect["type"]> = { [T in Type]: Handler<EffectOf<T>> };
