import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { basename, join } from "node:path";
import { Readable } from "node:stream";
import { type Context, type Database, defineCommand, param, parameterError, schemaMeant, sql } from "@hana-mcp/command";
import { writeZip } from "@hana-mcp/tabular";
import * as z from "zod";
import { describeTable, describeTables, type TableInfo } from "../../shared/describe-tables.ts";
import { labelOf } from "../../shared/label.ts";
import { assertSchemaExists } from "../../shared/schemas.ts";
import { fileNameOf } from "../saving/names.ts";
import { saveQuery } from "../saving/save-query.ts";
import { selectColumns } from "../saving/select-columns.ts";
import { BACKUP_TYPES, DEFAULT_FOLDER, EXTENSION, MANIFEST, type Manifest, SIGNATURE } from "./manifest.ts";
import { withScratchFolder } from "./scratch.ts";

const input = () =>
  z.object({
    target: param.name("The table, or for backupType schema the schema").optional(),
    backupType: z.enum(BACKUP_TYPES).default("table").describe("database: every schema that is not HANA's own"),
    schema: param.schema(),
    name: z
      .string()
      .regex(/^[^/\\]+$/, "cannot hold a slash; the folder is destination")
      .optional()
      .describe("File name; default: the target and the time"),
    destination: z.string().min(1).default(DEFAULT_FOLDER).describe("Folder for the file"),
    format: z.enum(["csv", "binary", "parquet"]).default("csv").describe("Of the rows inside it; binary is parquet"),
    compress: param.flag("Compress the file", true),
    withData: param.flag("Save the rows, and not only the definitions", true),
    overwrite: param.overwrite(),
    dryRun: param.dryRun(),
  });

type Args = z.output<ReturnType<typeof input>>;

const NOT_HANAS_OWN =
  "SCHEMA_NAME NOT LIKE '\\_SYS%' ESCAPE '\\' AND SCHEMA_NAME NOT LIKE 'SYS\\_%' ESCAPE '\\' AND SCHEMA_NAME <> 'SYS'";

async function tablesOf({ backupType, target, schema }: Args, db: Database): Promise<TableInfo[]> {
  if (backupType === "table") {
    if (target === undefined)
      throw parameterError("Give the table as target, or backupType schema for a whole schema.");
    const table = await describeTable(db, schema, target);
    if (table.kind === "TABLE") return [table];
    throw parameterError(`${labelOf(table)} is a view, and backup saves tables.`, {
      next: [{ why: "Write its rows to a file.", command: "export", args: { schema, table: target } }],
    });
  }
  if (backupType === "database" && (target ?? schema) !== undefined)
    throw parameterError("backupType database takes no target and no schema.");
  const scope = backupType === "schema" ? sql`SCHEMA_NAME = ${schemaMeant(target ?? schema)}` : sql.raw(NOT_HANAS_OWN);
  const [found] = await Promise.all([describeTables(db, scope), assertSchemaExists(db, target ?? schema)]);
  // A virtual table's rows are in another system.
  const tables = found.filter(({ kind, type }) => kind === "TABLE" && (type === "COLUMN" || type === "ROW"));
  if (tables.length === 0) throw parameterError(`This user sees no table in that ${backupType}.`);
  return tables;
}

async function writeArchive(
  path: string,
  manifest: Manifest,
  args: Args,
  { db, progress, signal }: Context,
): Promise<void> {
  const format = args.format === "csv" ? "csv" : "parquet";
  await withScratchFolder(async (folder) => {
    const members: Record<string, () => Readable> = {};
    let done = 0;
    for (const [at, table] of args.withData ? manifest.tables.entries() : []) {
      const member = `data/${at + 1}.${format}`;
      const file = join(folder, basename(member));
      const onRows = (count: number): void => progress(done + count, undefined, `${labelOf(table)}: ${count} rows`);
      const { rowCount } = await saveQuery(db, selectColumns(table), file, { onRows });
      table.data = { member, rows: rowCount };
      members[member] = () => createReadStream(file, { signal });
      done += rowCount;
    }
    await writeZip(
      path,
      { [MANIFEST]: () => Readable.from(JSON.stringify(manifest)), ...members },
      args.compress ? 3 : 0,
    );
  });
}

export const backup = defineCommand({
  name: "backup",
  aliases: ["bkp", "createBackup"],
  category: "backup-recovery",
  summary: "Save the definitions and rows of a table or schema to one local file that restore loads.",
  notes: [
    "This is no HANA data backup: it holds tables with their keys and indexes, and no views, procedures, triggers or grants.",
    "Each table is read at one moment, but not all at the same moment. Stop writers if they must match.",
  ],
  tags: ["backup", "file", "snapshot"],
  intents: [
    "back up this table before I change it",
    "take a safety copy to a file",
    "snapshot a schema to disk",
    "I want to be able to undo the mass update",
    "save the tables with their definitions and data",
    "dump a schema so that I can load it elsewhere",
    "make a logical backup, like pg_dump",
    "archive a table before dropping it",
    "keep the current state of my test data",
    "save only the table definitions for later",
    "Tabelle vor der Änderung sichern",
    "Sicherung des Schemas in eine Datei erstellen",
    "back up the table ITEMS",
    "save a schema before I change it",
    "keep a copy of STOCK on disk in case my change goes wrong",
    "I am about to run a risky migration, save the schema first",
    "take a backup of one table",
    "snapshot this schema so that I can go back",
    "dump structure and content to a file that I can restore",
    "Tabelle vor der Änderung wegsichern",
  ],
  useCases: ["A way back before a risky change", "Move tables between systems that cannot reach each other"],
  related: ["restore", "backupList", "export", "tableCopy"],
  effect: "write-file",
  rowData: ({ withData }) => withData,
  long: true,
  input,
  parameterAliases: {
    tgt: "target",
    table: "target",
    type: "backupType",
    dest: "destination",
    wd: "withData",
    ow: "overwrite",
  },
  examples: [
    {
      title: "Save a table before changing it",
      args: { schema: "SALES", target: "PRODUCTS" },
      expect: "The path of a new file in backups/, with the number of rows in it.",
      tips: ["restore with overwrite: true puts these rows back."],
    },
    {
      title: "Save a schema's definitions",
      args: { backupType: "schema", target: "SALES", withData: false, name: "sales-structure" },
      expect: "backups/sales-structure.backup, with every table's columns, keys and indexes.",
    },
  ],
  presets: [
    {
      name: "whole-schema",
      description: "Every table of a schema, with its rows",
      parameters: { backupType: "schema" },
    },
  ],
  async run(args, context) {
    const { db, files } = context;
    const { backupType, overwrite, dryRun } = args;
    const [tables, { databaseName }] = await Promise.all([tablesOf(args, db), db.facts()]);
    const target = { table: labelOf(tables[0]!), schema: tables[0]!.schema, database: databaseName }[backupType];
    const createdAt = new Date().toISOString();
    const stem = args.name ?? `${fileNameOf(target)}_${createdAt.replace(/[-:.]/g, "")}`;
    const backupFile = await files.writable(
      join(args.destination, stem.endsWith(EXTENSION) ? stem : stem + EXTENSION),
      { overwrite },
    );
    const saved = tables.map((table) => ({ ...table, kind: "TABLE" as const, rowCount: undefined }));
    const manifest: Manifest = { ...SIGNATURE, createdAt, database: databaseName, backupType, target, tables: saved };
    if (!dryRun) await files.write(backupFile, (path) => writeArchive(path, manifest, args, context), { overwrite });
    const counts = manifest.tables.map(({ data }, at) =>
      args.withData ? (data?.rows ?? tables[at]!.rowCount ?? null) : 0,
    );
    return {
      ...(dryRun ? { dryRun } : { bytes: (await stat(backupFile)).size }),
      backupFile,
      version: SIGNATURE.version,
      rowCount: counts.reduce<number>((sum, count) => sum + (count ?? 0), 0),
      tables: {
        columns: ["SCHEMA_NAME", "TABLE_NAME", "ROWS"],
        rows: tables.map(({ schema, name }, at) => [schema, name, counts[at]!]),
      },
    };
  },
  nextSteps: ({ backupFile }, { dryRun }) => [
    dryRun
      ? { why: "Write the backup.", args: { dryRun: false } }
      : {
          why: "Verify the file, and see what restoring it would do.",
          command: "restore",
          args: { backupFile, overwrite: true, dryRun: true },
        },
  ],
});
