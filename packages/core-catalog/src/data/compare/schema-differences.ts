import { type Database, schemaMeant, sql } from "@hana-mcp/command";
import { addForeignKeys, createIndexes, createTable } from "../../shared/ddl.ts";
import { type TableInfo, tableId } from "../../shared/describe-tables.ts";
import { namesOf } from "../common/columns.ts";
import { moveOf, type SchemaContents } from "../common/schema-contents.ts";
import { createView, fingerprintOf, inCreationOrder } from "../common/views.ts";
import { Migration, match } from "./migration.ts";
import { compareColumns, compareFeatures, type Scope } from "./table-differences.ts";

export interface Trigger {
  name: string;
  table: string;
  definition: string;
}

export type Compared = SchemaContents & { triggers: Trigger[] };

export function triggersOf(db: Database, schema: string | undefined): Promise<Trigger[]> {
  return db.query<Trigger>(sql`SELECT TRIGGER_NAME AS "name", SUBJECT_TABLE_NAME AS "table", DEFINITION AS "definition"
    FROM SYS.TRIGGERS WHERE SUBJECT_TABLE_SCHEMA = ${schemaMeant(schema)} ORDER BY 1`);
}

const byName = ({ name }: { name: string }): string => name;

function compareTables(migration: Migration, source: Compared, target: Compared, scope: Scope): void {
  const { missing, extra, both } = match(source.tables, target.tables, byName);
  for (const table of missing) {
    const there = { schema: target.schema, name: table.name };
    migration.differences.push({ object: "table", table: table.name, change: "only in source" });
    migration.add("tables", createTable(table, there));
    if (scope.indexes) for (const index of createIndexes(table, there)) migration.add("keys", index);
    if (scope.constraints) for (const key of addForeignKeys(table, there)) migration.add("dependents", key);
  }
  for (const table of extra) {
    migration.differences.push({ object: "table", table: table.name, change: "only in target", losesData: true });
    for (const { name } of table.foreignKeys)
      migration.add("drop dependents", sql`ALTER TABLE ${tableId(table)} DROP CONSTRAINT ${sql.id(name)}`);
    migration.add("drop objects", sql`DROP TABLE ${tableId(table)}`, {
      losesData: `The table ${table.name} and its ${table.rowCount ?? "uncounted"} rows.`,
    });
  }
  for (const [ours, theirs] of both) {
    compareColumns(migration, ours, theirs);
    compareFeatures(migration, ours, theirs, scope);
  }
}

/** A definition with no trace of the schema that it is in. */
function meaningOf(definition: string, { schema }: Compared): string {
  return fingerprintOf(definition).replaceAll(`${JSON.stringify(schema)},".",`, "");
}

function compareViews(migration: Migration, source: Compared, target: Compared): void {
  const move = moveOf(source, target.schema);
  const { missing, extra, both } = match(source.views, target.views, byName);
  const meaning = (view: TableInfo, side: Compared): string =>
    namesOf(view.columns).join() + meaningOf(side.definitions.get(view.name) ?? "", side);
  const changed = both
    .filter(([ours, theirs]) => meaning(ours, source) !== meaning(theirs, target))
    .map(([ours]) => ours);
  for (const view of inCreationOrder(extra, target.definitions).toReversed()) {
    migration.differences.push({ object: "view", table: view.name, change: "only in target" });
    migration.add("drop dependents", sql`DROP VIEW ${tableId(view)}`);
  }
  for (const view of inCreationOrder([...missing, ...changed], source.definitions)) {
    const [definition, replaces] = [source.definitions.get(view.name), changed.includes(view)];
    migration.differences.push({ object: "view", table: view.name, change: replaces ? "changed" : "only in source" });
    if (definition === undefined)
      migration.manualSteps.push(`Deploy the view ${view.name}, which is not a plain SQL view.`);
    else migration.add("dependents", createView(view, definition, move, replaces));
  }
}

function compareTriggers(migration: Migration, source: Compared, target: Compared): void {
  const onCompared = ({ triggers, tables, views }: Compared): Trigger[] => {
    const names = new Set(namesOf([...tables, ...views]));
    return triggers.filter(({ table }) => names.has(table));
  };
  const { missing, extra, both } = match(onCompared(source), onCompared(target), byName);
  const changed = both
    .filter(([ours, theirs]) => meaningOf(ours.definition, source) !== meaningOf(theirs.definition, target))
    .map(([ours]) => ours);
  for (const { name, table } of extra) {
    migration.differences.push({ object: "trigger", table, name, change: "only in target" });
    migration.add("drop dependents", sql`DROP TRIGGER ${sql.id(target.schema, name)}`);
  }
  for (const trigger of [...missing, ...changed]) {
    const { name, table } = trigger;
    migration.differences.push({
      object: "trigger",
      table,
      name,
      change: changed.includes(trigger) ? "changed" : "only in source",
    });
    // Its body may write to the source's tables under names that only a person can judge.
    migration.manualSteps.push(`Create the trigger ${name} on ${table} as the source has it.`);
  }
}

export function compareSchemas(source: Compared, target: Compared, scope: Scope): Migration {
  const migration = new Migration();
  compareTables(migration, source, target, scope);
  compareViews(migration, source, target);
  compareTriggers(migration, source, target);
  return migration;
}
