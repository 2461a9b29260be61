import { stat } from "node:fs/promises";
import { CommandError, type Context, newName, parameterError } from "@hana-mcp/command";
import { openTable } from "@hana-mcp/tabular";
import { describeTable, type TableInfo } from "../../shared/describe-tables.ts";
import { labelOf } from "../../shared/label.ts";
import { resolveSchema } from "../../shared/schemas.ts";
import type { ImportArgs } from "../import-parameters.ts";
import { assertNoCascade, countRows } from "./existing-rows.ts";
import { KeyCheck, type Mode } from "./keys.ts";
import { mapColumns, matcher } from "./mapping.ts";
import { type KeptAsText, tableFor } from "./new-table.ts";
import { type Batch, RowSource } from "./row-source.ts";

/** What an import would do, as far as that is known without reading the rows. */
export interface Plan {
  path: string;
  table: TableInfo;
  /** The table is still to be created. */
  fresh: boolean;
  keptAsText: KeptAsText[];
  mode: Mode;
  source: RowSource;
  /** The rows that a replace deletes, or that an upsert may change. */
  rowsAtStake: number;
}

function modeOf({ mode, truncate }: ImportArgs): Mode {
  if (truncate && mode !== undefined && mode !== "replace")
    throw parameterError(`truncate means mode replace, but mode is ${mode}.`);
  return truncate ? "replace" : (mode ?? "append");
}

async function readableFile({ filename, maxFileSizeMB }: ImportArgs, { files }: Context): Promise<string> {
  const path = await files.readable(filename);
  const stats = await stat(path);
  if (!stats.isFile()) throw parameterError(`${filename} is not a file.`);
  const size = Math.ceil(stats.size / 2 ** 20);
  if (stats.size <= maxFileSizeMB * 2 ** 20) return path;
  throw parameterError(`${filename} has ${size} MB, over the limit of ${maxFileSizeMB} MB that maxFileSizeMB sets.`, {
    next: [{ why: "Load it all the same.", args: { maxFileSizeMB: size } }],
  });
}

async function existingTable(args: ImportArgs, { db }: Context): Promise<TableInfo | undefined> {
  try {
    return await describeTable(db, args.schema, args.table);
  } catch (error) {
    if (!(error instanceof CommandError) || error.category !== "TABLE_NOT_FOUND") throw error;
    if (args.createTable) return undefined;
    const { category, message, code, missing } = error;
    const next = [{ why: "Create the table from the file.", args: { createTable: true } }];
    throw new CommandError({ category, message, code, missing, next });
  }
}

export async function planImport(args: ImportArgs, context: Context): Promise<Plan> {
  const { db, signal } = context;
  const mode = modeOf(args);
  const path = await readableFile(args, context);
  const existing = await existingTable(args, context);
  const match = existing && matcher(existing);
  const named = [...Object.keys(args.columnMapping ?? {}), ...(args.ignoreColumns ?? [])].filter(Boolean);
  const expects = (name: string): boolean => named.includes(name.trim()) || Boolean(match?.(name).length);
  const file = await openTable(path, { ...args, expects, signal });
  if (file.columns.length === 0 && mode === "replace")
    throw parameterError(`${args.filename} is empty, as a failed export leaves it, so it replaces no rows.`);
  const options = { ...args, matchMode: args.header ? args.matchMode : ("order" as const), partial: mode === "upsert" };

  const { table, keptAsText } = existing
    ? { table: existing, keptAsText: [] }
    : await tableFor(file, { schema: await resolveSchema(db, args.schema), name: newName(args.table) }, options);
  if (mode === "upsert" && table.primaryKey.length === 0)
    throw parameterError(`An upsert matches rows by the primary key, and ${labelOf(table)} has none.`);
  const source = new RowSource(file, mapColumns(table, file.columns, options), args);
  const [[rowsAtStake = 0]] = await Promise.all([
    countRows(db, existing && mode !== "append" ? [table] : []),
    assertNoCascade(db, existing && mode === "replace" ? [table] : []),
  ]);
  return { path, table, fresh: !existing, keptAsText, mode, source, rowsAtStake };
}

/** The file's batches, with the rows that would break a key among the rejected ones. */
export async function* keyCheckedBatches(plan: Plan, size: number, { db }: Context): AsyncGenerator<Batch> {
  const { table, source, mode, fresh } = plan;
  const [rows = 0] = await countRows(db, mode === "append" && !fresh ? [table] : []);
  const keys = new KeyCheck(db, table, source.mapping.fields, mode, rows > 0);
  for await (const batch of source.batches(size)) yield await keys.sift(batch);
}
