import { param, sql } from "@hana-mcp/command";
import { byName, defineListing, filter, inSchema } from "../../shared/listing.ts";

export const schemas = defineListing({
  name: "schemas",
  aliases: ["sch", "getSchemas", "listSchemas"],
  category: "schema-tools",
  summary: "List the schemas that the user can reach.",
  listed: true,
  tags: ["catalog", "explore", "schema", "getting started"],
  intents: [
    "list schemas",
    "which schemas are there",
    "what can I access in this database",
    "I am new to this database, where do I start",
    "show all namespaces",
    "find the schema of my application",
    "who owns a schema",
    "does a schema exist",
    "which schema holds the S/4HANA tables, SAPHANADB or SAPABAP1",
    "I do not know the schema name",
    "like SHOW DATABASES in MySQL",
    "welche Schemas gibt es",
    "Schemata auflisten",
    "schemas matching APP*",
    "what was the schema called, something with SALES",
    "search for a schema by part of its name",
    "which schemas can I see",
    "what is in this database at the top level",
    "is there a schema called SHOP",
    "who owns each schema",
    "like SHOW DATABASES",
  ],
  useCases: ["Find your way around a database that you do not know.", "Look up the exact name of a schema."],
  related: ["tables", "objects", "status"],
  columns: "SCHEMA_NAME, SCHEMA_OWNER",
  from: "SYS.SCHEMAS",
  orderBy: "SCHEMA_NAME",
  filters: {
    schema: byName("SCHEMA_NAME", "Schema"),
    all: filter(
      () => param.flag("Also those it has no privilege on"),
      (all) => !all && sql`HAS_PRIVILEGES = 'TRUE'`,
    ),
  },
  parameterAliases: { al: "all", allSchemas: "all" },
  examples: [
    {
      title: "Find the sales schemas",
      args: { schema: "SALES*" },
      expect: "SALES and SALES_QA, with their owner.",
      tips: ["A schema that is missing may be one you have no privilege on: try all."],
    },
  ],
  nextSteps: ({ rows }) =>
    rows
      .filter(([name, owner]) => name !== owner && !/^(_SYS|SYS$)/.test(String(name)))
      .slice(0, 2)
      .map(([schema]) => ({ why: `List the tables of ${schema}.`, command: "tables", args: { schema } })),
});

export const tables = defineListing({
  name: "tables",
  aliases: ["listTables", "listtables"],
  category: "schema-tools",
  summary: "List a schema's tables with their row counts and comments.",
  listed: true,
  tags: ["catalog", "explore", "table", "row count"],
  intents: [
    "list tables",
    "which tables are in a schema",
    "find a table by name",
    "how many rows has each table",
    "show me what is in this schema",
    "I only remember part of the table name",
    "which schema has a table with this name",
    "does this table exist",
    "which tables are empty",
    "is it a row store or a column store table",
    "list the custom Z tables",
    "like SHOW TABLES",
    "Tabellen anzeigen",
    "welche Tabellen gibt es im Schema",
    "list the tables in SHOP starting with INV",
    "what is in FINANCE",
    "show all tables of my HDI container's schema",
    "tables matching Z*",
    "which tables does the schema SHOP contain",
    "any tables with LOG in the name",
    "what tables do we have",
    "overview of the tables in my project's database",
    "alle Tabellen in SHOP auflisten",
    "is there a table named STOCK",
    "do we have any tables with PRICE in the name",
    "the table is not found, what is it really called",
    "which tables have the most rows in SHOP",
    "how many tables does the schema have",
    "gibt es eine Tabelle namens LAGER",
  ],
  useCases: [
    "See what a schema holds and how large each table is.",
    "Find a table by part of its name, in any schema.",
  ],
  related: ["inspectTable", "findData", "views", "schemas"],
  columns: "T.SCHEMA_NAME, T.TABLE_NAME, T.TABLE_TYPE, M.RECORD_COUNT, T.COMMENTS",
  from: "SYS.TABLES T LEFT JOIN SYS.M_TABLES M ON M.SCHEMA_NAME = T.SCHEMA_NAME AND M.TABLE_NAME = T.TABLE_NAME",
  where: "T.IS_USER_DEFINED_TYPE = 'FALSE'",
  orderBy: "T.SCHEMA_NAME, T.TABLE_NAME",
  filters: { schema: inSchema("T.SCHEMA_NAME"), table: byName("T.TABLE_NAME", "Table") },
  examples: [
    {
      title: "The tables of a schema",
      args: { schema: "SALES" },
      expect: "CUSTOMERS, ORDERS, ORDER_ITEMS and PRODUCTS with their row counts.",
    },
    {
      title: "A name in every schema",
      args: { schema: "*", table: "*ORDER*" },
      expect: "Each table with ORDER in its name.",
      tips: ["To search by meaning and not by name, use findData."],
    },
  ],
  nextSteps({ rows, truncated }, args) {
    const [schema, table] = rows.toSorted((a, b) => Number(b[3]) - Number(a[3]))[0] ?? [];
    if (!table)
      return [
        { why: "It may be a view.", command: "views", args: { schema: args.schema, view: args.table } },
        { why: "See which schemas there are.", command: "schemas" },
      ];
    return [
      truncated && { why: "Narrow the list by name.", args: { table: "<pattern>" } },
      { why: `See the columns of ${table}, the largest here.`, command: "inspectTable", args: { schema, table } },
      { why: `Profile the values of ${table}.`, command: "dataProfile", args: { schema, table } },
    ];
  },
});

export const views = defineListing({
  name: "views",
  aliases: ["listViews", "listviews"],
  category: "schema-tools",
  summary: "List a schema's views.",
  tags: ["catalog", "explore", "view"],
  intents: [
    "list views",
    "which views are in a schema",
    "find invalid views",
    "find a view by name",
    "which views broke after the deployment",
    "show the SQL views",
    "does this view exist",
    "which reporting views can I query",
    "list the database views behind ABAP CDS views",
    "invalidated view, which others are affected",
    "what kinds of views do we have",
    "Views anzeigen",
    "welche Sichten gibt es im Schema",
    "what views do we have in SHOP",
    "views matching V_*",
    "list the calculation views of a schema",
    "welche Views gibt es",
    "which views exist in SHOP",
    "is there a view with STOCK in its name",
    "are any views invalid",
    "all reporting views of the schema",
    "Views im Schema auflisten",
  ],
  useCases: ["Find the view that a report reads.", "Spot views that became invalid when a table changed."],
  related: ["inspectView", "calcViewAnalyzer", "tables"],
  columns: "SCHEMA_NAME, VIEW_NAME, VIEW_TYPE, IS_VALID, COMMENTS",
  from: "SYS.VIEWS",
  orderBy: "SCHEMA_NAME, VIEW_NAME",
  filters: { schema: inSchema(), view: byName("VIEW_NAME", "View") },
  examples: [
    {
      title: "The views of a schema",
      args: { schema: "SALES" },
      expect: "Each view with its type and whether it is valid.",
      tips: ["An SQL view has the type ROW, a calculation view CALC."],
    },
  ],
  nextSteps({ rows }) {
    const invalid = rows.find((row) => row[3] === "FALSE");
    const [schema, view] = invalid ?? rows[0] ?? [];
    const why = invalid ? `${view} is invalid: see what it reads.` : `See the columns of ${view}.`;
    return [view !== undefined && { why, command: "inspectView", args: { schema, view } }];
  },
});
