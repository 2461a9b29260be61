import { type Database, parameterError } from "@hana-mcp/command";
import * as z from "zod";
import { hdbMigrationTable, hdbTable } from "../../shared/ddl.ts";
import { type ViewInfo, viewDefinition } from "../objects/describe-view.ts";
import { tableScript } from "../objects/statements.ts";
import { cdsSource, entitiesOf, type ModelOptions, mappingNotes } from "./cds-model.ts";
import { COMPILED_FORMATS, compiled } from "./compiled.ts";
import { graphQl, hdbCds, jsDoc } from "./declarations.ts";

/** The formats that tables and views have in common. */
export const MODEL_FORMATS = ["cds", ...COMPILED_FORMATS, "hdbcds", "jsdoc", "graphql"] as const;
type Format = (typeof MODEL_FORMATS)[number] | "sql" | "hdbtable" | "hdbmigrationtable" | "hdbview";

const flag = (description: string, byDefault = false): z.ZodDefault<z.ZodBoolean> =>
  z.boolean().default(byDefault).meta({ description, unlisted: true });

export const formatParameters = () => ({
  useHanaTypes: flag("In CDS, keep HANA's own types such as hana.TINYINT"),
  useExists: flag("In CDS, mark entities @cds.persistence.exists, so that CAP does not create them", true),
  useQuoted: flag("In CDS, write every name as ![NAME]"),
  noColons: flag("In CDS, treat :: in a name as a dot"),
});

export const FORMAT_ALIASES = {
  hana: "useHanaTypes",
  exists: "useExists",
  persistence: "useExists",
  quoted: "useQuoted",
};

export interface Converted {
  format: Format;
  definition: string;
  notes?: string[];
}

function hdiTable(table: ViewInfo, format: Format): Omit<Converted, "format"> {
  if (table.kind === "VIEW")
    throw parameterError(`${table.name} is a view, and ${format} is for tables.`, {
      next: [
        {
          why: "Get it as an hdbview.",
          command: "inspectView",
          args: { schema: table.schema, view: table.name, output: "hdbview" },
        },
      ],
    });
  const notes = [
    (table.indexes.length > 0 || table.foreignKeys.length > 0) &&
      "In HDI, indexes and foreign keys are files of their own. massConvert writes them too.",
    table.partitioned && "The table is partitioned, which this leaves out. The sql format has the clause.",
  ].filter((note) => typeof note === "string");
  return {
    definition: format === "hdbtable" ? hdbTable(table) : hdbMigrationTable(table),
    notes: notes.length ? notes : undefined,
  };
}

async function render(
  db: Database,
  table: ViewInfo,
  format: Format,
  options: ModelOptions,
): Promise<Omit<Converted, "format">> {
  switch (format) {
    case "sql":
      return { definition: await tableScript(db, table) };
    case "hdbtable":
    case "hdbmigrationtable":
      return hdiTable(table, format);
    case "hdbview":
      return {
        definition: `${viewDefinition(table)}\n`,
        notes: ["HDI takes no schema names: replace any in the query with synonyms."],
      };
    case "cds": {
      const entities = entitiesOf([table], options);
      return { definition: cdsSource(entities, options), notes: mappingNotes(entities, options) };
    }
    case "hdbcds":
      return {
        definition: hdbCds(table, options.useHanaTypes),
        notes: ["HANA Cloud does not deploy hdbcds. Use hdbtable there."],
      };
    case "jsdoc":
      return { definition: jsDoc(table) };
    case "graphql":
      return { definition: graphQl(table) };
    default:
      return { definition: await compiled(table, format, options) };
  }
}

export async function convert(
  db: Database,
  table: ViewInfo,
  format: Format,
  options: ModelOptions,
): Promise<Converted> {
  // A colon that has become a dot is meant to stay one.
  return { format, ...(await render(db, table, format, { ...options, keepPath: options.noColons })) };
}
