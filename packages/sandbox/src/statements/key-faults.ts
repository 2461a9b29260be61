import type { Table, TableColumn } from "../catalog/objects.ts";

/** The code for a row whose key came earlier in its batch, and which fails only if that row does not. */
export const REPEATED = 0;

function tests(
  table: Table,
  given: ReadonlyMap<TableColumn, string>,
  upsert: boolean,
): [condition: string, code: number][] {
  const whereGiven = <Key extends { columns: TableColumn[] }>(keys: Key[]): Key[] =>
    keys.filter(({ columns }) => columns.every((column) => given.has(column)));
  const fresh = (columns: TableColumn[]): string[] => columns.map(({ storage }) => `fresh.${storage}`);
  const filled = (columns: TableColumn[]): string =>
    fresh(columns)
      .map((value) => `${value} IS NOT NULL`)
      .join(" AND ");
  const foundIn = (other: Table, theirs: TableColumn[], ours: TableColumn[]): string =>
    `EXISTS (SELECT 1 FROM ${other.storage} other WHERE ${fresh(ours)
      .map((value, at) => `other.${theirs[at]!.storage} = ${value}`)
      .join(" AND ")})`;
  const unique = upsert ? [] : whereGiven(table.keys);
  const foreign = whereGiven(table.foreignKeys).filter(({ enforced, parent }) => enforced && parent !== table);
  return [
    ...unique.map(({ columns }): [string, number] => [foundIn(table, columns, columns), 301]),
    ...foreign.map(({ columns, parent, parentColumns }): [string, number] => [
      `${filled(columns)} AND NOT ${foundIn(parent, parentColumns, columns)}`,
      461,
    ]),
    ...unique.map(({ columns }): [string, number] => [
      `${filled(columns)} AND row_number() OVER (PARTITION BY ${fresh(columns).join(", ")} ORDER BY place) > 1`,
      REPEATED,
    ]),
  ];
}

/** The engine's query for each staged row's error code, or NULL where it breaks no key. Nothing if no key applies. */
export function keyFaultsQuery(
  table: Table,
  given: ReadonlyMap<TableColumn, string>,
  upsert: boolean,
): string | undefined {
  const cases = tests(table, given, upsert).map(([condition, code]) => `WHEN ${condition} THEN ${code}`);
  if (cases.length === 0) return undefined;
  const values = [...given].map(([{ storage }, value]) => `${value} AS ${storage}`);
  return `SELECT CASE ${cases.join(" ")} END FROM (SELECT stage.rowid AS place, ${values.join(", ")} FROM stage) fresh ORDER BY place`;
}
