import { defineCommand, param } from "@hana-mcp/command";
import * as z from "zod";
import { reportParameters, savesReport, withReport } from "../../shared/report.ts";
import { drawable, fenced, graphviz, MOST_DRAWN, mermaid, reachTable, tree } from "./diagrams.ts";
import { edgesAround, MOST_EDGES, type Reach, rootOf, type Side, walk, withoutTypes } from "./edges.ts";

const SIDES: Record<string, Side[]> = {
  outgoing: ["upstream"],
  incoming: ["downstream"],
  both: ["upstream", "downstream"],
};
const DRAWINGS = { tree, mermaid, graphviz };
const LANGUAGES = { tree: "text", mermaid: "mermaid", graphviz: "dot" };

export const depthParameter = (byDefault: number): z.ZodDefault<z.ZodInt> =>
  z.int().min(1).max(50).default(byDefault).describe("How many levels to follow");

/** What a result should say about the parts of a graph that it lacks. */
export function limitNotes(
  reached: readonly Reach[],
  depth: number,
  { deeper, cut }: { deeper: boolean; cut: boolean },
): string[] {
  return [
    deeper && `More objects lie beyond depth ${depth}.`,
    cut && "The graph is too large to read whole, so some dependencies are missing.",
    reached.length > MOST_DRAWN &&
      `The attached diagram shows the nearest ${MOST_DRAWN} of ${reached.length} dependencies.`,
    "Dynamic SQL, applications and objects that this user cannot see are not in the catalog's dependencies.",
  ].filter((note) => note !== false);
}

export const dependencies = defineCommand({
  name: "dependencies",
  aliases: ["deps", "depend", "dependency-graph", "relationships"],
  category: "analysis-tools",
  summary: "Show what an object uses and what uses it.",
  tags: ["catalog", "dependencies", "impact analysis"],
  intents: [
    "what depends on this table",
    "what breaks if I drop or change it",
    "which views use this table",
    "which objects does a procedure use",
    "impact analysis before a change",
    "where-used list",
    "is this view still referenced anywhere",
    "can't drop with RESTRICT, what is in the way",
    "show the dependency tree",
    "which procedures call this function",
    "in which order must I create these objects",
    "Verwendungsnachweis für eine Tabelle",
    "welche Objekte hängen davon ab",
    "what uses the table ITEMS",
    "what will break if I change or drop this",
    "which views and procedures refer to this table",
    "is it safe to delete, is anything still referencing it",
    "what does V_ITEMS depend on",
    "which procedures read or write ITEMS",
    "what breaks if I drop STOCK",
    "which views and procedures use this table",
    "what is this view built from",
    "is anything still referring to the old function",
    "why did this object become invalid, which base object changed",
    "impact of renaming a column",
    "which tables does the procedure touch",
    "where-used list for a table",
    "the objects underneath a view",
    "was hängt von dieser Tabelle ab",
  ],
  useCases: ["See what a change would break.", "Find what has to exist before an object can be created."],
  related: ["dataLineage", "ddl", "constraints"],
  ...savesReport,
  input: () =>
    z.object({
      object: param.name("Object of any type"),
      schema: param.schema(),
      direction: z
        .enum(["incoming", "outgoing", "both"])
        .default("both")
        .describe("incoming: what uses it; outgoing: what it uses"),
      depth: depthParameter(3),
      format: z
        .enum(["tree", "json", "graphviz", "mermaid"])
        .default("tree")
        .describe("The diagram that follows the rows; json for none"),
      includeViews: param.flag("Show views; if not, what lies behind them is still shown", true),
      includeProcedures: param.flag(
        "Show procedures and functions; if not, what lies behind them is still shown",
        true,
      ),
      ...reportParameters(),
    }),
  parameterAliases: {
    dir: "direction",
    lvl: "depth",
    out: "output",
    iv: "includeViews",
    ip: "includeProcedures",
    table: "object",
  },
  examples: [
    {
      title: "What a change would touch",
      args: { schema: "SALES", object: "CUSTOMERS", direction: "incoming" },
      expect: "Views, a procedure, a synonym and the foreign key of ORDERS.",
    },
    {
      title: "As a diagram",
      args: { schema: "SALES", object: "CUSTOMER_REVENUE", format: "mermaid" },
      expect: "Its two tables and the views on top of it, as a Mermaid flowchart.",
    },
  ],
  async run(args, { db, files, attach }) {
    const { format, depth } = args;
    const hidden = [
      ...(args.includeViews ? [] : ["VIEW"]),
      ...(args.includeProcedures ? [] : ["PROCEDURE", "FUNCTION"]),
    ];
    let whole = "";
    const build = async () => {
      const root = await rootOf(db, args.schema, args.object);
      const sides = SIDES[args.direction]!;
      const edges = await Promise.all(sides.map((side) => edgesAround(db, [root], side)));
      const walks = sides.map((side, at) => walk(root, edges[at]!, side, depth));
      const reached = walks.flatMap((each) => withoutTypes(each.reached, hidden));
      if (format !== "json") {
        attach(fenced(LANGUAGES[format], DRAWINGS[format](root, drawable(reached))));
        if (args.output) whole = DRAWINGS[format](root, reached);
      }
      const limits = {
        deeper: walks.some(({ deeper }) => deeper),
        cut: edges.some(({ length }) => length >= MOST_EDGES),
      };
      const table = reachTable(reached, { upstream: "outgoing", downstream: "incoming" });
      return {
        schema: root.schema,
        object: root.name,
        type: root.type,
        dependencies: table,
        deeper: limits.deeper,
        notes: limitNotes(reached, depth, limits),
      };
    };
    return withReport(files, args, build, { text: () => whole, table: (result) => result.dependencies });
  },
  nextSteps: ({ schema, object, deeper }, { depth }) => [
    deeper && depth < 50 && { why: "Follow it further.", args: { depth: Math.min(depth * 3, 50), output: undefined } },
    {
      why: "See how rows flow, through procedures too.",
      command: "dataLineage",
      args: { schema, table: object, direction: "bidirectional" },
    },
  ],
});
