import { type Cell, type Sql, sql } from "@hana-mcp/command";
import { tableId } from "../../shared/describe-tables.ts";
import { kindOf } from "../common/columns.ts";
import { anyOf, countIf, measure } from "../common/measure.ts";
import { type Comparison, keyRepeats, type Pairing, type RowPair } from "./pairing.ts";

/** True, and never unknown, where two values differ. Two NULLs are equal. */
export const differ = (a: Sql, b: Sql): Sql =>
  sql`(${a} <> ${b} OR (${a} IS NULL AND ${b} IS NOT NULL) OR (${a} IS NOT NULL AND ${b} IS NULL))`;

const numbered = (prefix: string, items: readonly unknown[]): Sql[] => items.map((_, at) => sql.raw(`${prefix}${at}`));

/** One row per key, with both sides' row counts and values. Unlike a join, grouping pairs NULL keys and shows repeats. */
function pairedRows({ source, target, filter, keys, values }: Pairing): Sql {
  const columns = [
    ...keys.map(({ name }, at) => sql`${sql.id(name)} AS ${sql.raw(`K${at}`)}`),
    ...values.map((pair, at) => {
      const id = sql.id(pair.name);
      // MAX takes no BOOLEAN.
      const value = kindOf(pair.source) === "boolean" ? sql`CASE ${id} WHEN TRUE THEN 1 WHEN FALSE THEN 0 END` : id;
      return sql`${value} AS ${sql.raw(`V${at}`)}`;
    }),
  ];
  const sides = [source, target].map(
    ({ table }, side) =>
      sql`SELECT ${sql.literal(side)} AS SIDE, ${sql.join(columns)} FROM ${tableId(table)} ${sql.where(filter)}`,
  );
  const ofSide = (prefix: string, side: number): Sql[] => [
    sql`${countIf(sql.raw(`SIDE = ${side}`))} AS ${sql.raw(`N${prefix}`)}`,
    ...values.map((_, at) => sql.raw(`MAX(CASE WHEN SIDE = ${side} THEN V${at} END) AS ${prefix}${at}`)),
  ];
  const key = sql.join(numbered("K", keys));
  return sql`(SELECT ${key}, ${sql.join([...ofSide("S", 0), ...ofSide("T", 1)])} FROM (${sql.join(sides, " UNION ALL ")}) GROUP BY ${key})`;
}

function rowPairOf({ keys, values }: Pairing, [inSource, inTarget, ...cells]: Cell[]): RowPair {
  const key = cells.splice(0, keys.length);
  const side = (): Cell[] =>
    cells
      .splice(0, values.length)
      .map((cell, at) => (kindOf(values[at]!.source) === "boolean" && cell !== null ? cell === 1 : cell));
  const [source, target, surplus] = [side(), side(), Number(inSource) - Number(inTarget)];
  if (surplus !== 0) return surplus > 0 ? { key, source, changed: [] } : { key, target, changed: [] };
  return { key, source, target, changed: [...cells.keys()].filter((at) => cells[at] === 1) };
}

/** Two statements at the same time: the counts, and the first `most` rows that differ. */
export async function compareInDatabase(pairing: Pairing, most: number, withMatches: boolean): Promise<Comparison> {
  const { source, target, keys, values } = pairing;
  const rows = pairedRows(pairing);
  const [key, ours, theirs] = [numbered("K", keys), numbered("S", values), numbered("T", values)];
  const changes = ours.map((value, at) => sql`NS = NT AND ${differ(value, theirs[at]!)}`);
  const list = [
    sql`NS, NT`,
    ...key,
    ...ours,
    ...theirs,
    ...changes.map((change) => sql`CASE WHEN ${change} THEN 1 ELSE 0 END`),
  ];
  const [[totals, ...byColumn], listed] = await Promise.all([
    measure(source.db, rows, [
      {
        source: sql`SUM(NS)`,
        target: sql`SUM(NT)`,
        paired: sql`SUM(LEAST(NS, NT))`,
        changed: changes.length > 0 && countIf(anyOf(changes)),
        mostInSource: sql`MAX(NS)`,
        mostInTarget: sql`MAX(NT)`,
      },
      ...changes.map((change) => ({ changed: countIf(change) })),
    ]),
    most > 0
      ? source.db.table(sql`SELECT ${sql.join(list)} FROM ${rows} ${sql.where(!withMatches && anyOf([sql`NS <> NT`, ...changes]))}
          ORDER BY ${sql.join(key)} LIMIT ${sql.literal(most + 1)}`)
      : undefined,
  ]);
  if (pairing.keyed && Number(totals.mostInSource) > 1) throw keyRepeats(pairing, source);
  if (pairing.keyed && Number(totals.mostInTarget) > 1) throw keyRepeats(pairing, target);
  return {
    sourceRows: Number(totals.source ?? 0),
    targetRows: Number(totals.target ?? 0),
    pairedRows: Number(totals.paired ?? 0),
    changedRows: Number(totals.changed ?? 0),
    changedByColumn: byColumn.map(({ changed }) => Number(changed)),
    listed: listed?.rows.map((row) => rowPairOf(pairing, row)) ?? [],
  };
}
