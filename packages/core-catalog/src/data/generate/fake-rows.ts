import { setImmediate as breathe } from "node:timers/promises";
import type { Faker } from "@faker-js/faker";
import { type Cell, type Context, type Database, parameterError, plainDecimal, sql } from "@hana-mcp/command";
import { type ColumnInfo, type ForeignKeyInfo, type TableInfo, tableId } from "../../shared/describe-tables.ts";
import { labelOf } from "../../shared/label.ts";
import { columnList, kindOf, namesOf } from "../common/columns.ts";
import { measure } from "../common/measure.ts";
import { counterOf, fakerOf } from "./fake-values.ts";

export interface Wishes {
  rows: number;
  realistic: boolean;
  includeRelations: boolean;
}

const PARENTS_READ = 5000;
const ATTEMPTS = 200;
const ROWS_PER_TURN = 1000;

async function parentKeys(db: Database, table: TableInfo, { parent, columns }: ForeignKeyInfo): Promise<Cell[][]> {
  const list = columnList(parent.columns);
  const { rows } = await db.table(sql`SELECT ${list} FROM ${tableId(parent)}
    ${sql.where(...parent.columns.map((name) => sql`${sql.id(name)} IS NOT NULL`))} ORDER BY ${list} LIMIT ${sql.literal(PARENTS_READ)}`);
  if (rows.length) return rows;
  if (table.columns.every(({ name, nullable }) => nullable || !columns.includes(name)))
    return [columns.map(() => null)];
  throw parameterError(`${columns.join(", ")} has to refer to a row of ${labelOf(parent)}, which is empty.`, {
    next: [
      {
        why: "Make rows for the parent first.",
        args: { schema: parent.schema, table: parent.name, output: undefined },
      },
    ],
  });
}

async function lastValues({ db, settings }: Context, table: TableInfo, counters: ColumnInfo[]): Promise<bigint[]> {
  if (counters.length === 0 || settings.noRowData) return counters.map(() => 0n);
  const found = await measure(
    db,
    tableId(table),
    counters.map(({ name }) => ({ last: sql`MAX(${sql.id(name)})` })),
  );
  return found.map(({ last = 0 }) => BigInt(plainDecimal(String(last))?.split(".")[0] ?? 0));
}

/** Rows for `columns` with no key twice. Numeric keys go on from the table's last, and foreign keys name real parents. */
export async function fakeRows(
  context: Context,
  faker: Faker,
  table: TableInfo,
  columns: ColumnInfo[],
  wishes: Wishes,
): Promise<Cell[][]> {
  const names = namesOf(columns);
  const relations = wishes.includeRelations ? table.foreignKeys : [];
  const keys = [
    table.primaryKey,
    ...[...table.uniqueKeys, ...table.indexes.filter(({ unique }) => unique)].map((key) => key.columns),
  ].filter((key) => key.length > 0 && key.every((name) => names.includes(name)));
  const isFree = ({ name }: ColumnInfo): boolean => !relations.some((key) => key.columns.includes(name));
  const counters = keys.flatMap(
    (key) =>
      columns.findLast((column) => key.includes(column.name) && kindOf(column) === "number" && isFree(column)) ?? [],
  );
  const [lasts, parents] = await Promise.all([
    lastValues(context, table, counters),
    Promise.all(relations.map((key) => parentKeys(context.db, table, key))),
  ]);
  const makers = columns.map((column) =>
    counters.includes(column)
      ? counterOf(column, lasts[counters.indexOf(column)]!, wishes.rows)
      : fakerOf(faker, column, wishes.realistic),
  );
  const uniques = keys.map((key) => ({ key, places: key.map((name) => names.indexOf(name)), seen: new Set<string>() }));

  function makeRow(): Cell[] {
    for (let attempt = 1; ; attempt++) {
      const row = makers.map((make) => make());
      for (const [at, relation] of relations.entries()) {
        const parent = faker.helpers.arrayElement(parents[at]!);
        for (const [part, name] of relation.columns.entries())
          if (names.includes(name)) row[names.indexOf(name)] = parent[part]!;
      }
      const prints = uniques.map(({ places }) => JSON.stringify(places.map((place) => row[place])));
      const taken = uniques.find(({ seen }, at) => seen.has(prints[at]!));
      if (taken && attempt === ATTEMPTS)
        throw parameterError(`The key ${taken.key.join(", ")} has too few possible values for ${wishes.rows} rows.`);
      if (taken) continue;
      for (const [at, { seen }] of uniques.entries()) seen.add(prints[at]!);
      return row;
    }
  }

  const rows: Cell[][] = [];
  while (rows.length < wishes.rows) {
    if (rows.push(makeRow()) % ROWS_PER_TURN > 0) continue;
    context.progress(rows.length, wishes.rows, "rows made");
    await breathe();
    context.signal.throwIfAborted();
  }
  return rows;
}
