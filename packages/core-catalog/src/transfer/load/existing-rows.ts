import { CommandError, type Database, sql } from "@hana-mcp/command";
import { type TableInfo, tableId } from "../../shared/describe-tables.ts";
import { labelOf } from "../../shared/label.ts";

export type Named = Pick<TableInfo, "schema" | "name">;

export const sameTable = (a: Named) => (b: Named) => a.schema === b.schema && a.name === b.name;

/** The exact number of rows of each table, in one statement for each hundred. */
export async function countRows(db: Database, tables: readonly Named[]): Promise<number[]> {
  const counts = tables.map((table) => sql`(SELECT COUNT(*) FROM ${tableId(table)})`);
  const statements = Array.from({ length: Math.ceil(counts.length / 100) }, (_, at) =>
    db.table(sql`SELECT ${sql.join(counts.slice(at * 100, at * 100 + 100))} FROM SYS.DUMMY`),
  );
  return (await Promise.all(statements)).flatMap(({ rows }) => rows[0]!.map(Number));
}

/** Tables outside `tables` with a foreign key to one of them. `cascades`: a DELETE there would change their rows. */
export async function dependentsOf(
  db: Database,
  tables: readonly Named[],
): Promise<(Named & { parent: Named; cascades: boolean })[]> {
  if (tables.length === 0) return [];
  const { rows } = await db.table(sql`
    SELECT DISTINCT SCHEMA_NAME, TABLE_NAME, REFERENCED_SCHEMA_NAME, REFERENCED_TABLE_NAME, DELETE_RULE, IS_ENFORCED
    FROM SYS.REFERENTIAL_CONSTRAINTS
    WHERE REFERENCED_SCHEMA_NAME IN (${sql.join([...new Set(tables.map(({ schema }) => schema))])})`);
  return (rows as [string, string, string, string, string, string][])
    .map(([schema, name, parentSchema, parent, rule, enforced]) => ({
      schema,
      name,
      parent: { schema: parentSchema, name: parent },
      cascades: enforced === "TRUE" && rule !== "RESTRICT",
    }))
    .filter((child) => tables.some(sameTable(child.parent)) && !tables.some(sameTable(child)));
}

/** Replacing rows is a DELETE, and what that cascades to would not come back with the new rows. */
export async function assertNoCascade(db: Database, tables: readonly Named[]): Promise<void> {
  const children = (await dependentsOf(db, tables)).filter(({ cascades }) => cascades);
  const counts = await countRows(db, children);
  const child = children.find((_, at) => counts[at]! > 0);
  if (!child) return;
  throw new CommandError({
    category: "DATA_ERROR",
    message: `Emptying ${labelOf(child.parent)} would also delete or change rows of ${labelOf(child)}, through its foreign key. Nothing was changed.`,
    causes: [
      `Replace both tables together, empty ${labelOf(child)} first, or import with mode upsert, which deletes nothing.`,
    ],
  });
}
