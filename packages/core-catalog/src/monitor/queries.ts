import { type Database, type Sql, sql } from "@hana-mcp/command";
import type { Period } from "./period.ts";
import { megabytes, percent, seconds, secondsSince, textOf } from "./reading.ts";

// The queries that a check and a command share, so that the two cannot disagree.

/** Joins `C`, a row of M_CONNECTIONS, to `A.APPLICATION`. */
export const APPLICATIONS: Sql = sql`LEFT JOIN (SELECT CONNECTION_ID, MAX("VALUE") AS APPLICATION FROM SYS.M_SESSION_CONTEXT
  WHERE "KEY" = 'APPLICATION' GROUP BY CONNECTION_ID) A ON A.CONNECTION_ID = C.CONNECTION_ID`;

export const SERVICE_MEMORY: Sql = sql`SELECT HOST, PORT, SERVICE_NAME, ${megabytes("TOTAL_MEMORY_USED_SIZE")} AS USED_MB,
  ${megabytes("EFFECTIVE_ALLOCATION_LIMIT")} AS LIMIT_MB, ${percent("TOTAL_MEMORY_USED_SIZE", "EFFECTIVE_ALLOCATION_LIMIT")} AS USED_PERCENT
  FROM SYS.M_SERVICE_MEMORY ORDER BY USED_PERCENT DESC, HOST, PORT`;

export const LARGEST_TABLES: Sql = sql`SELECT SCHEMA_NAME, TABLE_NAME, ${megabytes("SUM(MEMORY_SIZE_IN_TOTAL)")} AS MEMORY_MB,
  ${megabytes("SUM(MEMORY_SIZE_IN_DELTA)")} AS DELTA_MB, SUM(RECORD_COUNT) AS RECORD_COUNT
  FROM SYS.M_CS_TABLES GROUP BY SCHEMA_NAME, TABLE_NAME ORDER BY MEMORY_MB DESC, SCHEMA_NAME, TABLE_NAME`;

export const DISKS: Sql = sql`SELECT HOST, USAGE_TYPE, PATH, ${megabytes("TOTAL_SIZE")} AS TOTAL_MB, ${megabytes("USED_SIZE")} AS USED_MB,
  ${percent("USED_SIZE", "TOTAL_SIZE")} AS USED_PERCENT FROM SYS.M_DISKS WHERE TOTAL_SIZE > 0 ORDER BY USED_PERCENT DESC, DISK_ID`;

export const PLAN_CACHES: Sql = sql`SELECT HOST, PORT, ${percent("PLAN_CACHE_HIT_COUNT", "PLAN_CACHE_LOOKUP_COUNT")} AS HIT_PERCENT,
  PLAN_CACHE_LOOKUP_COUNT AS LOOKUPS, CACHED_PLAN_COUNT, EVICTED_PLAN_COUNT, ${megabytes("CACHED_PLAN_SIZE")} AS USED_MB,
  ${megabytes("PLAN_CACHE_CAPACITY")} AS CAPACITY_MB FROM SYS.M_SQL_PLAN_CACHE_OVERVIEW ORDER BY HIT_PERCENT, HOST, PORT`;

export const cachedPlans = (order: "TOTAL_SECONDS" | "AVERAGE_SECONDS"): Sql =>
  sql`SELECT ${seconds("TOTAL_EXECUTION_TIME")} AS TOTAL_SECONDS, EXECUTION_COUNT, ${seconds("AVG_EXECUTION_TIME")} AS AVERAGE_SECONDS,
  ${megabytes("MAX_EXECUTION_MEMORY_SIZE")} AS MEMORY_MB, USER_NAME, SCHEMA_NAME, STATEMENT_HASH, ${textOf("STATEMENT_STRING")} AS STATEMENT
  FROM SYS.M_SQL_PLAN_CACHE WHERE IS_INTERNAL = 'FALSE' AND EXECUTION_COUNT > 0 ORDER BY ${sql.raw(order)} DESC, PLAN_ID`;

export const REPLICATED_SERVICES: Sql = sql`HOST, PORT, SECONDARY_HOST, SECONDARY_SITE_NAME, REPLICATION_MODE, REPLICATION_STATUS,
  REPLICATION_STATUS_DETAILS, ${megabytes("BACKLOG_SIZE")} AS BACKLOG_MB, ${seconds("BACKLOG_TIME")} AS BACKLOG_SECONDS`;

export const DATA_BACKUPS: Sql = sql`ENTRY_TYPE_NAME NOT LIKE 'log%'`;

/** One row: the age of the last good data backup, and the data backups that have failed since. */
export const LAST_BACKUP: Sql = sql`SELECT L.STARTED, ROUND(TO_DOUBLE(SECONDS_BETWEEN(L.STARTED, CURRENT_UTCTIMESTAMP)) / 3600, 1) AS AGE_HOURS,
  (SELECT COUNT(*) FROM SYS.M_BACKUP_CATALOG WHERE ${DATA_BACKUPS} AND STATE_NAME = 'failed' AND UTC_START_TIME > L.STARTED) AS FAILED_SINCE
  FROM (SELECT MAX(UTC_START_TIME) AS STARTED FROM SYS.M_BACKUP_CATALOG WHERE ${DATA_BACKUPS} AND STATE_NAME = 'successful') L`;

export interface LastBackup {
  STARTED: string | null;
  AGE_HOURS: number | null;
  FAILED_SINCE: number;
}

export function backupInWords({ AGE_HOURS, FAILED_SINCE }: LastBackup, cloud: boolean): string {
  if (AGE_HOURS !== null)
    return `The last good data backup is ${AGE_HOURS} hours old${FAILED_SINCE ? `, and ${FAILED_SINCE} failed since` : ""}.`;
  return `The catalog has no good data backup.${cloud ? " SAP takes HANA Cloud's backups: look in SAP HANA Cloud Central." : ""}`;
}

export const noReplication = (cloud: boolean): string =>
  cloud
    ? "HANA Cloud shows no system replication here: SAP manages its replicas."
    : "System replication is not set up, or this is not the primary.";

export const ALERT_COLUMNS = "ALERT_RATING, ALERT_ID, ALERT_TIMESTAMP, ALERT_NAME, ALERT_DETAILS, ALERT_USERACTION";

/** Partitions by the size of their delta store. */
export function deltas(leastPercent: number, leastMb: number, ...conditions: (Sql | undefined)[]): Sql {
  const share = percent("MEMORY_SIZE_IN_DELTA", "MEMORY_SIZE_IN_TOTAL");
  const large = sql`MEMORY_SIZE_IN_DELTA >= ${Math.round(leastMb * 2 ** 20)} AND ${share} >= ${leastPercent}`;
  return sql`SELECT SCHEMA_NAME, TABLE_NAME, PART_ID, ${megabytes("MEMORY_SIZE_IN_DELTA")} AS DELTA_MB, ${share} AS DELTA_PERCENT,
    RAW_RECORD_COUNT_IN_DELTA AS DELTA_RECORDS, RECORD_COUNT, LAST_MERGE_TIME FROM SYS.M_CS_TABLES ${sql.where(large, ...conditions)}
    ORDER BY MEMORY_SIZE_IN_DELTA DESC, SCHEMA_NAME, TABLE_NAME, PART_ID, HOST, PORT`;
}

export const RUNNING: Sql = sql`S.STATEMENT_STATUS = 'ACTIVE'`;
export const RUNNING_SECONDS: Sql = secondsSince("S.LAST_EXECUTED_TIME");

/** Other sessions' open statements: `S` is the statement, `C` its connection and `B` the lock that it waits for. */
export function openStatements(order: "SECONDS" | "MEMORY_MB", ...conditions: (Sql | false | undefined)[]): Sql {
  return sql`SELECT S.CONNECTION_ID, ${RUNNING_SECONDS} AS SECONDS, ${megabytes("S.ALLOCATED_MEMORY_SIZE")} AS MEMORY_MB,
    S.STATEMENT_STATUS, B.BLOCKED_BY, C.USER_NAME, A.APPLICATION, C.CURRENT_SCHEMA_NAME AS SCHEMA_NAME, S.STATEMENT_HASH,
    ${textOf("S.STATEMENT_STRING")} AS STATEMENT
    FROM SYS.M_ACTIVE_STATEMENTS S JOIN SYS.M_CONNECTIONS C ON C.CONNECTION_ID = S.CONNECTION_ID ${APPLICATIONS}
    LEFT JOIN (SELECT BLOCKED_CONNECTION_ID, MIN(LOCK_OWNER_CONNECTION_ID) AS BLOCKED_BY FROM SYS.M_BLOCKED_TRANSACTIONS
      GROUP BY BLOCKED_CONNECTION_ID) B ON B.BLOCKED_CONNECTION_ID = S.CONNECTION_ID
    ${sql.where(sql`C.OWN = 'FALSE'`, ...conditions)} ORDER BY ${sql.raw(order)} DESC, S.CONNECTION_ID, S.STATEMENT_ID`;
}

export const EXPENSIVE_ORDERS = {
  totalTime: "DURATION_MICROSEC",
  startTime: "START_TIME",
  memory: "MEMORY_SIZE",
  cpu: "CPU_TIME",
} as const;

/** The traced statements that ran at any time in the period. Their parameters and error texts hold values, and stay behind. */
export function tracedStatements(order: keyof typeof EXPENSIVE_ORDERS, period: Period | undefined): Sql {
  const overlaps =
    period &&
    sql`START_TIME <= ${period.to} AND ADD_SECONDS(START_TIME, DURATION_MICROSEC / 1000000) >= ${period.from}`;
  return sql`SELECT START_TIME, ${seconds("DURATION_MICROSEC")} AS SECONDS, ${seconds("CPU_TIME")} AS CPU_SECONDS,
    ${seconds("LOCK_WAIT_DURATION")} AS LOCK_WAIT_SECONDS, ${megabytes("MEMORY_SIZE")} AS MEMORY_MB, RECORDS, ERROR_CODE, OPERATION,
    DB_USER AS USER_NAME, SCHEMA_NAME, STATEMENT_HASH, ${textOf("STATEMENT_STRING")} AS STATEMENT
    FROM SYS.M_EXPENSIVE_STATEMENTS ${sql.where(overlaps)} ORDER BY ${sql.raw(EXPENSIVE_ORDERS[order])} DESC, STATEMENT_ID, OPERATION`;
}

/** Nothing while the expensive statements trace is on, or while its setting cannot be seen. */
export async function traceIsOff(db: Database): Promise<{ message: string; needs: string } | undefined> {
  const [setting] = await db.query(sql`SELECT "VALUE" FROM SYS.M_INIFILE_CONTENTS
    WHERE FILE_NAME IN ('global.ini', 'indexserver.ini') AND "SECTION" = 'expensive_statement' AND "KEY" = 'enable'
    ORDER BY MAP(LAYER_NAME, 'HOST', 0, 'DATABASE', 1, 'SYSTEM', 2, 3), FILE_NAME DESC LIMIT 1`);
  if (!setting || /^(true|on|yes|1)$/i.test(String(setting.VALUE))) return undefined;
  return {
    message: "The expensive statements trace is off, so slow statements are not being recorded.",
    needs:
      "ALTER SYSTEM ALTER CONFIGURATION ('global.ini', 'DATABASE') SET ('expensive_statement', 'enable') = 'true' WITH RECONFIGURE",
  };
}
