import {
  defineCommand,
  fitToType,
  nodeCrypto,
  param,
  parameterError,
  recordsOf,
  sql,
  type Table,
} from "@hana-mcp/command";
import * as z from "zod";
import { script } from "../../shared/ddl.ts";
import { type ColumnInfo, describeTable, type TableInfo, tableId } from "../../shared/describe-tables.ts";
import { csvOf, reportParameters, savesReport } from "../../shared/report.ts";
import { columnList, isCalculated, kindOf, namesOf } from "../common/columns.ts";
import { fakeRows } from "./fake-rows.ts";
import { createFaker, LOCALES } from "./fake-values.ts";

const MOST_CELLS = 1_000_000;
const MOST_IN_RESULT = 10_000;
const PREVIEW_ROWS = 5;

type Format = "sql" | "csv" | "json";

function insertsOf(table: TableInfo, columns: ColumnInfo[], { rows }: Table): string[] {
  const head = sql`INSERT INTO ${tableId(table)} (${columnList(namesOf(columns))})`;
  return rows.map((row) => {
    const values = row.map((cell, at) =>
      sql.literal(kindOf(columns[at]!) === "text" ? cell : fitToType(cell, columns[at]!.type)),
    );
    return sql`${head} VALUES (${sql.join(values)})`.text;
  });
}

async function fileOf(format: Format, table: TableInfo, columns: ColumnInfo[], data: Table): Promise<string> {
  if (format === "csv") return csvOf(data);
  if (format === "sql") return script(insertsOf(table, columns, data).map(sql.raw));
  return `[\n${recordsOf(data)
    .map((record) => JSON.stringify(record))
    .join(",\n")}\n]\n`;
}

export const generateTestData = defineCommand({
  name: "generateTestData",
  aliases: ["testdata", "gendata", "generateData"],
  category: "developer-tools",
  summary: "Make up rows that fit a table's types, keys and foreign keys, as SQL, CSV or JSON.",
  notes: [
    "It inserts nothing: save the rows as CSV and load them with import.",
    "Numeric keys go on from the table's highest. Other keys are unique among the new rows only, and CHECK conditions are not read.",
  ],
  tags: ["test-data", "mock", "development"],
  intents: [
    "generate test data for a table",
    "make up some sample rows",
    "fill an empty table with dummy records",
    "fake customers with realistic names and addresses",
    "I need ten thousand rows for a load test",
    "mock data for a demo",
    "synthetic data that respects the foreign keys",
    "INSERT statements with random values",
    "seed CSV for a CAP project's db/data folder",
    "repeatable fixtures for unit tests",
    "Testdaten erzeugen",
    "Beispieldaten für eine Tabelle generieren",
    "fill ITEMS with 1000 fake rows",
    "my tables are empty and I need some data to try things",
    "fill STOCK with 500 fake rows",
    "I need some dummy customers for a demo",
    "invent plausible records for load testing",
    "the dev table is empty, seed it",
    "random INSERT statements that respect the keys",
  ],
  useCases: ["Fill a new table to try an application", "Make repeatable fixtures"],
  related: ["import", "dataMask", "inspectTable"],
  ...savesReport,
  rowData: ({ includeRelations }) => includeRelations,
  long: true,
  resultBytes: 40_000,
  input: () =>
    z.object({
      table: param.name("Table"),
      schema: param.schema(),
      rows: z
        .int()
        .min(1)
        .max(MOST_CELLS)
        .default(100)
        .describe(`How many; rows times columns may be up to ${MOST_CELLS}`),
      locale: z
        .enum(Object.keys(LOCALES) as (keyof typeof LOCALES)[])
        .default("en")
        .describe("Language of names and places"),
      seed: z.int().min(0).optional().describe("The same seed gives the same rows; default: a random one"),
      format: z.enum(["sql", "csv", "json"]).optional().describe("Default: by the extension of output, else sql"),
      realistic: param.flag("Choose values by the columns' names", true),
      includeRelations: param.flag("Fill foreign keys with keys that the parent tables hold", true),
      ...reportParameters("Save the rows to this file"),
      dryRun: param.flag(`Show ${PREVIEW_ROWS} rows, and write no file`),
    }),
  parameterAliases: { sd: "seed", rel: "includeRelations", dr: "dryRun" },
  examples: [
    {
      title: "A few INSERT statements",
      args: { schema: "SALES", table: "CUSTOMERS", rows: 5, seed: 1 },
      expect: "Five statements with names, e-mail addresses and IDs from 2001.",
    },
    {
      title: "Orders of real customers, as a file",
      args: { schema: "SALES", table: "ORDERS", rows: 1000, output: "orders.csv" },
      expect: "orders.csv, and the import call that loads it.",
      tips: ["Fill parent tables before their children."],
    },
  ],
  presets: [
    {
      name: "fixture",
      description: "A few rows that are the same every time",
      parameters: { rows: 10, seed: 1, format: "json" },
    },
    {
      name: "load-test",
      description: "Enough rows to show slow queries",
      parameters: { rows: 50_000, realistic: false, output: "test-data.csv" },
    },
  ],
  async run(args, context) {
    const { db, files } = context;
    const { overwrite, dryRun, seed = nodeCrypto().randomInt(2 ** 31) } = args;
    const output = dryRun ? undefined : args.output;
    const rows = dryRun ? Math.min(args.rows, PREVIEW_ROWS) : args.rows;
    const format =
      args.format ?? (/\.(csv|json)$/i.exec(args.output ?? "")?.[1]?.toLowerCase() as Format | undefined) ?? "sql";
    if (output !== undefined) await files.writable(output, { overwrite });
    else if (rows > MOST_IN_RESULT)
      throw parameterError(`More than ${MOST_IN_RESULT} rows go to a file: name one in output.`);
    const [table, faker] = await Promise.all([
      describeTable(db, args.schema, args.table),
      createFaker(args.locale, seed),
    ]);
    const columns = table.columns.filter(
      (column) => !isCalculated(column) && column.generated !== "ALWAYS AS IDENTITY",
    );
    if (rows * columns.length > MOST_CELLS)
      throw parameterError(
        `One call makes up to ${MOST_CELLS} values, which is ${Math.floor(MOST_CELLS / columns.length)} rows of this table.`,
      );
    const data = { columns: namesOf(columns), rows: await fakeRows(context, faker, table, columns, { ...args, rows }) };
    const report = { schema: table.schema, table: table.name, rowsGenerated: rows, seed, format };
    if (output !== undefined)
      return {
        ...report,
        output: await files.write(output, await fileOf(format, table, columns, data), { overwrite }),
      };
    if (format === "json") return { ...report, data };
    return format === "csv"
      ? { ...report, csv: await csvOf(data) }
      : { ...report, statements: insertsOf(table, columns, data) };
  },
  nextSteps: ({ schema, table, seed, format, ...rest }) => [
    "output" in rest
      ? format !== "sql" && { why: "Load the rows.", command: "import", args: { schema, table, filename: rest.output } }
      : {
          why: "Save the rows, to load them.",
          args: { seed, format: "csv", output: "test-data.csv", dryRun: undefined },
        },
  ],
});
