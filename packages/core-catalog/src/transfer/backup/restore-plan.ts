import { type Database, newName, parameterError, pickByName, spellings, sql } from "@hana-mcp/command";
import type { ParentOf } from "../../shared/ddl.ts";
import { describeTables, type TableInfo } from "../../shared/describe-tables.ts";
import { labelOf } from "../../shared/label.ts";
import { assertNoCascade, countRows, dependentsOf, type Named, sameTable } from "../load/existing-rows.ts";
import type { Manifest, SavedTable } from "./manifest.ts";

export interface RestoreOptions {
  target?: string;
  schema?: string;
  overwrite: boolean;
  dropExisting: boolean;
}

/** One table of a backup, and what becomes of the table that it goes to. */
export interface Restoration {
  saved: SavedTable;
  target: Named;
  existing?: TableInfo;
  /** `load` fills an empty table, `replace` deletes its rows first, and `keep` has no rows to load. */
  action: "create" | "load" | "replace" | "recreate" | "keep";
  rowsLost: number;
}

export interface RestorePlan {
  /** Parents come before their children. */
  tables: Restoration[];
  newSchemas: string[];
  parentOf: ParentOf;
}

function parentsFirst(tables: readonly SavedTable[]): SavedTable[] {
  const byName = new Map(tables.map((table) => [labelOf(table), table]));
  const [visited, ordered] = [new Set<SavedTable>(), [] as SavedTable[]];
  const visit = (table: SavedTable | undefined): void => {
    if (!table || visited.has(table)) return;
    visited.add(table);
    for (const { parent } of table.foreignKeys) visit(byName.get(labelOf(parent)));
    ordered.push(table);
  };
  tables.forEach(visit);
  return ordered;
}

/** The schema and, for a table's backup, the table name that the call asks for in place of the saved ones. */
function namesAsked({ backupType }: Manifest, { target, schema }: RestoreOptions): Partial<Named> {
  if (backupType === "table") return { schema, name: target };
  if (backupType === "database" && (target ?? schema) !== undefined)
    throw parameterError("The backup of a database goes back to its own schemas, so it takes no target and no schema.");
  if (target !== undefined && schema !== undefined && target !== schema)
    throw parameterError("For the backup of a schema, target and schema both name the schema to restore to. Give one.");
  return { schema: target ?? schema };
}

function actionOf(
  saved: SavedTable,
  existing: TableInfo | undefined,
  rows: number,
  options: RestoreOptions,
): Restoration["action"] {
  if (!existing) return "create";
  if (existing.kind === "VIEW")
    throw parameterError(`${labelOf(existing)} is a view, so no table can be restored there.`);
  if (options.dropExisting) return "recreate";
  if (!saved.data) return "keep";
  if (rows === 0) return "load";
  if (options.overwrite) return "replace";
  throw parameterError(`${labelOf(existing)} has ${rows} rows. Nothing was changed.`, {
    next: [
      { why: "Replace them with the backup's.", args: { overwrite: true } },
      { why: "Restore under another name.", args: { target: "<new name>" } },
    ],
  });
}

export async function planRestore(db: Database, manifest: Manifest, options: RestoreOptions): Promise<RestorePlan> {
  const asked = namesAsked(manifest, options);
  const saved = parentsFirst(manifest.tables);
  const wanted = asked.schema === undefined ? saved.map(({ schema }) => schema) : [...spellings(asked.schema)];
  const inSchemas = sql`SCHEMA_NAME IN (${sql.join([...new Set(wanted)])})`;
  const tableNames = asked.name === undefined ? [saved[0]?.name ?? ""] : spellings(asked.name);
  const [{ rows }, present] = await Promise.all([
    db.table(sql`SELECT SCHEMA_NAME FROM SYS.SCHEMAS WHERE ${inSchemas}`),
    describeTables(db, inSchemas, (name) =>
      saved.length === 1 ? sql`${name} IN (${sql.join(tableNames)})` : undefined,
    ),
  ]);
  const schemas = rows.map(([name]) => String(name));
  const meant = (typed: string | undefined, names: string[]): string | undefined =>
    typed && (pickByName(typed, names, String) ?? newName(typed));
  const schema = meant(asked.schema, schemas);
  const name = meant(
    asked.name,
    present.filter((table) => table.schema === (schema ?? saved[0]?.schema)).map((table) => table.name),
  );
  const targetOf = (table: Named): Named => ({ schema: schema ?? table.schema, name: name ?? table.name });

  const existing = saved.map((table) => present.find(sameTable(targetOf(table))));
  const found = existing.filter((table) => table !== undefined);
  const counts = await countRows(db, found);
  const tables = saved.map((table, at): Restoration => {
    const count = counts[found.indexOf(existing[at]!)] ?? 0;
    const action = actionOf(table, existing[at], count, options);
    return {
      saved: table,
      target: targetOf(table),
      existing: existing[at],
      action,
      rowsLost: action === "keep" ? 0 : count,
    };
  });
  return {
    tables,
    newSchemas: [...new Set(tables.map(({ target }) => target.schema))].filter((each) => !schemas.includes(each)),
    parentOf: (parent) => (saved.some(sameTable(parent)) ? targetOf(parent) : parent),
  };
}

/** Refuses what would reach tables beyond these, through their foreign keys. */
export async function assertSelfContained(db: Database, tables: readonly Restoration[]): Promise<void> {
  const doing = (wanted: Restoration["action"]): Named[] =>
    tables.filter(({ action }) => action === wanted).map(({ target }) => target);
  const [[child]] = await Promise.all([dependentsOf(db, doing("recreate")), assertNoCascade(db, doing("replace"))]);
  if (child)
    throw parameterError(
      `Dropping ${labelOf(child.parent)} would break the foreign key of ${labelOf(child)}. Nothing was changed.`,
      {
        next: [{ why: "Keep the table, and replace its rows.", args: { dropExisting: false, overwrite: true } }],
      },
    );
}
