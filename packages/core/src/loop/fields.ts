import * as z from "zod/mini";

// The kinds of field that the stored shapes are made of. The last three are optional.
export const text = z.string();
export const amount = z.number().check(z.nonnegative());
export const words = z.optional(text);
export const count = z.optional(amount);
export const flag = z.optional(z.boolean());
