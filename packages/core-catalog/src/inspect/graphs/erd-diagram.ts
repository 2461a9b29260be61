import {
  defineCommand,
  isPattern,
  nameMatches,
  param,
  parameterError,
  pickByName,
  spellings,
  sql,
  tableNotFound,
} from "@hana-mcp/command";
import * as z from "zod";
import { type TableInfo, typeText } from "../../shared/describe-tables.ts";
import { reportParameters, savesReport, withReport } from "../../shared/report.ts";
import { describeMany } from "../objects/describe-many.ts";
import { keyOf } from "../objects/find-object.ts";
import { fenced } from "./diagrams.ts";
import { type Diagram, ERD_FORMATS, type Relation } from "./erd-formats.ts";

const DEFAULT_TABLES = 50;
/** About what Mermaid renders, and what a client takes in one block. */
const MOST_ATTACHED = 40_000;

function relationsOf(tables: readonly TableInfo[]): Relation[] {
  const positions = new Map(tables.map((table, at) => [keyOf(table), at]));
  return tables.flatMap((table, child) =>
    table.foreignKeys.flatMap(({ columns, parent: target }) => {
      const parent = positions.get(keyOf(target));
      const keys = [
        table.primaryKey,
        ...[...table.uniqueKeys, ...table.indexes.filter(({ unique }) => unique)].map((key) => key.columns),
      ];
      const optional = table.columns.some(({ name, nullable }) => nullable && columns.includes(name));
      const single = keys.some((key) => key.length > 0 && key.every((name) => columns.includes(name)));
      return parent === undefined ? [] : { child, parent, columns, optional, single };
    }),
  );
}

const keepColumns = (diagram: Diagram, keep: (table: TableInfo, name: string) => boolean): Diagram => ({
  ...diagram,
  tables: diagram.tables.map((table) => ({ ...table, columns: table.columns.filter(({ name }) => keep(table, name)) })),
});
const isKeyColumn = ({ primaryKey, foreignKeys }: TableInfo, name: string): boolean =>
  primaryKey.includes(name) || foreignKeys.some(({ columns }) => columns.includes(name));

function asData({ tables, relations, showCardinality }: Diagram): object {
  return {
    tables: tables.map(({ name, primaryKey, columns }) => ({
      name,
      primaryKey,
      columns: columns.map((column) => ({ name: column.name, type: typeText(column.type) })),
    })),
    relations: relations.map(({ child, parent, columns, single }) => ({
      from: tables[child]!.name,
      to: tables[parent]!.name,
      columns,
      cardinality: showCardinality ? `${single ? "one" : "many"} to one` : undefined,
    })),
  };
}

export const erdDiagram = defineCommand({
  name: "erdDiagram",
  aliases: ["erd", "er", "schema-diagram", "entityrelation"],
  category: "analysis-tools",
  summary: "Draw a schema's tables and foreign keys as an entity-relationship diagram.",
  tags: ["diagram", "foreign key", "data model", "documentation"],
  intents: [
    "draw an ER diagram",
    "show the data model as a picture",
    "visualize the tables and their relationships",
    "Mermaid diagram of the schema",
    "how do the tables fit together",
    "PlantUML or Graphviz of the database",
    "entity relationship overview for the wiki",
    "map of the foreign keys",
    "diagram for onboarding a new colleague",
    "crow's foot notation of these tables",
    "data model graphic as in SD11",
    "ER-Diagramm erstellen",
    "Datenmodell grafisch darstellen",
    "draw an ER diagram of SHOP",
    "a picture of the tables and their foreign keys",
    "picture of how the tables in SHOP hang together",
    "I want to see the data model",
    "boxes and arrows for this schema",
    "a Mermaid chart of tables and relationships",
    "visual overview of the schema for a new colleague",
    "ER-Diagramm erzeugen",
  ],
  useCases: [
    "Get an overview of a schema that is new to you.",
    "Put a current diagram into a project's documentation.",
  ],
  related: ["joinPath", "constraints", "generateDocs"],
  ...savesReport,
  input: () =>
    z.object({
      schema: param.schema(),
      tables: param.names("Only these tables; * matches any text"),
      format: z.enum(["mermaid", "plantuml", "graphviz", "json"]).default("mermaid").describe("The diagram's language"),
      showCardinality: param.flag("Mark each end of a relation as one or many", true),
      showColumns: param.flag("List the columns", true),
      excludeColumns: param.names("Leave out columns of these names"),
      limit: z.int().min(1).max(10_000).optional().describe(`Most tables; default ${DEFAULT_TABLES}`),
      ...reportParameters("Also save the diagram to this file"),
    }),
  parameterAliases: { cols: "showColumns", ec: "excludeColumns" },
  examples: [
    {
      title: "A whole schema",
      args: { schema: "SALES" },
      expect: "Four tables and three relations, as a Mermaid block after the result.",
    },
    {
      title: "A part, without columns",
      args: { schema: "SALES", tables: ["ORDER*"], showColumns: false, format: "plantuml" },
      expect: "ORDERS and ORDER_ITEMS.",
      tips: ["For a large schema, name the tables of one subject."],
    },
  ],
  async run(args, { db, files, attach }) {
    const { schema, format, limit = DEFAULT_TABLES, tables: wanted = [] } = args;
    const excluded = (args.excludeColumns ?? []).flatMap(spellings);
    let whole = "";
    const build = async () => {
      const { found, truncated } = await describeMany(db, {
        schema,
        tables: (column) =>
          wanted.length
            ? sql.join(
                wanted.map((typed) => nameMatches(column, typed) ?? sql`1 = 1`),
                " OR ",
              )
            : undefined,
        most: limit,
      });
      const missing = wanted.find(
        (typed) => !isPattern(typed) && !pickByName(typed.toUpperCase(), found, ({ name }) => name.toUpperCase()),
      );
      if (missing && !truncated) throw tableNotFound(schema, missing);
      if (!found[0])
        throw parameterError("There is no table to draw.", {
          next: [{ why: "See which schemas there are.", command: "schemas" }],
        });
      const full = { tables: found, relations: relationsOf(found), showCardinality: args.showCardinality };
      const diagram = keepColumns(full, (_, name) => args.showColumns && !excluded.includes(name));
      const notes = [
        truncated && `Only the first ${limit} tables are drawn. Name the ones you want in tables, or raise limit.`,
        full.relations.length === 0 &&
          found.length > 1 &&
          "No foreign key links these tables. joinPath can infer joins from names and keys.",
      ].filter((note) => note !== false);
      const summary = {
        schema: found[0].schema,
        format,
        tableCount: found.length,
        relationCount: full.relations.length,
        truncated,
        notes,
      };
      if (format === "json") return { ...summary, ...asData(diagram) };
      const draw = (each: Diagram): string => `${ERD_FORMATS[format](each).join("\n")}\n`;
      whole = draw(diagram);
      const shown = whole.length <= MOST_ATTACHED ? whole : draw(keepColumns(diagram, isKeyColumn));
      if (shown.length > MOST_ATTACHED) notes.push("The diagram is too large to attach. Give output to save it.");
      else attach(fenced(format === "graphviz" ? "dot" : format, shown));
      if (shown !== whole && shown.length <= MOST_ATTACHED)
        notes.push("To fit, the attached diagram shows only key columns. The output file has all.");
      return summary;
    };
    return withReport(files, args, build, { text: () => whole });
  },
  nextSteps: ({ schema, truncated }) => [
    truncated && { why: "Pick the tables to draw.", command: "tables", args: { schema } },
    { why: "Describe every table and column in a document.", command: "generateDocs", args: { schema } },
  ],
});
