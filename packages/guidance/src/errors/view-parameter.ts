import { type Arguments, type Database, type DatabaseError, sql, tokenize } from "@hana-mcp/command";
import { tablesIn } from "./failed-statement.ts";
import type { Repair } from "./repair.ts";
import { spelt } from "./spelling.ts";

const COLUMN_STORE_ERROR = 2048;
const UNSET = /required variable (?:\$\$)?(\w+)(?:\$\$)? is not set/i;

/** If a calculation view was read without one of its input parameters: which, and the ways to give it. */
export async function missingViewParameter(
  { code, message, sql: statement = "" }: DatabaseError,
  args: Arguments,
  db: Database,
): Promise<Repair | undefined> {
  const parameter = code === COLUMN_STORE_ERROR ? UNSET.exec(message)?.[1] : undefined;
  const named = parameter ? tablesIn(tokenize(statement)) : [];
  if (!parameter || named.length === 0) return undefined;
  const isNamed = named.map(
    ({ schema, name }) => sql`(SCHEMA_NAME = ${schema ?? sql`CURRENT_SCHEMA`} AND VIEW_NAME = ${name})`,
  );
  const { rows } = await db.table(sql`SELECT SCHEMA_NAME, VIEW_NAME FROM SYS.VIEWS WHERE ${sql.join(isNamed, " OR ")}
    ORDER BY CASE WHEN VIEW_TYPE = 'CALC' THEN 0 ELSE 1 END LIMIT 2`);
  const inSql = `(PLACEHOLDER."$$${parameter}$$" => 'value')`;
  const hasOwnSql = "query" in args || "sql" in args;
  return {
    causes: [
      `A calculation view needs its input parameter ${parameter}: ${hasOwnSql ? `write ${inSql} after its name` : "give it in viewParameters"}.`,
    ],
    next: rows.map(([schema, view]) => ({
      why: `See the input parameters of ${view}, and a query that passes them.`,
      command: "inspectView",
      args: { schema: spelt(String(schema)), view: spelt(String(view)) },
    })),
  };
}
