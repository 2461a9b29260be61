import {
  type Cell,
  type Context,
  maskLiterals,
  maskPasswords,
  type Sql,
  type Step,
  sql,
  type Table,
} from "@hana-mcp/command";
import * as z from "zod";

export type Row = Record<string, Cell>;

const LONGEST_STATEMENT = 2000;
/** Also starts the mark that the call path puts on a shortened cell. */
const CUT_MARK = "…[cut";

export const megabytes = (bytes: string): Sql => sql.raw(`ROUND(TO_DOUBLE(${bytes}) / 1048576, 1)`);
export const seconds = (microseconds: string): Sql => sql.raw(`ROUND(TO_DOUBLE(${microseconds}) / 1000000, 3)`);
export const percent = (part: string, whole: string): Sql =>
  sql.raw(`ROUND(100 * TO_DOUBLE(${part}) / NULLIF(${whole}, 0), 1)`);
export const secondsSince = (time: string): Sql => sql.raw(`SECONDS_BETWEEN(${time}, CURRENT_TIMESTAMP)`);

/** The start of a statement's text. As a LOB it could cost a round trip for each row. Call the column STATEMENT. */
export const textOf = (column: string): Sql =>
  sql.raw(`TO_NVARCHAR(SUBSTRING(${column}, 1, ${LONGEST_STATEMENT + 1}))`);

export function sizeInWords(mb: Cell | undefined): string {
  return Number(mb) >= 1024 ? `${(Number(mb) / 1024).toFixed(1)} GB` : `${Math.round(Number(mb))} MB`;
}

export const counted = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? "" : "s"}`;

/** The `limit` of a command that answers with several tables. */
export const most = (byDefault: number): z.ZodDefault<z.ZodInt> =>
  z.int().min(1).max(10_000).default(byDefault).describe("Most rows in each list");

function masked(table: Table, { settings }: Context): Table {
  const at = table.columns.indexOf("STATEMENT");
  for (const row of at < 0 ? [] : table.rows) {
    const text = row[at];
    if (typeof text !== "string") continue;
    const start = text.slice(0, LONGEST_STATEMENT);
    row[at] = maskPasswords(settings.noRowData ? maskLiterals(start) : start) + (start === text ? "" : `${CUT_MARK}]`);
  }
  return table;
}

/** The first rows of an ordered query. Statement texts leave the database only through this and `readPage`. */
export async function readTop(context: Context, query: Sql, limit: number): Promise<Table> {
  const { columns, rows } = await context.db.table(sql`${query} LIMIT ${limit + 1}`);
  return masked({ columns, rows: rows.slice(0, limit), truncated: rows.length > limit }, context);
}

export async function readPage(context: Context, query: Sql): Promise<Table> {
  return masked(await context.db.page(query), context);
}

/** The call that explains the statement of a row, if its text is whole. */
export function planStep(row: Record<string, unknown> | undefined, why: string): Step | false {
  const text = String(row?.STATEMENT);
  const explainable = /^\s*(SELECT|WITH)\b/i.test(text) && !text.includes(CUT_MARK) && !text.includes("***");
  return explainable && { why, command: "queryPlan", args: { sql: text, schema: row?.SCHEMA_NAME ?? undefined } };
}
