import { type Database, type Sql, schemaMeant, sql } from "@hana-mcp/command";
import { describeTables, type TableFilter } from "../../shared/describe-tables.ts";
import { resolveSchema } from "../../shared/schemas.ts";
import { VIEW_PARAMETERS, type ViewInfo, viewParameterOf } from "./describe-view.ts";
import type { Found } from "./find-object.ts";

export interface Selection {
  schema: string | undefined;
  /** Which tables and which views. Left out: none. */
  tables?: TableFilter;
  views?: TableFilter;
  most: number;
}

export const ALL: TableFilter = () => undefined;

/** The first tables and views by name, and whether more follow. Everything is read at once, however many there are. */
export async function describeMany(
  db: Database,
  { schema, tables, views, most }: Selection,
): Promise<{ found: ViewInfo[]; truncated: boolean }> {
  const inSchema = sql`SCHEMA_NAME = ${schemaMeant(schema)}`;
  const selects = [
    tables &&
      sql`SELECT TABLE_NAME AS NAME FROM SYS.TABLES ${sql.where(inSchema, sql`IS_USER_DEFINED_TYPE = 'FALSE'`, tables(sql`TABLE_NAME`))}`,
    views && sql`SELECT VIEW_NAME AS NAME FROM SYS.VIEWS ${sql.where(inSchema, views(sql`VIEW_NAME`))}`,
  ].filter((select) => select !== undefined);
  const chosen = (column: Sql): Sql =>
    sql`${column} IN (SELECT NAME FROM (${sql.join(selects, " UNION ALL ")}) ORDER BY NAME LIMIT ${sql.literal(most + 1)})`;
  const ofViews = (view: string, columns: string, order: string): Promise<Found[]> | Found[] =>
    views
      ? db.query<Found>(
          sql`SELECT VIEW_NAME AS "name", ${sql.raw(columns)} FROM SYS.${sql.raw(view)} ${sql.where(inSchema, chosen(sql`VIEW_NAME`))} ORDER BY ${sql.raw(order)}`,
        )
      : [];
  const [all, definitions, parameters] = await Promise.all([
    describeTables(db, inSchema, chosen),
    ofViews("VIEWS", "DEFINITION", "1"),
    ofViews(VIEW_PARAMETERS.view, VIEW_PARAMETERS.columns, VIEW_PARAMETERS.orderBy),
  ]);
  if (all.length === 0) await resolveSchema(db, schema);
  const definitionOf = new Map(
    definitions.map(({ name, DEFINITION }) => [name, DEFINITION ? String(DEFINITION) : undefined]),
  );
  const found = all.slice(0, most).map((table) =>
    table.kind === "TABLE"
      ? table
      : {
          ...table,
          definition: definitionOf.get(table.name),
          parameters: parameters.filter(({ name }) => name === table.name).map(viewParameterOf),
        },
  );
  return { found, truncated: all.length > most };
}
