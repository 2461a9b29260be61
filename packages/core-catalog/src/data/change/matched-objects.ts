import { type Database, notAllowed, param, parameterError, type Sql, sql } from "@hana-mcp/command";
import * as z from "zod";
import { resolveSchema } from "../../shared/schemas.ts";
import { unionOf } from "../common/measure.ts";
import { LONG_TIMEOUT } from "../common/parameters.ts";

export const massParameters = (what: string) => ({
  schema: param.schema(),
  object: param.name(`Names of the ${what}; * matches any text`),
  limit: z.int().min(1).max(10_000).default(1000).describe(`Refuse if more ${what} than this match`),
  dryRun: param.dryRun(),
  timeout: param.timeout(LONG_TIMEOUT),
});

export const MASS_ALIASES = { dr: "dryRun", preview: "dryRun" };
export const NO_LOG = { log: "The result lists every object, and --audit-log records the call." };

/** The objects of one schema that `select` finds. A pattern that reaches too many is refused, and never cut short. */
export async function matchedObjects<Row>(
  db: Database,
  { schema: typed, limit }: { schema?: string; limit: number },
  select: Sql,
): Promise<{ schema: string; objects: Row[] }> {
  const [schema, objects] = await Promise.all([
    resolveSchema(db, typed),
    db.query<Row>(sql`${select} LIMIT ${limit + 1}`),
  ]);
  if (/^(SYS|SYS_DATABASES|_SYS_.*)$/.test(schema))
    throw notAllowed(`${schema} is HANA's own schema, and no mass change reaches it.`);
  if (objects.length > limit)
    throw parameterError(`More than ${limit} objects match. Narrow the pattern, or raise limit.`);
  return { schema, objects };
}

const TABLES_PER_STATEMENT = 250;

/** How many rows of each table meet the condition. */
export async function countPerTable(
  db: Database,
  schema: string,
  names: readonly string[],
  filter?: Sql,
): Promise<number[]> {
  const selects = names.map(
    (name, at) => sql`SELECT ${sql.literal(at)} AS T, COUNT(*) AS N FROM ${sql.id(schema, name)} ${sql.where(filter)}`,
  );
  const counts: number[] = [];
  while (selects.length) {
    const { rows } = await db.table(sql`${unionOf(selects.splice(0, TABLES_PER_STATEMENT))} ORDER BY 1`);
    counts.push(...rows.map(([, rowCount]) => Number(rowCount)));
  }
  return counts;
}

export function someOf(names: readonly string[]): string {
  return names.slice(0, 10).join(", ") + (names.length > 10 ? ` and ${names.length - 10} more` : "");
}
