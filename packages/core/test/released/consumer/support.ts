/** One literal for each member of a tagged union: a new member, a new required field or a lost field fails to compile. */
export type Each<Union extends { type: string }> = { [Type in Union["type"]]: Union & { type: Type } };

/** Whether two unions have the same members. */
export type Same<A, B> = [A, B] extends [B, A] ? true : false;

/** Pairs of what a call gave, and what it gave in the release. */
export type Results = [actual: unknown, expected: unknown][];
