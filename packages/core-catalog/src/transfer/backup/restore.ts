import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { type Context, defineCommand, type Files, messageOf, param, sql } from "@hana-mcp/command";
import { openZip } from "@hana-mcp/tabular";
import * as z from "zod";
import { labelOf } from "../../shared/label.ts";
import { takeBack } from "../../shared/take-back.ts";
import { aboutFile } from "../file-errors.ts";
import { batchSizeParameter } from "../import-parameters.ts";
import { DEFAULT_FOLDER, EXTENSION, readManifest } from "./manifest.ts";
import { assertSelfContained, planRestore, type Restoration, type RestorePlan } from "./restore-plan.ts";
import { type Restore, restoreTogether, verify } from "./restore-tables.ts";
import type { Archive } from "./saved-rows.ts";
import { withScratchFolder } from "./scratch.ts";

const input = () =>
  z.object({
    backupFile: z.string().min(1).describe("A file that backup wrote, or its name in backups/"),
    target: param.name("Another name for the table, or for a schema's backup another schema").optional(),
    schema: param.name("Schema to restore to, created if it is not there; default: the saved one").optional(),
    overwrite: param.flag("Replace the rows of tables that have some"),
    dropExisting: param.flag("Replace tables that are there, definition and all"),
    continueOnError: param.flag("Restore each table on its own, and go on past one that fails"),
    batchSize: batchSizeParameter(),
    dryRun: param.flag("Read and check the whole file, show what would be done, and change nothing"),
  });

type Args = z.output<ReturnType<typeof input>>;

function backupPath(given: string, files: Files): Promise<string> {
  const places = [given, join(DEFAULT_FOLDER, given)].flatMap((path) => [path, path + EXTENSION]);
  return files.readable(places.find((path) => existsSync(resolve(files.base, path))) ?? given);
}

const rowsIn = (tables: readonly Restoration[]): number =>
  tables.reduce((sum, { saved }) => sum + (saved.data?.rows ?? 0), 0);

async function confirmLosses({ tables }: RestorePlan, { dropExisting }: Args, { db }: Context): Promise<void> {
  const losing = tables.filter(({ action }) => action === "replace" || action === "recreate");
  if (losing.length === 0) return;
  const rows = losing.reduce((sum, { rowsLost }) => sum + rowsLost, 0);
  const names =
    losing
      .slice(0, 20)
      .map(({ target }) => labelOf(target))
      .join(", ") + (losing.length > 20 ? ` and ${losing.length - 20} more` : "");
  const loss = dropExisting
    ? `drop ${names} with ${rows} rows and any grants and triggers`
    : `delete all ${rows} rows of ${names}`;
  await db.confirm({ what: `${loss}, and restore ${rowsIn(losing)} rows in their place`, details: { rows } });
}

async function restoreFrom(archive: Archive, args: Args, context: Context) {
  const { db, signal } = context;
  const { dryRun, continueOnError, batchSize } = args;
  const manifest = await readManifest(archive.zip);
  const plan = await planRestore(db, manifest, args);
  const { tables, newSchemas, parentOf } = plan;
  if (!continueOnError) await assertSelfContained(db, tables);
  if (!dryRun) await confirmLosses(plan, args, context);

  const onRows = (table: Restoration, count: number): void =>
    context.progress(
      rowsIn(tables.slice(0, tables.indexOf(table))) + count,
      rowsIn(tables),
      `${labelOf(table.target)}: ${count} rows`,
    );
  const restore: Restore = { archive, parentOf, batchSize, context, onRows };
  const [errors, warnings] = [new Map<Restoration, string>(), [] as string[]];
  for (const schema of dryRun ? [] : newSchemas)
    await db.write((session) => session.execute(sql`CREATE SCHEMA ${sql.id(schema)}`));
  for (const group of continueOnError ? tables.map((table) => [table]) : [tables]) {
    try {
      if (continueOnError) await assertSelfContained(db, group);
      if (dryRun) for (const table of group) await verify(table, restore);
      else warnings.push(...(await restoreTogether(group, restore)));
    } catch (error) {
      if (continueOnError && !signal.aborted) errors.set(group[0]!, messageOf(error));
      else {
        const drops = newSchemas.map((schema) => sql`DROP SCHEMA ${sql.id(schema)}`);
        if (!dryRun && !continueOnError) await takeBack(db, drops, error);
        throw error;
      }
    }
  }
  const rows = tables.map((table) => {
    const { target, action, rowsLost } = table;
    const outcome = errors.has(table) ? ["failed", 0, 0] : [action, rowsIn([table]), rowsLost];
    return [target.schema, target.name, ...outcome, errors.get(table) ?? null];
  });
  const count = rowsIn(tables.filter((table) => !errors.has(table)));
  return {
    ...(dryRun ? { dryRun, rowsValid: count } : { rowsAffected: count }),
    tablesFailed: errors.size,
    backup: {
      createdAt: manifest.createdAt,
      database: manifest.database,
      target: manifest.target,
      version: manifest.version,
    },
    newSchemas: newSchemas.length ? newSchemas : undefined,
    tables: { columns: ["SCHEMA_NAME", "TABLE_NAME", "ACTION", "ROWS", "ROWS_DELETED", "ERROR"], rows },
    warnings: warnings.length ? warnings : undefined,
  };
}

export const restore = defineCommand({
  name: "restore",
  aliases: ["rst", "restoreBackup"],
  category: "backup-recovery",
  summary: "Load a file that backup wrote back into tables: all of it, or nothing.",
  notes: [
    "This is no HANA recovery. Missing tables are created; a table with rows needs overwrite or dropExisting, and a confirmation.",
    "An identity column is created GENERATED BY DEFAULT, so that it takes its saved values.",
  ],
  tags: ["backup", "restore", "file"],
  intents: [
    "restore the table from my backup",
    "undo my change using the safety copy",
    "put the saved rows back",
    "I deleted rows by mistake and have a backup file",
    "load a schema dump into another schema",
    "bring back a dropped table from the snapshot",
    "reset my test data to the saved state",
    "restore under another name to compare",
    "verify that a backup file is intact",
    "like pg_restore for the file that backup wrote",
    "Sicherung zurückspielen",
    "Tabelle aus der Sicherungsdatei wiederherstellen",
    "restore ITEMS from items.backup",
    "bring a table back from its backup file",
    "I messed up the table, put the saved copy back",
    "undo my change from the backup file",
    "bring STOCK back from yesterday's dump",
    "recover the schema from the file that we saved",
    "load the backup into another schema",
  ],
  useCases: ["Go back after a change that went wrong", "Fill another schema or system from a file"],
  related: ["backup", "backupList", "import", "compareData"],
  effect: "write-db",
  rowData: true,
  long: true,
  input,
  parameterAliases: {
    bf: "backupFile",
    file: "backupFile",
    tgt: "target",
    ow: "overwrite",
    de: "dropExisting",
    coe: "continueOnError",
    batch: "batchSize",
    dr: "dryRun",
    preview: "dryRun",
  },
  examples: [
    {
      title: "Restore beside the original",
      args: { backupFile: "backups/products.backup", target: "PRODUCTS_BEFORE" },
      expect: "A new table SALES.PRODUCTS_BEFORE with the saved rows.",
      tips: ["compareData then shows what has changed since."],
    },
    {
      title: "Put the saved rows back",
      args: { backupFile: "backups/products.backup", overwrite: true },
      expect: "It says how many rows would go and asks for confirmation. If the load fails, they are all still there.",
    },
  ],
  presets: [
    {
      name: "verify",
      description: "Check that the file is intact and would load",
      parameters: { dryRun: true, overwrite: true },
    },
  ],
  run: (args, context) =>
    aboutFile(args.backupFile, "read", async () => {
      const zip = await openZip(await backupPath(args.backupFile, context.files));
      return withScratchFolder((folder) => restoreFrom({ zip, folder, signal: context.signal }, args, context)).finally(
        () => zip.close(),
      );
    }),
  nextSteps: ({ tables }, { dryRun }) => [
    dryRun
      ? { why: "Restore it.", args: { dryRun: false } }
      : { why: "See the tables.", command: "tables", args: { schema: tables.rows[0]?.[0] } },
  ],
});
