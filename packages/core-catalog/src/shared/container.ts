import { type Database, schemaMeant, sql } from "@hana-mcp/command";

/**
 * Whether a schema is an HDI container's, whose tables only a deployment may create or alter.
 * A container has an API schema beside it. Its runtime user cannot see that, but is named after it.
 */
export async function isContainer(db: Database, typed: string | undefined): Promise<boolean> {
  const { rows } = await db.table(sql`SELECT 1 FROM SYS.SCHEMAS S WHERE SCHEMA_NAME = ${schemaMeant(typed)}
    AND (EXISTS (SELECT 1 FROM SYS.SCHEMAS A WHERE A.SCHEMA_NAME = S.SCHEMA_NAME || '#DI')
      OR (RIGHT(CURRENT_USER, 3) = '_RT' AND LOCATE(CURRENT_USER, S.SCHEMA_NAME || '_') = 1))`);
  return rows.length > 0;
}
