import { resolve } from "node:path";
import { type Context, defineCommand, type ProjectContext, param, parameterError } from "@hana-mcp/command";
import * as z from "zod";
import { tableId } from "../../shared/describe-tables.ts";
import { assertNothingIsCut, writablePairs } from "../common/conversions.ts";
import { batchSize, type Databases, databasesOf, LONG_TIMEOUT, targetParameter } from "../common/parameters.ts";
import { assertDifferent, assertIsTable, cascadeWarning } from "../common/sides.ts";
import { type Pairing, runsInDatabase } from "../compare/pairing.ts";
import { compareRows, pairingOf, planOf, type RowRequest } from "../compare/row-report.ts";
import { type Changes, syncStatements, syncStreamed } from "./apply-changes.ts";

function connectionNamed(name: string | undefined, { files }: Context): ProjectContext | undefined {
  if (name === undefined) return undefined;
  return /[\\/]|\.(json|env)$/.test(name) ? { connectionFile: resolve(files.base, name) } : { destination: name };
}

async function writablePairing(request: RowRequest, databases: Databases): Promise<Pairing> {
  const pairing = await pairingOf(request, databases);
  await assertDifferent(pairing.source, pairing.target, "Name the other table, schema or database.");
  assertIsTable(pairing.target.table);
  if (!pairing.keyed)
    throw parameterError("The tables share no primary key. Name the columns that match their rows in keyColumns.");
  if (writablePairs(pairing.keys).length < pairing.keys.length)
    throw parameterError("A calculated column cannot be among keyColumns.");
  return { ...pairing, values: writablePairs(pairing.values) };
}

async function confirmChanges(pairing: Pairing, changes: Changes): Promise<void> {
  const { updated, deleted } = changes;
  if (updated + deleted === 0) return;
  const cascades = deleted ? await cascadeWarning(pairing.target) : "";
  const what = `overwrite ${updated} and delete ${deleted} rows of ${planOf(pairing).target}${cascades}`;
  await pairing.target.db.confirm({ what, details: { ...changes } });
}

export const dataSync = defineCommand({
  name: "dataSync",
  aliases: ["datasync", "syncData", "sync"],
  category: "data-tools",
  summary: "Bring a target table's rows in line with a source's, also across databases, in one transaction.",
  notes: [
    "Only the rows that differ are written, and only the columns that both tables have. The source is never changed.",
    "Overwriting or deleting rows asks for confirmation first. A value that does not fit the target fails the whole call.",
  ],
  tags: ["sync", "copy", "migration"],
  intents: [
    "synchronize two tables",
    "make the target table match the source",
    "refresh the test system's table from production",
    "copy only new and changed rows",
    "upsert from one table into another",
    "apply the differences to the other database",
    "the replica has drifted and needs to catch up",
    "add the missing rows without touching existing ones",
    "delta load between two HANA systems",
    "keep customizing entries aligned between systems",
    "Tabellen zwischen zwei Systemen abgleichen",
    "Daten synchronisieren",
    "keep a table in the target up to date with the source",
    "push only new and changed rows to the other table",
    "synchronise ITEMS between two systems",
    "make the target table mirror the source again",
    "push only new and changed rows over to the copy",
    "upsert from STOCK into STOCK_MIRROR on the key",
    "the copy has fallen behind, top it up",
    "keep the lookup table in test the same as in production",
    "apply the differences to the other table",
    "merge staging rows into the master table",
    "Zieltabelle mit der Quelle abgleichen",
  ],
  useCases: ["Refresh reference data in a test system", "Repair a copy that has drifted"],
  related: ["compareData", "tableCopy", "dataDiff"],
  effect: "write-db",
  long: true,
  input: () =>
    z.object({
      table: param.name("Source table or view"),
      schema: param.schema(),
      targetTable: param.name("Target table; default: the source's name").optional(),
      targetSchema: param.name("Target schema; default: as schema").optional(),
      target: targetParameter(),
      sourceConnection: param
        .name("The source's destination or connection file; default: the call's database")
        .optional(),
      targetConnection: param.name("The target's destination or connection file, in place of target").optional(),
      keyColumns: param.names("Columns that match the rows; default: the primary key"),
      syncMode: z
        .enum(["full", "incremental"])
        .default("full")
        .describe("full also deletes the rows that the source lacks"),
      conflictResolution: z
        .enum(["source", "target", "skip"])
        .default("source")
        .describe("Where a row differs: source overwrites it; target and skip leave it"),
      batchSize: batchSize(),
      dryRun: param.dryRun(),
      timeout: param.timeout(LONG_TIMEOUT),
    }),
  parameterAliases: {
    sc: "sourceConnection",
    tc: "targetConnection",
    cr: "conflictResolution",
    to: "timeout",
    sourceTable: "table",
    sourceSchema: "schema",
  },
  examples: [
    {
      title: "See what a sync would change",
      args: { schema: "SALES", table: "PRODUCTS", targetSchema: "SALES_QA", dryRun: true },
      expect: "Three rows to insert, four to update and one to delete.",
    },
    {
      title: "Add and update, but delete nothing",
      args: { schema: "SALES", table: "PRODUCTS", targetSchema: "SALES_QA", syncMode: "incremental" },
      expect: "After a confirmation, three rows inserted and four updated.",
      tips: ['For another database, add target: {"destination": "NAME"}.'],
    },
  ],
  presets: [
    {
      name: "add-missing",
      description: "Insert new rows and leave every existing one",
      parameters: { syncMode: "incremental", conflictResolution: "skip" },
    },
    {
      name: "upsert",
      description: "Insert and update, but keep rows that only the target has",
      parameters: { syncMode: "incremental" },
    },
  ],
  async run(args, context) {
    if (args.target && args.targetConnection) throw parameterError("Give target or targetConnection, not both.");
    const origin = connectionNamed(args.sourceConnection, context);
    const target = args.target ?? connectionNamed(args.targetConnection, context);
    const databases = { ...databasesOf(context, target), ...(origin && { source: context.connect(origin) }) };
    const request = {
      ...args,
      sourceSchema: args.schema,
      sourceTable: args.table,
      targetSchema: args.targetSchema ?? args.schema,
    };
    const pairing = await writablePairing(request, databases);
    const { source, keys, values } = pairing;
    const [{ sourceRows, targetRows, pairedRows, changedRows }] = await Promise.all([
      compareRows(pairing, context),
      assertNothingIsCut(source.db, tableId(source.table), [...keys, ...values]),
    ]);
    const planned: Changes = {
      inserted: sourceRows - pairedRows,
      updated: args.conflictResolution === "source" ? changedRows : 0,
      deleted: args.syncMode === "full" ? targetRows - pairedRows : 0,
    };
    const statements = runsInDatabase(pairing) ? syncStatements(pairing, planned) : undefined;
    const report = {
      ...planOf(pairing),
      unchanged: pairedRows - changedRows,
      conflictsKept: changedRows - planned.updated,
    };
    if (args.dryRun) return { dryRun: true, ...report, ...planned, statements: statements?.map(({ text }) => text) };
    await confirmChanges(pairing, planned);
    const done = await pairing.target.db.write(async (session) => {
      if (!statements) return syncStreamed(session, pairing, planned, args.batchSize, context.progress);
      for (const statement of statements) await session.execute(statement);
      return planned;
    });
    return { dryRun: false, ...report, ...done };
  },
  nextSteps: ({ dryRun, inserted, updated, deleted }) => [
    dryRun && inserted + updated + deleted > 0 && { why: "Make these changes.", args: { dryRun: false } },
  ],
});
