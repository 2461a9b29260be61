import {
  CommandError,
  type Context,
  DatabaseError,
  parameterError,
  type Session,
  type Step,
  sql,
  type Table,
} from "@hana-mcp/command";
import type { Layout } from "@hana-mcp/tabular";
import { createTable } from "../../shared/ddl.ts";
import { tableId, typeText } from "../../shared/describe-tables.ts";
import { labelOf } from "../../shared/label.ts";
import { takeBack } from "../../shared/take-back.ts";
import type { ImportArgs } from "../import-parameters.ts";
import { looksMissing } from "./conventions.ts";
import { HDI_ADVICE, hdiFiles, isContainerUser } from "./hdi-files.ts";
import { breaksKey, insertBatches } from "./insert.ts";
import type { Mode } from "./keys.ts";
import type { KeptAsText } from "./new-table.ts";
import { keyCheckedBatches, type Plan, planImport } from "./plan.ts";
import { rejectsPath, saveRejections } from "./rejects-file.ts";
import { type Rejection, rejectionError, shortened } from "./row-source.ts";

export interface ImportResult {
  dryRun?: true;
  schema: string;
  table: string;
  mode: Mode;
  created?: true;
  ddl?: string;
  hdiFiles?: Record<string, string>;
  rowsRead: number;
  /** The rows that were loaded. A dry run has `rowsValid` in its place. */
  rowsAffected?: number;
  rowsValid?: number;
  rowsDeleted?: number;
  rowsRejected: number;
  rejectsFile?: string;
  /** The first of the rejected rows. */
  rejected?: Table;
  file: Layout;
  mapping: Table;
  keptAsText?: KeptAsText[];
  ignoredColumns?: string[];
  unfilledColumns?: string[];
  note?: string;
}

const SHOWN_REJECTIONS = 50;
const INSUFFICIENT_PRIVILEGE = 258;

class Tally {
  good = 0;
  bad = 0;
  readonly first: Rejection[] = [];

  reject(rejections: readonly Rejection[]): void {
    this.bad += rejections.length;
    this.first.push(...rejections.slice(0, SHOWN_REJECTIONS - this.first.length));
  }
}

function resultOf({ table, mode, source, keptAsText }: Plan, { good, bad, first }: Tally): ImportResult {
  const { fields, ignored } = source.mapping;
  const unfilled = table.columns.filter((column) => !fields.some((field) => field.column === column));
  const rejected = first.map(({ line, column = null, value, reason }) => [line, column, shortened(value), reason]);
  return {
    schema: table.schema,
    table: table.name,
    mode,
    rowsRead: good + bad,
    rowsRejected: bad,
    file: source.file.layout,
    mapping: {
      columns: ["FILE_COLUMN", "COLUMN", "TYPE", "READ_AS"],
      rows: source.readers.map(({ field, reading }) => [
        field.source.name,
        field.column.name,
        typeText(field.column.type),
        reading,
      ]),
    },
    keptAsText: keptAsText.length ? keptAsText : undefined,
    ignoredColumns: ignored.length ? ignored : undefined,
    unfilledColumns: unfilled.length ? unfilled.map(({ name }) => name) : undefined,
    rejected: bad
      ? { columns: ["LINE", "COLUMN", "VALUE", "REASON"], rows: rejected, truncated: bad > first.length }
      : undefined,
  };
}

const report = ({ progress }: Context, rows: number, share: number, verb: string): void =>
  progress(Math.round(share * 1000) / 10, 100, `${rows} rows ${verb}`);

async function preview(plan: Plan, args: ImportArgs, context: Context): Promise<ImportResult> {
  const tally = new Tally();
  for await (const { rows, rejected, share } of keyCheckedBatches(plan, args.batchSize, context)) {
    tally.good += rows.length;
    tally.reject(rejected);
    report(context, tally.good + tally.bad, share, "checked");
  }
  const { table, source, path, fresh } = plan;
  const inContainer = fresh && isContainerUser(await context.db.facts());
  return {
    dryRun: true,
    rowsValid: tally.good,
    ...resultOf(plan, tally),
    rowsDeleted: plan.mode === "replace" ? plan.rowsAtStake : undefined,
    ...(inContainer ? { hdiFiles: hdiFiles(table, source, path) } : fresh && { ddl: createTable(table).text }),
    note: inContainer
      ? HDI_ADVICE
      : "Types, lengths, NULLs and keys were checked; check constraints and triggers were not.",
  };
}

/** A few rows may be bad, but not more than the call allows, and not all: that is a wrong file or a wrong reading. */
function assertTolerable({ good, bad, first }: Tally, most: number, finished: boolean): void {
  const tooMany = most >= 0 && bad > most;
  if (!tooMany && !(finished && bad > 0 && good === 0)) return;
  const { message, details } = rejectionError(first[0]!);
  const why = tooMany ? `More rows are rejected than the ${most} of maxErrorsAllowed` : "Every row is rejected";
  throw new CommandError({ category: "DATA_ERROR", message: `${why}. ${message}`, details });
}

async function load(
  session: Session,
  plan: Plan,
  args: ImportArgs,
  rejects: string | undefined,
  context: Context,
): Promise<ImportResult> {
  const { table, source, mode } = plan;
  const tally = new Tally();
  const deletion = mode === "replace" ? await session.execute(sql`DELETE FROM ${tableId(table)}`) : undefined;
  const batches = rejects ? keyCheckedBatches(plan, args.batchSize, context) : source.batches(args.batchSize);
  const onRows = (count: number, share: number): void => report(context, (tally.good = count), share, "loaded");
  async function* rejections(): AsyncGenerator<Rejection[]> {
    const insertion = { table, fields: source.mapping.fields, mode, skip: args.skipWithErrors, onRows };
    for await (const rejected of insertBatches(session, batches, insertion)) {
      tally.reject(rejected);
      assertTolerable(tally, args.maxErrorsAllowed, false);
      yield rejected;
    }
    assertTolerable(tally, args.maxErrorsAllowed, true);
  }
  // The rejected rows are on disk before the commit, so that a row is never in neither place.
  if (rejects) await saveRejections(context.files, rejects, args.overwrite, source.file.columns, rejections());
  else for await (const _ of rejections());
  const rejectsFile = tally.bad ? rejects : undefined;
  return { rowsAffected: tally.good, ...resultOf(plan, tally), rowsDeleted: deletion?.rowsAffected, rejectsFile };
}

async function create({ table, source, path }: Plan, { db }: Context): Promise<void> {
  try {
    await db.write((session) => session.execute(createTable(table)));
  } catch (error) {
    if (!(error instanceof DatabaseError) || error.code !== INSUFFICIENT_PRIVILEGE) throw error;
    throw new CommandError({
      category: "PRIVILEGE_ERROR",
      code: error.code,
      message: `This user may not create ${labelOf(table)}. Nothing was loaded.`,
      causes: [HDI_ADVICE, "Elsewhere it takes CREATE ANY on the schema."],
      details: { hdiFiles: hdiFiles(table, source, path) },
    });
  }
}

/** HANA names a violated key but not the file's line for it, so that is looked for after the rollback. */
async function withKeyNamed(
  error: CommandError,
  plan: Plan,
  args: ImportArgs,
  context: Context,
): Promise<CommandError> {
  for await (const { rejected } of keyCheckedBatches(plan, args.batchSize, context))
    if (rejected[0]) return rejectionError(rejected[0], error.code);
  return error;
}

/** The import again, so that the columns that were kept as text get their types. */
export function withGapsAsNull(kept: readonly KeptAsText[], { nullValues = [] }: ImportArgs): Step | false {
  const words = [...new Set(kept.flatMap(({ because }) => because))];
  return (
    kept.length > 0 && {
      why: `Read ${words.join(" and ")} as NULL, in every column, or ${kept.map(({ column }) => column).join(" and ")} will be text.`,
      args: { nullValues: [...nullValues, ...words] },
    }
  );
}

function withWaysOn(error: CommandError, { table, mode, keptAsText }: Plan, args: ImportArgs): CommandError {
  const { category, code, message, causes, details } = error;
  const value = typeof details?.value === "string" ? details.value : "";
  const next = [
    withGapsAsNull(keptAsText, args),
    looksMissing(value) && {
      why: `Read ${value} as NULL, in every column.`,
      args: { nullValues: [...(args.nullValues ?? []), value] },
    },
    { why: "List every row that would fail.", args: { dryRun: true } },
    !args.skipWithErrors && {
      why: "Load the good rows, and write the others to a file.",
      args: { skipWithErrors: true },
    },
    code === 301 &&
      mode === "append" &&
      table.primaryKey.length > 0 && { why: "Update the rows that are there.", args: { mode: "upsert" } },
  ].filter((step) => step !== false);
  return new CommandError({ category, code, message, causes, details, next });
}

export async function runImport(args: ImportArgs, context: Context): Promise<ImportResult> {
  const { db, files } = context;
  const plan = await planImport(args, context);
  if (args.dryRun) return preview(plan, args, context);
  const { table, mode, fresh, rowsAtStake, path } = plan;
  const rejects = args.skipWithErrors ? await rejectsPath(files, path, args.rejectsFile, args.overwrite) : undefined;
  if (rejects === path) throw parameterError("rejectsFile is the file that is being imported.");
  if (rowsAtStake > 0) {
    const what =
      mode === "replace"
        ? `delete all ${rowsAtStake} rows of ${labelOf(table)} and load ${args.filename} in their place`
        : `overwrite those of the ${rowsAtStake} rows of ${labelOf(table)} whose keys are in ${args.filename}`;
    await db.confirm({ what, details: { rows: rowsAtStake } });
  }
  if (fresh) await create(plan, context);
  try {
    const result = await db.write((session) => load(session, plan, args, rejects, context));
    return fresh ? { ...result, created: true, ddl: createTable(table).text } : result;
  } catch (error) {
    if (fresh) await takeBack(db, [sql`DROP TABLE ${tableId(table)}`], error);
    if (!(error instanceof CommandError) || error.category !== "DATA_ERROR") throw error;
    throw withWaysOn(breaksKey(error) ? await withKeyNamed(error, plan, args, context) : error, plan, args);
  }
}
