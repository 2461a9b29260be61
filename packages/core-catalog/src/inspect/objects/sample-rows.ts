import {
  type Context,
  DatabaseError,
  defineCommand,
  param,
  parameterError,
  type Sql,
  spellings,
  sql,
  type Table,
} from "@hana-mcp/command";
import * as z from "zod";
import { columnOf, describeTable, type TableInfo } from "../../shared/describe-tables.ts";
import { sourceOf, viewParameters } from "../../shared/source.ts";
import { describeView } from "./describe-view.ts";

const DEFAULT_ROWS = 10;

const input = () =>
  z.object({
    table: param.name("Table or view"),
    schema: param.schema(),
    columns: param.names("Only these columns"),
    where: param.fragment("A condition on the rows"),
    random: param.flag("Pick rows at random, which reads more than taking the first ones"),
    viewParameters: viewParameters(),
    limit: z.int().min(1).max(10_000).optional().describe(`Rows; default ${DEFAULT_ROWS}`),
  });
type Args = z.output<ReturnType<typeof input>>;

/** Thins a large table out before it is shuffled, leaving about a hundred times the rows that are wanted. */
function thinning({ rowCount = 0 }: TableInfo, { random, where, limit = DEFAULT_ROWS }: Args): Sql {
  const percent = (100 * 100 * limit) / rowCount;
  return random && !where && percent < 50
    ? sql.raw(` TABLESAMPLE BERNOULLI (${Math.max(percent, 0.0001).toFixed(4)})`)
    : sql.empty;
}

async function read({ db, page }: Context, args: Args, list: Sql, source: Sql): Promise<Table> {
  const filter = sql.where(args.where !== undefined && sql.fragment(args.where));
  const order = sql.raw(args.random ? "ORDER BY RAND()" : "");
  const { columns, rows, truncated } = await db.table(
    sql`SELECT ${list} FROM ${source} ${filter} ${order} LIMIT ${sql.literal(args.limit ?? DEFAULT_ROWS)}`,
    page,
  );
  return { columns, rows, truncated };
}

async function readDescribed(context: Context, args: Args): Promise<Table> {
  const table = await describeTable(context.db, args.schema, args.table);
  const list = args.columns?.length
    ? sql.join(args.columns.map((typed) => sql.id(columnOf(table, typed).name)))
    : sql`*`;
  try {
    return await read(context, args, list, sql`${sourceOf(table, args.viewParameters)}${thinning(table, args)}`);
  } catch (error) {
    if (!(error instanceof DatabaseError) || table.kind !== "VIEW" || args.viewParameters) throw error;
    const required =
      (await describeView(context.db, args.schema, args.table)).parameters?.filter((parameter) => parameter.required) ??
      [];
    if (required.length === 0) throw error;
    throw parameterError(
      `The view ${table.name} needs viewParameters: ${required.map(({ name }) => name).join(", ")}.`,
      {
        next: [
          {
            why: "Give each a value.",
            args: { viewParameters: Object.fromEntries(required.map(({ name }) => [name, `<${name}>`])) },
          },
        ],
      },
    );
  }
}

const hasOneSpelling = (typed: string | undefined): boolean =>
  typed === undefined || new Set(spellings(typed)).size === 1;
/** No such table, no such schema, and a view whose parameters are missing. */
const NEEDS_CATALOG = [259, 362, 7, 1281, 2048];

export const sampleRows = defineCommand({
  name: "sampleRows",
  aliases: ["sample", "preview", "getSampleData", "head"],
  category: "query",
  summary: "Show a few rows of a table or view.",
  tags: ["explore", "preview", "rows"],
  intents: [
    "show me some rows of a table",
    "preview the data",
    "what does the data look like",
    "first ten rows",
    "give me example records",
    "a random sample of rows",
    "peek into a view",
    "data preview of a calculation view",
    "browse table contents as in SE16",
    "quick look at the values without writing SQL",
    "show a few entries as in SE16N",
    "Beispieldaten anzeigen",
    "Tabelleninhalt kurz ansehen",
    "show me a few rows of ITEMS",
    "what does the data in KNA1 look like",
    "what does the data in STOCK look like",
    "just a handful of records to get an idea",
    "first ten lines of the table",
    "what kind of values are stored in there",
    "a quick look at the contents of this view",
    "typical entries of the table",
    "zeig mir ein paar Zeilen",
    "show 15 rows of STOCK",
    "the top 5 records from SHOP.ARTICLES",
    "preview STOCK",
  ],
  useCases: [
    "See what a table's values look like before you write a query.",
    "Preview a calculation view with its input parameters.",
  ],
  related: ["querySimple", "inspectTable", "dataProfile"],
  effect: "read",
  rowData: true,
  input,
  parameterAliases: { view: "table", rows: "limit" },
  examples: [
    {
      title: "A few rows",
      args: { schema: "SALES", table: "CUSTOMERS" },
      expect: "Ten customers.",
      tips: ["The first rows are often the oldest. random gives a fairer picture."],
    },
    {
      title: "A calculation view",
      args: { schema: "REPORTING", table: "CV_REVENUE", viewParameters: { IP_COUNTRY: "JP" }, limit: 3 },
      expect: "Three Japanese customers with their revenue.",
    },
  ],
  run(args, context) {
    const { schema, table, columns, random } = args;
    if (columns || random || args.viewParameters || !hasOneSpelling(schema) || !hasOneSpelling(table))
      return readDescribed(context, args);
    // Such names can mean only one object, which saves the round trip to the catalog.
    return read(context, args, sql`*`, sql.id(schema && spellings(schema)[0], spellings(table)[0])).catch(
      (error: unknown) => {
        if (error instanceof DatabaseError && NEEDS_CATALOG.includes(error.code)) return readDescribed(context, args);
        throw error;
      },
    );
  },
  nextSteps: (_, { schema, table, viewParameters: given }) => [
    {
      why: "See how all the values are spread.",
      command: "dataProfile",
      args: { schema, table, viewParameters: given },
    },
    { why: "See the types and keys.", command: "inspectTable", args: { schema, table } },
  ],
});
