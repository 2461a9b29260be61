import { defineCommand, nameMatches, param, type Sql, schemaMatches, sql } from "@hana-mcp/command";
import * as z from "zod";
import { byName, defineListing, filter, inSchema, pageInSchema } from "../../shared/listing.ts";
import { openFirst } from "./steps.ts";

const sameTable = (a: string, b: string): string =>
  `${a}.SCHEMA_NAME = ${b}.SCHEMA_NAME AND ${a}.TABLE_NAME = ${b}.TABLE_NAME`;
const matches = (column: string, typed: string | undefined): Sql | undefined => nameMatches(sql.raw(column), typed);

export const partitions = defineListing({
  name: "partitions",
  aliases: ["parts", "partition", "partitioning", "tablePartitions"],
  category: "schema-tools",
  summary: "List the partitions of tables with their ranges, rows and memory.",
  notes: ["A partition holds at most 2^31 rows. Tables that are not partitioned are not listed."],
  tags: ["catalog", "partition", "storage"],
  intents: [
    "show the partitions of a table",
    "which tables are partitioned",
    "how many rows are in each partition",
    "are the partitions balanced",
    "is a partition near the 2 billion row limit",
    "what is the partitioning key",
    "is it hash or range partitioned",
    "which date ranges do the partitions cover",
    "is the OTHERS partition filling up",
    "how is ACDOCA split",
    "partition skew",
    "Partitionen einer Tabelle anzeigen",
    "wie ist die Tabelle partitioniert",
    "is ITEMS partitioned",
    "the table is near the maximum number of rows",
    "rows per partition of BSEG",
    "how is STOCK partitioned",
    "is any table near the two billion row limit",
    "are the rows spread evenly over the partitions",
    "which ranges exist for the fact table",
    "rows per partition",
  ],
  useCases: ["Check that rows are spread evenly.", "See whether a range is missing before new data arrives."],
  related: ["tableGroups", "inspectTable", "tableHotspots"],
  columns: `P.SCHEMA_NAME, P.TABLE_NAME, P.PART_ID, T.LEVEL_1_TYPE, T.LEVEL_1_EXPRESSION, P.LEVEL_1_RANGE_MIN_VALUE AS RANGE_FROM, P.LEVEL_1_RANGE_MAX_VALUE AS RANGE_BELOW,
    T.LEVEL_2_TYPE, T.LEVEL_2_EXPRESSION, P.LEVEL_2_RANGE_MIN_VALUE AS LEVEL_2_FROM, P.LEVEL_2_RANGE_MAX_VALUE AS LEVEL_2_BELOW, M.RECORD_COUNT, M.MEMORY_BYTES`,
  // Replicas repeat a partition in the monitoring view.
  from: `SYS.TABLE_PARTITIONS P JOIN SYS.PARTITIONED_TABLES T ON ${sameTable("T", "P")}
    LEFT JOIN (SELECT SCHEMA_NAME, TABLE_NAME, PART_ID, MAX(RECORD_COUNT) AS RECORD_COUNT, MAX(MEMORY_SIZE_IN_TOTAL) AS MEMORY_BYTES
      FROM SYS.M_TABLE_PARTITIONS GROUP BY SCHEMA_NAME, TABLE_NAME, PART_ID) M ON ${sameTable("M", "P")} AND M.PART_ID = P.PART_ID`,
  where: "P.PART_ID IS NOT NULL",
  orderBy: "P.SCHEMA_NAME, P.TABLE_NAME, P.PART_ID",
  filters: {
    schema: inSchema("P.SCHEMA_NAME"),
    table: byName("P.TABLE_NAME", "Table"),
    type: filter(
      () =>
        z
          .enum(["HASH", "RANGE", "ROUNDROBIN"])
          .optional()
          .describe("Only tables partitioned this way, at the first or second level"),
      (type) => type && sql`T.LEVEL_1_TYPE LIKE ${`${type}%`} OR T.LEVEL_2_TYPE LIKE ${`${type}%`}`,
    ),
  },
  parameterAliases: { pt: "type" },
  examples: [
    {
      title: "The partitions of a table",
      args: { schema: "REPORTING", table: "DAILY_REVENUE" },
      expect: "Three range partitions on ORDER_DATE, with their rows.",
      tips: ["The range partition without bounds is OTHERS."],
    },
  ],
  nextSteps: openFirst("ddl", "object"),
});

const FUZZY_INDEXES = `(SELECT SCHEMA_NAME, TABLE_NAME, INDEX_NAME, MAX(FUZZY_SEARCH_MODE) AS SEARCH_MODE, SUM(MEMORY_SIZE_IN_TOTAL) AS MEMORY_BYTES
  FROM SYS.M_FUZZY_SEARCH_INDEXES GROUP BY SCHEMA_NAME, TABLE_NAME, INDEX_NAME)`;

export const ftIndexes = defineCommand({
  name: "ftIndexes",
  aliases: ["fti", "ftIndex", "fulltext", "fulltextIndexes"],
  category: "schema-tools",
  summary: "List text search indexes: fuzzy search indexes on HANA Cloud, full-text indexes on premise.",
  tags: ["catalog", "index", "text search"],
  intents: [
    "list full-text indexes",
    "show fuzzy search indexes",
    "which columns can I search with CONTAINS",
    "does this column have a text index",
    "fuzzy search is slow, is there an index",
    "how much memory do the search indexes take",
    "which search mode does the index use",
    "full-text indexes to replace before moving to HANA Cloud",
    "typo-tolerant search setup",
    "indexes for enterprise search",
    "which tables have text search turned on",
    "Volltextindizes anzeigen",
    "Index für unscharfe Suche",
    "list the full-text indexes",
    "text search misses recent rows",
    "which columns are indexed for text search",
    "is there a fuzzy index on the description",
    "CONTAINS search is slow, is the full-text index there",
    "state of the text indexing queue",
  ],
  useCases: [
    "See which columns are set up for text search.",
    "List the full-text indexes that a move to HANA Cloud has to replace.",
  ],
  related: ["indexes", "inspectIndex"],
  effect: "read",
  input: () =>
    z.object({
      schema: param.schema(),
      index: param.pattern("Index"),
      table: param.pattern("Table"),
      details: param.flag("Also the creation time and, on HANA Cloud, the search mode and memory"),
      ...param.paging(),
    }),
  examples: [
    {
      title: "The text indexes of a schema",
      args: { schema: "REPORTING", details: true },
      expect: "TARGET_REMARKS on TARGETS.REMARK.",
    },
  ],
  async run({ schema, index, table, details }, { db }) {
    const { cloud } = await db.facts();
    const sameIndex = (alias: string): string => `${sameTable(alias, "I")} AND ${alias}.INDEX_NAME = I.INDEX_NAME`;
    const more = details ? `, I.CREATE_TIME${cloud ? ", F.SEARCH_MODE, F.MEMORY_BYTES" : ""}` : "";
    const isTextIndex = cloud
      ? "F.INDEX_NAME IS NOT NULL OR I.INDEX_TYPE LIKE '%FUZZY%'"
      : "I.INDEX_TYPE LIKE '%FULLTEXT%'";
    return pageInSchema(
      db,
      schema,
      sql`
      SELECT I.SCHEMA_NAME, I.INDEX_NAME, I.TABLE_NAME, C.COLUMN_NAME, I.INDEX_TYPE${sql.raw(more)}
      FROM SYS.INDEXES I JOIN SYS.INDEX_COLUMNS C ON ${sql.raw(sameIndex("C"))} ${sql.raw(cloud ? `LEFT JOIN ${FUZZY_INDEXES} F ON ${sameIndex("F")}` : "")}
      ${sql.where(sql.raw(isTextIndex), schemaMatches(sql`I.SCHEMA_NAME`, schema), matches("I.INDEX_NAME", index), matches("I.TABLE_NAME", table))}
      ORDER BY 1, 3, 2, 4`,
    );
  },
  nextSteps: openFirst("inspectIndex", "index"),
});

export const spatialData = defineCommand({
  name: "spatialData",
  aliases: ["spatial", "geoData", "geographic", "geo"],
  category: "system-tools",
  summary: "List spatial columns with their reference system and, on request, their extent.",
  notes: ["The sandbox has no spatial types, so this has run only against empty views."],
  tags: ["catalog", "spatial", "geometry"],
  intents: [
    "list spatial columns",
    "which tables have geometry data",
    "which SRID does this column use",
    "find ST_POINT and ST_GEOMETRY columns",
    "what is the bounding box of the data",
    "where are coordinates stored",
    "do we have GIS data",
    "is it WGS84 or a planar system",
    "which tables can I put on a map",
    "spatial reference systems do not match",
    "which area do the shapes cover",
    "Geodaten-Spalten anzeigen",
    "welches Koordinatensystem hat die Spalte",
    "which tables contain geometries",
    "where do we keep map coordinates",
    "which SRID do the shape columns use",
    "ST_GEOMETRY columns and the area that they cover",
    "Geodaten-Spalten finden",
  ],
  useCases: [
    "Find the reference system that a spatial query has to use.",
    "See which area a column's geometries cover.",
  ],
  related: ["columns", "inspectTable"],
  effect: "read",
  // The extent of a single point is that point.
  rowData: ({ bounds }) => bounds,
  input: () =>
    z.object({
      schema: param.schema(),
      table: param.pattern("Table"),
      column: param.pattern("Column"),
      bounds: param.flag("Also the least and greatest X and Y"),
      ...param.paging(),
    }),
  examples: [
    {
      title: "Spatial columns in any schema",
      args: { schema: "*", bounds: true },
      expect: "One row per spatial column. The demo data has none.",
    },
  ],
  run({ schema, table, column, bounds }, { db }) {
    const extent = `LEFT JOIN SYS.M_ST_GEOMETRY_COLUMNS M ON ${sameTable("M", "G")} AND M.COLUMN_NAME = G.COLUMN_NAME`;
    return pageInSchema(
      db,
      schema,
      sql`
      SELECT G.SCHEMA_NAME, G.TABLE_NAME, G.COLUMN_NAME, G.DATA_TYPE_NAME, G.SRS_ID, G.SRS_NAME${sql.raw(bounds ? ", M.MIN_X, M.MAX_X, M.MIN_Y, M.MAX_Y" : "")}
      FROM SYS.ST_GEOMETRY_COLUMNS G ${sql.raw(bounds ? extent : "")}
      ${sql.where(schemaMatches(sql`G.SCHEMA_NAME`, schema), matches("G.TABLE_NAME", table), matches("G.COLUMN_NAME", column))}
      ORDER BY 1, 2, 3`,
    );
  },
  nextSteps: openFirst("inspectTable", "table"),
});
