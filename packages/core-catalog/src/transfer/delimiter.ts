import * as z from "zod";

/** A tab is hard to type into a call, so it has two other spellings. */
export const delimiterParameter = (description: string): z.ZodOptional<z.ZodString> =>
  z
    .string()
    .overwrite((text) => (text === "\\t" || text === "tab" ? "\t" : text))
    .min(1)
    .max(4)
    .regex(/^[^"\r\n\p{L}\p{N}.+:'\\-]+$/u, "cannot hold a quote, a line break, or a character of numbers and dates")
    .optional()
    .describe(description);
