import { param } from "@hana-mcp/command";
import { FORMATS } from "@hana-mcp/tabular";
import * as z from "zod";
import { delimiterParameter } from "./delimiter.ts";

export const batchSizeParameter = (): z.ZodDefault<z.ZodInt> =>
  z.int().min(1).max(100_000).default(10_000).describe("Most rows in one round trip. All are one transaction");

export const importParameters = () =>
  z.object({
    filename: z.string().min(1).describe("A .csv, .tsv, .xlsx, .json, .jsonl or .parquet file"),
    table: param.name("Table to fill"),
    schema: param.schema(),
    mode: z
      .enum(["append", "upsert", "replace"])
      .optional()
      .describe("Default append. upsert updates the rows whose primary key is there; replace deletes all rows first"),
    truncate: param.flag("The same as mode replace"),
    createTable: param.flag("Create the table from the file if it is not there"),
    primaryKey: param.names("Key columns of a table that createTable creates"),
    dryRun: param.flag("Show the mapping, how each column is read and the rows that would fail, and change nothing"),
    skipWithErrors: param.flag("Load the good rows, and write the others with their reasons to a file"),
    maxErrorsAllowed: z
      .int()
      .min(-1)
      .default(-1)
      .describe("With skipWithErrors: load nothing past this many bad rows; -1 is any"),
    rejectsFile: z
      .string()
      .min(1)
      .optional()
      .describe("CSV file for rejected rows; default: NAME.rejected.csv beside the file"),
    overwrite: param.flag("Replace rejectsFile if it exists"),
    matchMode: z
      .enum(["auto", "name", "order"])
      .default("auto")
      .describe("Pair columns by name in any case (name), also ignoring spaces and _ (auto), or by position (order)"),
    columnMapping: z
      .record(z.string(), z.string().min(1))
      .optional()
      .describe('Header to column, such as {"Firma": "NAME"}'),
    ignoreColumns: z.array(z.string()).optional().describe("Columns of the file to leave out"),
    format: z.enum(FORMATS).optional().describe("Default: by the file's extension"),
    encoding: z
      .string()
      .min(1)
      .optional()
      .describe("Of a text file with no byte order mark, such as windows-1252; default UTF-8"),
    delimiter: delimiterParameter("Of CSV; default: found in the file"),
    header: param.flag("The file has a row of column names. Without one, columns pair by position", true),
    startRow: z.int().min(1).optional().describe("Line of the header; default: found below any title"),
    worksheet: z
      .union([z.int().min(1), z.string().min(1)])
      .optional()
      .describe("Name or number of the sheet; default: the first with the table's columns"),
    skipEmptyRows: param.flag("Leave out rows with no value", true),
    decimalSeparator: z.enum([".", ","]).optional().describe("Where the file leaves it open, as 1.234 does"),
    dateFormat: z
      .string()
      .regex(
        /^(?:(?:d+\W?m+|m+\W?d+)\W?y+|y{4}\W?m+\W?d+)(?:[ T].*)?$/i,
        "expected DD/MM/YYYY or MM/DD/YYYY, or YY for short years",
      )
      .optional()
      .describe("Where the file leaves it open, as 03/04/2026 does: DD/MM/YYYY or MM/DD/YYYY. YY admits 1930 to 2029"),
    nullValues: z
      .array(z.string())
      .optional()
      .describe(
        "Texts that mean NULL in any column. Without it: an empty field, and NULL or #N/A where a column holds no text",
      ),
    escapeFormulas: param.flag("In CSV, drop the ' that export puts before text such as =A1", true),
    batchSize: batchSizeParameter(),
    maxFileSizeMB: z.number().positive().default(4096).describe("Refuse a larger file"),
    timeoutSeconds: param.timeout(3600),
  });

export type ImportArgs = z.output<ReturnType<typeof importParameters>>;
