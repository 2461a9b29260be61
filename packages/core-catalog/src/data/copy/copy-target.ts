import { type Database, parameterError, pickByName, type Sql, schemaMeant, spellings, sql } from "@hana-mcp/command";
import { describeTables, type TableInfo, tableId } from "../../shared/describe-tables.ts";
import { labelOf } from "../../shared/label.ts";
import { columnList, namesOf } from "../common/columns.ts";
import { assertNothingIsCut, commonColumns, writablePairs } from "../common/conversions.ts";
import { countRows } from "../common/measure.ts";
import { assertDifferent, assertIsTable, cascadeWarning, type Side } from "../common/sides.ts";
import { unpairedColumns } from "../compare/pairing.ts";

export async function findTable(
  db: Database,
  schema: string | undefined,
  typed: string,
): Promise<TableInfo | undefined> {
  const tables = await describeTables(
    db,
    sql`SCHEMA_NAME = ${schemaMeant(schema)}`,
    (name) => sql`${name} IN (${sql.join(spellings(typed))})`,
  );
  return pickByName(typed, tables, ({ name }) => name);
}

/** With a limit, the first rows by key. */
export function chosenRows(table: TableInfo, source: Sql, filter: Sql | undefined, limit: number | undefined): Sql {
  const rows = sql`${source} ${sql.where(filter)}`;
  if (limit === undefined) return rows;
  const order = table.primaryKey.length ? sql`ORDER BY ${columnList(table.primaryKey)}` : sql.empty;
  return sql`(SELECT * FROM ${rows} ${order} LIMIT ${sql.literal(limit)})`;
}

/** The columns to fill in a table that is there, once it is sure that they take every value. */
export async function columnsToFill(
  source: Side,
  target: Side,
  rows: Sql,
  ignoreExtraColumns: boolean,
): Promise<string[]> {
  await assertDifferent(source, target, "Name another targetTable, targetSchema or target.");
  assertIsTable(target.table);
  const pairs = writablePairs(commonColumns(source.table, target.table));
  const { onlyInSource } = unpairedColumns({ source, target });
  if (onlyInSource.length && !ignoreExtraColumns)
    throw parameterError(
      `${labelOf(target.table)} has no column for ${onlyInSource.join(", ")}, so those values would not be copied.`,
      {
        next: [{ why: "Copy the other columns.", args: { ignoreExtraColumns: true } }],
      },
    );
  await assertNothingIsCut(source.db, rows, pairs);
  return namesOf(pairs);
}

export async function confirmEmptying(target: Side): Promise<void> {
  const [rowsDeleted, cascades] = await Promise.all([
    countRows(target.db, tableId(target.table)),
    cascadeWarning(target),
  ]);
  if (rowsDeleted > 0)
    await target.db.confirm({
      what: `delete all ${rowsDeleted} rows of ${labelOf(target.table)}${cascades}`,
      details: { rowsDeleted },
    });
}
