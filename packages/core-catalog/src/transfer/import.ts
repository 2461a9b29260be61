import { defineCommand, quoteName, sql } from "@hana-mcp/command";
import { aboutFile } from "./file-errors.ts";
import { importParameters } from "./import-parameters.ts";
import { runImport, withGapsAsNull } from "./load/run-import.ts";

export const importRows = defineCommand({
  name: "import",
  aliases: ["imp", "uploadData", "uploaddata"],
  category: "data-tools",
  summary: "Load a CSV, Excel, JSON, JSON Lines or Parquet file into a table: all of its rows, or none.",
  notes: [
    "A bad row, a cancel or a lost connection leaves the table as it was, also with truncate. No value is rounded or cut.",
    "It finds the delimiter, the header and how numbers and dates are written, and asks where the file leaves that open.",
    "Limits: 4096 MB a file (maxFileSizeMB), 64 MB a row, 4096 MB a sheet once unzipped.",
  ],
  tags: ["import", "file", "csv", "excel", "parquet", "load", "upload"],
  intents: [
    "import a CSV file into a table",
    "load this Excel sheet into HANA",
    "upload data from a file",
    "get a spreadsheet from a colleague into the database",
    "create a table from a CSV file",
    "bulk insert a million rows from a file",
    "update existing rows from a file and add the new ones",
    "replace the table's contents with this file",
    "check whether a file would load before importing it",
    "ingest Parquet or JSON Lines",
    "flat file upload of master data, as with LSMW",
    "CSV-Datei in eine Tabelle importieren",
    "Excel-Liste hochladen",
    "Daten aus einer Datei einspielen",
    "upload data.xlsx to the table ITEMS",
    "I have a file that must go into a table",
    "get this spreadsheet into HANA",
    "replace the table's contents with the rows of a file",
    "insert the records from input.json",
    "items.csv in die Tabelle ITEMS laden",
    "put the rows of sheet.xlsx in SHOP.ITEMS",
    "fill the table ITEMS from a CSV",
    "put the rows of stock.csv into STOCK",
    "I got a spreadsheet from purchasing that has to go in the database",
    "read this JSON file into a table",
    "fill the table from a file",
    "append the supplier's feed file to the staging table",
    "load the file and map its headers to the columns",
    "upsert from a CSV and skip the bad lines",
    "take the first sheet of the workbook and insert it",
    "Excel-Datei in die Tabelle einspielen",
  ],
  useCases: [
    "Load a file from a colleague or another system",
    "Refresh a reference table",
    "Turn a file into a table to query it",
  ],
  related: ["export", "dataValidator", "dataProfile", "restore"],
  effect: "write-db",
  rowData: true,
  long: true,
  input: importParameters,
  parameterAliases: {
    file: "filename",
    output: "format",
    sheet: "worksheet",
    timeout: "timeoutSeconds",
    tr: "truncate",
    sr: "startRow",
    se: "skipEmptyRows",
    dr: "dryRun",
    mfs: "maxFileSizeMB",
    ts: "timeoutSeconds",
    nv: "nullValues",
    swe: "skipWithErrors",
    mea: "maxErrorsAllowed",
  },
  refused: {
    excelCacheMode: "A sheet is always streamed, and its shared texts are always read.",
    ec: "A sheet is always streamed, and its shared texts are always read.",
    limit: "It loads the whole file. dryRun shows what that would do.",
  },
  examples: [
    {
      title: "Check a file first",
      args: { filename: "new-customers.csv", schema: "SALES", table: "CUSTOMERS", dryRun: true },
      expect: "Which column fills which, how each is read, and the rows that would fail. Nothing changes.",
      tips: ["A dry run needs no --allow-write."],
    },
    {
      title: "Append a CSV file",
      args: { filename: "new-customers.csv", schema: "SALES", table: "CUSTOMERS" },
      expect: "The number of rows loaded. One bad row loads none, and the error names its line, column and value.",
    },
    {
      title: "Create a table from a workbook",
      args: { filename: "targets.xlsx", schema: "SALES", table: "TARGETS", createTable: true, primaryKey: ["COUNTRY"] },
      expect: "The CREATE TABLE that was run, with types that hold every value of the sheet.",
      tips: ["worksheet chooses another sheet, by name or number."],
    },
    {
      title: "Update prices from a German Excel's CSV",
      args: {
        filename: "preise.csv",
        schema: "SALES",
        table: "PRODUCTS",
        mode: "upsert",
        encoding: "windows-1252",
        columnMapping: { Artikel: "SKU", Bezeichnung: "NAME", Preis: "PRICE" },
      },
      expect: "It asks for confirmation, then updates the products whose ID is there and adds the others.",
      tips: ["Semicolons and 1.234,50 need no parameter."],
    },
    {
      title: "Load the good rows of a dirty file",
      args: { filename: "leads.csv", schema: "SALES", table: "CUSTOMERS", skipWithErrors: true, maxErrorsAllowed: 100 },
      expect: "The good rows are loaded. The others are in leads.rejected.csv, with their lines and reasons.",
    },
    {
      title: "Replace all rows",
      args: { filename: "items.jsonl", schema: "SALES", table: "ORDER_ITEMS", truncate: true },
      expect: "It says how many rows would go and asks for confirmation. If the load fails, they are all still there.",
    },
  ],
  presets: [
    {
      name: "quick-import",
      description: "Get a file into HANA in one call: the table is created if it is not there",
      parameters: { createTable: true },
    },
    {
      name: "safe-import",
      description: "Check every row against the table's types and keys, and change nothing",
      parameters: { dryRun: true },
    },
    {
      name: "large-file",
      description: "A file of many gigabytes: a higher size limit, and longer for the DELETE and the commit",
      parameters: { maxFileSizeMB: 65_536, timeoutSeconds: 14_400 },
    },
    {
      name: "streaming-mode",
      description: "A long feed with some bad rows: small batches for steady progress, and bad rows go to a file",
      parameters: { batchSize: 1000, skipWithErrors: true },
    },
    {
      name: "bulk-insert",
      description: "Clean rows to a distant database: the largest batches, for the fewest round trips",
      parameters: { batchSize: 100_000 },
    },
  ],
  run: (args, context) => aboutFile(args.filename, "read", () => runImport(args, context)),
  nextSteps({ dryRun, rowsRejected, hdiFiles, keptAsText = [], ...result }, given) {
    const exact = (name: string): string => (name === name.toUpperCase() ? name : quoteName(name));
    const args = { schema: exact(result.schema), table: exact(result.table) };
    const typed = withGapsAsNull(keptAsText, given);
    if (!dryRun)
      return [
        typed && {
          why: "Some numbers or dates were loaded as text. To give them their types, first drop the new table.",
          command: "runSql",
          args: { sql: `DROP TABLE ${sql.id(result.schema, result.table).text}` },
        },
        typed,
        { why: "Check the loaded rows against rules.", command: "dataValidator", args },
        { why: "See the NULLs, ranges and distinct values of each column.", command: "dataProfile", args },
      ];
    if (hdiFiles) return [];
    return [
      typed,
      rowsRejected
        ? { why: "Load the good rows, and write the others to a file.", args: { dryRun: false, skipWithErrors: true } }
        : { why: "Load the file.", args: { dryRun: false } },
    ];
  },
});
