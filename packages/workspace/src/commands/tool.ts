import * as z from "zod";

/** What the definitions share. Their work is loaded on first use, so they cost little while the toolset is off. */
export const WORKSPACE = { category: "workspace", toolset: "workspace", offline: true, resultBytes: 40_000 } as const;

/** Phrases, one to a line or between bars. */
export const phrases = (text: string): string[] => text.trim().split(/\s*[|\n]\s*/);

export const pathTo = (what: string): z.ZodString => z.string().min(1).describe(what);

export const folder = (what: string): z.ZodDefault<z.ZodString> =>
  z.string().min(1).default(".").describe(`${what}; default: the project`);

export const expectedHash = (): z.ZodOptional<z.ZodString> =>
  z.string().min(1).optional().describe("The hash from an earlier read; refuses if the file has changed since");

export const mostOf = (what: string): z.ZodOptional<z.ZodInt> =>
  z.int().min(1).optional().describe(`Most ${what}; also lifts the size cap`);

export const skipping = (what: string): z.ZodDefault<z.ZodInt> => z.int().min(0).default(0).describe(`${what} to skip`);
