import type { Cell } from "@hana-mcp/command";
import * as z from "zod";

/** Source code is often longer than other results, and of little use when cut. */
export const SOURCE_BYTES = 40_000;

export const sourceOutput = (): z.ZodDefault<z.ZodEnum<{ tbl: "tbl"; sql: "sql" }>> =>
  z.enum(["tbl", "sql"]).default("tbl").describe("tbl: properties and source; sql: the source alone");

const NO_SOURCE = "The catalog shows no source: the object is built in or encrypted, or this user may not read it.";

/** What an inspecting command answers: the names, then the `details` unless only the source is wanted, then that. */
export function withSource<Names extends object, Details extends object>(
  output: "tbl" | "sql",
  names: Names,
  details: Details,
  definition: Cell | undefined,
): Names & Partial<Details> & { definition?: string; note?: string } {
  const source = definition ? { definition: String(definition) } : { note: NO_SOURCE };
  return { ...names, ...(output === "tbl" ? details : ({} as Partial<Details>)), ...source };
}
