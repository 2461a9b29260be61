import { type Cell, type Context, is, Sql, type Statement, type Table } from "@hana-mcp/command";
import * as z from "zod";

const LONGEST_STATEMENT = 2_000_000;

export const statementText = (description: string): z.ZodString =>
  z.string().min(1).max(LONGEST_STATEMENT).describe(description);

export const statementParameters = (): z.ZodDefault<z.ZodArray<z.ZodType<Cell, Cell>>> =>
  z
    .array(z.union([z.string(), z.number(), z.boolean(), z.null()]))
    .default([])
    .describe("Values for its ? marks");

/** The caller's SQL is never rewritten to cap it: the cursor just stops. */
export async function readPage(
  { text, tokens }: Statement,
  parameters: readonly Cell[],
  { db, page }: Context,
): Promise<Table> {
  const { offset, ...limits } = page;
  const { columns, rows, truncated } = await db.table(new Sql(text, parameters), { ...limits, skip: offset });
  const ordered = tokens.some((token, at) => token.depth === 0 && is(token, "ORDER") && is(tokens[at + 1], "BY"));
  return { columns, rows, truncated, offset, unordered: !ordered };
}
