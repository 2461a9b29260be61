import { sql } from "@hana-mcp/command";
import { FLOORS } from "../../thresholds.ts";
import { endRootStep, readBlocking } from "../lock-chains.ts";
import { during, lastMinutes } from "../period.ts";
import {
  APPLICATIONS,
  cachedPlans,
  openStatements,
  PLAN_CACHES,
  RUNNING,
  RUNNING_SECONDS,
  tracedStatements,
  traceIsOff,
} from "../queries.ts";
import { counted, percent, planStep, secondsSince, sizeInWords } from "../reading.ts";
import { type Examine, fine, judged, noRows, worstFirst } from "./probe.ts";
import { cachedText, loadPeaks, noHistory } from "./resources.ts";

export const locks: Examine = async ({ context, rows }) => {
  const { summary, roots, waits } = await readBlocking(context, "owners");
  const evidence = { ...roots, rows: roots.rows.slice(0, rows), truncated: roots.rows.length > rows };
  const next = [{ why: "See the whole blocking chain and its statements.", command: "blocking" }, endRootStep(roots)];
  return judged({ lockWaitSeconds: waits[0]?.WAIT_SECONDS ?? 0 }, summary, { evidence, next });
};

export const pastLocks: Examine = async (probe) => {
  const period = probe.period!;
  const { worst, evidence } = await loadPeaks(probe, period, sql`AVG(TO_DOUBLE(BLOCKED_TRANSACTION_COUNT))`);
  if (!worst) return noHistory(period);
  const message = `On average ${worst.PEAK} transactions waited for a lock in the worst five minutes, from ${worst.STARTED}.`;
  return judged({ blockedTransactions: worst.PEAK }, message, {
    evidence,
    next: [{ why: "See whether it still goes on.", command: "blocking" }],
  });
};

export const transaction: Examine = async (probe) => {
  const { worst, evidence } = await worstFirst(
    probe,
    sql`SELECT T.CONNECTION_ID, ROUND(TO_DOUBLE(${secondsSince("T.START_TIME")}) / 60) AS MINUTES,
    C.CONNECTION_STATUS, C.USER_NAME, A.APPLICATION
    FROM SYS.M_TRANSACTIONS T JOIN SYS.M_CONNECTIONS C ON C.CONNECTION_ID = T.CONNECTION_ID ${APPLICATIONS}
    WHERE T.TRANSACTION_STATUS = 'ACTIVE' AND T.UPDATE_TRANSACTION_ID > 0 ORDER BY T.START_TIME`,
  );
  if (!worst) return fine("No transaction has uncommitted writes.");
  const message = `The oldest uncommitted transaction, of session ${worst.CONNECTION_ID} (${worst.USER_NAME}), has been open for ${worst.MINUTES} minutes.`;
  const next = [
    {
      why: `See the sessions of ${worst.USER_NAME}.`,
      command: "connections",
      args: { user: worst.USER_NAME, idle: true },
    },
  ];
  return judged({ writeTransactionMinutes: worst.MINUTES }, message, { evidence, next });
};

export const connection: Examine = async ({ context }) => {
  const [counts] =
    await context.db.query(sql`SELECT COUNT(*) AS OPENED, COUNT(CASE WHEN CONNECTION_STATUS LIKE 'QUEU%' THEN 1 END) AS QUEUED
    FROM SYS.M_CONNECTIONS WHERE CONNECTION_ID > 0 AND CONNECTION_TYPE = 'Remote'`);
  const { OPENED, QUEUED } = counts!;
  const next = [{ why: "See who holds the connections.", command: "connections", args: { idle: true } }];
  return judged(
    { openConnections: OPENED, queuedConnections: QUEUED },
    `${counted(Number(OPENED), "connection")} open, ${QUEUED} queued.`,
    { next },
  );
};

/** A statement that waits for a lock is a symptom, which the check of locks explains. */
export const longRunning: Examine = async (probe) => {
  const { worst, evidence } = await worstFirst(
    probe,
    openStatements("SECONDS", RUNNING, sql`B.BLOCKED_BY IS NULL AND ${RUNNING_SECONDS} >= 1`),
  );
  if (!worst) return fine("No statement has been running for a second or more.");
  const message = `The oldest running statement, of session ${worst.CONNECTION_ID} (${worst.USER_NAME}), has taken ${worst.SECONDS} s and ${sizeInWords(worst.MEMORY_MB)}.`;
  const next = [
    planStep(worst, `See why the statement of session ${worst.CONNECTION_ID} is slow.`),
    { why: "See every long statement.", command: "longRunning" },
  ];
  return judged({ statementSeconds: worst.SECONDS, statementMemoryMb: worst.MEMORY_MB }, message, { evidence, next });
};

export const expensiveStatements: Examine = async (probe) => {
  const period = probe.period ?? lastMinutes(60);
  const [off, { worst, evidence }] = await Promise.all([
    traceIsOff(probe.context.db),
    worstFirst(probe, tracedStatements("totalTime", period)),
  ]);
  const message = worst
    ? `The slowest traced statement ${period.words}, by ${worst.USER_NAME} at ${worst.START_TIME}, took ${worst.SECONDS} s and ${sizeInWords(worst.MEMORY_MB)}.`
    : `No statement was slow enough to be traced ${period.words}.`;
  const next = [
    planStep(worst, "See why the slowest statement is slow."),
    { why: "See the other slow statements.", command: "expensiveStatements" },
  ];
  const verdict = judged({ statementSeconds: worst?.SECONDS ?? 0, statementMemoryMb: worst?.MEMORY_MB ?? 0 }, message, {
    evidence,
    next,
  });
  if (!off || verdict.status !== "healthy") return verdict;
  return {
    status: "unknown",
    ...off,
    next: [{ why: "The plan cache has totals without the trace.", command: "cacheStats", args: { cacheType: "plan" } }],
  };
};

export const threads: Examine = async (probe) => {
  const period = probe.period!;
  const { worst, evidence } = await worstFirst(
    probe,
    sql`SELECT T.SAMPLES, ${percent("T.SAMPLES", "T.ALL_SAMPLES")} AS LOAD_PERCENT, T.USER_NAME,
    T.FIRST_SEEN, T.LAST_SEEN, T.STATEMENT_HASH, ${cachedText("T.STATEMENT_HASH")} AS STATEMENT
    FROM (SELECT G.*, SUM(SAMPLES) OVER () AS ALL_SAMPLES FROM (
      SELECT NULLIF(STATEMENT_HASH, '') AS STATEMENT_HASH, COUNT(*) AS SAMPLES, MAX(USER_NAME) AS USER_NAME,
        MIN("TIMESTAMP") AS FIRST_SEEN, MAX("TIMESTAMP") AS LAST_SEEN
      FROM SYS.M_SERVICE_THREAD_SAMPLES WHERE ${during('"TIMESTAMP"', period)} GROUP BY NULLIF(STATEMENT_HASH, '')) G) T
    ORDER BY CASE WHEN T.STATEMENT_HASH IS NULL THEN 1 ELSE 0 END, T.SAMPLES DESC`,
  );
  if (!worst)
    return {
      status: "unknown",
      message: `M_SERVICE_THREAD_SAMPLES has no samples ${period.words}.`,
      needs: "A later period, or a longer life for the samples in global.ini [resource_tracking]",
    };
  if (!worst.STATEMENT_HASH || Number(worst.SAMPLES) < FLOORS.statementSamples)
    return fine(`No statement kept the threads busy ${period.words}.`);
  const message = `One statement, by ${worst.USER_NAME}, had ${worst.LOAD_PERCENT}% of the thread samples, from ${worst.FIRST_SEEN} to ${worst.LAST_SEEN}.`;
  return judged({ statementLoadPercent: worst.LOAD_PERCENT }, message, {
    evidence,
    next: [planStep(worst, "See the plan of the statement that made most load.")],
  });
};

export const slowPlans: Examine = async (probe) => {
  const { worst, evidence } = await worstFirst(probe, cachedPlans("AVERAGE_SECONDS"));
  if (!worst) return fine("The plan cache holds no statement that has run.");
  const message = `The slowest cached statement takes ${worst.AVERAGE_SECONDS} s on average, over ${counted(Number(worst.EXECUTION_COUNT), "run")}.`;
  return judged({ statementSeconds: worst.AVERAGE_SECONDS }, message, {
    evidence,
    next: [planStep(worst, "See why the slowest statement is slow.")],
  });
};

export const planCache: Examine = async (probe) => {
  const { worst, evidence } = await worstFirst(
    probe,
    sql`SELECT * FROM (${PLAN_CACHES}) ORDER BY CASE WHEN LOOKUPS < ${FLOORS.planCacheLookups} THEN 1 ELSE 0 END, HIT_PERCENT`,
  );
  if (!worst) return noRows("M_SQL_PLAN_CACHE_OVERVIEW");
  if (Number(worst.LOOKUPS) < FLOORS.planCacheLookups) return fine("The plan cache has had too few lookups to judge.");
  const message = `${worst.HIT_PERCENT}% of lookups hit the plan cache, and ${worst.EVICTED_PLAN_COUNT} plans were evicted.`;
  return judged({ planCacheHitPercent: worst.HIT_PERCENT }, message, {
    evidence,
    next: [{ why: "See what fills the plan cache.", command: "cacheStats" }],
  });
};
