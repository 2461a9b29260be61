import { defineCommand, param } from "@hana-mcp/command";
import * as z from "zod";
import { describeTable } from "../../shared/describe-tables.ts";
import { convert, FORMAT_ALIASES, formatParameters, MODEL_FORMATS } from "../formats/convert.ts";
import { describeView } from "./describe-view.ts";
import { SOURCE_BYTES } from "./source-code.ts";
import { allColumns, allColumnsLimit, isConverted, structureOf } from "./structure.ts";

export const inspectTable = defineCommand({
  name: "inspectTable",
  aliases: ["it", "table", "insTbl", "inspecttable", "inspectable"],
  category: "object-inspection",
  summary: "Show a table's or view's columns, keys and indexes.",
  notes: [
    "`output` converts the definition. The formats cdl, json, yaml, edm, edmx, annos, sqlite and postgres need the optional package @sap/cds-compiler; openapi and swgr, both OpenAPI 3, also need odata-openapi.",
    "Meanings come from the `--semantics` glossary and, for an ABAP table, from the dictionary in its schema.",
  ],
  listed: true,
  tags: ["catalog", "explore", "table", "column", "convert"],
  intents: [
    "describe a table",
    "which columns does a table have",
    "what is the primary key",
    "show the structure of a table",
    "what data type is this column",
    "which fields are mandatory",
    "what do the columns of this table mean",
    "table definition as in SE11",
    "convert one table to a CDS entity",
    "get a table as hdbtable or hdbmigrationtable",
    "OData metadata or an OpenAPI document for a table",
    "the same table for PostgreSQL or SQLite",
    "invalid column name, what are the real ones",
    "Tabellenstruktur anzeigen",
    "welche Felder hat die Tabelle",
    "what are the columns of ITEMS",
    "show the fields of EKKO with their types",
    "describe SHOP.ITEMS",
    "how is the table KNA1 built",
    "how long can the NAME column of PEOPLE be",
    "is this column nullable",
    "what is the key of LIKP",
    "schema of the table ITEMS",
    "show the DDL of table ITEMS",
    "generate the CDS for the table ITEMS",
    "welche Spalten hat MARA",
    "Aufbau der Tabelle BKPF",
    "what fields does STOCK have",
    "what data type is PRICE in ARTICLES",
    "how many characters fit into the column CITY",
    "can this column be NULL",
    "does CLIENTS have a column for the phone number",
    "the value is too long, what is the column's length",
    "precision and scale of a decimal field",
    "which columns form the key of EKPO",
    "what is the default value of this field",
    "wie ist die Tabelle aufgebaut",
  ],
  useCases: [
    "Learn a table's columns and keys before you query it.",
    "Bring an existing table into a CAP or HDI project.",
  ],
  related: ["sampleRows", "ddl", "inspectView", "massConvert", "joinPath"],
  effect: "read",
  resultBytes: SOURCE_BYTES,
  input: () =>
    z.object({
      table: param.name("Table or view"),
      schema: param.schema(),
      output: z
        .enum(["tbl", "sql", "hdbtable", "hdbmigrationtable", ...MODEL_FORMATS])
        .default("tbl")
        .meta({ description: "tbl: the structure; any other: the definition in that format", unlisted: true }),
      ...formatParameters(),
      limit: allColumnsLimit(),
    }),
  parameterAliases: FORMAT_ALIASES,
  examples: [
    {
      title: "The structure of a table",
      args: { schema: "SALES", table: "ORDERS" },
      expect: "Six columns, the key ID and a foreign key to CUSTOMERS.",
    },
    {
      title: "An ABAP table",
      args: { schema: "SAPABAP1", table: "VBAP" },
      expect: "Each column's meaning from the dictionary, and notes on MANDT and the NUMC column.",
    },
    {
      title: "As a CDS entity",
      args: { schema: "SALES", table: "PRODUCTS", output: "cds" },
      expect: "An entity marked @cds.persistence.exists.",
      tips: ["massConvert does the same for many tables and writes files."],
    },
  ],
  presets: [
    { name: "hdi", description: "To move a table into an HDI project.", parameters: { output: "hdbtable" } },
    {
      name: "cap",
      description: "To use an existing table from a CAP project.",
      parameters: { output: "cds", useExists: true },
    },
  ],
  async run(args, context) {
    const { db } = context;
    const info = await describeTable(db, args.schema, args.table);
    const names = { schema: info.schema, table: info.name };
    if (args.output !== "tbl")
      return {
        ...names,
        ...(await convert(
          db,
          info.kind === "VIEW" ? await describeView(db, args.schema, args.table) : info,
          args.output,
          args,
        )),
      };
    const { rowCount, partitioned, primaryKey, uniqueKeys, foreignKeys, indexes, checks } = info;
    return {
      ...names,
      rowCount,
      partitioned,
      ...(await structureOf(info, context)),
      primaryKey,
      uniqueKeys,
      foreignKeys,
      indexes,
      checks,
    };
  },
  nextSteps(result) {
    const { schema, table } = result;
    if (isConverted(result)) return [];
    return [
      allColumns(result.columns),
      result.kind === "VIEW" && {
        why: "See its definition and parameters.",
        command: "inspectView",
        args: { schema, view: table },
      },
      { why: "Look at a few rows.", command: "sampleRows", args: { schema, table } },
      { why: "Profile its values.", command: "dataProfile", args: { schema, table } },
    ];
  },
});
