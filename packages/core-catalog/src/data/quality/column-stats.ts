import { byName, defineListing, inSchema } from "../../shared/listing.ts";

export const columnStats = defineListing({
  name: "columnStats",
  category: "performance-monitoring",
  summary: "List the memory, distinct count and compression of each column of column tables, the largest first.",
  notes: [
    "These are HANA's own figures, so no table is scanned and the distinct count is an estimate. A partitioned table has a row per partition, and a column that is not loaded has no size or counts.",
  ],
  tags: ["column-store", "memory", "compression"],
  intents: [
    "column store statistics of a table",
    "which columns use the most memory",
    "what compression does each column have",
    "why is this table so big in memory",
    "size per column",
    "which columns are loaded into memory",
    "main and delta size of each column",
    "columns that compress badly",
    "distinct counts without scanning the table",
    "show M_CS_COLUMNS",
    "Speicherverbrauch pro Spalte",
    "Komprimierung der Spalten anzeigen",
    "which column is the largest in ITEMS",
    "memory size per column",
    "how well are the columns compressed",
  ],
  useCases: ["Find the columns that make a table large", "See how well a table compresses"],
  related: ["dataProfile", "inspectTable", "tables"],
  filters: { schema: inSchema(), table: byName("TABLE_NAME", "Table"), column: byName("COLUMN_NAME", "Column") },
  columns: `SCHEMA_NAME, TABLE_NAME, COLUMN_NAME, PART_ID, LOADED, MEMORY_SIZE_IN_TOTAL AS TOTAL_BYTES,
    MEMORY_SIZE_IN_DELTA AS DELTA_BYTES, NULLIF("COUNT", -1) AS RECORD_COUNT,
    CASE WHEN LOADED = 'TRUE' THEN DISTINCT_COUNT END AS DISTINCT_COUNT, COMPRESSION_TYPE, INDEX_TYPE`,
  from: "SYS.M_CS_COLUMNS",
  orderBy: "MEMORY_SIZE_IN_TOTAL DESC, SCHEMA_NAME, TABLE_NAME, COLUMN_NAME, PART_ID, HOST, PORT",
  examples: [
    {
      title: "What makes a table large",
      args: { schema: "SALES", table: "ORDERS" },
      expect: "Six columns, with the key ID the largest.",
      tips: ["Columns with many distinct values compress worst."],
    },
  ],
  nextSteps: ({ rows }) =>
    rows.slice(0, 1).map(([schema, table]) => ({
      why: `Profile the values of ${table}.`,
      command: "dataProfile",
      args: { schema, table },
    })),
});
