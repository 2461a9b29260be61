import {
  type Context,
  defineCommand,
  nameMatches,
  param,
  recordsOf,
  sql,
  type Table,
  tableOf,
} from "@hana-mcp/command";
import * as z from "zod";
import { FLOORS, THRESHOLDS } from "../thresholds.ts";
import { during, lastMinutes } from "./period.ts";
import { LARGEST_TABLES, openStatements, RUNNING, SERVICE_MEMORY } from "./queries.ts";
import { megabytes, most, planStep, type Row, readTop, secondsSince, sizeInWords } from "./reading.ts";

function readAllocators(context: Context, component: string, limit: number): Promise<Table> {
  return readTop(
    context,
    sql`SELECT COMPONENT, CATEGORY, ${megabytes("SUM(EXCLUSIVE_SIZE_IN_USE)")} AS USED_MB,
    ${megabytes("SUM(EXCLUSIVE_PEAK_ALLOCATION_SIZE)")} AS PEAK_MB FROM SYS.M_HEAP_MEMORY
    ${sql.where(nameMatches(sql`COMPONENT`, component))} GROUP BY COMPONENT, CATEGORY ORDER BY USED_MB DESC, CATEGORY`,
    limit,
  );
}

export const memoryAnalysis = defineCommand({
  name: "memoryAnalysis",
  category: "performance-monitoring",
  summary:
    "Show how close each service is to its memory limit, and the components, tables and statements that hold the memory.",
  tags: ["memory", "performance", "capacity"],
  useCases: ["After a memory alert", "Choosing tables to unload, partition or archive"],
  related: ["memoryLeaks", "fragmentationCheck", "expensiveStatements", "diagnose"],
  intents: [
    "what is using all the memory",
    "analyze memory consumption",
    "which tables take the most RAM",
    "we are running out of memory",
    "memory usage by component",
    "how close are we to the allocation limit",
    "biggest tables in memory",
    "column store versus row store memory",
    "top heap allocators",
    "do we need a bigger instance",
    "cannot allocate enough memory error",
    "memory overview as in DB02",
    "was belegt den Hauptspeicher",
    "Speicherverbrauch analysieren",
    "which tables use the most memory",
    "memory is almost full",
    "out of memory errors",
    "how much memory is used and how much is left",
    "what are the largest tables",
    "RAM consumption by component",
    "allocation failed",
    "the biggest column store tables in memory",
    "where has all our main memory gone",
    "which tables occupy the most memory",
    "how near are we to the allocation limit",
    "we get out of memory errors",
    "cannot allocate enough memory",
    "split of used memory into column store, row store and heap",
    "the largest tables of the system",
    "wer verbraucht den Hauptspeicher",
  ],
  effect: "read",
  input: () => z.object({ component: param.pattern("Component"), limit: most(20) }),
  examples: [
    {
      title: "Where the memory goes",
      args: {},
      expect: "Each service's share of its limit, then components, allocators, tables and running statements by size.",
    },
    {
      title: "One component",
      args: { component: "Column Store*", limit: 5 },
      expect: "That component and its allocators.",
      tips: ["Sizes are in MB of 1,048,576 bytes."],
    },
  ],
  async run({ component, limit }, context) {
    const [services, components, allocators, tables, statements] = await Promise.all([
      readTop(context, SERVICE_MEMORY, limit),
      readTop(
        context,
        sql`SELECT COMPONENT, ${megabytes("SUM(USED_MEMORY_SIZE)")} AS USED_MB FROM SYS.M_SERVICE_COMPONENT_MEMORY
        ${sql.where(nameMatches(sql`COMPONENT`, component))} GROUP BY COMPONENT ORDER BY USED_MB DESC, COMPONENT`,
        limit,
      ),
      readAllocators(context, component, limit),
      readTop(context, LARGEST_TABLES, limit),
      readTop(context, openStatements("MEMORY_MB", RUNNING, sql`S.ALLOCATED_MEMORY_SIZE >= 104857600`), limit),
    ]);
    return { services, components, allocators, tables, statements };
  },
  nextSteps({ tables, statements }) {
    const [[table], [statement]] = [recordsOf(tables), recordsOf(statements)];
    return [
      planStep(
        statement,
        `See why the statement of session ${statement?.CONNECTION_ID} needs ${sizeInWords(statement?.MEMORY_MB)}.`,
      ),
      table && {
        why: `Look at ${table.TABLE_NAME}, the largest table.`,
        command: "inspectTable",
        args: { schema: table.SCHEMA_NAME, table: table.TABLE_NAME },
      },
      { why: "See whether the use keeps growing.", command: "memoryLeaks" },
    ];
  },
});

/** A leak raises the least that a service uses in an hour, while a busy hour only raises the most. */
function growthOf(hourly: readonly Row[], threshold: number): Row {
  const floors = hourly.map(({ FLOOR_MB }) => Number(FLOOR_MB));
  const [first, last] = [floors[0]!, floors.at(-1)!];
  const rises = floors.filter((floor, at) => at > 0 && floor > floors[at - 1]!).length;
  const growth = Math.round((1000 * (last - first)) / first) / 10;
  const steady = floors.length >= FLOORS.growthHours && rises > (floors.length - 1) / 2;
  return {
    ...hourly[0],
    HOURS: floors.length,
    FIRST_MB: first,
    LAST_MB: last,
    GROWTH_PERCENT: growth,
    RISING_HOURS: rises,
    SUSPECT: steady && growth >= threshold,
  };
}

export const memoryLeaks = defineCommand({
  name: "memoryLeaks",
  aliases: ["memleak", "ml"],
  category: "performance-monitoring",
  summary: "Find services whose memory keeps growing, from HANA's load history, and show the largest allocators.",
  notes: ["Growth is a reason to look, not proof of a leak: tables grow too, and are loaded after a restart."],
  tags: ["memory", "performance", "trend"],
  useCases: ["Memory rises from day to day", "Evidence for a support ticket"],
  related: ["memoryAnalysis", "diagnose"],
  intents: [
    "is there a memory leak",
    "memory keeps growing",
    "memory never goes back down",
    "used memory creeps up every day",
    "we have to restart every week to free RAM",
    "memory trend over time",
    "which allocator is leaking",
    "indexserver grows without more data",
    "detect abnormal memory growth",
    "heap keeps increasing",
    "Speicherleck finden",
    "der Speicherverbrauch steigt ständig",
    "memory grows every day and is never freed",
    "is something leaking memory",
    "memory climbs every day until we restart",
    "usage never comes back down after the load is gone",
    "is some heap allocator growing without end",
    "I suspect a leak in the indexserver",
    "der Speicher wächst ständig",
  ],
  effect: "read",
  input: () =>
    z.object({
      component: param.pattern("Allocators' component"),
      threshold: z
        .number()
        .min(0)
        .default(THRESHOLDS.memoryGrowthPercent.warning)
        .describe("Growth in percent that makes a service a suspect"),
      hours: z.int().min(FLOORS.growthHours).max(720).default(24).describe("How far back to look"),
      limit: most(20),
    }),
  examples: [
    {
      title: "Growth over two days",
      args: { hours: 48 },
      expect: "Each service's growth, and SUSPECT where it is steady.",
      tips: ["Run it again later and compare the allocators."],
    },
  ],
  async run({ component, threshold, hours, limit }, context) {
    const [hourly, allocators] = await Promise.all([
      context.db.query(sql`SELECT HOST, PORT, ${megabytes("MIN(MEMORY_USED)")} AS FLOOR_MB
        FROM (SELECT HOST, PORT, MEMORY_USED, FLOOR(${secondsSince('"TIME"')} / 3600) AS HOURS_AGO FROM SYS.M_LOAD_HISTORY_SERVICE
          WHERE MEMORY_USED > 1048576 AND ${during('"TIME"', lastMinutes(hours * 60))})
        GROUP BY HOST, PORT, HOURS_AGO ORDER BY HOURS_AGO DESC`),
      readAllocators(context, component, limit),
    ]);
    const serviceOf = ({ HOST, PORT }: Row): string => `${HOST}:${PORT}`;
    const services = [...new Set(hourly.map(serviceOf))]
      .map((service) =>
        growthOf(
          hourly.filter((row) => serviceOf(row) === service),
          threshold,
        ),
      )
      .sort((a, b) => Number(b.GROWTH_PERCENT) - Number(a.GROWTH_PERCENT));
    const suspect = services.find(({ SUSPECT }) => SUSPECT);
    const summary = suspect
      ? `${serviceOf(suspect)} has grown steadily by ${suspect.GROWTH_PERCENT}%, from ${sizeInWords(suspect.FIRST_MB)} to ${sizeInWords(suspect.LAST_MB)}.`
      : services.some(({ HOURS }) => Number(HOURS) >= FLOORS.growthHours)
        ? `No service has grown steadily by ${threshold}% or more.`
        : "The load history is too short to show growth.";
    return {
      summary,
      services: tableOf(services, [
        "HOST",
        "PORT",
        "HOURS",
        "FIRST_MB",
        "LAST_MB",
        "GROWTH_PERCENT",
        "RISING_HOURS",
        "SUSPECT",
      ]),
      allocators,
    };
  },
  nextSteps: ({ services }) => [
    recordsOf(services).some(({ SUSPECT }) => SUSPECT) && {
      why: "See whether tables explain the growth.",
      command: "memoryAnalysis",
    },
  ],
});
