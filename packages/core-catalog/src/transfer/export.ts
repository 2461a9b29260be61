import { stat } from "node:fs/promises";
import { extname } from "node:path";
import { type Context, classify, defineCommand, notAllowed, param, parameterError, Sql, sql } from "@hana-mcp/command";
import { extensionOf, FORMATS, type Format, formatOf } from "@hana-mcp/tabular";
import * as z from "zod";
import { statementParameters } from "../query/free-sql.ts";
import { columnOf, describeTable } from "../shared/describe-tables.ts";
import { sourceOf, viewParameters } from "../shared/source.ts";
import { delimiterParameter } from "./delimiter.ts";
import { aboutFile } from "./file-errors.ts";
import { fileNameOf } from "./saving/names.ts";
import { saveQuery } from "./saving/save-query.ts";
import { selectColumns } from "./saving/select-columns.ts";

const input = () =>
  z.object({
    table: param.name("Table or view to write").optional(),
    schema: param.schema(),
    query: param.fragment("A SELECT to write, in place of table"),
    parameters: statementParameters(),
    output: z.string().min(1).optional().describe("File to write; default: the table's name"),
    format: z.enum(FORMATS).optional().describe("Default: by the extension of output, else csv"),
    columns: param.names("Columns of table, in this order; default: all"),
    where: param.fragment("Condition on the rows of table"),
    orderby: param.fragment("Order of the rows of table"),
    viewParameters: viewParameters(),
    limit: z.int().min(1).optional().describe("Most rows; default: all. A cut is reported"),
    delimiter: delimiterParameter("Of CSV; default: a comma"),
    includeHeaders: param.flag("Write the column names first, in CSV and Excel", true),
    nullValue: z.string().default("").describe("What CSV has for NULL. The empty string is always two quotes"),
    escapeFormulas: param.flag("In CSV, put ' before text that a spreadsheet would run. import undoes it", true),
    timeout: param.timeout(3600),
    overwrite: param.overwrite(),
    dryRun: param.dryRun(),
  });

type Args = z.output<ReturnType<typeof input>>;

function fileOf({ output, table = "query", format }: Args): { name: string; format: Format } {
  if (output === undefined || !extname(output))
    return { name: (output ?? fileNameOf(table)) + extensionOf(format ?? "csv"), format: format ?? "csv" };
  const implied = formatOf(output);
  const chosen = format ?? implied;
  if (!chosen) throw parameterError(`The extension of ${output} names no format. Give format: ${FORMATS.join(", ")}.`);
  if (implied && implied !== chosen && !(implied.endsWith("sv") && chosen.endsWith("sv")))
    throw parameterError(`${output} is named like a ${implied} file, but format is ${chosen}.`, {
      next: [{ why: `Write ${implied}.`, args: { format: implied } }],
    });
  return { name: output, format: chosen };
}

async function queryOf(args: Args, { db }: Context): Promise<{ query: Sql; total?: number }> {
  const { where, orderby, limit } = args;
  if (args.query !== undefined) {
    const stray = (["table", "schema", "columns", "where", "orderby", "viewParameters"] as const).find(
      (key) => args[key],
    );
    if (stray) throw parameterError(`Give query or ${stray}, and not both.`);
    const statement = classify(args.query);
    if (statement.kind !== "query") throw notAllowed(`export takes one query, and this statement ${statement.reason}.`);
    return { query: new Sql(statement.text, args.parameters) };
  }
  if (args.table === undefined) throw parameterError("export needs table or query.");
  if (args.parameters.length) throw parameterError("parameters are for the ? marks of query.");
  const table = await describeTable(db, args.schema, args.table);
  const columns = args.columns?.map((typed) => columnOf(table, typed)) ?? table.columns;
  const clauses = [
    selectColumns(table, columns, sourceOf(table, args.viewParameters)),
    ...(where ? [sql.where(sql.fragment(where))] : []),
    ...(orderby ? [sql`ORDER BY ${sql.fragment(orderby)}`] : []),
    // The extra row shows whether the limit cut any.
    ...(limit ? [sql`LIMIT ${sql.literal(limit + 1)}`] : []),
  ];
  return { query: sql.join(clauses, " "), total: where || limit ? undefined : table.rowCount };
}

export const exportRows = defineCommand({
  name: "export",
  aliases: ["exp", "downloadData", "downloaddata"],
  category: "data-tools",
  summary: "Write every row of a table, view or query to a CSV, Excel, JSON, JSON Lines or Parquet file.",
  notes: [
    "The file appears under its name only once it is complete. import reads every value back as it was.",
    "Excel holds 1,048,576 rows and 32,767 characters a cell. Past that the call fails, and cuts nothing.",
    "It reads through the hdb driver, which cannot log in with a user store key.",
  ],
  tags: ["export", "file", "csv", "excel", "parquet", "download"],
  intents: [
    "export a table to CSV",
    "download the data as an Excel file",
    "save the result of a query to a file",
    "get these rows into a spreadsheet for my colleague",
    "dump a table as JSON",
    "write a Parquet file for pandas or the data lake",
    "extract last month's orders to a file",
    "the result is too large for the chat, I need all rows",
    "unload a calculation view with its input parameters to xlsx",
    "like the SE16N download to a local file",
    "send an extract to the auditors",
    "Tabelle als CSV exportieren",
    "Daten nach Excel herunterladen",
    "Abfrageergebnis in eine Datei speichern",
    "export ITEMS to items.csv",
    "write SHOP.ITEMS into out.xlsx",
    "I need this table in Excel",
    "download the query result as a file",
    "dump a view as JSON",
    "send the data to a colleague as a spreadsheet",
    "ITEMS als Excel exportieren",
    "save STOCK as a CSV",
    "my boss wants this table in Excel",
    "write the result of this query to out.json",
    "dump the table into a tab delimited text file",
    "I need the rows as a file to send to the auditor",
    "get the data out for pandas as Parquet",
    "download the whole view",
    "Tabelle als Excel-Datei speichern",
  ],
  useCases: ["Hand data to someone who works in a spreadsheet", "Feed another system", "Keep a query's whole result"],
  related: ["import", "massExport", "backup", "querySimple"],
  effect: "write-file",
  rowData: true,
  long: true,
  input,
  parameterAliases: {
    ob: "orderby",
    orderBy: "orderby",
    ih: "includeHeaders",
    nv: "nullValue",
    maxRows: "limit",
    mr: "limit",
    to: "timeout",
    sql: "query",
    filename: "output",
    file: "output",
  },
  examples: [
    {
      title: "A whole table as CSV",
      args: { schema: "SALES", table: "CUSTOMERS", output: "customers.csv" },
      expect: "The file's path, its size and the number of rows.",
      tips: ['NULL is an empty field, and the empty string is "".'],
    },
    {
      title: "Chosen rows and columns for Excel",
      args: {
        schema: "SALES",
        table: "ORDERS",
        columns: ["ID", "ORDER_DATE", "TOTAL"],
        where: "CUSTOMER_ID = 42",
        orderby: "ORDER_DATE DESC",
        output: "orders-42.xlsx",
      },
      expect: "A workbook with real dates and numbers.",
      tips: ["A number of more than 15 digits becomes a text cell, so that Excel does not round it."],
    },
    {
      title: "A query's result as Parquet",
      args: {
        query: "SELECT STATUS, COUNT(*) AS ORDERS, SUM(TOTAL) AS REVENUE FROM SALES.ORDERS GROUP BY STATUS",
        output: "revenue.parquet",
      },
      expect: "A Parquet file with one row per status.",
    },
    {
      title: "Replace yesterday's extract",
      args: { schema: "SALES", table: "PRODUCTS", output: "products.jsonl", overwrite: true },
      expect: "One JSON object a line. The old file stays until the new one is complete.",
    },
  ],
  presets: [
    { name: "quick-export", description: "A first look: 1,000 rows as CSV", parameters: { limit: 1000 } },
    {
      name: "safe-export",
      description: "See the statement, the file and the number of rows before anything is written",
      parameters: { dryRun: true },
    },
    {
      name: "format-specific",
      description: "An Excel workbook with typed cells; give format to choose another",
      parameters: { format: "excel" },
    },
    {
      name: "for-programs",
      description: "CSV for a program that is no spreadsheet, with text exactly as it is stored",
      parameters: { format: "csv", escapeFormulas: false },
    },
  ],
  async run(args, context) {
    const { db, files } = context;
    const { name, format } = fileOf(args);
    const { overwrite, includeHeaders: header } = args;
    if (!format.endsWith("sv") && (args.nullValue !== "" || (args.delimiter ?? ",") !== ","))
      throw parameterError(`delimiter and nullValue are for CSV, and this file is ${format}.`);
    const output = await files.writable(name, { overwrite });
    const { query, total } = await queryOf(args, context);
    if (args.dryRun) {
      const { rows } = await db.table(sql`SELECT COUNT(*) FROM (${query}\n)`);
      const rowCount = Math.min(Number(rows[0]![0]), args.limit ?? Infinity);
      return { dryRun: true, output, format, rowCount, sql: query.render() };
    }
    const onRows = (count: number): void => context.progress(count, total, `${count} rows written`);
    let saved = { rowCount: 0 };
    await aboutFile(name, "written", () =>
      files.write(
        name,
        async (path) => void (saved = await saveQuery(db, query, path, { ...args, format, header, onRows })),
        { overwrite },
      ),
    );
    return { output, format, ...saved, bytes: (await stat(output)).size };
  },
  nextSteps: (result) => [
    result.dryRun && { why: "Write the file.", args: { dryRun: false } },
    "truncated" in result &&
      result.truncated === true && {
        why: "The limit left rows out. Write all of them.",
        args: { limit: undefined, preset: undefined, overwrite: true },
      },
  ],
});
