import type { Database } from "../engine/database.ts";
import { defineViews, type Row, type SystemView } from "../system-views/define.ts";
import { HISTORY_COLUMNS } from "./columns/history.ts";
import {
  ago,
  DAY,
  GB,
  HOUR,
  hashOf,
  lastNight,
  MB,
  MEMORY_LIMIT,
  MINUTE,
  ofService,
  privileged,
  STATEMENTS,
  usedMemory,
} from "./scenario.ts";
import { traceFileOf } from "./traces.ts";

const SAMPLE = 10 * MINUTE;
const INCIDENT = 20 * MINUTE;

const textOf = (statement: string): Row => ({ STATEMENT_STRING: statement, STATEMENT_HASH: hashOf(statement) });

/** Two days up to now. When troubled, memory climbs all along and peaks last night, and locks wait of late. */
function loadHistory(database: Database, troubled: boolean): Row[] {
  const now = Math.floor(Date.now() / SAMPLE) * SAMPLE;
  return Array.from({ length: (2 * DAY) / SAMPLE }, (_, back) => {
    const time = now - back * SAMPLE;
    const incident = troubled && Math.abs(time - lastNight(database).getTime()) <= INCIDENT;
    const growth = troubled ? Math.min(back, 3) * 4 * GB + back * 64 * MB : (back % 7) * 64 * MB;
    return {
      ...ofService(database),
      TIME: new Date(time),
      CPU: incident ? 97 : (troubled ? 45 : 12) + (back % 5),
      MEMORY_USED: incident ? MEMORY_LIMIT - 128 * MB : usedMemory(database) - growth,
      MEMORY_ALLOCATION_LIMIT: MEMORY_LIMIT,
      CONNECTION_COUNT: 40,
      BLOCKED_TRANSACTION_COUNT: troubled && back < 2 ? 3 : 0,
    };
  });
}

/** Statement, user, start, seconds, bytes of memory, and how often the plan cache has seen it. */
function workload(database: Database, troubled: boolean): [string, string, Date, number, number, number][] {
  const usual: ReturnType<typeof workload> = [
    [STATEMENTS.revenue, "ANALYST", ago(database, 3 * HOUR), 1.4, 180 * MB, 60],
    [STATEMENTS.lookup, "SHOP", ago(database, MINUTE), 0.0002, MB, 910_000],
  ];
  if (!troubled) return usual;
  return [
    [STATEMENTS.nightly, "BATCH", new Date(lastNight(database).getTime() - 14 * MINUTE), 840, 31 * GB, 1],
    [STATEMENTS.report, "ANALYST", ago(database, 40 * MINUTE), 412, 13 * GB, 9],
    [STATEMENTS.search, "SHOP", ago(database, 20 * MINUTE), 38, 900 * MB, 240],
    ...usual,
  ];
}

/** One a second while a statement runs, over a trickle of background work. */
function threadSamples(database: Database, troubled: boolean): Row[] {
  const sample = (TIMESTAMP: Date, fields: Row): Row => ({
    ...ofService(database),
    TIMESTAMP,
    THREAD_STATE: "Running",
    IS_ACTIVE: true,
    ...fields,
  });
  const background = Array.from({ length: (2 * DAY) / SAMPLE }, (_, back) =>
    sample(ago(database, back * SAMPLE), { THREAD_TYPE: "PeriodicSavepoint" }),
  );
  const statements = workload(database, troubled).flatMap(([statement, USER_NAME, start, seconds]) => {
    const fields = { THREAD_TYPE: "SqlExecutor", STATEMENT_HASH: hashOf(statement), USER_NAME };
    return Array.from({ length: Math.ceil(seconds) }, (_, at) => sample(new Date(start.getTime() + at * 1000), fields));
  });
  return [...background, ...statements];
}

export const HISTORY_VIEWS: SystemView[] = defineViews(HISTORY_COLUMNS, {
  M_LOAD_HISTORY_SERVICE: { live: true, rows: privileged(loadHistory) },
  M_OUT_OF_MEMORY_EVENTS: privileged((database, troubled) =>
    troubled
      ? [
          {
            ...ofService(database),
            TIME: lastNight(database),
            CONNECTION_ID: 100_042,
            ...(database.options.platform === "cloud"
              ? textOf(STATEMENTS.nightly)
              : { STATEMENT_HASH: hashOf(STATEMENTS.nightly) }),
            HEAP_MEMORY_CATEGORY: "Pool/itab",
            MEMORY_REQUEST_SIZE: 2 * GB,
            MEMORY_USED_SIZE: MEMORY_LIMIT - 128 * MB,
            MEMORY_LIMIT_SIZE: MEMORY_LIMIT,
            EVENT_REASON: "GLOBAL ALLOCATION LIMIT",
            TRACEFILE_NAME: traceFileOf(database, "oom"),
          },
        ]
      : [],
  ),
  M_CS_UNLOADS: privileged((database, troubled) =>
    (troubled ? ["ORDERS", "CUSTOMERS", "PRODUCTS"] : []).map((TABLE_NAME) => ({
      ...ofService(database),
      UNLOAD_TIME: lastNight(database),
      SCHEMA_NAME: "SALES",
      TABLE_NAME,
      PART_ID: 0,
      REASON: "LOW MEMORY",
    })),
  ),
  M_SERVICE_THREAD_SAMPLES: privileged(threadSamples),
  M_EXPENSIVE_STATEMENTS: privileged((database, troubled) =>
    workload(database, troubled)
      .filter(([, , , seconds]) => seconds >= 1)
      .map(([statement, DB_USER, START_TIME, seconds, MEMORY_SIZE], at) => ({
        ...ofService(database),
        ...textOf(statement),
        CONNECTION_ID: 100_042 + at,
        STATEMENT_ID: at + 1,
        DB_USER,
        SCHEMA_NAME: "SALES",
        START_TIME,
        DURATION_MICROSEC: seconds * 1e6,
        CPU_TIME: seconds * 3e6,
        LOCK_WAIT_DURATION: 0,
        OPERATION: "SELECT",
        RECORDS: 4,
        ERROR_CODE: statement === STATEMENTS.nightly ? 4 : 0,
        MEMORY_SIZE,
      })),
  ),
  M_SQL_PLAN_CACHE: privileged((database, troubled) =>
    workload(database, troubled).map(([statement, USER_NAME, start, seconds, memory, EXECUTION_COUNT], at) => ({
      ...ofService(database),
      ...textOf(statement),
      USER_NAME,
      SCHEMA_NAME: "SALES",
      IS_VALID: true,
      IS_INTERNAL: false,
      PLAN_ID: 20_002 + at * 10_000,
      PLAN_MEMORY_SIZE: 96 * 1024,
      EXECUTION_COUNT,
      PREPARATION_COUNT: 1,
      AVG_EXECUTION_TIME: Math.round(seconds * 1e6),
      TOTAL_EXECUTION_TIME: Math.round(seconds * 1e6) * EXECUTION_COUNT,
      MAX_EXECUTION_MEMORY_SIZE: memory,
      LAST_EXECUTION_TIMESTAMP: start,
    })),
  ),
  M_SQL_PLAN_CACHE_OVERVIEW: privileged((database, troubled) => [
    {
      ...ofService(database),
      PLAN_CACHE_ENABLED: 1,
      PLAN_CACHE_CAPACITY: 2 * GB,
      CACHED_PLAN_SIZE: (troubled ? 2040 : 310) * MB,
      PLAN_CACHE_LOOKUP_COUNT: 1_000_000,
      PLAN_CACHE_HIT_COUNT: troubled ? 710_000 : 992_000,
      PLAN_CACHE_HIT_RATIO: troubled ? 0.71 : 0.992,
      CACHED_PLAN_COUNT: troubled ? 21_000 : 3300,
      EVICTED_PLAN_COUNT: troubled ? 268_000 : 0,
    },
  ]),
  M_RESULT_CACHE: () => [],
});
