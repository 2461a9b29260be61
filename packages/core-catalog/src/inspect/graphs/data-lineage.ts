import { cutText, defineCommand, param } from "@hana-mcp/command";
import * as z from "zod";
import { reportParameters, savesReport, withReport } from "../../shared/report.ts";
import { keyOf } from "../objects/find-object.ts";
import { depthParameter, limitNotes } from "./dependencies.ts";
import { drawable, fenced, graphml, mermaid, reachTable } from "./diagrams.ts";
import { farEnd, rootOf, type Side, walk } from "./edges.ts";
import { flowsAround, sourcesOf } from "./flows.ts";

const SHOWN_SOURCES = 20;
const SOURCE_LENGTH = 600;

export const dataLineage = defineCommand({
  name: "dataLineage",
  aliases: ["lineage", "dataFlow", "traceLineage"],
  category: "data-tools",
  summary: "Trace where a table's or view's data comes from or goes to, through views, procedures and triggers.",
  notes: [
    "Lineage is by object, not by column. Whether a procedure reads or fills a table is told from its source; all that it reads counts as feeding all that it fills.",
  ],
  tags: ["lineage", "dependencies", "governance"],
  intents: [
    "where does the data in this view come from",
    "trace data lineage",
    "which source tables feed this report",
    "what fills this table",
    "where does this data end up",
    "draw the data flow",
    "the number in the dashboard is wrong, where is it calculated",
    "upstream and downstream of a table",
    "base tables of a calculation view",
    "the auditor asks for the origin of a figure",
    "which procedure writes to this table",
    "Datenherkunft anzeigen",
    "woher kommen die Daten dieser View",
    "trace the figures of a report back to their source tables",
    "which tables feed this view",
    "where do the figures in this report view originate",
    "which source tables feed SALES_SUMMARY",
    "follow the data upstream to the raw tables",
    "where does this data end up downstream",
    "how does a value travel from staging to the report",
  ],
  useCases: ["Find the source of a figure in a report.", "See where a table's rows are passed on to."],
  related: ["dependencies", "inspectView", "inspectProcedure"],
  ...savesReport,
  input: () =>
    z.object({
      table: param.name("Table or view"),
      schema: param.schema(),
      direction: z
        .enum(["upstream", "downstream", "bidirectional"])
        .default("upstream")
        .describe("upstream: its sources; downstream: what it feeds"),
      depth: depthParameter(5),
      includeTransformations: param.flag("Add the start of the SQL of each view and routine on the way", true),
      format: z
        .enum(["summary", "json", "csv", "graphml"])
        .default("summary")
        .describe(
          "summary adds a Mermaid diagram and graphml a GraphML one; json and csv are forms of the output file",
        ),
      ...reportParameters(),
      timeout: param.timeout(45),
    }),
  parameterAliases: { dir: "direction", dp: "depth", it: "includeTransformations", to: "timeout", view: "table" },
  examples: [
    {
      title: "The sources of a view",
      args: { schema: "SALES", table: "COUNTRY_REVENUE" },
      expect: "CUSTOMER_REVENUE, then CUSTOMERS and ORDERS, with a Mermaid diagram.",
    },
    {
      title: "What fills a table",
      args: { schema: "REPORTING", table: "DAILY_REVENUE" },
      expect: "The procedure REFRESH_REVENUE, which reads SALES.ORDERS.",
    },
  ],
  async run(args, { db, files, attach }) {
    const { depth, format } = args;
    const draw = format === "graphml" ? graphml : mermaid;
    let whole = "";
    const build = async () => {
      const root = await rootOf(db, args.schema, args.table);
      const sides: Side[] = args.direction === "bidirectional" ? ["upstream", "downstream"] : [args.direction];
      const flows = await Promise.all(sides.map((side) => flowsAround(db, root, side, depth)));
      const walks = sides.map((side, at) => walk(root, flows[at]!.edges, side, depth));
      // Code that reads back what it has written leads to the root again.
      const reached = walks
        .flatMap((each) => each.reached)
        .filter(({ edge, side }) => keyOf(farEnd(edge, side)) !== keyOf(root));
      const steps = [root, ...reached.map(({ edge, side }) => farEnd(edge, side))].filter(
        ({ type }) => type !== "TABLE",
      );
      const sources = args.includeTransformations ? await sourcesOf(db, steps.slice(0, SHOWN_SOURCES)) : undefined;
      if (format === "summary" || format === "graphml")
        attach(fenced(format === "graphml" ? "xml" : "mermaid", draw(root, drawable(reached))));
      if (args.output) whole = draw(root, reached);
      const limits = { deeper: walks.some(({ deeper }) => deeper), cut: flows.some(({ cut }) => cut) };
      return {
        schema: root.schema,
        table: root.name,
        type: root.type,
        lineage: reachTable(reached, { upstream: "upstream", downstream: "downstream" }),
        transformations: sources?.flatMap(({ schema, name, text }) =>
          text ? { schema, object: name, sql: cutText(text, SOURCE_LENGTH) } : [],
        ),
        deeper: limits.deeper,
        notes: limitNotes(reached, depth, limits),
      };
    };
    return withReport(files, args, build, { text: () => whole, table: ({ lineage }) => lineage });
  },
  nextSteps({ lineage, deeper }, { depth }) {
    const [, , schema, object, type] = lineage.rows.find((row) => row[4] === "PROCEDURE" || row[4] === "VIEW") ?? [];
    return [
      deeper &&
        depth < 50 && { why: "Follow it further.", args: { depth: Math.min(depth * 3, 50), output: undefined } },
      object !== undefined && {
        why: `Read all of ${object}.`,
        ...(type === "VIEW"
          ? { command: "inspectView", args: { schema, view: object } }
          : { command: "ddl", args: { schema, object } }),
      },
    ];
  },
});
