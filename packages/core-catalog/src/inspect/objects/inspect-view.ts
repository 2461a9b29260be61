import { defineCommand, param, parameterError, spellings } from "@hana-mcp/command";
import * as z from "zod";
import { typeText } from "../../shared/describe-tables.ts";
import { sourceOf, type ViewParameters, viewParameters } from "../../shared/source.ts";
import { convert, FORMAT_ALIASES, formatParameters, MODEL_FORMATS } from "../formats/convert.ts";
import { describeView, type ViewInfo } from "./describe-view.ts";
import { exactly } from "./find-object.ts";
import { SOURCE_BYTES } from "./source-code.ts";
import { allColumns, allColumnsLimit, isConverted, structureOf } from "./structure.ts";

/** A query with the given values, the defaults of an SQL view, and a placeholder for each value that is still needed. */
function queryOf(view: ViewInfo, given: ViewParameters = {}): string {
  const bare = (name: string): string => name.replace(/^\$\$|\$\$$/g, "");
  const open = (view.parameters ?? []).filter(
    ({ name }) => !Object.keys(given).some((key) => spellings(bare(key)).includes(bare(name))),
  );
  const rest = open.flatMap(({ name, type, required, default: byDefault }) => {
    const value = required ? `<${bare(name)}>` : type && byDefault;
    return value === undefined ? [] : [[type ? exactly(name) : name, value] as const];
  });
  return `SELECT * FROM ${sourceOf(view, { ...given, ...Object.fromEntries(rest) }).text} LIMIT 10`;
}

export const inspectView = defineCommand({
  name: "inspectView",
  aliases: ["iv", "view", "insVew", "inspectview"],
  category: "object-inspection",
  summary: "Show a view's columns, parameters and SQL, with a query that reads it.",
  notes: [
    "`output` converts the definition, as for inspectTable. For sqlite and postgres the view becomes a table with its columns.",
  ],
  tags: ["catalog", "view", "calculation view", "source code", "convert"],
  intents: [
    "describe a view",
    "show the SQL behind a view",
    "which columns does a view have",
    "which input parameters does a calculation view need",
    "how do I query a calculation view with PLACEHOLDER",
    "required variable is not set",
    "how is this view defined",
    "how do I select from a parameterized view",
    "convert a view to a CDS entity",
    "get a view as hdbview",
    "why is this view invalid",
    "CAP proxy entity for a calculation view",
    "Definition der View anzeigen",
    "welche Eingabeparameter hat die View",
    "show the SQL behind V_ITEMS",
    "which columns has CV_SALES",
    "how is a figure calculated in this view",
    "describe the view",
    "what is the SELECT behind V_STOCK",
    "which columns does this view return",
    "which parameters do I have to pass to the calculation view",
    "what filter does the view apply",
  ],
  useCases: ["Get a query that passes a calculation view its parameters.", "Read how a view computes its columns."],
  related: ["views", "dataLineage", "calcViewAnalyzer", "sampleRows"],
  effect: "read",
  resultBytes: SOURCE_BYTES,
  input: () =>
    z.object({
      view: param.name("View"),
      schema: param.schema(),
      output: z
        .enum(["tbl", "sql", "hdbview", ...MODEL_FORMATS])
        .default("tbl")
        .describe("tbl: the structure; any other: the definition in that format"),
      viewParameters: viewParameters(),
      ...formatParameters(),
      limit: allColumnsLimit(),
    }),
  parameterAliases: { ...FORMAT_ALIASES, table: "view" },
  examples: [
    {
      title: "A view and its SQL",
      args: { schema: "SALES", view: "CUSTOMER_REVENUE" },
      expect: "Five columns and the SELECT behind them.",
    },
    {
      title: "A calculation view",
      args: { schema: "REPORTING", view: "CV_REVENUE", viewParameters: { IP_COUNTRY: "DE" } },
      expect: "Its input parameter, and a query that passes it as a PLACEHOLDER.",
      tips: ["Without viewParameters, the query marks each value that you have to fill in."],
    },
  ],
  async run(args, context) {
    const info = await describeView(context.db, args.schema, args.view);
    const names = { schema: info.schema, view: info.name };
    if (info.kind !== "VIEW")
      throw parameterError(`${info.schema}.${info.name} is a table.`, {
        next: [{ why: "Inspect it as one.", command: "inspectTable", args: { schema: info.schema, table: info.name } }],
      });
    if (args.output !== "tbl") return { ...names, ...(await convert(context.db, info, args.output, args)) };
    const parameters = info.parameters?.map((parameter) => ({
      ...parameter,
      type: parameter.type && typeText(parameter.type),
    }));
    return {
      ...names,
      valid: info.valid,
      ...(await structureOf(info, context)),
      parameters,
      query: queryOf(info, args.viewParameters),
      definition: info.definition,
    };
  },
  nextSteps: (result) => [
    !isConverted(result) && allColumns(result.columns),
    !isConverted(result) &&
      result.valid && { why: "Read a few rows.", command: "querySimple", args: { query: result.query } },
    {
      why: "See where its data comes from.",
      command: "dataLineage",
      args: { schema: result.schema, table: result.view },
    },
  ],
});
