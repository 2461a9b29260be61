import { type Cell, type Reader, type Sql, sql } from "@hana-mcp/command";

/** A COUNT is a BIGINT, where a SUM of ones would overflow as an INTEGER. */
export const countIf = (condition: Sql): Sql => sql`COUNT(CASE WHEN ${condition} THEN 1 END)`;

export const allOf = (conditions: readonly Sql[]): Sql => sql`(${sql.join(conditions, " AND ")})`;
export const anyOf = (conditions: readonly Sql[]): Sql => sql`(${sql.join(conditions, " OR ")})`;

/** Each branch may have its own ORDER BY and LIMIT. */
export const unionOf = (selects: readonly Sql[]): Sql =>
  sql.join(
    selects.map((select) => sql`SELECT * FROM (${select})`),
    " UNION ALL ",
  );

export const filterOf = (where: string | undefined): Sql | undefined =>
  where === undefined ? undefined : sql.fragment(where);

/** Aggregates by name. One that is `false` is not asked for. */
export type Measures = Record<string, Sql | false | undefined>;
export type Measured<Group extends Measures> = { [Name in keyof Group]?: NonNullable<Cell> };

/** Any number of groups of aggregates, in one statement. A NULL is left out of the answer. */
export async function measure<const Groups extends readonly Measures[]>(
  db: Reader,
  from: Sql,
  groups: Groups,
): Promise<{ [At in keyof Groups]: Measured<Groups[At]> }> {
  const asked = groups.flatMap((group, at) =>
    Object.entries(group).flatMap(([name, aggregate]) => (aggregate ? [{ at, name, aggregate }] : [])),
  );
  const list = asked.map(({ aggregate }, index) => sql`${aggregate} AS ${sql.id(`M${index}`)}`);
  const [row = []] = (await db.table(sql`SELECT ${sql.join(list)} FROM ${from}`)).rows;
  const answers = groups.map((): Record<string, Cell> => ({}));
  for (const [index, { at, name }] of asked.entries()) if (row[index] !== null) answers[at]![name] = row[index]!;
  return answers as { [At in keyof Groups]: Measured<Groups[At]> };
}

export async function countRows(db: Reader, from: Sql): Promise<number> {
  const [{ rows }] = await measure(db, from, [{ rows: sql`COUNT(*)` }]);
  return Number(rows);
}

/** To two decimals, but never 0 or 100 unless it is exactly that. */
export function percentOf(part: number, whole: number): number {
  if (part === 0) return 0;
  return part >= whole ? 100 : Math.min(Math.max(Math.round((part / whole) * 10_000) / 100, 0.01), 99.99);
}

/** A statistic without the noise of its last binary digits. */
export const rounded = (value: Cell | undefined): number | undefined =>
  value === undefined || value === null ? undefined : Number(Number(value).toPrecision(12));
