import { type Database, isPattern, schemaMeant, schemaNotFound, sql } from "@hana-mcp/command";

/** The catalog's spelling of a schema that has to exist. Left out: the current schema. */
export async function resolveSchema(db: Database, typed: string | undefined): Promise<string> {
  const { rows } = await db.table(sql`SELECT SCHEMA_NAME FROM SYS.SCHEMAS WHERE SCHEMA_NAME = ${schemaMeant(typed)}`);
  if (!rows[0]) throw schemaNotFound(typed ?? "CURRENT_SCHEMA");
  return String(rows[0][0]);
}

/** For when nothing was found: a misspelt schema must not look like an empty one. */
export async function assertSchemaExists(db: Database, typed: string | undefined): Promise<void> {
  if (typed !== undefined && !isPattern(typed)) await resolveSchema(db, typed);
}
