import type { Catalog } from "../catalog/catalog.ts";
import type { ForeignKey, Table } from "../catalog/objects.ts";
import type { Link } from "../engine/link.ts";
import { SqlError } from "../errors.ts";

function isOrphan({ columns, parent, parentColumns }: ForeignKey): string {
  const filled = columns.map(({ storage }) => `child.${storage} IS NOT NULL`);
  const matches = columns.map(({ storage }, at) => `parent.${parentColumns[at]!.storage} = child.${storage}`);
  return `${filled.join(" AND ")} AND NOT EXISTS (SELECT 1 FROM ${parent.storage} parent WHERE ${matches.join(" AND ")})`;
}

export async function hasOrphans(link: Link, child: Table, key: ForeignKey): Promise<boolean> {
  return (await link.rows(`SELECT 1 FROM ${child.storage} child WHERE ${isOrphan(key)} LIMIT 1`)).length > 0;
}

/** The table, and the tables that a delete from it can reach. */
export function withDependents(catalog: Catalog, table: Table): Table[] {
  const tables = new Set([table]);
  for (const parent of tables)
    for (const { child, key } of catalog.referencesTo(parent))
      if (key.enforced && key.onDelete !== "RESTRICT") tables.add(child);
  return [...tables];
}

export type Change = "insert" | "update" | "delete";

/** The engine's own foreign keys can neither cascade nor be added later, so ours are checked after each change. */
export async function enforceForeignKeys(catalog: Catalog, link: Link, table: Table, change: Change): Promise<void> {
  for (const key of change === "delete" ? [] : table.foreignKeys) {
    if (key.enforced && (await hasOrphans(link, table, key))) throw new SqlError(461, key.name);
  }
  for (const { child, key } of change === "insert" ? [] : catalog.referencesTo(table)) {
    if (!key.enforced || !(await hasOrphans(link, child, key))) continue;
    if (change === "update" || key.onDelete === "RESTRICT") throw new SqlError(462, key.name);
    const cleared = key.columns.map(
      (column) => `${column.storage} = ${(key.onDelete === "SET DEFAULT" && column.default?.sql) || "NULL"}`,
    );
    const cascades = key.onDelete === "CASCADE";
    const action = cascades
      ? `DELETE FROM ${child.storage} child`
      : `UPDATE ${child.storage} child SET ${cleared.join(", ")}`;
    await link.run(`${action} WHERE ${isOrphan(key)}`);
    if (cascades) await enforceForeignKeys(catalog, link, child, "delete");
  }
}
