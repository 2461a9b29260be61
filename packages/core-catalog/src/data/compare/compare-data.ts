import { defineCommand, param } from "@hana-mcp/command";
import * as z from "zod";
import { savesReport, withReport } from "../../shared/report.ts";
import { databasesOf, findingsParameters, listed, listLimit, targetParameter } from "../common/parameters.ts";
import { COMPARISON_NOTES, differencesOf, pairingOf, planOf, type RowReport, reportRows } from "./row-report.ts";

const LISTED = 100;

const comparisonParameters = () => ({
  target: targetParameter(),
  keyColumns: param.names("Columns that match the rows; default: the primary key"),
  where: param.fragment("Only the rows that meet this SQL condition, on both sides"),
  limit: listLimit("differences", LISTED),
  ...findingsParameters(),
});

export const compareData = defineCommand({
  name: "compareData",
  aliases: ["cmpdata", "compardata", "dataCompare"],
  category: "data-tools",
  summary: "Check that two tables hold the same rows, also across databases, and show the missing and differing ones.",
  notes: COMPARISON_NOTES,
  tags: ["compare", "reconcile", "migration"],
  intents: [
    "compare the data of two tables",
    "do these two tables have the same content",
    "which rows are missing in the target",
    "reconcile source and target after a migration",
    "verify that the copy is complete",
    "is the table in test identical to production",
    "row counts differ between two systems",
    "did the replication lose any records",
    "check an SLT or SDI replica against its source",
    "cross-system table comparison like SCMP",
    "Tabelleninhalte zwischen zwei Systemen vergleichen",
    "sind alle Datensätze im Ziel angekommen",
    "the row counts of two tables do not match",
    "which rows are in one table and not in the other",
    "do ITEMS in dev and in test hold the same data",
    "do STOCK and STOCK_COPY have the same content",
    "did every row arrive after the migration",
    "the numbers in test and production do not agree",
    "source and target have different row counts, which are missing",
    "prove that the replicated table matches its original",
    "are the two tables equal",
    "reconcile the staging table against the final one",
    "stimmen die Daten in beiden Tabellen überein",
    "compare STOCK and STOCK_BAK on the key SKU",
    "compare SHOP.ARTICLES with ARCHIVE.ARTICLES",
  ],
  useCases: ["Prove that a copy or migration is complete", "Find where a replica has drifted"],
  related: ["dataDiff", "dataSync", "compareSchema"],
  ...savesReport,
  long: true,
  input: () =>
    z.object({
      sourceTable: param.name("Source table or view"),
      sourceSchema: param.schema(),
      targetTable: param.name("Target table or view; default: the source's name").optional(),
      targetSchema: param.schema(),
      columns: param.names("Compare only these; default: all that both have"),
      showMatches: param.flag("List the equal rows too"),
      ...comparisonParameters(),
    }),
  parameterAliases: {
    st: "sourceTable",
    ss: "sourceSchema",
    tt: "targetTable",
    ts: "targetSchema",
    sm: "showMatches",
    to: "timeout",
    table: "sourceTable",
  },
  examples: [
    {
      title: "One table in two schemas",
      args: { sourceSchema: "SALES", sourceTable: "PRODUCTS", targetSchema: "SALES_QA" },
      expect: "Four changed prices, three rows only in the source and one only in the target.",
      tips: ['For another database, add target: {"destination": "NAME"}.'],
    },
  ],
  presets: [
    {
      name: "reconciliation-file",
      description: "Evidence for a sign-off, as a file",
      parameters: { output: "reconciliation.csv" },
    },
    {
      name: "other-system",
      description: "The same table in another database",
      parameters: { target: { destination: "<destination>" } },
    },
  ],
  run(args, context) {
    const build = async (): Promise<RowReport> =>
      reportRows(await pairingOf(args, databasesOf(context, args.target)), context, {
        most: listed(args, LISTED),
        withMatches: args.showMatches,
        withValues: true,
        labels: ["only in source", "only in target"],
      });
    return withReport(context.files, args, build, { table: differencesOf });
  },
  nextSteps: (
    { identical, uncomparedColumns, keyColumns },
    { sourceSchema, sourceTable, targetSchema, targetTable, target, where, columns },
  ) => [
    !identical &&
      keyColumns.length > 0 &&
      // dataSync takes whole tables, and its target schema defaults to the source's.
      !(where ?? columns) &&
      (targetSchema !== undefined || sourceSchema === undefined) && {
        why: "See what it takes to bring the target in line.",
        command: "dataSync",
        args: { schema: sourceSchema, table: sourceTable, targetSchema, targetTable, target, keyColumns, dryRun: true },
      },
    uncomparedColumns &&
      !targetTable && {
        why: "The columns differ too.",
        command: "compareSchema",
        args: { sourceSchema, targetSchema, target, tables: [sourceTable] },
      },
  ],
});

export const dataDiff = defineCommand({
  name: "dataDiff",
  aliases: ["ddiff", "diffData", "dataCompare"],
  category: "data-tools",
  summary: "List the rows that were added, removed and changed from one version of a table to another, by column.",
  notes: [...COMPARISON_NOTES, "The result calls table1 the source and table2 the target."],
  tags: ["compare", "diff", "changes"],
  intents: [
    "diff two tables",
    "what changed between yesterday's snapshot and today",
    "show added, removed and changed rows",
    "which columns differ for each record",
    "old and new values side by side",
    "before and after comparison of a table",
    "what did the update script actually change",
    "difference between the backup table and the live one",
    "row level delta between two versions",
    "field-by-field changes, like change documents",
    "Unterschiede zwischen zwei Tabellenständen anzeigen",
    "welche Datensätze wurden geändert",
    "show the changed values cell by cell between ITEMS and ITEMS_OLD",
    "what was added, removed and changed since the copy",
    "which records are new, gone or modified compared with last month's version",
    "what did the load alter compared to the snapshot",
    "show per key which values moved between STOCK_OLD and STOCK",
    "delta between two extracts held in tables",
  ],
  useCases: ["Review what a job changed, against a copy made before it", "List the changes between two snapshots"],
  related: ["compareData", "dataSync", "tableCopy"],
  ...savesReport,
  rowData: ({ showValues }) => showValues,
  long: true,
  input: () =>
    z.object({
      table1: param.name("The earlier table or view"),
      schema1: param.schema(),
      table2: param.name("The later one; default: the same name").optional(),
      schema2: param.schema(),
      compareColumns: param.names("Compare only these; default: all that both have"),
      showValues: param.flag("Show the old and the new value"),
      ...comparisonParameters(),
      dryRun: param.flag("Only show which keys and columns would be compared"),
    }),
  parameterAliases: {
    t1: "table1",
    t2: "table2",
    s1: "schema1",
    s2: "schema2",
    sv: "showValues",
    dr: "dryRun",
    preview: "dryRun",
    to: "timeout",
  },
  examples: [
    {
      title: "What changed, with the values",
      args: { schema1: "SALES", table1: "PRODUCTS", schema2: "SALES_QA", showValues: true },
      expect: "One row added, three removed and four with another PRICE.",
      tips: ["Leave audit columns out with compareColumns."],
    },
  ],
  presets: [
    {
      name: "change-log",
      description: "Old and new values as a file",
      parameters: { showValues: true, output: "changes.csv" },
    },
  ],
  async run(args, context) {
    const { table1, schema1, table2, schema2, compareColumns } = args;
    const request = {
      ...args,
      sourceTable: table1,
      sourceSchema: schema1,
      targetTable: table2,
      targetSchema: schema2,
      columns: compareColumns,
    };
    const databases = databasesOf(context, args.target);
    if (args.dryRun) return { dryRun: true, ...planOf(await pairingOf(request, databases)) };
    const build = async () => {
      const { onlyInSource, onlyInTarget, differences, ...report } = await reportRows(
        await pairingOf(request, databases),
        context,
        {
          most: listed(args, LISTED),
          withMatches: false,
          withValues: args.showValues,
          labels: ["removed", "added"],
        },
      );
      return { ...report, addedRows: onlyInTarget, removedRows: onlyInSource, differences };
    };
    return withReport(context.files, args, build, { table: differencesOf });
  },
  nextSteps: (result, { showValues }) => [
    "changedRows" in result &&
      result.changedRows > 0 &&
      !showValues && { why: "See the old and new values.", args: { showValues: true } },
  ],
});
