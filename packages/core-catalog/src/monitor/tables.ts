import { defineCommand, nameMatches, param, recordsOf, schemaMatches, sql } from "@hana-mcp/command";
import * as z from "zod";
import { assertSchemaExists } from "../shared/schemas.ts";
import { FLOORS, THRESHOLDS } from "../thresholds.ts";
import { mergeStep } from "./checks/upkeep.ts";
import { deltas } from "./queries.ts";
import { readPage, readTop } from "./reading.ts";

const tablesNamed = ({ schema, table }: { schema?: string; table: string }) => [
  schemaMatches(sql`SCHEMA_NAME`, schema),
  nameMatches(sql`TABLE_NAME`, table),
];

export const tableHotspots = defineCommand({
  name: "tableHotspots",
  aliases: ["th", "hotspots"],
  category: "performance-monitoring",
  summary: "Rank tables and partitions by how often they are read and written.",
  notes: [
    "The counts are of statements, since the last restart or reset. Partitions are counted only while partition_statistics_select_enabled is set.",
  ],
  tags: ["performance", "tables", "usage"],
  useCases: ["Choosing tables to partition or index", "Finding tables that nobody uses"],
  related: ["fragmentationCheck", "memoryAnalysis", "partitions"],
  intents: [
    "which tables are accessed most",
    "show hot tables",
    "busiest tables of the schema",
    "which tables get the most writes",
    "read and write counts per table",
    "is one partition taking all the load",
    "which tables are never read",
    "where does the traffic go",
    "most frequently updated tables",
    "table call statistics like ST10",
    "access skew across partitions",
    "meistgenutzte Tabellen anzeigen",
    "auf welche Tabellen wird am häufigsten zugegriffen",
    "which tables are read or written the most",
    "which tables are hardly ever used",
    "which tables get the most traffic",
    "where do most writes go",
    "which tables does nobody read",
    "the most frequently accessed tables",
    "meistgenutzte Tabellen",
  ],
  effect: "read",
  input: () =>
    z.object({
      schema: param.schema(),
      table: param.pattern("Table"),
      includePartitions: param.flag("Add the most read partitions", true),
      ...param.paging(),
    }),
  parameterAliases: { Partitions: "includePartitions" },
  examples: [
    {
      title: "The busiest tables",
      args: { schema: "SALES" },
      expect: "ORDERS first, with its reads and writes.",
      tips: ['schema: "*" ranks the whole database.'],
    },
  ],
  async run(args, context) {
    const where = sql.where(...tablesNamed(args));
    const writes = sql`INSERT_COUNT + UPDATE_COUNT + DELETE_COUNT + REPLACE_COUNT`;
    const [tables, partitions] = await Promise.all([
      readPage(
        context,
        sql`SELECT SCHEMA_NAME, TABLE_NAME, SELECT_COUNT, ${writes} AS WRITE_COUNT, INSERT_COUNT, UPDATE_COUNT, DELETE_COUNT, LAST_SELECT_TIME, LAST_MODIFY_TIME
        FROM SYS.M_TABLE_STATISTICS ${where} ORDER BY SELECT_COUNT + ${writes} DESC, SCHEMA_NAME, TABLE_NAME`,
      ),
      args.includePartitions
        ? readTop(
            context,
            sql`SELECT SCHEMA_NAME, TABLE_NAME, PART_ID, SELECT_COUNT, LAST_SELECT_TIME FROM SYS.M_TABLE_PARTITION_STATISTICS ${where}
            ORDER BY SELECT_COUNT DESC, SCHEMA_NAME, TABLE_NAME, PART_ID`,
            context.page.rows,
          )
        : undefined,
    ]);
    if (tables.rows.length === 0) await assertSchemaExists(context.db, args.schema);
    return { ...tables, partitions };
  },
  nextSteps({ rows }) {
    const [schema, table] = rows[0] ?? [];
    if (table === undefined) return [];
    return [
      { why: `See the keys and indexes of ${table}, the busiest.`, command: "inspectTable", args: { schema, table } },
      { why: "See whether merges keep up with the writes.", command: "fragmentationCheck", args: { schema } },
    ];
  },
});

export const fragmentationCheck = defineCommand({
  name: "fragmentationCheck",
  aliases: ["frag", "fc"],
  category: "performance-monitoring",
  summary: "Find column tables whose delta store has grown large, so that a delta merge is overdue.",
  tags: ["performance", "tables", "merge", "memory"],
  useCases: ["Reads are slow after a large load", "Checking that auto merge keeps up"],
  related: ["tableHotspots", "memoryAnalysis", "dataVolumes"],
  intents: [
    "which tables need a delta merge",
    "check table fragmentation",
    "is the delta store too big",
    "queries got slow after the mass load",
    "when was the table last merged",
    "auto merge seems not to run",
    "delta versus main size",
    "which tables should be reorganized",
    "unmerged rows per table",
    "mergedog backlog",
    "alert about the size of delta storage",
    "Fragmentierung der Tabellen prüfen",
    "wo ist ein Delta-Merge überfällig",
    "the delta store keeps growing",
    "the delta is bigger than the main store",
    "is auto merge keeping up",
    "reads got slower after lots of inserts and deletes",
    "are any tables fragmented",
    "Tabellen mit großem Delta-Speicher",
  ],
  effect: "read",
  input: () =>
    z.object({
      schema: param.schema(),
      table: param.pattern("Table"),
      threshold: z
        .number()
        .min(0)
        .max(100)
        .default(THRESHOLDS.deltaPercent.warning)
        .describe("Least share of a table's memory in its delta, in percent"),
      minDeltaMb: z
        .number()
        .min(0)
        .max(1e9)
        .default(FLOORS.deltaMb)
        .describe("Least size of the delta: that of a small table is often most of it, and harmless"),
      ...param.paging(),
    }),
  parameterAliases: { th: "threshold" },
  examples: [
    {
      title: "Overdue merges anywhere",
      args: { schema: "*" },
      expect: "Each partition with a large delta, and its last merge.",
    },
    {
      title: "One table, however small",
      args: { schema: "SALES", table: "ORDERS", threshold: 0, minDeltaMb: 0 },
      expect: "Its delta size and share.",
      tips: ["A merge needs the table's memory a second time while it runs."],
    },
  ],
  async run(args, context) {
    const found = await readPage(context, deltas(args.threshold, args.minDeltaMb, ...tablesNamed(args)));
    if (found.rows.length > 0) return found;
    await assertSchemaExists(context.db, args.schema);
    return {
      ...found,
      summary: `No matching column table has a delta of at least ${args.minDeltaMb} MB and ${args.threshold}% of its memory.`,
    };
  },
  nextSteps(result, { schema }) {
    const [first] = recordsOf(result);
    return [
      first && Number(first.DELTA_MB) > 0 && mergeStep(first),
      !first && schema !== "*" && { why: "Look in every schema.", args: { schema: "*" } },
    ];
  },
});
