import { isRecord } from "@hana-mcp/command";
import { FLOORS, planStep } from "@hana-mcp/core-catalog";
import {
  byCount,
  byRules,
  type Item,
  itemsOf,
  type Next,
  nameOf,
  numberOf,
  type Reader,
  type Rule,
  together,
} from "../reading.ts";

const serviceOf = ({ SERVICE_NAME, HOST, PORT }: Item): string =>
  nameOf(SERVICE_NAME) || `${nameOf(HOST)}:${nameOf(PORT)}`;
const tableOf = ({ SCHEMA_NAME, TABLE_NAME }: Item): string => nameOf(SCHEMA_NAME, TABLE_NAME);
const go = (command: string, args?: Item) => (): Next => ({ command, args });

const statementOf = ({ CONNECTION_ID, STATEMENT_HASH, USER_NAME }: Item): string =>
  `statement ${CONNECTION_ID ? `of session ${nameOf(CONNECTION_ID)}` : nameOf(STATEMENT_HASH)}${USER_NAME ? ` (${nameOf(USER_NAME)})` : ""}`;

const planOf = (statement: Item): Next => ({
  command: "queryPlan",
  args: (planStep(statement, "") || { args: { sql: "<statement>" } }).args,
});

const statementSeconds: Rule = { field: "SECONDS", threshold: "statementSeconds", subject: statementOf, next: planOf };
const statementMemory: Rule = {
  field: "MEMORY_MB",
  threshold: "statementMemoryMb",
  subject: statementOf,
  next: planOf,
};

/** Names the item with the largest number, and its share of all that are listed. */
function largest(holder: unknown, field: string, what: string, subject: (item: Item) => string): string | undefined {
  const sized = itemsOf(holder).map((item) => ({ item, size: numberOf(item[field]) ?? 0 }));
  const total = sized.reduce((sum, { size }) => sum + size, 0);
  const [first] = sized.sort((a, b) => b.size - a.size);
  if (!first || total <= 0) return undefined;
  return `Of the ${sized.length} ${what} listed, ${subject(first.item)} has the highest ${field}: ${first.size}, ${Math.round((100 * first.size) / total)}% of their sum.`;
}

const readBackups = byRules([
  {
    within: "lastDataBackup",
    field: "ageHours",
    threshold: "backupAgeHours",
    subject: () => "last good data backup",
    next: go("backupStatus", { backupType: "data", days: 30 }),
  },
  {
    within: "lastDataBackup",
    field: "failedSince",
    threshold: "failedBackups",
    subject: () => "data backups since the last good one",
    next: go("disks"),
  },
]);

const readGrowth = byRules([
  {
    within: "services",
    field: "GROWTH_PERCENT",
    threshold: "memoryGrowthPercent",
    subject: serviceOf,
    when: ({ SUSPECT }) => SUSPECT === true,
    next: go("memoryAnalysis"),
  },
]);

export const MONITORING_READERS: Record<string, Reader> = {
  memoryAnalysis: byRules(
    [
      {
        within: "services",
        field: "USED_PERCENT",
        threshold: "memoryUsedPercent",
        subject: serviceOf,
        next: go("diagnose"),
      },
      { ...statementMemory, within: "statements" },
    ],
    ({ components, tables }) => [
      largest(components, "USED_MB", "components", ({ COMPONENT }) => nameOf(COMPONENT)),
      largest(tables, "MEMORY_MB", "tables", tableOf),
    ],
  ),
  memoryLeaks(result) {
    const reading = readGrowth(result);
    const covered = itemsOf(result.services).some(({ HOURS }) => Number(HOURS) >= FLOORS.growthHours);
    return reading && { ...reading, gaps: covered ? [] : ["the load history is too short to show growth"] };
  },
  hostInformation: byRules([
    {
      within: "hosts",
      field: "USED_PERCENT",
      threshold: "memoryUsedPercent",
      subject: ({ HOST }) => nameOf(HOST),
      next: go("memoryAnalysis"),
    },
  ]),
  expensiveStatements: byRules([statementSeconds, statementMemory], (result) => [
    largest(result, "SECONDS", "statements", statementOf),
  ]),
  longRunning: byRules([
    { ...statementSeconds, when: ({ BLOCKED_BY }) => !BLOCKED_BY },
    {
      ...statementSeconds,
      threshold: "lockWaitSeconds",
      when: ({ BLOCKED_BY }) => Boolean(BLOCKED_BY),
      next: go("blocking"),
    },
    statementMemory,
  ]),
  cacheStats: byRules(
    [
      {
        within: "planCache",
        field: "HIT_PERCENT",
        threshold: "planCacheHitPercent",
        subject: serviceOf,
        when: ({ LOOKUPS }) => Number(LOOKUPS) >= FLOORS.planCacheLookups,
        next: go("iniContents", { key: "plan_cache*" }),
      },
      { ...statementSeconds, within: "plans", field: "AVERAGE_SECONDS" },
    ],
    ({ plans }) => [largest(plans, "TOTAL_SECONDS", "statements", statementOf)],
  ),
  queryPlan: byRules([
    {
      within: "costliest",
      field: "rows",
      threshold: "planRows",
      subject: ({ operator }) => nameOf(operator),
      next: ({ tables }) => itemsOf(tables).map((args) => ({ command: "inspectTable", args }))[0],
    },
  ]),
  blocking: byRules([
    {
      within: "roots",
      field: "WAIT_SECONDS",
      threshold: "lockWaitSeconds",
      subject: ({ CONNECTION_ID, BLOCKS }) => `session ${nameOf(CONNECTION_ID)}, which holds up ${nameOf(BLOCKS)}`,
      next: ({ CONNECTION_ID, CONNECTION_STATUS }) => ({
        command: "cancelSession",
        args: { connectionId: CONNECTION_ID, disconnect: CONNECTION_STATUS === "IDLE", dryRun: true },
      }),
    },
    {
      within: "waits",
      field: "WAIT_SECONDS",
      threshold: "lockWaitSeconds",
      subject: ({ CONNECTION_ID, BLOCKED_BY }) => `session ${nameOf(CONNECTION_ID)}, waiting for ${nameOf(BLOCKED_BY)}`,
      next: go("deadlocks"),
    },
  ]),
  deadlocks: byCount("BLOCKED_BY", "deadlockedSessions", "lock cycles", () => true, "cycles", { command: "blocking" }),
  connections: byCount(
    "CONNECTION_STATUS",
    "queuedConnections",
    "sessions",
    ({ CONNECTION_STATUS }) => nameOf(CONNECTION_STATUS).startsWith("QUEU"),
    undefined,
    { command: "diagnose" },
  ),
  ports: byCount(
    "ACTIVE_STATUS",
    "stoppedServices",
    "services",
    ({ ACTIVE_STATUS }) => ACTIVE_STATUS !== "YES",
    undefined,
    { command: "crashDumps" },
  ),
  crashDumps: together(
    byCount("DUMP_TYPE", "crashDumps", "dumps", ({ DUMP_TYPE }) => DUMP_TYPE === "crash", undefined, {
      command: "traceContents",
      args: { file: "*crashdump*", offset: 0 },
    }),
    byCount("DUMP_TYPE", "outOfMemoryEvents", "dumps", ({ DUMP_TYPE }) => DUMP_TYPE === "oom", undefined, {
      command: "diagnose",
      args: { since: "7d" },
    }),
  ),
  disks: byRules([
    {
      field: "USED_PERCENT",
      threshold: "diskUsedPercent",
      subject: ({ USAGE_TYPE }) => `${nameOf(USAGE_TYPE)} disk`,
      next: go("dataVolumes"),
    },
  ]),
  dataVolumes: byRules([
    {
      field: "UNUSED_PERCENT",
      threshold: "volumeUnusedPercent",
      subject: ({ VOLUME_ID }) => `volume ${nameOf(VOLUME_ID)}`,
      when: ({ TOTAL_MB }) => Number(TOTAL_MB) >= FLOORS.volumeMb,
      next: go("reclaim", { dryRun: true }),
    },
  ]),
  fragmentationCheck: byRules([
    {
      field: "DELTA_PERCENT",
      threshold: "deltaPercent",
      subject: tableOf,
      when: ({ DELTA_MB }) => Number(DELTA_MB) >= FLOORS.deltaMb,
      next: go("iniContents", { section: "mergedog" }),
    },
  ]),
  alerts: byRules([
    {
      field: "ALERT_RATING",
      threshold: "alertRating",
      subject: ({ ALERT_NAME }) => nameOf(ALERT_NAME),
      next: go("diagnose"),
    },
  ]),
  featureUsage: byRules([
    {
      field: "CALL_COUNT",
      threshold: "deprecatedCalls",
      subject: ({ FEATURE_NAME }) => nameOf(FEATURE_NAME),
      when: ({ IS_DEPRECATED }) => IS_DEPRECATED === "TRUE",
    },
  ]),
  backupStatus(result) {
    const reading = readBackups(result);
    const none = isRecord(result.lastDataBackup) && result.lastDataBackup.ageHours === null;
    return reading && { ...reading, gaps: none ? ["the catalog shows no good data backup"] : [] };
  },
  replicationStatus: together(
    byCount(
      "REPLICATION_STATUS",
      "brokenReplicas",
      "replication",
      ({ REPLICATION_STATUS }) => REPLICATION_STATUS !== "ACTIVE",
      undefined,
      { command: "replicationStatus", args: { type: "service" } },
    ),
    byRules([{ field: "BACKLOG_SECONDS", threshold: "replicationBacklogSeconds", subject: serviceOf }]),
  ),
};
