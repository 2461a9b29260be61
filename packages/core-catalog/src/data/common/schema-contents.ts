import { type Database, nameMatches, type Sql, schemaMeant, sql } from "@hana-mcp/command";
import { describeTables, type TableInfo } from "../../shared/describe-tables.ts";
import { resolveSchema } from "../../shared/schemas.ts";
import { namesOf } from "./columns.ts";
import { anyOf } from "./measure.ts";
import { type Move, viewDefinitions } from "./views.ts";

export interface SchemaContents {
  schema: string;
  tables: TableInfo[];
  views: TableInfo[];
  /** Of the plain SQL views among them. */
  definitions: Map<string, string>;
  /** Everything in the schema but its indexes, whatever the filter. */
  objects: SchemaObject[];
}

export interface SchemaObject {
  name: string;
  type: string;
}

export function objectsOf(db: Database, schema: string | undefined): Promise<SchemaObject[]> {
  return db.query<SchemaObject>(sql`SELECT OBJECT_NAME AS "name", OBJECT_TYPE AS "type" FROM SYS.OBJECTS
    WHERE SCHEMA_NAME = ${schemaMeant(schema)} AND OBJECT_TYPE <> 'INDEX' ORDER BY 2, 1`);
}

export const moveOf = ({ schema, objects }: SchemaContents, to: string): Move => ({
  from: schema,
  to,
  objects: new Set(namesOf(objects)),
});

/** The condition that a name fits one of several names or patterns. */
export const matchesAny = (column: Sql, typed: readonly string[]): Sql =>
  anyOf(typed.map((each) => nameMatches(column, each) ?? sql`1 = 1`));

/** Table types, temporary tables and virtual tables are listed as tables, but hold no rows of their own. */
export const IS_STORED: Sql = sql`IS_USER_DEFINED_TYPE = 'FALSE' AND IS_TEMPORARY = 'FALSE' AND TABLE_TYPE IN ('ROW', 'COLUMN')`;

const isStored = (name: Sql, schema: Sql): Sql =>
  sql`${name} NOT IN (SELECT TABLE_NAME FROM SYS.TABLES WHERE SCHEMA_NAME = ${schema} AND NOT (${IS_STORED}))`;

/** A schema's stored tables and its views, in four statements at the same time. */
export async function readSchema(
  db: Database,
  typed: string | undefined,
  filter?: (name: Sql) => Sql,
): Promise<SchemaContents> {
  const meant = schemaMeant(typed);
  const [schema, described, definitions, objects] = await Promise.all([
    resolveSchema(db, typed),
    describeTables(
      db,
      sql`SCHEMA_NAME = ${meant}`,
      (name) => sql`${isStored(name, meant)} AND ${filter?.(name) ?? sql`1 = 1`}`,
    ),
    viewDefinitions(db, meant),
    objectsOf(db, typed),
  ]);
  return {
    schema,
    tables: described.filter(({ kind }) => kind === "TABLE"),
    views: described.filter(({ kind }) => kind === "VIEW"),
    definitions,
    objects,
  };
}
