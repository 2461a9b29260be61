import { byName, defineListing, inSchema } from "../../shared/listing.ts";
import { openFirst } from "./steps.ts";

const columnsOf = (kind: string): string =>
  `SELECT SCHEMA_NAME, ${kind}_NAME AS TABLE_NAME, '${kind}' AS KIND, COLUMN_NAME, POSITION, DATA_TYPE_NAME, LENGTH, SCALE, IS_NULLABLE, COMMENTS FROM SYS.${kind}_COLUMNS`;

export const columns = defineListing({
  name: "columns",
  aliases: ["searchColumns", "findColumn", "listColumns"],
  category: "schema-tools",
  summary: "Find columns by name or data type across tables and views.",
  tags: ["catalog", "search", "column"],
  intents: [
    "which tables have a column with this name",
    "search for a column",
    "find all columns that contain EMAIL in their name",
    "where is this field used",
    "list every NCLOB column",
    "which tables have a customer ID",
    "I know the field name but not the table",
    "is this column the same type everywhere",
    "where-used list for the field MATNR",
    "find the vector columns",
    "search column names across all schemas",
    "in welchen Tabellen kommt die Spalte vor",
    "Feld in allen Tabellen suchen",
    "which tables have a field called BUKRS",
    "everywhere that a column named EMAIL appears",
    "search all tables for columns like *DATE*",
    "find every NCLOB column in the schema",
    "in which tables does CLIENT_ID occur",
    "is this field named the same in all tables",
    "in welchen Tabellen kommt das Feld MATNR vor",
    "which tables have the column PLANT in schema SHOP",
    "tables that contain a column named STATUS",
  ],
  useCases: ["Find every table that has a given column.", "Check that a column has one type everywhere."],
  related: ["findData", "inspectTable", "tables"],
  columns: "SCHEMA_NAME, TABLE_NAME, KIND, COLUMN_NAME, DATA_TYPE_NAME, LENGTH, SCALE, IS_NULLABLE, COMMENTS",
  from: `(${columnsOf("TABLE")} UNION ALL ${columnsOf("VIEW")})`,
  orderBy: "SCHEMA_NAME, TABLE_NAME, POSITION",
  filters: {
    schema: inSchema(),
    column: byName("COLUMN_NAME", "Column"),
    table: byName("TABLE_NAME", "Table or view"),
    type: byName("DATA_TYPE_NAME", "Data type"),
  },
  examples: [
    {
      title: "Where a column occurs",
      args: { schema: "SALES", column: "*CUSTOMER*" },
      expect: "CUSTOMER_ID in ORDERS and in the view OPEN_ORDERS.",
      tips: ["Use * as the schema to search them all."],
    },
  ],
  nextSteps: (table, { schema, column }) =>
    table.rows.length
      ? openFirst("inspectTable", "table")(table)
      : [/\w/.test(column) && { why: "Search by meaning.", command: "findData", args: { schema, query: column } }],
});

const listOf = (column: string): string => `STRING_AGG(${column}, ', ' ORDER BY POSITION)`;
const NO_TEXT = "CAST(NULL AS NVARCHAR(256))";

export const constraints = defineListing({
  name: "constraints",
  aliases: ["listConstraints", "foreignKeys", "listForeignKeys"],
  category: "schema-tools",
  summary: "List primary keys, unique keys, checks and foreign keys.",
  tags: ["catalog", "keys", "foreign key"],
  intents: [
    "list the constraints of a table",
    "show all foreign keys in a schema",
    "which tables reference this table",
    "list the primary keys",
    "unique constraint violated, which columns are in it",
    "what does this check constraint require",
    "which foreign keys cascade on delete",
    "which foreign keys are not enforced",
    "look up a constraint by its name",
    "what stops me from deleting this row",
    "which rules does the table enforce",
    "Fremdschlüssel anzeigen",
    "welche Constraints hat die Tabelle",
    "which foreign keys does STOCK have",
    "what is the primary key of each table",
    "list the check constraints",
    "which unique keys are declared on this table",
    "tables that have a foreign key pointing at CLIENTS",
    "does the delete cascade",
    "which constraint is behind this violation",
    "Fremdschlüssel einer Tabelle anzeigen",
  ],
  useCases: [
    "Find the constraint that an error names.",
    "See which tables refer to a table before you delete from it.",
  ],
  related: ["inspectTable", "joinPath", "erdDiagram", "referentialCheck"],
  columns:
    "SCHEMA_NAME, TABLE_NAME, CONSTRAINT_NAME, KIND, COLUMN_NAMES, REFERENCED_SCHEMA, REFERENCED_TABLE, REFERENCED_COLUMNS, DETAIL",
  from: `(SELECT SCHEMA_NAME, TABLE_NAME, CONSTRAINT_NAME,
      CASE WHEN MAX(IS_PRIMARY_KEY) = 'TRUE' THEN 'PRIMARY KEY' WHEN MAX(IS_UNIQUE_KEY) = 'TRUE' THEN 'UNIQUE' ELSE 'CHECK' END AS KIND,
      ${listOf("COLUMN_NAME")} AS COLUMN_NAMES, ${NO_TEXT} AS REFERENCED_SCHEMA, ${NO_TEXT} AS REFERENCED_TABLE, ${NO_TEXT} AS REFERENCED_COLUMNS, MAX(CHECK_CONDITION) AS DETAIL
    FROM SYS.CONSTRAINTS GROUP BY SCHEMA_NAME, TABLE_NAME, CONSTRAINT_NAME
    UNION ALL SELECT SCHEMA_NAME, TABLE_NAME, CONSTRAINT_NAME, 'FOREIGN KEY', ${listOf("COLUMN_NAME")},
      MAX(REFERENCED_SCHEMA_NAME), MAX(REFERENCED_TABLE_NAME), ${listOf("REFERENCED_COLUMN_NAME")},
      'ON UPDATE ' || MAX(UPDATE_RULE) || ' ON DELETE ' || MAX(DELETE_RULE) || CASE WHEN MAX(IS_ENFORCED) = 'TRUE' THEN '' ELSE ' NOT ENFORCED' END
    FROM SYS.REFERENTIAL_CONSTRAINTS GROUP BY SCHEMA_NAME, TABLE_NAME, CONSTRAINT_NAME)`,
  orderBy: "SCHEMA_NAME, TABLE_NAME, KIND DESC, CONSTRAINT_NAME",
  filters: {
    schema: inSchema(),
    table: byName("TABLE_NAME", "Table"),
    constraint: byName("CONSTRAINT_NAME", "Constraint"),
    kind: byName("KIND", "PRIMARY KEY, UNIQUE, CHECK or FOREIGN KEY: the kind's"),
    references: byName("REFERENCED_TABLE", "Referenced table"),
  },
  examples: [
    {
      title: "The constraints of a table",
      args: { schema: "SALES", table: "ORDER_ITEMS" },
      expect: "The primary key and two foreign keys.",
    },
    {
      title: "What refers to a table",
      args: { schema: "SALES", references: "CUSTOMERS" },
      expect: "FK_ORDERS_CUSTOMER, which is not enforced.",
    },
  ],
  nextSteps: ({ rows }) =>
    rows
      .filter((row) => String(row[8]).endsWith("NOT ENFORCED"))
      .slice(0, 1)
      .map(([schema, table, name]) => ({
        why: `${name} is not enforced: look for orphans.`,
        command: "referentialCheck",
        args: { schema, table },
      })),
});

export const indexes = defineListing({
  name: "indexes",
  aliases: ["ind", "listIndexes", "ListInd", "listind", "Listind", "listfindexes"],
  category: "schema-tools",
  summary: "List indexes with their tables and columns.",
  tags: ["catalog", "index"],
  intents: [
    "list indexes",
    "which indexes does a table have",
    "is this column indexed",
    "find an index by name",
    "show the unique indexes",
    "which secondary indexes exist in the schema",
    "do we have the same index twice",
    "was my hdbindex deployed",
    "show inverted indexes",
    "which indices are defined",
    "database indexes of a table as in DB02",
    "Indizes auflisten",
    "welche Indizes hat die Tabelle",
    "which indexes does ITEMS have",
    "is there an index on this table",
    "which indexes does STOCK have",
    "is the column CLIENT_ID indexed",
    "is there an index for this lookup",
    "all secondary indexes in the schema",
    "unique indexes and their columns",
    "welche Indizes liegen auf der Tabelle",
    "is SKU indexed in STOCK",
  ],
  useCases: ["See whether a column is indexed.", "Review a schema's secondary indexes."],
  related: ["inspectIndex", "ftIndexes", "queryPlan"],
  columns: 'I.SCHEMA_NAME, I.INDEX_NAME, I.TABLE_NAME, I.INDEX_TYPE, I."CONSTRAINT", C.COLUMN_NAMES',
  from: `SYS.INDEXES I LEFT JOIN (SELECT SCHEMA_NAME, TABLE_NAME, INDEX_NAME, ${listOf("COLUMN_NAME")} AS COLUMN_NAMES FROM SYS.INDEX_COLUMNS GROUP BY SCHEMA_NAME, TABLE_NAME, INDEX_NAME) C
    ON C.SCHEMA_NAME = I.SCHEMA_NAME AND C.TABLE_NAME = I.TABLE_NAME AND C.INDEX_NAME = I.INDEX_NAME`,
  orderBy: "I.SCHEMA_NAME, I.TABLE_NAME, I.INDEX_NAME",
  filters: {
    schema: inSchema("I.SCHEMA_NAME"),
    indexes: byName("I.INDEX_NAME", "Index"),
    table: byName("I.TABLE_NAME", "Table"),
  },
  parameterAliases: { index: "indexes" },
  examples: [
    {
      title: "The indexes of a table",
      args: { schema: "SALES", table: "ORDERS" },
      expect: "IDX_ORDERS_CUSTOMER and the index of the primary key.",
    },
  ],
  nextSteps: openFirst("inspectIndex", "index"),
});

export const dataTypes = defineListing({
  name: "dataTypes",
  aliases: ["dt", "datatypes", "dataType", "datatype"],
  category: "schema-tools",
  summary: "List the SQL data types that this database knows.",
  tags: ["catalog", "types"],
  intents: [
    "list data types",
    "which column types does HANA support",
    "what is the longest NVARCHAR",
    "maximum precision of a DECIMAL",
    "does this version have REAL_VECTOR",
    "is the TEXT type available here",
    "invalid datatype, what can I use",
    "which type should I choose for a new column",
    "show SQL types with their sizes",
    "which types take a length",
    "type IDs as the driver reports them",
    "Datentypen anzeigen",
    "welche Datentypen gibt es",
    "which column types can I use in HANA",
    "is BOOLEAN a supported type here",
    "maximum length and precision of each SQL type",
    "what types are there for dates",
  ],
  useCases: ["Check whether a type exists on this database.", "Look up a type's greatest length."],
  related: ["columns", "inspectTable"],
  columns: "TYPE_NAME, TYPE_ID, COLUMN_SIZE, CREATE_PARAMS",
  from: "SYS.DATA_TYPES",
  orderBy: "TYPE_NAME, TYPE_ID",
  filters: { type: byName("TYPE_NAME", "Type") },
  examples: [
    { title: "All types", args: {}, expect: "Each type with its greatest size and the arguments that it takes." },
  ],
});
