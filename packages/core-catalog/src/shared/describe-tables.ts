import {
  type Cell,
  type ColumnType,
  columnNotFound,
  type Database,
  pickByName,
  type Sql,
  schemaMeant,
  spellings,
  sql,
  tableNotFound,
} from "@hana-mcp/command";
import { assertSchemaExists } from "./schemas.ts";
import type { ColumnInfo, TableInfo } from "./table-info.ts";
import { PARTS, type Part, type Text } from "./table-parts.ts";

export type * from "./table-info.ts";
export { catalogType } from "./table-parts.ts";

/** A condition on a catalog view, given the column that holds the table's or view's name. */
export type TableFilter = (nameColumn: Sql) => Sql | undefined;

const [TEXTS, NUMBERS] = [8, 3];

function selectOf(
  { view, nameColumn, where, texts, numbers = [] }: Part,
  at: number,
  schema: Sql | undefined,
  filter: TableFilter | undefined,
): Sql {
  const padded = (list: string[], count: number, type: string): string[] =>
    Array.from({ length: count }, (_, index) => list[index] ?? `CAST(NULL AS ${type})`);
  const list = [
    at,
    "SCHEMA_NAME",
    nameColumn,
    ...padded(numbers, NUMBERS, "BIGINT"),
    ...padded(texts, TEXTS, "NVARCHAR(1)"),
  ];
  return sql`SELECT ${sql.raw(list.join(", "))} FROM SYS.${sql.raw(view)} ${sql.where(schema, filter?.(sql.raw(nameColumn)), where !== undefined && sql.raw(where))}`;
}

/**
 * Tables and views with their columns, keys and indexes, in one statement however many there are.
 * `schema` is a condition on SCHEMA_NAME, such as `schemaMatches` gives.
 */
export async function describeTables(
  db: Database,
  schema: Sql | undefined,
  filter?: TableFilter,
): Promise<TableInfo[]> {
  const selects = PARTS.map((part, at) => selectOf(part, at, schema, filter));
  const { rows } = await db.table(sql`${sql.join(selects, " UNION ALL ")} ORDER BY 2, 3, 1, 4`);
  const tables: TableInfo[] = [];
  for (const [part, schemaName, name, ...rest] of rows as [number, string, string, ...Cell[]][]) {
    if (part < 2)
      tables.push({
        schema: schemaName,
        name,
        kind: "TABLE",
        type: "",
        columns: [],
        primaryKey: [],
        uniqueKeys: [],
        checks: [],
        foreignKeys: [],
        indexes: [],
      });
    const table = tables.at(-1);
    const values = rest.map((value) => value ?? undefined);
    if (table?.name === name && table.schema === schemaName)
      PARTS[part]!.add(table, values.slice(NUMBERS) as Text[], values as number[]);
  }
  return tables;
}

async function synonymTarget(db: Database, schema: string | undefined, typed: string): Promise<Cell[] | undefined> {
  const { rows } = await db.table(sql`
    SELECT OBJECT_SCHEMA, OBJECT_NAME, SYNONYM_NAME FROM SYS.SYNONYMS
    WHERE SCHEMA_NAME IN (${schemaMeant(schema)}, ${schema === undefined ? "PUBLIC" : null}) AND SYNONYM_NAME IN (${sql.join(spellings(typed))})
    ORDER BY CASE WHEN SCHEMA_NAME = 'PUBLIC' THEN 1 ELSE 0 END`);
  return pickByName(typed, rows, (row) => String(row[2]));
}

/** The table or view that the caller's names mean, also through a synonym. One round trip when it is there. */
export async function describeTable(db: Database, schema: string | undefined, typed: string): Promise<TableInfo> {
  const find = async (inSchema: Sql, name: string): Promise<TableInfo | undefined> => {
    const tables = await describeTables(
      db,
      sql`SCHEMA_NAME = ${inSchema}`,
      (column) => sql`${column} IN (${sql.join(spellings(name))})`,
    );
    return pickByName(name, tables, (table) => table.name);
  };
  const direct = await find(schemaMeant(schema), typed);
  if (direct) return direct;
  const [target] = await Promise.all([synonymTarget(db, schema, typed), assertSchemaExists(db, schema)]);
  const behind = target && (await find(sql`${target[0]!}`, sql.id(String(target[1])).text));
  if (!behind) throw tableNotFound(schema, typed);
  return behind;
}

export function columnOf(table: TableInfo, typed: string): ColumnInfo {
  const column = pickByName(typed, table.columns, ({ name }) => name);
  if (!column)
    throw columnNotFound(
      `${table.schema}.${table.name}`,
      typed,
      table.columns.map(({ name }) => name),
    );
  return column;
}

/** A type as DDL writes it. */
export function typeText({ name, length, scale }: ColumnType): string {
  return length === undefined ? name : `${name}(${scale === undefined ? length : `${length},${scale}`})`;
}

export const tableId = ({ schema, name }: { schema: string; name: string }): Sql => sql.id(schema, name);
